// `diff` and `apply` for a script, which has designs in hand.

import { sameLevel } from '../level/identity.js';
import type { Design } from '../model/design.js';
import { failure, type Result } from '../model/result.js';
import type { Solution } from '../model/solution.js';
import { editable } from '../validate/export-design.js';
import { validate } from '../validate/validate.js';
import { applyEdits } from './apply.js';
import { diffSolutions } from './diff.js';
import type { Edit } from './edit.js';
import { listedHeader, type WrittenEditList } from './list.js';

/** Other solutions whose reactors edits may take, by the paths that the edits give them. */
type DonorDesigns = ReadonlyMap<string, Design>;

function editables(donors: DonorDesigns): Map<string, Solution> {
  return new Map([...donors].map(([path, design]) => [path, editable(design)]));
}

/** The edits that turn one design into another. Throws unless both are of one level. */
export function diffDesigns(parent: Design, child: Design, donors: DonorDesigns = new Map()): Edit[] {
  if (!sameLevel(parent.level, child.level)) throw new RangeError('the two designs solve different levels');
  return diffSolutions(editable(parent), editable(child), editables(donors));
}

/** The design after the edits, which claims no score, or why they do not fit or leave it illegal. */
export function editDesign(parent: Design, edits: readonly Edit[], donors: DonorDesigns = new Map()): Result<Design> {
  const child = applyEdits(editable(parent), edits, editables(donors));
  if (!child.ok) return child;
  const design = validate({ ...child.value, claimed: null }, parent.level);
  return design.ok ? design : failure(`after the edits, ${design.problem.message}`);
}

/** The design that an edit list makes of its parent, under the list's own header. */
export function listedDesign(list: WrittenEditList, parent: Design, donors: DonorDesigns): Result<Design> {
  const child = editDesign(parent, list.edits, donors);
  if (!child.ok) return child;
  const solution = { ...child.value.solution, ...listedHeader(list, parent.solution) };
  return { ok: true, value: { ...child.value, solution } };
}
