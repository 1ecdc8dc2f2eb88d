import { arrowWord, commandWord, Op, opIn, opposite, stepTo } from '@waldo/sim/engine';
import { NEXT, NOWHERE } from '../core/grid.js';
import { callsWithFlipFlop } from './calls.js';
import type { Draft } from './draft.js';
import {
  arrowOf,
  CAME_HOLDING,
  COULD_GRAB,
  FLIPPED,
  hasExit,
  REVISITED,
  takesArrow,
  VISITED,
  withExit,
} from './track.js';
import { COUNTERS } from './tuning.js';

/**
 * Makes the waldo leave its loop on every 2ⁿth pass, of which this is the first. A row of n flip-flops leads off to the
 * side, and beside each but the first, arrows lead back to the track. The earlier passes would have left them all on.
 */
function withCounter(draft: Draft, side: number, flipFlops: number): Draft | null {
  const { cell, heading } = draft;
  const rejoin = NEXT[cell * 4 + heading];
  const calls = callsWithFlipFlop(draft);
  if (calls === null) return null;
  const counting = draft.copy();
  counting.calls = calls;
  const { track } = counting;
  const flipFlop = commandWord(Op.FlipFlop, side, 0) | FLIPPED;
  if (arrowOf(track.at(rejoin)) < 0) {
    if (!takesArrow(track.at(rejoin), heading)) return null;
    track.mark(rejoin, arrowWord(heading));
    counting.symbols++;
  }
  track.mark(cell, flipFlop);
  counting.symbols++;
  for (let place = 1, at = cell; place < flipFlops; place++) {
    at = NEXT[at * 4 + side];
    if (at === NOWHERE || track.at(at) !== 0 || track.at(at + stepTo(heading)) !== 0) return null;
    track.set(at, withExit(flipFlop | arrowWord(heading) | VISITED | REVISITED, heading));
    track.set(
      at + stepTo(heading),
      withExit(arrowWord(opposite(side)) | VISITED | REVISITED | COULD_GRAB, opposite(side)),
    );
    counting.symbols += 3;
  }
  for (let half = 1; half < 2 * flipFlops; half++) if (!counting.coast()) return null;
  return counting;
}

/** Ways for an empty waldo to count its way off its track, before anything more happens. The `RouteFinder` does counts of two. */
export function countersOf(start: Draft): Draft[] {
  if (start.held !== null || !start.onTrack()) return [];
  const counters: Draft[] = [];
  const draft = start.copy();
  for (let half = 0; half < COUNTERS.halfTicksAhead && draft.events === start.events && draft.held === null; half++) {
    const word = draft.track.at(draft.cell);
    const isStraight = hasExit(word, draft.heading) && takesArrow(word, draft.heading);
    if (draft.arriving && isStraight && opIn(word) === Op.None && (word & (CAME_HOLDING | REVISITED)) === REVISITED) {
      const flipFlops = Math.log2(draft.visitsTo(draft.cell).length + 1);
      for (const turn of Number.isInteger(flipFlops) ? [1, 3] : []) {
        const counter = withCounter(draft, (draft.heading + turn) & 3, flipFlops);
        if (counter !== null) counters.push(counter);
      }
    }
    if (!draft.onTrack() || !draft.coast()) break;
  }
  return counters;
}
