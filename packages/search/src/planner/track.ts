// A *track* is one waldo's program so far and its history. Each cell has the engine's word for its symbols, then four
// bits for the headings in which the waldo has left it, unless a branch turned it, then the flags below.
import { arrowIn, Op, opIn, Word } from '@waldo/sim/engine';

const SYMBOLS_MASK = Word.CommandMask | Word.ArrowMask;
const EXITS_SHIFT = 32 - Math.clz32(SYMBOLS_MASK);
export const VISITED = 1 << (EXITS_SHIFT + 4);
export const REVISITED = VISITED << 1;
export const FLIPPED = VISITED << 2;
/** The waldo has come here with a molecule. */
export const CAME_HOLDING = VISITED << 3;
/** The waldo has come here empty, with an atom to grab. */
export const COULD_GRAB = VISITED << 4;
/**
 * Two waldos can work in relay. Each has a pair of Syncs in a straight line, with the heading of that line: the first
 * releases the other waldo, and on the second, which has this flag, it waits for its next turn.
 */
export const WAITS = VISITED << 5;

export function isFlipFlopOn(word: number): boolean {
  return (word & FLIPPED) !== 0 && opIn(word) === Op.FlipFlop;
}

export function withoutHistory(word: number): number {
  return word & SYMBOLS_MASK;
}

/** The arrow's heading, or -1. */
export function arrowOf(word: number): number {
  return arrowIn(withoutHistory(word));
}

export function withExit(word: number, heading: number): number {
  return word | (1 << (EXITS_SHIFT + heading));
}

export function hasExit(word: number, heading: number): boolean {
  return ((word >> (EXITS_SHIFT + heading)) & 1) === 1;
}

/** Whether an arrow can be added to a cell that has none, without changing where the waldo has already gone. */
export function takesArrow(word: number, heading: number): boolean {
  return ((word >> EXITS_SHIFT) & 15 & ~(1 << heading)) === 0;
}
