import type { Solution } from '../model/solution.js';
import { applyEdits } from './apply.js';
import { diffSolutions } from './diff.js';

/**
 * Undoes edits between the parent and the child, one at a time, until no single one can be left out with a result that
 * is `asGood`. That result need not be legal.
 */
export function withoutNeedlessEdits(
  parent: Solution,
  child: Solution,
  asGood: (solution: Solution) => boolean,
  donors: ReadonlyMap<string, Solution> = new Map(),
): Solution {
  let simplest = child;
  // The edits after a swap name the swapped colours, so it is undone by swapping the result back.
  for (const swap of diffSolutions(parent, child, donors).filter(({ kind }) => kind === 'swap-colours')) {
    const swapped = applyEdits(simplest, [swap], donors);
    if (swapped.ok && asGood(swapped.value)) simplest = swapped.value;
  }
  let edits = diffSolutions(parent, simplest, donors);
  for (;;) {
    const count = edits.length;
    for (let index = count - 1; index >= 0; index--) {
      const rest = edits.toSpliced(index, 1);
      const applied = applyEdits({ ...child, components: parent.components }, rest, donors);
      if (!applied.ok || !asGood(applied.value)) continue;
      edits = rest;
      simplest = applied.value;
    }
    if (edits.length === count) return simplest;
    // What is left may be told in another way, with other edits to spare.
    edits = diffSolutions(parent, simplest, donors);
    if (edits.length >= count) return simplest;
  }
}
