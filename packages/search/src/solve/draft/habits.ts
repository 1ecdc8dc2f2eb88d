// A program must not learn the order in which a random input was shuffled. So whenever it calls that input with the
// same molecules at hand, all else has to be as it was the time before.
import { CELLS, Op, opIn } from '@waldo/sim/engine';
import { mix, sum } from '../../problem/hash.js';
import type { Draft } from './draft.js';
import { FLIPPED } from './track.js';

/** For the hash of some molecules, that of the state in which a draft calls a random input with them. */
export type Habits = ReadonlyMap<number, number>;

export const NO_HABITS: Habits = new Map();

/** Those that still hold once a flip-flop is added: the first, at which none had been passed. */
export function habitsAfterFlipFlop(habits: Habits): Habits {
  return new Map([...habits].slice(0, 1));
}

/** The draft's habits after it has called this input now, or null if that breaks one. */
export function habitsAfterInput(draft: Draft, zone: number): Habits | null {
  const { habits, scene, held, cell, track, partner, setting } = draft;
  if (!setting.task.sources[zone]?.shuffled) return habits;
  let molecules = zone;
  let state = mix(cell, held === null ? 0 : held.corner);
  for (const piece of held === null ? scene.pieces : [...scene.pieces, held]) {
    if (piece !== held && draft.productOf(piece) >= 0) continue;
    molecules = sum(molecules, piece.pose.shape.key);
    state = sum(state, mix(piece.pose.hash, piece.corner));
  }
  for (const words of partner === null ? [track] : [track, partner.track]) {
    for (const each of CELLS)
      if (words[each] & FLIPPED && opIn(words[each]) === Op.FlipFlop) state = sum(state, mix(each, 0));
  }
  const usual = habits.get(molecules);
  if (usual === undefined) return new Map(habits).set(molecules, state);
  return usual === state ? habits : null;
}
