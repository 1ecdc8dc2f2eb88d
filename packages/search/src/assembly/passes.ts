// A *pass* is one visit of a waldo to a cell. A cell has one arrow and one command, which have to suit all of its passes.
import { arrowWord, commandWord, Op, opIn } from '@waldo/sim/engine';
import { has, type Ops } from '../reactor/ops.js';
import { type Leg, NO_BLOCK } from './flowchart.js';

export interface Pass {
  readonly cell: number;
  readonly entry: number;
  readonly exit: number;
  /** The command that it needs, or `Op.None`, and those that would do nothing to it. */
  readonly need: number;
  readonly idle: Ops;
  /** The Sense or flip-flop that it needs, and whether that turns it. */
  readonly branch: Leg | null;
  readonly isTurned: boolean;
  /** See `Leg`. */
  readonly block: number;
}

function shareArrow(a: Pass, b: Pass): boolean {
  return a.exit === b.exit || (a.exit === a.entry && b.exit === b.entry);
}

/** A waldo that has found nothing to carry must not grab where it would have dropped. */
function shareGrabDrop(grab: Pass, drop: Pass): boolean {
  return grab.need === Op.Grab && drop.need === Op.Drop && has(drop.idle, Op.Grab);
}

function shareCommand(a: Pass, b: Pass): boolean {
  if (a.need === Op.None) return b.need === Op.None || has(a.idle, b.need);
  if (b.need === Op.None) return has(b.idle, a.need);
  return a.need === b.need || shareGrabDrop(a, b) || shareGrabDrop(b, a);
}

/** Whether they can be in one cell with no flip-flop between them. */
export function agree(a: Pass, b: Pass): boolean {
  if (a.branch !== null || b.branch !== null) return a.branch === b.branch;
  return shareArrow(a, b) && shareCommand(a, b);
}

/** Whether a flip-flop can send the second of a cell's only two passes another way than the first. */
export function canAlternate(a: Pass, b: Pass): boolean {
  return a.need === Op.None && b.need === Op.None && a.block === b.block && a.block !== NO_BLOCK;
}

/** The word that suits a cell's passes, which come in their order. Null if they conflict. */
export function wordFor(passes: readonly Pass[], flipFlops: boolean): number | null {
  const [first, second] = passes;
  const arrowTo = (exit: number, some: readonly Pass[]): number =>
    some.some(({ entry }) => entry !== exit) ? arrowWord(exit) : 0;
  if (!passes.every((pass, index) => passes.every((other, before) => before >= index || agree(pass, other)))) {
    const alternate = flipFlops && passes.length === 2 && canAlternate(first, second);
    return alternate ? arrowTo(first.exit, [first]) | commandWord(Op.FlipFlop, second.exit, 0) : null;
  }
  if (first.branch !== null) {
    const exitOf = (isTurned: boolean): number => passes.find((pass) => pass.isTurned === isTurned)?.exit ?? 0;
    return arrowTo(exitOf(false), passes) | first.branch.word | commandWord(Op.None, exitOf(true), 0);
  }
  const turning = passes.find(({ entry, exit }) => entry !== exit);
  const needs = [...new Set(passes.map(({ need }) => need))].filter((need) => need !== Op.None);
  const op = needs.length > 1 ? Op.GrabDrop : opIn(needs[0] ?? Op.None);
  const heading = op === Op.Start ? (passes.find(({ need }) => need === op)?.exit ?? 0) : 0;
  return (turning ? arrowWord(turning.exit) : 0) | commandWord(op, heading, 0);
}
