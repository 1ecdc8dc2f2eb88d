// Twins on a loop with two branches, after a Sync, the Input, a Grab and a Sense. Either may be on either branch, so each
// runs all the commands of its own round, and is let go from the first Sync when the other reaches one in the middle of
// its branch.
import { arrowWord, commandWord, elementIn, Grid, Op, type Program, siteOf, stepTo } from '@waldo/sim/engine';
import type { Rng } from '../core/rng.js';
import { NO_AREA } from '../reactor/area.js';
import type { Layout } from '../reactor/features.js';
import { bitsAt, type Displacement } from '../reactor/placed.js';
import { surroundingsOf } from './advance.js';
import { type Branch, drawnSoFar, drawWays, type Kind, type Stems } from './branches.js';
import type { Scene } from './scene.js';
import type { Setting } from './setting.js';
import { firstState, historyOf, Phase, type State, withTicks } from './state.js';
import { type Stem, startBefore, stemThrough, trailOf, withSensor } from './stem.js';
import { Action, isOpen, OPEN, type Visit, visit, visitsOf } from './trail.js';
import { PERIODIC } from './tuning.js';

/** The ticks of a lap at which a waldo is on the stem. */
enum Tick {
  Sync,
  Input,
  Grab,
  Sense,
}

export class TwinStems implements Stems {
  private constructor(
    private readonly port: number,
    private readonly planned: number,
    private readonly stem: Stem,
    /** The kind that the sensor tells from the other, and by which element. */
    private readonly sensed: Kind,
    private readonly element: number,
    private readonly layout: Layout,
    private readonly rng: Rng,
  ) {}

  /** One whose stem grabs either kind and carries it one step, onto a sensor. Null if the draw does not fit. */
  static random(kinds: readonly Kind[], port: number, period: number, layout: Layout, rng: Rng): TwinStems | null {
    const [sensed, other] = rng.shuffled(kinds);
    const [grab, telling] = [rng.pick(sensed.molecule.cells), rng.pick(sensed.molecule.cells)];
    const [element, rival] = [sensed, other].map(({ molecule }) => elementIn(bitsAt([molecule], telling)));
    const stem = stemThrough(grab, Tick.Grab, Tick.Sense + 1, rng);
    if (stem === null || element === rival || !other.molecule.area.has(grab)) return null;
    const heading = stem.headings[Tick.Grab];
    const sensing =
      kinds.every(({ molecule }) => molecule.slide(heading)) && withSensor(layout, telling + stepTo(heading));
    return sensing ? new TwinStems(port, period, stem, sensed, element, sensing, rng) : null;
  }

  start({ molecule }: Kind, { scenes, period, lap }: Setting, earlier: Branch | null): State {
    const { cells, headings } = this.stem;
    const slots = Array.from({ length: lap }, (_, tick) => (tick <= Tick.Sense || tick === period ? 2 : 1));
    const [cell, entry] = [cells[Tick.Sense], headings[Tick.Grab]];
    const before = earlier ? drawnSoFar(earlier.ways[0]) : trailOf(this.stem, Tick.Sense);
    const trail = visit(before, cell, Tick.Sense, Action.Sense, entry, OPEN);
    const carriers = [{ phase: Phase.Turned, cell, entry, since: 0, home: cells[Tick.Sync], homeTick: 0, trail }];
    const empty = scenes.empty(earlier?.plan.scene.layout ?? this.layout);
    const landed = scenes.afterInput(empty, this.port) as Scene;
    const { to, swept } = molecule.slide(entry) as Displacement;
    return withTicks(firstState(empty, carriers, slots), [
      { before: empty, scene: empty, swept: NO_AREA },
      { before: landed, scene: landed, swept: landed.area },
      { before: landed, scene: scenes.moved(landed, [to]), swept },
    ]);
  }

  /** Each command gets the cell where the waldo then is. */
  close(kind: Kind, plan: State, { period, lap, router }: Setting): Branch | null {
    const { trail: open, since, home } = plan.carriers[0];
    const duties = historyOf(plan).flatMap(({ tick, commands }) => commands.added.map((op) => ({ tick, op })));
    duties.push({ tick: period, op: Op.Sync });
    const around = surroundingsOf(plan, plan.slots);
    const least = Math.max(0, ...duties.map(({ tick }) => tick + 1 - since));
    const commandsOn = (trail: Visit): Map<number, Op> => {
      const stays = visitsOf(trail).filter((stay) => isOpen(stay, trail));
      return new Map(
        duties.flatMap(({ tick, op }) => stays.flatMap((stay) => (stay.tick === tick ? [[stay.cell, op]] : []))),
      );
    };
    const suits = (trail: Visit): boolean => commandsOn(trail).size === duties.length;
    const trail = router.walkHome(
      open as Visit,
      home,
      [least, Math.max(least, lap + 2 - since)],
      around,
      PERIODIC.drawing.routeEffort,
      suits,
    );
    if (trail === null) return null;
    const { exit } = visitsOf(trail).filter(({ tick }) => tick >= 0)[0];
    return { kind, plan, ways: [{ trail, commands: commandsOn(trail), exit }], lap: trail.tick + 1 };
  }

  draw(branches: readonly Branch[]): Program | null {
    const { cells, headings } = this.stem;
    const grid = drawWays(branches.map(({ ways }) => ways[0]));
    const [sensed, other] = branches[0].kind === this.sensed ? branches : branches.toReversed();
    for (const [tick, op] of [Op.Sync, Op.InputAlpha + this.port, Op.Grab].entries()) {
      grid[cells[tick]] = op | arrowWord(headings[tick]);
    }
    grid[cells[Tick.Sense]] = commandWord(Op.Sense, sensed.ways[0].exit, this.element) | arrowWord(other.ways[0].exit);

    // Red begins past the first Sync, and blue waits on it.
    const program = new Int32Array(2 * Grid.Size);
    for (const [colour, joined] of [cells[Tick.Input], cells[Tick.Sync]].entries()) {
      const own = grid.slice();
      if (!startBefore(own, joined, this.rng)) return null;
      program.set(own, siteOf(colour, 0));
    }
    return program;
  }

  period(branches: readonly Branch[]): number {
    return Math.max(this.planned, ...branches.map(({ lap }) => lap - this.planned));
  }
}
