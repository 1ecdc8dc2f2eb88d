// Moves that change where the waldos begin.
import { CELLS, cellOfSite, headingIn, headingOfStep, isInside, opposite, siteOf, stepTo } from '@waldo/sim/engine';
import type { Rng } from '../../core/rng.js';
import type { ReactorEditor } from '../../reactor/editor.js';
import { follow } from '../editing/track.js';
import { pushIn } from './commands.js';
import { anyStep, shortWay, siteOfStep, startWord, stepInto } from './move.js';
import { MOVE_TUNING } from './tuning.js';

function placeStart(editor: ReactorEditor, colour: number, site: number, heading: number): boolean {
  editor.setCommand(editor.starts[colour], 0);
  if (editor.commandAt(site) !== 0) return false;
  editor.setCommand(site, startWord(heading));
  return true;
}

/** Starts on a step of the path. Where it turns there, the Start may do the arrow's work. */
function startOn(editor: ReactorEditor, colour: number, step: number, rng: Rng): boolean {
  if (step === 0) return false;
  const site = siteOfStep(colour, step);
  const arrow = editor.arrowAt(site);
  if (arrow >= 0 && rng.chance(MOVE_TUNING.startOn.replaceArrow)) {
    editor.setArrow(site, -1);
    return placeStart(editor, colour, site, arrow);
  }
  editor.setCommand(editor.starts[colour], 0);
  const way = rng.chance(MOVE_TUNING.startOn.pushBack) ? -1 : 1;
  return pushIn(editor, colour, step, startWord(headingOfStep(step)), way, rng);
}

function shiftStart(editor: ReactorEditor, colour: number, distance: number, rng: Rng): boolean {
  const site = editor.starts[colour];
  const step = follow(editor.tracks[colour], stepInto(editor, site, rng), distance, rng);
  if (step !== 0 || distance > 0) return startOn(editor, colour, step, rng);
  // No path leads here, so back up in a straight line.
  const heading = headingIn(editor.program[site]);
  const cell = cellOfSite(site) + Math.min(-distance, 9) * stepTo(opposite(heading));
  return isInside(cell) && placeStart(editor, colour, siteOf(colour, cell), heading);
}

export function slideStart(editor: ReactorEditor, rng: Rng): boolean {
  return shiftStart(editor, rng.below(2), shortWay(rng), rng);
}

/** Begins the whole run a little later or earlier in its course. */
export function slideBothStarts(editor: ReactorEditor, rng: Rng): boolean {
  const distance = shortWay(rng);
  if (!shiftStart(editor, 0, distance, rng)) return false;
  return shiftStart(editor, 1, distance + (rng.chance(MOVE_TUNING.slideBothStarts.unevenly) ? shortWay(rng) : 0), rng);
}

/** Begins at any moment of the run. */
export function jumpBothStarts(editor: ReactorEditor, rng: Rng): boolean {
  const red = anyStep(editor, 0, rng);
  const blue = follow(editor.tracks[1], editor.tracks[0].partnerOf(red), rng.chance(0.5) ? 0 : shortWay(rng), rng);
  return startOn(editor, 0, red, rng) && startOn(editor, 1, blue, rng);
}

export function jumpStart(editor: ReactorEditor, rng: Rng): boolean {
  const colour = rng.below(2);
  if (rng.chance(MOVE_TUNING.jumpStart.ontoPath)) return startOn(editor, colour, anyStep(editor, colour, rng), rng);
  return placeStart(editor, colour, siteOf(colour, rng.pick(CELLS)), rng.below(4));
}

/** Starts off the path, and runs into it at an arrow. */
export function leadIn(editor: ReactorEditor, rng: Rng): boolean {
  const colour = rng.below(2);
  const track = editor.tracks[colour];
  const { back, on, mostSteps } = MOVE_TUNING.leadIn;
  let step = follow(track, stepInto(editor, editor.starts[colour], rng), rng.between(-back, on), rng);
  for (let left: number = mostSteps; left > 0 && step !== 0 && editor.arrowAt(siteOfStep(colour, step)) < 0; left--) {
    step = follow(track, step, 1, rng);
  }
  if (step === 0) return false;
  const heading = rng.below(4);
  const cell = cellOfSite(siteOfStep(colour, step)) - Math.min(rng.few(), 9) * stepTo(heading);
  return isInside(cell) && placeStart(editor, colour, siteOf(colour, cell), heading);
}
