// Both waldos share each round. Red opens it alone, while blue may still be finishing the last one. Then they meet at a
// Sync, and from there on each has a Sense in the same ticks, so that both take the same branch.
import { CELLS, Op, type Program } from '@waldo/sim/engine';
import { distance } from '../core/grid.js';
import type { Rng } from '../core/rng.js';
import { type Area, NO_AREA } from '../reactor/area.js';
import type { Layout } from '../reactor/features.js';
import { isInput, isReaction } from '../reactor/ops.js';
import { surroundingsOf } from './advance.js';
import { type Branch, lastSharedIn, partingsOf, type Teamwork } from './branches.js';
import { claimsOf } from './claims.js';
import { assign, type Claim, type Duty, type Loop } from './duties.js';
import type { Setting } from './setting.js';
import { type Carrier, historyOf, Phase, type State } from './state.js';
import { Action, isOpen, isTurn, OPEN, type Surroundings, type Visit, visit } from './trail.js';
import { PERIODIC } from './tuning.js';
import { ownVisits, wayAlong, withStarts } from './ways.js';

const { branches: TUNED, drawing } = PERIODIC;

/** A waldo's own visits of a branch, by tick, with the duties that it has in any case. It has no slot outside them. */
function loopOf(trail: Visit, length: number, fixed: readonly Duty[]): Loop {
  const own = ownVisits(trail);
  const visits = new Array<Visit>(length).fill(own[0]);
  for (const stay of own) visits.fill(stay, stay.tick, stay.tick + (isTurn(stay.action) ? 2 : 1));
  const duties = visits.map((stay, tick) => fixed.find((duty) => duty.tick === tick && stay.tick === tick) ?? null);
  return { visits, duties, isFree: visits.map((stay, tick) => !duties[tick] && isOpen(stay, trail)), firstGrab: 0 };
}

/** The cells in which a tick could disturb another round. */
function reachOf({ swept, commands }: State, reacting: Area): Area {
  return commands.added.some(isReaction) ? swept.with(reacting) : swept;
}

/** A claim must not move in or into the ticks that other kinds share, since it was only checked for them where it is. */
function pinned(claim: Claim, lastShared: number): Claim {
  const { op, tick, leeway } = claim;
  if (tick <= lastShared) return { ...claim, leeway: 0 };
  return isInput(op) ? { ...claim, leeway: Math.min(leeway, tick - lastShared - 1) } : claim;
}

export class SplitBranches implements Teamwork {
  readonly inputTick = 0;
  readonly senseTick: number;
  readonly slots: readonly number[];

  constructor(
    lap: number,
    /** The tick in which they meet. */
    private readonly syncTick: number,
    private readonly rng: Rng,
  ) {
    this.senseTick = syncTick + 1;
    this.slots = Array.from({ length: lap + syncTick }, (_, tick) =>
      tick === 0 || tick === syncTick ? 2 : Number(tick < syncTick || tick >= lap),
    );
  }

  carriers(near: () => number): Carrier[] {
    const { rng } = this;
    return [0, this.syncTick].map((since, colour) => {
      const cell = colour === 0 || rng.chance(TUNED.nearChance) ? near() : rng.pick(CELLS);
      const trail = visit(null, cell, since, Action.Command, OPEN, OPEN);
      return { phase: Phase.Walking, cell, entry: OPEN, since, home: cell, homeTick: since, trail };
    });
  }

  /** Each try gives the waldos longer ways home, with more cells for commands. */
  close(plan: State, setting: Setting, first: State): Branch | null {
    const { rng, syncTick } = this;
    const history = historyOf(plan);
    const length = 2 * history.length + setting.lap;
    const lastShared = lastSharedIn(plan);
    const claims = claimsOf(history, length, [0]).map((claim) => pinned(claim, lastShared));
    const guarded = setting.guardsInputs ? [...new Set(claims.map(({ op }) => op).filter(isInput))] : [];
    const fixed = [
      { op: Op.InputAlpha + history[0].scene.mixture.passed.indexOf(1), tick: 0 },
      { op: Op.Sync, tick: syncTick },
      ...partingsOf(plan).map(({ tick }) => ({ op: Op.Sense, tick })),
    ];
    const { opened, cleared } = this.overlap(history, first, plan.scene.layout);
    const last = Math.max(...claims.map(({ tick }) => tick));
    const { isOccupied } = surroundingsOf(plan, plan.slots);
    for (let tries = 0; tries < TUNED.closeTries; tries++) {
      // Once red is home the next round opens, and blue must not pass a Grab under its molecules.
      let opensAt = Infinity;
      const around: Surroundings = {
        slots: plan.slots,
        isOccupied: (cell, tick) => isOccupied(cell, tick) || (tick >= opensAt && opened.has(cell)),
      };
      const trails = plan.carriers.flatMap(({ trail, cell, since, home }, colour) => {
        const stays = tries > 1 ? rng.chance(TUNED.stayChance) : colour === tries;
        const earliest = Math.max(lastShared + 1, colour === 0 ? cleared : 0, stays ? last + 1 : 0);
        const least = Math.max(distance(cell, home), earliest - since);
        const lengths = [least, least + drawing.homeDetour + 1] as const;
        const closed = setting.router.walkHome(trail as Visit, home, lengths, around, drawing.routeEffort);
        if (closed !== null && colour === 0) opensAt = closed.tick + 1;
        return closed ?? [];
      });
      const loops = trails.map((trail) => loopOf(trail, length, fixed));
      if (trails.length < 2 || !assign(claims, loops, guarded, rng)) continue;
      const ways = loops.map(({ visits: byTick, duties }, colour) => {
        const commands = new Map(duties.flatMap((duty, tick) => (duty ? [[byTick[tick].cell, duty.op]] : [])));
        return wayAlong(ownVisits(trails[colour]), commands, around);
      });
      return { plan, ways, lap: Math.max(trails[0].tick + 1, trails[1].tick + 1 - syncTick) };
    }
    return null;
  }

  program(grids: readonly Int32Array[], { plan }: Branch): Program | null {
    const homes = plan.carriers.map(({ home }) => home);
    return withStarts(grids, homes, this.rng);
  }

  period(branches: readonly Branch[]): number {
    return branches.reduce((sum, { lap }) => sum + lap, 0) / branches.length;
  }

  /** The cells that any kind of round reaches before the Sync, and the first tick of this one at which the next may open. */
  private overlap(history: readonly State[], first: State, layout: Layout): { opened: Area; cleared: number } {
    const reacting = layout.only(({ kind }) => kind !== 'sensor').area;
    const kinds = [first, ...partingsOf(first).flatMap(({ followers }) => followers.map(({ state }) => state))];
    const overlap = { opened: NO_AREA, cleared: 0 };
    for (const state of kinds.flatMap((kind) => historyOf(kind).slice(0, this.syncTick))) {
      const reach = reachOf(state, reacting);
      const lastMet = history.findLastIndex((own) => reachOf(own, reacting).meets(reach));
      overlap.opened = overlap.opened.with(state.swept);
      overlap.cleared = Math.max(overlap.cleared, lastMet + 1 - state.tick);
    }
    return overlap;
  }
}
