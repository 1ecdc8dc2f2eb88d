// Edits in the words of the game's own screen, for a player to make by hand. An edit list has stricter ones.
import { pointName, samePoint } from '../level/overworld.js';
import type { Building, Design } from '../model/design.js';
import { cellName, type Point } from '../model/geometry.js';
import { CONTROL_SWITCHES, countSymbols, type Feature, type Instruction, otherColour } from '../model/solution.js';
import { featureName, instructionName, reactorNumber, typeName } from '../text/names.js';
import { counted } from '../text/words.js';
import { type Edit, type Face, isTransform } from './edit.js';
import { isInside } from './summary.js';
import { isIn } from './symbols.js';
import { describeEdit } from './wording.js';

export type Member = Instruction | Feature;

/** `Grab`, `Arrow left`, `Sense O up`, `Control B down`. */
export function faceName(symbol: Face): string {
  const control = symbol.kind === 'control' && CONTROL_SWITCHES[symbol.switch ?? 0];
  return [instructionName(symbol), control, symbol.heading].filter(Boolean).join(' ');
}

/** `red Grab`, `bonder`. */
export function memberName(member: Member): string {
  return 'colour' in member ? `${member.colour} ${faceName(member)}` : featureName(member.kind);
}

/** `member` is the symbol or feature that it touches, as it was before. */
export function sayEdit(edit: Edit, member?: Member): string {
  const [name, cell] = [member ? memberName(member) : 'a symbol', 'cell' in edit && cellName(edit.cell)];
  switch (edit.kind) {
    case 'drop-building':
      return `remove it from ${pointName(edit.from)}`;
    case 'move-building':
      return `move it from ${pointName(edit.from)} to ${pointName(edit.at)}`;
    case 'add-building':
      return `place it at ${pointName(edit.at)}`;
    case 'change-type':
      return `change its type to ${typeName(edit.type)}`;
    case 'take-reactor':
      return `take the program of another solution's reactor at ${pointName(edit.source)}`;
    case 'remove-symbol':
    case 'remove-feature':
      return `remove ${name} at ${cell}`;
    case 'add-symbol':
      return `add ${edit.colour} ${faceName(edit.face)} at ${cell}`;
    case 'add-feature':
      return `add ${featureName(edit.feature)} at ${cell}`;
    case 'move-symbol':
    case 'move-feature':
      return `move ${name} from ${cell} to ${cellName(edit.to)}`;
    case 'recolour-symbol':
      return `make ${name} at ${cell} ${otherColour(edit.colour)}`;
    case 'move-and-recolour-symbol':
      return `move ${name} from ${cell} to ${cellName(edit.to)} and make it ${otherColour(edit.colour)}`;
    case 'change-symbol':
      return `change ${name} at ${cell} to ${faceName(edit.face)}`;
    case 'move-start':
      return `${member ? 'move' : 'put'} ${edit.colour} Start ${member ? 'to' : 'at'} ${cellName(edit.to)}, heading ${edit.heading}`;
    case 'prioritize-feature':
      return `give the ${featureName(edit.feature)} at ${cellName(edit.cell)} priority ${edit.priority}`;
    case 'remove-pipe':
      return `remove pipe ${edit.pipe}`;
    case 'lay-pipe':
      return `lay pipe ${edit.pipe}`;
    case 'reroute-pipe':
      return `reroute pipe ${edit.pipe}`;
    case 'mirror':
      return 'mirror it from top to bottom';
    case 'swap-colours':
      return 'swap red and blue';
    case 'swap-inputs':
      return 'swap α and β';
    case 'swap-outputs':
      return 'swap ψ and ω';
    case 'remove-note':
      return 'remove a note';
    case 'add-note':
      return 'add a note';
  }
}

/** `before` is the parent's building, unless it was moved or transformed. Only edits of symbols are reworded. */
function sentence(edit: Edit, before: Building | undefined): string {
  const symbol = before?.instructions.find((each) => 'layer' in edit && isIn(edit, each));
  return symbol || edit.kind === 'add-symbol' ? sayEdit(edit, symbol) : describeEdit(edit).replace(/^in \(.*?\): /, '');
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
    return child.level.kind === 'research' ? words : `in ${name} at ${pointName(at)}: ${words}`;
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
