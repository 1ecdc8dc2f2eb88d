import { declaredFlags, withFlags } from '../format/header.js';
import type { Design } from '../model/design.js';
import { RULES } from '../model/rules.js';
import { flagLetters } from '../model/score.js';
import { checkPrecognition } from '../precognition/check.js';
import { countingRun, rulesFor } from './bugged.js';

/**
 * The design under a header with the score and the flags that it earns, or with no score if it does not complete. It is
 * flagged P unless the check clears it. With `precog: false`, its P flag is believed.
 */
export function withTrueHeader(design: Design, { precog = true } = {}): Design {
  const { result, bugged } = countingRun(design);
  if (result.outcome !== 'complete') return { ...design, solution: { ...design.solution, claimed: null } };
  const declared = declaredFlags(design.solution);
  const precognitive = precog
    ? checkPrecognition(design, { rules: RULES[rulesFor({ bugged })] }).precognitive !== false
    : declared.precognitive;
  const solution = { ...design.solution, claimed: result.score };
  const isFlaggedSo = flagLetters(declared) === flagLetters({ bugged, precognitive });
  return { ...design, solution: isFlaggedSo ? solution : withFlags(solution, { bugged, precognitive }) };
}
