// A waldo that stands against a wall runs one command on every tick, for the price of one symbol.
import { CELLS, cellAt, colourOfSite, Direction, Op, opIn, siteOf } from '@waldo/sim/engine';
import type { Rng } from '../../core/rng.js';
import type { ReactorEditor } from '../../reactor/editor.js';
import { meanwhile, pushIn } from './commands.js';
import { anyCommand, startWord } from './move.js';

/** Whether the command does the same wherever it stands, and whichever waldo runs it. */
function actsFromAfar(command: number): boolean {
  return opIn(command) >= Op.InputAlpha && opIn(command) <= Op.Swap;
}

/** Parks the waldo with less to do on one kind of command, which then goes everywhere else. The other does the rest. */
export function park(editor: ReactorEditor, rng: Rng): boolean {
  const chosen = anyCommand(editor, rng);
  const duty = chosen === 0 ? 0 : editor.commandAt(chosen);
  if (!actsFromAfar(duty)) return false;
  const idler = editor.tracks[0].length < editor.tracks[1].length ? 0 : 1;
  for (const site of editor.commands) {
    if (editor.commandAt(site) === duty || editor.commandAt(site) === Op.Sync) editor.setCommand(site, 0);
  }
  for (const site of editor.commands) {
    const command = editor.commandAt(site);
    if (colourOfSite(site) !== idler || !actsFromAfar(command)) continue;
    if (!pushIn(editor, 1 - idler, meanwhile(editor, site, rng), command, 1, rng)) return false;
  }
  for (const cell of CELLS) editor.set(siteOf(idler, cell), 0);
  editor.set(siteOf(idler, cellAt(Math.min(rng.few(), 9), 7)), startWord(Direction.Left));
  editor.set(siteOf(idler, cellAt(0, 7)), duty);
  return true;
}
