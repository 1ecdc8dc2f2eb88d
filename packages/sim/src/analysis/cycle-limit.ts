import { DEFAULT_MAX_CYCLES } from '../engine/simulation.js';
import { MAX_CYCLES } from '../limits.js';
import type { Design } from '../model/design.js';

/** Without `--max-cycles`, a run may take the default or a little over its claim, whichever is more. */
export function cycleLimit({ solution }: Design, given: number | undefined): number {
  return given ?? Math.min(Math.max(DEFAULT_MAX_CYCLES, Math.ceil(1.1 * (solution.claimed?.cycles ?? 0))), MAX_CYCLES);
}
