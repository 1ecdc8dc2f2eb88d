import type { Dice } from '../dice.js';
import type { Draft } from '../workbench/draft.js';
import { moveFeature, shiftArea, shiftWaldo, swapColours, swapPriorities } from './blocks.js';
import {
  changeCommand,
  deleteCommand,
  handOver,
  insertCommand,
  insertSyncs,
  mergeCommands,
  recolour,
  relocateCommand,
  slideCommand,
  slideStretch,
} from './commands.js';
import type { Move } from './move.js';
import { deleteArrow, insertArrow, reroute, shiftLeg, turnArrow } from './paths.js';
import { jumpBothStarts, jumpStart, leadIn, slideBothStarts, slideStart } from './starts.js';

/** Every move inside a reactor, and how often it is tried. */
export const MOVES: readonly (readonly [Move, number])[] = [
  [deleteCommand, 8],
  [slideCommand, 14],
  [slideStretch, 4],
  [handOver, 8],
  [recolour, 1],
  [relocateCommand, 5],
  [mergeCommands, 6],
  [changeCommand, 4],
  [insertCommand, 5],
  [insertSyncs, 1],
  [slideStart, 6],
  [slideBothStarts, 4],
  [jumpStart, 4],
  [jumpBothStarts, 2],
  [leadIn, 2],
  [deleteArrow, 3],
  [turnArrow, 2],
  [insertArrow, 2],
  [shiftLeg, 8],
  [reroute, 12],
  [shiftWaldo, 2],
  [shiftArea, 2],
  [moveFeature, 2],
  [swapPriorities, 1],
  [swapColours, 1],
];

const DECK: readonly Move[] = MOVES.flatMap(([move, weight]) => new Array<Move>(weight).fill(move));

/** Makes so many random moves. If it returns false, the draft must be undone. */
export function mutate(draft: Draft, dice: Dice, count: number): boolean {
  for (let made = 0; made < count; made++) if (!dice.pick(DECK)(draft, dice)) return false;
  return true;
}
