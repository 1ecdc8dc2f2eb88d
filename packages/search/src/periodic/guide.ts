import { Op } from '@waldo/sim/engine';
import type { Shape } from '../chemistry/shapes.js';
import { emptyGrid } from '../core/grid.js';
import { cached } from '../core/hash.js';
import { isInput, isOutput } from '../reactor/ops.js';
import { type Placed, type Placements, TURN_TICKS } from '../reactor/placed.js';
import type { RecordedEvent } from '../reactor/recording.js';
import { PERIODIC } from './tuning.js';

/** The work that an event takes, in ticks of carrying. */
function workOf({ op }: RecordedEvent): number {
  if (isInput(op) || isOutput(op)) return 0;
  return op === Op.None ? 1 : op === Op.Grab ? PERIODIC.guide.grab : PERIODIC.guide.reaction;
}

function size(molecules: readonly Placed[]): number {
  return molecules.reduce((atoms, { cells }) => atoms + cells.length, 0);
}

/** By cell, about how often a waldo has to pass it. A large molecule can be held elsewhere. */
export function trafficOf(events: readonly RecordedEvent[]): number[] {
  const traffic = emptyGrid();
  for (const { cells } of events.flatMap(({ op, after }) => (op === Op.None || op === Op.Grab ? after : [])))
    for (const cell of cells) traffic[cell] += cells.length ** -PERIODIC.guide.sizePower;
  return traffic;
}

/** What a working solution says of a molecule: where it had that shape, and how much work was then still ahead of it. */
export class Guide {
  private readonly sightings = new Map<Shape, Map<Placed, number>>();
  /** What is added to the work ahead of each shape. See `makeConsistent`. */
  private readonly surcharges = new Map<Shape, number>();
  /** The most work that was ahead of one atom. */
  private mostWork = 0;
  /** By cell, from 0 to 1: how busy it is. See `trafficOf`. */
  readonly traffic: readonly number[];

  constructor(
    events: readonly RecordedEvent[],
    /** The events of one round of each kind, or none if the rounds do not keep apart. */
    readonly rounds: readonly (readonly RecordedEvent[])[],
    placements: Placements,
  ) {
    // By hash, going back in time. A molecule that the recording never sees out has no entry.
    const ahead = new Map<number, number>();
    const reactions: { event: RecordedEvent; total: number }[] = [];
    for (const event of events.toReversed()) {
      const { before, after } = event;
      const works = after.map(({ hash }) => ahead.get(hash) ?? Number.NaN);
      for (const { hash } of after) ahead.delete(hash);
      const total = works.reduce((sum, work) => sum + work, workOf(event));
      if (Number.isNaN(total)) continue;
      if (event.op >= Op.BondPlus) reactions.push({ event, total });
      for (const molecule of before) {
        const work = (total * molecule.cells.length) / size(before);
        ahead.set(molecule.hash, work);
        for (const alias of placements.aliases(molecule)) this.note(alias, work);
      }
    }
    const traffic = trafficOf(events);
    const most = Math.max(...traffic, 1);
    this.traffic = traffic.map((passes) => (passes / most) ** PERIODIC.guide.levelling);
    this.makeConsistent(reactions.sort((a, b) => a.total - b.total).map(({ event }) => event));
  }

  /** The least work by way of a place where the solution had it, with each tick of getting there counted so high. */
  appraise(molecule: Placed, detour: number, unknown: number): void {
    const sightings = this.sightings.get(molecule.pose.shape);
    molecule.value = sightings ? Infinity : unknown * (this.mostWork * molecule.cells.length + PERIODIC.guide.reaction);
    for (const [seen, work] of sightings ?? []) {
      if (work < molecule.value)
        molecule.value = Math.min(molecule.value, work + detour * molecule.ticksTo(seen, TURN_TICKS));
    }
    molecule.value += this.surcharges.get(molecule.pose.shape) ?? 0;
  }

  /**
   * Each link of a chain is valued like the last, which has least ahead of it, so joining the first two would look like a
   * loss. This raises what goes into each reaction until it is a gain. The reactions come last first.
   */
  private makeConsistent(reactions: readonly RecordedEvent[]): void {
    const { surcharges } = this;
    const worth = (molecules: readonly Placed[]): number =>
      molecules.reduce((sum, molecule) => {
        this.appraise(molecule, PERIODIC.guide.usualDetour, 1);
        molecule.valuedIn = null;
        return sum + molecule.value;
      }, 0);
    const done = new Set<string>();
    for (const event of reactions) {
      const [before, after] = [event.before, event.after].map((list) => list.map(({ pose }) => pose.shape));
      const key = [before, after].map((shapes) => shapes.map(({ hash }) => hash).sort()).join('>');
      if (done.has(key)) continue;
      done.add(key);
      const lack = workOf(event) + worth(event.after) - worth(event.before);
      const spent = before.filter((shape) => !after.includes(shape));
      for (const shape of lack > 0 ? spent : []) {
        surcharges.set(shape, (surcharges.get(shape) ?? 0) + lack / spent.length);
        this.mostWork = Math.max(this.mostWork, (surcharges.get(shape) ?? 0) / shape.colours.length);
      }
    }
  }

  private note(molecule: Placed, work: number): void {
    const sightings = cached(this.sightings, molecule.pose.shape, () => new Map<Placed, number>());
    if (work < (sightings.get(molecule) ?? Infinity)) sightings.set(molecule, work);
    this.mostWork = Math.max(this.mostWork, work / Math.max(molecule.cells.length, 2));
  }
}
