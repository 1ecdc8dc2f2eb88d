// Both waldos work on one round at a time. Red calls the molecule, which lands on the sensor. They meet at a Sync, and
// each then has a Sense for every kind but the last, so that both take the same branch.
import { arrowWord, CELLS, commandWord, elementIn, Grid, Op, type Program, siteOf, stepTo } from '@waldo/sim/engine';
import { distance } from '../core/grid.js';
import type { Rng } from '../core/rng.js';
import { Area } from '../reactor/area.js';
import type { Layout } from '../reactor/features.js';
import { isInput } from '../reactor/ops.js';
import { bitsAt } from '../reactor/placed.js';
import { surroundingsOf } from './advance.js';
import { type Branch, drawnSoFar, drawWays, type Kind, type Stems } from './branches.js';
import { claimsOf } from './claims.js';
import { assign, type Duty, type Loop } from './duties.js';
import type { Scene } from './scene.js';
import type { Setting } from './setting.js';
import { type Carrier, firstState, historyOf, Phase, type State, withTicks } from './state.js';
import { type Stem, startBefore, stemThrough, trailOf, withSensor } from './stem.js';
import { Action, isOpen, isTurn, OPEN, type Surroundings, type Visit, visit, visitsOf } from './trail.js';
import { PERIODIC } from './tuning.js';

/** The ticks of a round. Red's stem begins with the first, and blue's with the second. */
enum Tick {
  Input,
  Sync,
  Sense,
}

/** A waldo's own visits of a branch, by tick. It has no slot on its stem, or once it is back there. */
function loopOf(trail: Visit, length: number): Loop {
  const own = visitsOf(trail).filter(({ tick }) => tick >= 0);
  const visits = new Array<Visit>(length).fill(own[0]);
  for (const stay of own) visits.fill(stay, stay.tick, stay.tick + (isTurn(stay.action) ? 2 : 1));
  const isFree = visits.map((stay) => isOpen(stay, trail));
  return { visits, isFree, duties: new Array<Duty | null>(length).fill(null), firstGrab: 0 };
}

export class SplitStems implements Stems {
  private constructor(
    private readonly port: number,
    /** In the order in which they are sensed. */
    private readonly kinds: readonly Kind[],
    private readonly sensor: number,
    /** Red's and blue's. */
    private readonly stems: readonly Stem[],
    private readonly layout: Layout,
    private readonly rng: Rng,
  ) {}

  /** One waldo's stem ends near the molecule, and the other's anywhere. Null if the draw does not fit. */
  static random(kinds: readonly Kind[], port: number, layout: Layout, rng: Rng): SplitStems | null {
    const order = rng.shuffled(kinds);
    const sensor = rng.pick(order[0].molecule.cells);
    const elements = order.map(({ molecule }) =>
      molecule.area.has(sensor) ? elementIn(bitsAt([molecule], sensor)) : -1,
    );
    if (new Set(elements).size < kinds.length || elements.slice(0, -1).includes(-1)) return null;
    const near = rng.pick(rng.pick(kinds).molecule.cells) + stepTo(rng.below(4));
    const stems = rng.shuffled([near, rng.pick(CELLS)]).flatMap((cell, colour) => {
      const firstSense = Tick.Sense - colour;
      return stemThrough(cell, firstSense, firstSense + kinds.length - 1, rng) ?? [];
    });
    const sensing = stems.length === 2 && withSensor(layout, sensor);
    return sensing ? new SplitStems(port, order, sensor, stems, sensing, rng) : null;
  }

  start(kind: Kind, { scenes, lap }: Setting, earlier: Branch | null): State {
    const since = Tick.Sense + Math.min(this.kinds.indexOf(kind), this.kinds.length - 2);
    const carriers = this.stems.map((stem, colour): Carrier => {
      const [cell, entry] = [stem.cells[since - colour], stem.headings[since - colour - 1]];
      const before = earlier ? drawnSoFar(earlier.ways[colour]) : this.stemTrail(colour);
      const trail = visit(before, cell, since, Action.Sense, entry, OPEN);
      return { phase: Phase.Walking, cell, entry, since, home: stem.cells[0], homeTick: colour, trail };
    });
    const slots = Array.from({ length: lap }, (_, tick) => (tick <= since ? 2 : 0));
    const empty = scenes.empty(earlier?.plan.scene.layout ?? this.layout);
    const landed = scenes.afterInput(empty, this.port) as Scene;
    const resting = { before: landed, scene: landed, swept: landed.area };
    return withTicks(firstState(empty, carriers, slots), new Array(since + 1).fill(resting));
  }

  /** Each try gives the waldos longer ways home, with more cells for commands. */
  close(kind: Kind, plan: State, setting: Setting): Branch | null {
    const { rng } = this;
    const history = historyOf(plan);
    const length = 2 * history.length + setting.lap;
    const claims = claimsOf(history, length, [0]);
    const guarded = setting.guardsInputs ? claims.map(({ op }) => op).filter(isInput) : [];
    const landing = this.kinds.map(({ molecule }) => molecule.area);
    const cleared = history.findLastIndex(({ swept }) => landing.some((area) => swept.meets(area))) + 1;
    const last = Math.max(...claims.map(({ tick }) => tick));
    const { isOccupied } = surroundingsOf(plan, plan.slots);
    for (let tries = 0; tries < PERIODIC.branches.closeTries; tries++) {
      // Once red is home the next molecule lands, and blue must not pass a Grab under it.
      let landsAt = Infinity;
      const around: Surroundings = {
        slots: plan.slots,
        isOccupied: (cell, tick) =>
          isOccupied(cell, tick) || (tick >= landsAt && landing.some((area) => area.has(cell))),
      };
      const trails = plan.carriers.flatMap((carrier, colour) => {
        const stays = tries > 1 ? rng.chance(PERIODIC.branches.stayChance) : colour === tries;
        const earliest = Math.max(colour === 0 ? cleared : 0, stays ? last + 1 : 0);
        const { homeDetour, routeEffort } = PERIODIC.drawing;
        const least = Math.max(distance(carrier.cell, carrier.home), earliest - carrier.since);
        const lengths = [least, least + homeDetour + 1] as const;
        const trail = setting.router.walkHome(carrier.trail as Visit, carrier.home, lengths, around, routeEffort);
        if (trail !== null && colour === 0) landsAt = trail.tick + 1;
        return trail ?? [];
      });
      const loops = trails.map((trail) => loopOf(trail, length));
      if (trails.length < 2 || !assign(claims, loops, [...new Set(guarded)], rng)) continue;
      const ways = loops.map(({ visits, duties }, colour) => ({
        trail: trails[colour],
        commands: new Map(duties.flatMap((duty, tick) => (duty === null ? [] : [[visits[tick].cell, duty.op]]))),
        exit: visits[0].exit,
        covered: Area.of(
          visitsOf(trails[colour]).flatMap(({ cell, tick }) =>
            tick >= 0 && around.isOccupied(cell, tick) ? cell : [],
          ),
        ),
      }));
      return { kind, plan, ways, lap: Math.max(...trails.map(({ tick }, colour) => tick + 1 - colour)) };
    }
    return null;
  }

  draw(branches: readonly Branch[]): Program | null {
    const program = new Int32Array(2 * Grid.Size);
    for (const [colour, { cells, headings }] of this.stems.entries()) {
      const grid = drawWays(branches.map(({ ways }) => ways[colour]));
      const exits = this.kinds.map((kind) => (branches.find((each) => each.kind === kind) as Branch).ways[colour].exit);
      const senses = this.kinds.slice(0, -1).map(({ molecule }, index) => {
        return commandWord(Op.Sense, exits[index], elementIn(bitsAt([molecule], this.sensor)));
      });
      for (const [index, command] of [Op.InputAlpha + this.port, Op.Sync, ...senses].slice(colour).entries()) {
        grid[cells[index]] = command | arrowWord(headings[index] ?? exits[exits.length - 1]);
      }
      if (!startBefore(grid, cells[0], this.rng)) return null;
      program.set(grid, siteOf(colour, 0));
    }
    return program;
  }

  period(branches: readonly Branch[]): number {
    return branches.reduce((sum, { lap }) => sum + lap, 0) / branches.length;
  }

  /** With its last Sense, which no branch may cross though it may not have a branch yet. */
  private stemTrail(colour: number): Visit {
    const { cells, headings } = this.stems[colour];
    const through = trailOf(this.stems[colour], Tick.Sense - colour);
    return visit(through, cells[cells.length - 1], -1, Action.Sense, headings[headings.length - 1], OPEN);
  }
}
