/**
 * What each step of a synthesis is worth, in units of work. The figures follow the symbols that a player typically
 * spends on the step, scaled so that the cheapest is worth `STEP`.
 */
export const STEP = 3;
export const WORK = {
  input: STEP,
  /** Making the first bond between two atoms. */
  join: 2 * STEP,
  /** Removing the last bond between two atoms. */
  cut: STEP + 1,
  /** Raising or lowering a bond that stays. */
  reorder: STEP,
  fuse: 2 * STEP,
  /** Sending an atom through the tunnels, to the other side of a wall. */
  tunnel: 2 * STEP,
  split: STEP + 1,
  /** Leaving a product in its zone. */
  deliver: STEP,
  output: STEP,
  /** Cutting a bond that points the wrong way, and making it again. */
  reshape: 3 * STEP + 1,
} as const;
