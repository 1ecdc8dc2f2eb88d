// An edit as a player would say it. An edit list's own wording is made to be read back, and names things by their place.
import type { Feature, Instruction } from '@waldo/sim';
import type { Edit } from '@waldo/sim/edits';
import { CONTROL_SWITCHES, cellName, pointName } from '@waldo/sim/model';
import { featureName, instructionName } from '@waldo/sim/text';

export type Member = Instruction | Feature;

/** `Grab`, `Arrow left`, `Sense O up`, `Control B down`. */
export function faceName(symbol: Instruction): string {
  const control = symbol.kind === 'control' && CONTROL_SWITCHES[symbol.switch ?? 0];
  return [instructionName(symbol), control, symbol.heading].filter(Boolean).join(' ');
}

/** `red Grab`, `bonder`. */
export function memberName(member: Member): string {
  return 'colour' in member ? `${member.colour} ${faceName(member)}` : featureName(member.kind);
}

/** `before` and `after` are the symbol or feature that it touches, in the two solutions. */
export function sayEdit(edit: Edit, before?: Member, after?: Member): string {
  const member = before ?? after;
  const [name, cell] = member ? [memberName(member), cellName(member)] : ['a symbol', 'its cell'];
  const outcome = after && 'colour' in after ? after : undefined;
  switch (edit.kind) {
    case 'drop-building':
      return `remove it from ${pointName(edit.from)}`;
    case 'move-building':
      return `move it from ${pointName(edit.from)} to ${pointName(edit.at)}`;
    case 'add-building':
      return `place it at ${pointName(edit.at)}`;
    case 'change-type':
      return `change its type to ${edit.type.replace(/^drag-/, '').replaceAll('-', ' ')}`;
    case 'take-reactor':
      return `take the program of another solution's reactor at ${pointName(edit.source)}`;
    case 'remove-symbol':
    case 'remove-feature':
      return `remove ${name} at ${cell}`;
    case 'add-symbol':
    case 'add-feature':
      return `add ${name} at ${cell}`;
    case 'move-symbol':
    case 'move-feature':
      return `move ${name} from ${cell} to ${cellName(edit.to)}`;
    case 'recolour-symbol':
      return `make ${name} at ${cell} ${outcome?.colour}`;
    case 'move-and-recolour-symbol':
      return `move ${name} from ${cell} to ${cellName(edit.to)} and make it ${outcome?.colour}`;
    case 'change-symbol':
      return `change ${name} at ${cell} to ${outcome && faceName(outcome)}`;
    case 'move-start':
      return `${before ? 'move' : 'put'} ${edit.colour} Start ${before ? 'to' : 'at'} ${cellName(edit.to)}, heading ${edit.heading}`;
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
