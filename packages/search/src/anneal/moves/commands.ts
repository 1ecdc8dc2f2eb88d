// Moves that change which commands there are, and when along the paths they run.
import { cellOfSite, colourOfSite, Op, opIn, siteOf, takesHeading } from '@waldo/sim/engine';
import type { Rng } from '../../core/rng.js';
import type { ReactorEditor } from '../../reactor/editor.js';
import { follow } from '../editing/track.js';
import {
  anyColour,
  anyCommand,
  anySite,
  anyStep,
  fitted,
  plausibleCommand,
  shortWay,
  siteOfStep,
  stepInto,
  turnedBy,
} from './move.js';
import { MOVE_TUNING } from './tuning.js';

export function deleteCommand(editor: ReactorEditor, rng: Rng): boolean {
  const site = anyCommand(editor, rng);
  if (site !== 0) editor.setCommand(site, 0);
  return site !== 0;
}

/** Puts a command on a step. Those in its way each move one step on, or back, until one finds room. */
export function pushIn(
  editor: ReactorEditor,
  colour: number,
  at: number,
  command: number,
  way: number,
  rng: Rng,
): boolean {
  let carried = command;
  const { mostSteps } = MOVE_TUNING.pushIn;
  for (
    let step = at, left: number = mostSteps;
    step !== 0 && left > 0;
    step = follow(editor.tracks[colour], step, way, rng), left--
  ) {
    const site = siteOfStep(colour, step);
    const displaced = editor.commandAt(site);
    editor.setCommand(site, fitted(carried, step));
    if (displaced === 0) return true;
    carried = displaced;
  }
  return false;
}

function eitherWay(rng: Rng): number {
  return rng.chance(0.5) ? 1 : -1;
}

function takeCommand(editor: ReactorEditor, site: number): number {
  const command = editor.commandAt(site);
  editor.setCommand(site, 0);
  return command;
}

/** Runs a command a little earlier or later, pushing others along or changing places with them. */
export function slideCommand(editor: ReactorEditor, rng: Rng): boolean {
  const site = anyCommand(editor, rng);
  const from = stepInto(editor, site, rng);
  if (from === 0) return false;
  const colour = colourOfSite(site);
  const to = follow(editor.tracks[colour], from, shortWay(rng), rng);
  return pushIn(editor, colour, to, takeCommand(editor, site), eitherWay(rng), rng);
}

/** Runs every command of a stretch of the path one step earlier or later. */
export function slideStretch(editor: ReactorEditor, rng: Rng): boolean {
  const colour = anyColour(editor, rng);
  const way = eitherWay(rng);
  let step = anyStep(editor, colour, rng);
  let carried = 0;
  for (let left = rng.between(2, MOVE_TUNING.slideStretch.mostSteps); left > 0 && step !== 0; left--) {
    const site = siteOfStep(colour, step);
    const displaced = editor.commandAt(site);
    editor.setCommand(site, fitted(carried, step));
    carried = displaced;
    step = follow(editor.tracks[colour], step, way, rng);
  }
  return carried === 0 || pushIn(editor, colour, step, carried, way, rng);
}

/** The other waldo's step at about the moment that this site is reached, or 0. */
export function meanwhile(editor: ReactorEditor, site: number, rng: Rng): number {
  const colour = colourOfSite(site);
  const step = stepInto(editor, site, rng);
  if (step === 0) return 0;
  const partner = editor.tracks[colour].partnerOf(step);
  return follow(
    editor.tracks[1 - colour],
    partner,
    rng.chance(MOVE_TUNING.meanwhile.sameMoment) ? 0 : shortWay(rng),
    rng,
  );
}

/** Lets the other waldo run a command, at about the same moment. It may hand one of its own back. */
export function handOver(editor: ReactorEditor, rng: Rng): boolean {
  const site = anyCommand(editor, rng);
  const to = meanwhile(editor, site, rng);
  if (to === 0) return false;
  const other = 1 - colourOfSite(site);
  const command = takeCommand(editor, site);
  const target = siteOfStep(other, to);
  if (opIn(editor.program[target]) > Op.Start && rng.chance(0.5)) editor.setCommand(site, takeCommand(editor, target));
  return pushIn(editor, other, to, command, eitherWay(rng), rng);
}

/** Gives a command to the other waldo where it stands. */
export function recolour(editor: ReactorEditor, rng: Rng): boolean {
  const site = anyCommand(editor, rng);
  return site !== 0 && exchange(editor, site, siteOf(1 - colourOfSite(site), cellOfSite(site)));
}

function exchange(editor: ReactorEditor, site: number, other: number): boolean {
  const command = editor.commandAt(other);
  if (opIn(command) === Op.Start) return false;
  editor.setCommand(other, editor.commandAt(site));
  editor.setCommand(site, command);
  return true;
}

/** Moves a command anywhere on either path. */
export function relocateCommand(editor: ReactorEditor, rng: Rng): boolean {
  const site = anyCommand(editor, rng);
  return site !== 0 && exchange(editor, site, anySite(editor, rng));
}

/** Replaces two commands of a kind by one that might do for both, such as where a path crosses itself. */
export function mergeCommands(editor: ReactorEditor, rng: Rng): boolean {
  const site = anyCommand(editor, rng);
  if (site === 0) return false;
  const command = takeCommand(editor, site);
  const first = rng.below(editor.commands.length);
  for (let turn = 0; turn < editor.commands.length; turn++) {
    const other = editor.commands[(first + turn) % editor.commands.length];
    const twin = editor.commandAt(other);
    const bothGrip = isGrip(command) && isGrip(twin);
    if (twin !== command && !bothGrip) continue;
    editor.setCommand(other, 0);
    if (opIn(command) === Op.Sync || rng.chance(MOVE_TUNING.mergeCommands.dropBoth)) return true;
    const colour = anyColour(editor, rng);
    return pushIn(editor, colour, anyStep(editor, colour, rng), bothGrip ? Op.GrabDrop : command, eitherWay(rng), rng);
  }
  return false;
}

function isGrip(command: number): boolean {
  return command >= Op.Grab && command <= Op.GrabDrop;
}

export function changeCommand(editor: ReactorEditor, rng: Rng): boolean {
  const site = anyCommand(editor, rng);
  if (site === 0) return false;
  const command = editor.commandAt(site);
  const isVariant = rng.chance(MOVE_TUNING.changeCommand.variant);
  editor.setCommand(site, isVariant ? variantOf(command, editor, rng) : plausibleCommand(editor, rng));
  return true;
}

function variantOf(command: number, editor: ReactorEditor, rng: Rng): number {
  if (isGrip(command)) return Op.Grab + ((command - Op.Grab + rng.between(1, 2)) % 3);
  if (command === Op.RotateClockwise) return Op.RotateAnticlockwise;
  if (command === Op.RotateAnticlockwise) return Op.RotateClockwise;
  return takesHeading(opIn(command)) ? turnedBy(command, rng.between(1, 3)) : plausibleCommand(editor, rng);
}

export function insertCommand(editor: ReactorEditor, rng: Rng): boolean {
  const colour = anyColour(editor, rng);
  return pushIn(editor, colour, anyStep(editor, colour, rng), plausibleCommand(editor, rng), eitherWay(rng), rng);
}

/** Makes the waldos wait for each other. */
export function insertSyncs(editor: ReactorEditor, rng: Rng): boolean {
  const red = anyStep(editor, 0, rng);
  const blue = meanwhile(editor, siteOfStep(0, red), rng);
  return pushIn(editor, 0, red, Op.Sync, eitherWay(rng), rng) && pushIn(editor, 1, blue, Op.Sync, eitherWay(rng), rng);
}
