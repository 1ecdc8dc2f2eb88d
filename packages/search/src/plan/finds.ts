import type { Design, Score } from '@waldo/sim';
import { type Certified, certify } from '../optimize/certify.js';

export const AUTHOR = 'Waldo';

/** An export that has been replayed from its text with no shortcut, and the score and flags that it earned. */
export type Find = Certified;

export function certified(design: Design, claimed: Score): Find {
  const { score, flags, text } = certify(design, claimed);
  return { score, flags, text };
}
