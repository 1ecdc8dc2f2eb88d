// Ways along a waldo's track, which edits follow instead of the grid.
import { stepOf, type Track } from '@waldo/sim/engine';
import type { Rng } from '../../core/rng.js';

/** The step so many further on, or back if negative, by any fork. 0 if the path ends first. */
export function follow(track: Track, from: number, distance: number, rng: Rng): number {
  let step = from;
  for (let left = Math.abs(distance); left > 0 && step !== 0; left--) {
    const other = track.alsoBeside(step, distance > 0);
    step = other !== 0 && rng.chance(0.5) ? other : track.beside(step, distance > 0);
  }
  return step;
}

/** From how many sides the waldo enters the cell. */
export function passes(track: Track, cell: number): number {
  let count = 0;
  for (let heading = 0; heading < 4; heading++) if (track.enters(cell, heading)) count++;
  return count;
}

/** One of the steps into the cell, or 0. */
export function anyStepInto(track: Track, cell: number, rng: Rng): number {
  const first = rng.below(4);
  for (let turn = 0; turn < 4; turn++) {
    if (track.enters(cell, (first + turn) & 3)) return stepOf(cell, (first + turn) & 3);
  }
  return 0;
}
