import {
  cellOfSite,
  cellOfStep,
  colourOfSite,
  commandWord,
  headingIn,
  headingOfStep,
  Op,
  operandIn,
  opIn,
  siteOf,
  takesHeading,
} from '@waldo/sim/engine';
import type { Rng } from '../../core/rng.js';
import type { ReactorEditor } from '../../reactor/editor.js';
import { anyStepInto } from '../editing/track.js';
import { MOVE_TUNING } from './tuning.js';

/** One random edit of a reactor. It returns false if it did not apply, and may then leave the editor half edited. */
export type Move = (editor: ReactorEditor, rng: Rng) => boolean;

/** The site of one of the reactor's commands, other than Start, or 0. */
export function anyCommand(editor: ReactorEditor, rng: Rng): number {
  if (editor.commands.length === 0) return 0;
  const site = rng.pick(editor.commands);
  return opIn(editor.program[site]) > Op.Start ? site : 0;
}

/** The site of one of its arrows, or 0. */
export function anyArrow(editor: ReactorEditor, rng: Rng): number {
  return editor.arrows.length === 0 ? 0 : rng.pick(editor.arrows);
}

/** A waldo, the more likely the longer its path. */
export function anyColour({ tracks }: ReactorEditor, rng: Rng): number {
  return rng.below(tracks[0].length + tracks[1].length) < tracks[0].length ? 0 : 1;
}

export function anyStep(editor: ReactorEditor, colour: number, rng: Rng): number {
  return editor.tracks[colour].stepAt(rng.below(editor.tracks[colour].length));
}

/** A site that a waldo reaches. */
export function anySite(editor: ReactorEditor, rng: Rng): number {
  const colour = anyColour(editor, rng);
  return siteOfStep(colour, anyStep(editor, colour, rng));
}

export function siteOfStep(colour: number, step: number): number {
  return siteOf(colour, cellOfStep(step));
}

/** One of the steps by which the site's waldo enters it, or 0. */
export function stepInto(editor: ReactorEditor, site: number, rng: Rng): number {
  return site === 0 ? 0 : anyStepInto(editor.tracks[colourOfSite(site)], cellOfSite(site), rng);
}

/** A short distance, on or back. */
export function shortWay(rng: Rng): number {
  return rng.chance(0.5) ? rng.few() : -rng.few();
}

export function startWord(heading: number): number {
  return commandWord(Op.Start, heading, 0);
}

/** The command as it should stand on a step: a Start faces along the path. */
export function fitted(command: number, step: number): number {
  return opIn(command) === Op.Start ? startWord(headingOfStep(step)) : command;
}

function turnedTo(command: number, heading: number): number {
  return takesHeading(opIn(command)) ? commandWord(opIn(command), heading, operandIn(command)) : command;
}

export function turnedBy(command: number, quarters: number): number {
  return turnedTo(command, (headingIn(command) + quarters) & 3);
}

/** Commands that any reactor might find a use for. */
const EVERYDAY_OPS: readonly Op[] = [
  Op.Grab,
  Op.Drop,
  Op.GrabDrop,
  Op.RotateClockwise,
  Op.RotateAnticlockwise,
  Op.Sync,
  Op.FlipFlop,
];

const ANY_OPS: readonly Op[] = Array.from({ length: Op.Swap - Op.Grab + 1 }, (_, index) => Op.Grab + index);

/** A command worth trying: mostly another of those that the reactor already has. */
export function plausibleCommand(editor: ReactorEditor, rng: Rng): number {
  const { copy, everyday } = MOVE_TUNING.newCommand;
  const site = rng.chance(copy) ? anyCommand(editor, rng) : 0;
  const command = site !== 0 ? editor.commandAt(site) : rng.pick(rng.chance(everyday) ? EVERYDAY_OPS : ANY_OPS);
  return turnedTo(command, rng.below(4));
}
