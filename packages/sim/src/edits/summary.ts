import { pointName, samePoint } from '../level/overworld.js';
import type { Building, Design } from '../model/design.js';
import { countSymbols } from '../model/solution.js';
import { counted } from '../text/words.js';
import type { Edit } from './edit.js';
import { describeEdit } from './wording.js';

/** A reactor is a new design once it takes so many edits, and so many for each of its symbols. */
const REDESIGN = { edits: 16, perSymbol: 0.8 };

export function isInside(edit: Edit, building: Building): boolean {
  return 'at' in edit && samePoint(edit.at, building) && !/-(pipe|building)$/.test(edit.kind);
}

/** The child's reactors that have too little in common with the parent's for their edits to tell a reader anything. */
export function redesignedReactors(edits: readonly Edit[], child: Design, least = REDESIGN): Building[] {
  return child.buildings.filter((building) => {
    const count = edits.filter((edit) => isInside(edit, building)).length;
    return count >= Math.max(least.edits, least.perSymbol * countSymbols(building.instructions));
  });
}

/** The edits for a reader: a line for each, but only one for all those of a redesigned reactor. */
export function summarizeEdits(edits: readonly Edit[], child: Design): string[] {
  const redesigned = redesignedReactors(edits, child);
  return [
    ...redesigned.map(
      (reactor) =>
        `in ${pointName(reactor)}: a new design, of ${counted(countSymbols(reactor.instructions), 'symbol')}`,
    ),
    ...edits.filter((edit) => !redesigned.some((reactor) => isInside(edit, reactor))).map(describeEdit),
  ];
}
