import type { Rng } from '../../core/rng.js';
import type { ReactorEditor } from '../../reactor/editor.js';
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
import { park } from './parking.js';
import { deleteArrow, insertArrow, reroute, shiftLeg, turnArrow } from './paths.js';
import { jumpBothStarts, jumpStart, leadIn, slideBothStarts, slideStart } from './starts.js';

/** Every move inside a reactor, and how often it is tried. */
export const MOVES: readonly (readonly [Move, number])[] = [
  [deleteCommand, 18],
  [slideCommand, 12],
  [slideStretch, 4],
  [handOver, 9],
  [recolour, 3],
  [relocateCommand, 6],
  [mergeCommands, 12],
  [changeCommand, 2],
  [insertCommand, 4],
  [insertSyncs, 1],
  [slideStart, 5],
  [slideBothStarts, 6],
  [jumpStart, 3],
  [jumpBothStarts, 3],
  [leadIn, 4],
  [deleteArrow, 6],
  [turnArrow, 1],
  [insertArrow, 1],
  [shiftLeg, 10],
  [reroute, 8],
  [shiftWaldo, 2],
  [shiftArea, 2],
  [moveFeature, 1],
  [swapPriorities, 1],
  [swapColours, 1],
  [park, 1],
];

const DECK: readonly Move[] = MOVES.flatMap(([move, weight]) => new Array<Move>(weight).fill(move));

/** Makes so many random moves. If it returns false, the editor must be undone. */
export function mutate(editor: ReactorEditor, rng: Rng, count: number): boolean {
  for (let made = 0; made < count; made++) if (!rng.pick(DECK)(editor, rng)) return false;
  return true;
}
