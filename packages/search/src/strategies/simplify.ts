import { type Design, RULES, run, type Solution, validate } from '@waldo/sim';
import { rulesFor } from '@waldo/sim/analysis';
import { editable, withoutNeedlessEdits } from '@waldo/sim/edits';
import type { Standing } from '@waldo/sim/leaderboard';
import { countSymbols, sameScore } from '@waldo/sim/model';
import { loaded } from '../core/jobs.js';

/**
 * A find with the edits undone that its score does not need. `origins` are the solutions that it comes from, its parent
 * first. `isSound` says whether a design holds on other seeds.
 */
export function simplified(
  found: Design,
  { score, flags }: Standing,
  origins: readonly Design[],
  isSound: (design: Design) => boolean,
): Design {
  const [parent, ...donors] = origins.map(editable);
  if (parent === undefined) return found;
  const asGood = (solution: Solution): boolean => {
    const symbols = countSymbols(solution.components.flatMap(({ instructions }) => instructions));
    const design = symbols === score.symbols ? validate(solution, found.level) : null;
    if (!design?.ok) return false;
    const result = run(design.value, { rules: RULES[rulesFor(flags)], maxCycles: score.cycles });
    return (
      result.outcome === 'complete' && sameScore(result.score, score) && (flags.precognitive || isSound(design.value))
    );
  };
  const named = new Map(donors.map((donor, index) => [`${index}`, donor]));
  return loaded(validate(withoutNeedlessEdits(parent, editable(found), asGood, named), found.level));
}
