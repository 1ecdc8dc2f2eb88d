// A program must not learn the order in which a random input was shuffled. So whenever it calls that input with the
// same molecules at hand, all else has to be as it was the time before.
import { CELLS } from '@waldo/sim/engine';
import { mix, sum } from '../core/hash.js';
import type { Draft } from './draft.js';
import { arrowOf, isFlipFlopOn } from './track.js';

/** One call of a random input. */
export interface Call {
  /** How many molecules had been drawn before, from both inputs. */
  readonly drawn: number;
  /** Hashes of the molecules at hand, and of their places, the waldo's and the flip-flops that are on. */
  readonly molecules: number;
  readonly state: number;
  readonly heading: number;
}

function agrees(calls: readonly Call[], call: Call): boolean {
  return calls.every(({ molecules, state }) => molecules !== call.molecules || state === call.state);
}

/** The draft's calls once it has called this input now. Null if that differs from an earlier call. */
export function callsAfterInput(draft: Draft, zone: number): readonly Call[] | null {
  const { calls, held, cell, heading, track, premises, drawn } = draft;
  if (!premises.task.sources[zone]?.shuffled) return calls;
  let molecules = zone;
  let state = mix(cell, held === null ? 0 : held.corner);
  for (const { pose, hash } of draft.pieces) {
    molecules = sum(molecules, pose.shape.key);
    state = sum(state, hash);
  }
  for (const [place, word] of track.words.entries()) if (isFlipFlopOn(word)) state = sum(state, mix(CELLS[place], 0));
  const call = { drawn, molecules, state, heading };
  const strays =
    arrowOf(track.at(cell)) < 0 && calls.some((other) => other.molecules === molecules && other.heading !== heading);
  return agrees(calls, call) && !strays ? [...calls, call] : null;
}

/** The draft's calls as they would have been with a flip-flop in the waldo's cell. Null if two then differ. */
export function callsWithFlipFlop(draft: Draft): readonly Call[] | null {
  const visits = draft.visitsTo(draft.cell);
  const calls = draft.calls.map((call) => {
    const isOn = visits.filter(({ drawn }) => drawn <= call.drawn).length % 2 === 1;
    return isOn ? { ...call, state: sum(call.state, mix(draft.cell, 0)) } : call;
  });
  return calls.every((call) => agrees(calls, call)) ? calls : null;
}
