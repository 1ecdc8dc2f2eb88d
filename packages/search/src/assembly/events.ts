// An assembly, written out as a recording would show it.
import { Op, stepTo } from '@waldo/sim/engine';
import type { Placed } from '../reactor/placed.js';
import { changeBetween, type RecordedEvent } from '../reactor/recording.js';
import { Floor } from '../synthesis/floor.js';
import { kindsOf, NO_ZONE, type TaskState } from '../synthesis/state-graph.js';
import type { Assembly } from './assembly.js';
import type { Carry, Step } from './steps.js';

function carrying(from: Placed, { moves, grips }: Carry): RecordedEvent[] {
  const events: RecordedEvent[] = [{ op: Op.Grab, before: [from], after: [from] }];
  let [piece, cell] = [from, from.area.within(grips).cells[0]];
  const moveTo = (to: Placed = piece): void => {
    events.push({ op: Op.None, before: [piece], after: [to] });
    piece = to;
  };
  for (const { rotation, heading } of moves) {
    if (rotation !== Op.None) moveTo(piece.turn(cell, rotation)?.to);
    moveTo(piece.slide(heading)?.to);
    cell += stepTo(heading);
  }
  return events;
}

/** Adds the events of the steps, and returns the floor after them. Null if they were not planned for this floor. */
function perform(steps: readonly Step[], start: Floor, events: RecordedEvent[]): Floor | null {
  let floor: Floor | null = start;
  for (const step of steps) {
    const isNow = ({ hash }: Floor): boolean => hash === floor?.hash;
    if (step.kind === 'loop') {
      for (let pass = 0; pass < step.count; pass++) floor &&= perform(step.body, floor, events);
    } else if (step.kind === 'command') {
      const before: Floor | null = floor;
      floor = step.results[step.floors.findIndex(isNow)] ?? null;
      if (before !== null && floor !== null && before.hash !== floor.hash)
        events.push(changeBetween(step.op, before.pieces, floor.pieces));
    } else if (!step.misses.some(isNow)) {
      const haul = step.hauls.find(({ before }) => isNow(before));
      if (haul !== undefined) events.push(...carrying(haul.from, step));
      floor = haul?.others.with(haul.to) ?? null;
    }
  }
  return floor;
}

/** The events of the only round, or of one for each kind of a random input. Rounds that leave a stock are left out. */
export function roundsIn({ routines, premises: { task, laboratory } }: Assembly): RecordedEvent[][] {
  const [{ from: start }] = routines;
  const onwards = (state: TaskState, floor: Floor, earlier: readonly RecordedEvent[]): RecordedEvent[][] =>
    routines.flatMap(({ from, to, steps }) => {
      const events = [...earlier];
      const end = from === state ? perform(steps, floor, events) : null;
      if (end === null || to.zone !== NO_ZONE || to === start) return end?.pieces.length === 0 ? [events] : [];
      return onwards(to, end, events);
    });
  const source = task.sources[start.zone];
  const landings = source ? kindsOf(source).map((kind) => laboratory.placed(kind)) : [[]];
  return landings.flatMap((pieces) => {
    const calls = pieces.length === 0 ? [] : [changeBetween(Op.InputAlpha + start.zone, [], pieces)];
    return onwards(start, Floor.of(pieces), calls).slice(0, 1);
  });
}
