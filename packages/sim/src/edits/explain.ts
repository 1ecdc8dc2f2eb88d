// Edits in the words of the game's own screen, for a player to make by hand. An edit list has stricter ones.
import { samePoint } from '../level/overworld.js';
import type { Building, Design } from '../model/design.js';
import { cellName, type Point, sameCell } from '../model/geometry.js';
import { countSymbols, otherColour } from '../model/solution.js';
import { instructionName, reactorNumber } from '../text/names.js';
import { counted } from '../text/words.js';
import { type Edit, type Face, isTransform, layerOf, type Slot } from './edit.js';
import { isInside } from './summary.js';
import { describeEdit } from './wording.js';

function faceName(face: Face): string {
  const name = face.kind === 'arrow' ? 'arrow' : instructionName(face);
  return face.heading === undefined ? name : `${name} ${face.heading}`;
}

/** `before` is the building in the parent, where the edit's cells are its own. */
function sentence(edit: Edit, before: Building | undefined): string {
  const symbolIn = ({ colour, layer, cell }: Slot): string => {
    const symbol = before?.instructions.find(
      (each) => each.colour === colour && layerOf(each.kind) === layer && sameCell(each, cell),
    );
    return `the ${colour} ${symbol ? faceName(symbol) : layer} at ${cellName(cell)}`;
  };
  switch (edit.kind) {
    case 'add-symbol':
      return `add a ${edit.colour} ${faceName(edit.face)} at ${cellName(edit.cell)}`;
    case 'remove-symbol':
      return `remove ${symbolIn(edit)}`;
    case 'move-symbol':
      return `move ${symbolIn(edit)} to ${cellName(edit.to)}`;
    case 'recolour-symbol':
      return `make ${symbolIn(edit)} ${otherColour(edit.colour)}`;
    case 'move-and-recolour-symbol':
      return `make ${symbolIn(edit)} ${otherColour(edit.colour)}, and move it to ${cellName(edit.to)}`;
    case 'change-symbol':
      return `change ${symbolIn(edit)} to ${faceName(edit.face)}`;
    default:
      return describeEdit(edit).replace(/^in \(.*?\): /, '');
  }
}

/** A line for each edit from the parent to the child, but only one for all those of a reactor that is `redesigned`. */
export function explainEdits(
  edits: readonly Edit[],
  parent: Design,
  child: Design,
  redesigned: readonly Building[],
): string[] {
  const within = (at: Point, words: string): string => {
    const index = child.buildings.findIndex((building) => samePoint(building, at));
    const name = reactorNumber(child, index) > 0 ? `reactor ${reactorNumber(child, index)}` : 'the building';
    return child.level.kind === 'research' ? words : `in ${name} at (${at.x}, ${at.y}): ${words}`;
  };
  const line = (edit: Edit): string => {
    if (!('at' in edit) || edit.kind.endsWith('-building')) return describeEdit(edit);
    const isMoved = edits.some(
      (other) =>
        'at' in other && samePoint(other.at, edit.at) && (isTransform(other) || other.kind.endsWith('-building')),
    );
    return within(
      edit.at,
      sentence(edit, isMoved ? undefined : parent.buildings.find((each) => samePoint(each, edit.at))),
    );
  };
  return [
    ...redesigned.map((each) => within(each, `a new design, of ${counted(countSymbols(each.instructions), 'symbol')}`)),
    ...edits.filter((edit) => !redesigned.some((reactor) => isInside(edit, reactor))).map(line),
  ];
}
