// The steps of an assembly say what happens to the molecules. They name no waldo, and no cell for a command.
import type { Op } from '@waldo/sim/engine';
import type { Area } from '../reactor/area.js';
import type { Placed } from '../reactor/placed.js';
import type { Floor } from '../synthesis/floor.js';

/** An input, an output or a reaction. In a loop, it has a floor for each pass. */
export interface Command {
  readonly kind: 'command';
  readonly op: Op;
  /** What the reactor holds before it, and after. */
  readonly floors: readonly Floor[];
  readonly results: readonly Floor[];
}

/** One molecule on its way, among the others. */
export interface Haul {
  readonly from: Placed;
  readonly to: Placed;
  /** What the reactor holds before it, with the molecule and without. */
  readonly before: Floor;
  readonly others: Floor;
}

/** One tick's step in a heading, after a rotation or `Op.None`. */
export interface CarryMove {
  readonly rotation: Op;
  readonly heading: number;
}

/** One way of carrying a molecule. */
export interface CarryWay {
  readonly moves: readonly CarryMove[];
  /** The cells in which it may be grabbed. Only one, if it is turned. */
  readonly grips: Area;
}

/** A grab, some moves and a drop. In a loop, it has a haul for each pass in which it finds a molecule. The router may choose another way. */
export interface Carry extends CarryWay {
  readonly kind: 'carry';
  readonly hauls: readonly Haul[];
  /** What the reactor holds each time that the grab finds nothing. */
  readonly misses: readonly Floor[];
}

export interface InnerLoop {
  readonly kind: 'loop';
  readonly count: number;
  readonly body: readonly Step[];
  /** What the reactor holds after each pass. */
  readonly ends: readonly Floor[];
  /** An element that the sensor sees after the last pass and no other, or null. */
  readonly until: number | null;
}

export type Step = Command | Carry | InnerLoop;

/** One step that does the work of two like ones. The second was made by repeating the first. */
export function mergedSteps(first: Step, second: Step): Step {
  if (first.kind === 'command' && second.kind === 'command')
    return { ...first, floors: [...first.floors, ...second.floors], results: [...first.results, ...second.results] };
  if (first.kind === 'carry' && second.kind === 'carry')
    return { ...second, hauls: [...first.hauls, ...second.hauls], misses: [...first.misses, ...second.misses] };
  if (first.kind !== 'loop' || second.kind !== 'loop') throw new RangeError('only like steps can be merged');
  const body = first.body.map((step, index) => mergedSteps(step, second.body[index]));
  return { ...second, body, ends: [...first.ends, ...second.ends] };
}

/** The commands and carries among the steps, each loop's once. */
export function leavesOf(steps: readonly Step[]): (Command | Carry)[] {
  return steps.flatMap((step) => (step.kind === 'loop' ? leavesOf(step.body) : step));
}
