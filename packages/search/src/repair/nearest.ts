// From a design that completes to the repair that a player is given.
import { type Design, type Instruction, type Solution, validate } from '@waldo/sim';
import { applyEdits, diffSolutions, type Edit, editable, removal, withoutNeedlessEdits } from '@waldo/sim/edits';
import { sameCell } from '@waldo/sim/model';
import { loaded } from '../core/jobs.js';

/** The edits that `waldo diff` would list. */
export function editsBetween(original: Design, repaired: Design): Edit[] {
  return diffSolutions(editable(original), editable(repaired));
}

/**
 * Undoes each edit that the repair works without. Where it adds a symbol and leaves one like it idle, that one is moved
 * instead, which is no more edits and keeps the count of symbols.
 */
export function nearest(original: Design, found: Design, works: (design: Design) => boolean): Design {
  const asGood = (solution: Solution): boolean => {
    const design = validate(solution, original.level);
    return design.ok && works(design.value);
  };
  const parent = editable(original);
  let repaired = withoutNeedlessEdits(parent, editable(found), asGood);
  for (const edit of diffSolutions(parent, repaired, 'in-place')) {
    if (edit.kind !== 'add-symbol') continue;
    const { at, colour, face, cell } = edit;
    const isLike = (each: Instruction): boolean =>
      each.colour === colour &&
      each.kind === face.kind &&
      (face.heading ?? each.heading) === each.heading &&
      !sameCell(each, cell);
    const likes = repaired.components.find(({ x, y }) => x === at.x && y === at.y)?.instructions.filter(isLike) ?? [];
    const count = diffSolutions(parent, repaired).length;
    const moved = likes
      .map((like) => applyEdits(repaired, [{ ...removal(like), at }]))
      .find((each) => each.ok && diffSolutions(parent, each.value).length <= count && asGood(each.value));
    if (moved?.ok) repaired = moved.value;
  }
  return loaded(validate(repaired, original.level));
}
