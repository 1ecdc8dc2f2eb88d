// Twins on a loop that begins with a Sync and an Input. Either may be on any branch, so each runs all the commands of
// its own round, and is let go from the first Sync when the other reaches one in the middle of its branch.
import { cellAhead, Op, type Program } from '@waldo/sim/engine';
import type { Rng } from '../core/rng.js';
import { surroundingsOf } from './advance.js';
import { type Branch, partingsOf, type Teamwork } from './branches.js';
import type { Setting } from './setting.js';
import { type Carrier, historyOf, Phase, type State } from './state.js';
import { Action, isOpen, OPEN, type Visit, visit } from './trail.js';
import { PERIODIC } from './tuning.js';
import { ownVisits, wayAlong, withStarts } from './ways.js';

export class TwinBranches implements Teamwork {
  readonly inputTick = 1;
  readonly senseTick = 2;
  readonly slots: readonly number[];

  constructor(
    private readonly planned: number,
    private readonly rng: Rng,
  ) {
    this.slots = Array.from({ length: 2 * planned }, (_, tick) => (tick <= this.inputTick || tick === planned ? 2 : 1));
  }

  carriers(near: () => number): Carrier[] | null {
    const [cell, entry] = [near(), this.rng.below(4)];
    const home = cellAhead(cell, entry ^ 2);
    const trail = visit(visit(null, home, 0, Action.Command, OPEN, entry), cell, 1, Action.Command, entry, OPEN);
    return home === cell ? null : [{ phase: Phase.Walking, cell, entry, since: 1, home, homeTick: 0, trail }];
  }

  /** Each command gets the cell where the waldo then is. */
  close(plan: State, { period, lap, router }: Setting): Branch | null {
    const { trail: open, since, home } = plan.carriers[0];
    const history = historyOf(plan);
    const duties = [
      { op: Op.Sync, tick: 0 },
      { op: Op.InputAlpha + history[this.inputTick].scene.mixture.passed.indexOf(1), tick: this.inputTick },
      { op: Op.Sync, tick: period },
      ...partingsOf(plan).map(({ tick }) => ({ op: Op.Sense, tick })),
      ...history.flatMap(({ tick, commands }) => commands.added.map((op) => ({ op, tick }))),
    ].filter(({ tick }) => tick >= ownVisits(open as Visit)[0].tick);
    const commandsOn = (trail: Visit): Map<number, Op> => {
      const stays = ownVisits(trail).filter((stay) => stay.action === Action.Command || isOpen(stay, trail));
      return new Map(
        duties.flatMap(({ tick, op }) => stays.flatMap((stay) => (stay.tick === tick ? [[stay.cell, op]] : []))),
      );
    };
    const suits = (trail: Visit): boolean => commandsOn(trail).size === duties.length;
    const own = surroundingsOf(plan, plan.slots);
    // Its twin's round begins in the middle of this one.
    const isOccupied = (cell: number, tick: number): boolean =>
      own.isOccupied(cell, tick) || (tick > period && own.isOccupied(cell, tick - period));
    const around = { ...own, isOccupied };
    const least = Math.max(0, ...duties.map(({ tick }) => tick + 1 - since));
    const lengths = [least, Math.max(least, lap + 2 - since)] as const;
    const trail = router.walkHome(open as Visit, home, lengths, around, PERIODIC.drawing.routeEffort, suits);
    return trail && { plan, ways: [wayAlong(ownVisits(trail), commandsOn(trail), around)], lap: trail.tick + 1 };
  }

  /** Red begins past the first Sync, and blue waits on it. */
  program([grid]: readonly Int32Array[], { ways: [{ visits }] }: Branch): Program | null {
    return withStarts([grid, grid], [visits[this.inputTick].cell, visits[0].cell], this.rng);
  }

  period(branches: readonly Branch[]): number {
    return Math.max(this.planned, ...branches.map(({ lap }) => lap - this.planned));
  }
}
