// Moves that change where a waldo goes.
import {
  branches,
  cellAt,
  cellOfSite,
  cellOfStep,
  colourOfSite,
  columnOf,
  Direction,
  headingOfStep,
  isInside,
  Op,
  opIn,
  rowOf,
  siteOf,
  stepOf,
  stepTo,
  Word,
} from '@waldo/sim/engine';
import type { Rng } from '../../core/rng.js';
import { Stack } from '../../core/stack.js';
import type { ReactorEditor } from '../../reactor/editor.js';
import { follow, passes } from '../editing/track.js';
import { anyArrow, anyColour, anySite, anyStep, fitted, siteOfStep, stepInto } from './move.js';
import { MOVE_TUNING } from './tuning.js';

export function deleteArrow(editor: ReactorEditor, rng: Rng): boolean {
  const site = anyArrow(editor, rng);
  if (site !== 0) editor.setArrow(site, -1);
  return site !== 0;
}

export function turnArrow(editor: ReactorEditor, rng: Rng): boolean {
  const site = anyArrow(editor, rng);
  if (site !== 0) editor.setArrow(site, (editor.arrowAt(site) + rng.between(1, 3)) & 3);
  return site !== 0;
}

export function insertArrow(editor: ReactorEditor, rng: Rng): boolean {
  editor.setArrow(anySite(editor, rng), rng.below(4));
  return true;
}

/** Moves a whole word onto another site, where it must find room. */
export function mergeInto(editor: ReactorEditor, site: number, word: number): boolean {
  const there = editor.program[site];
  if ((there & Word.CommandMask) !== 0 && (word & Word.CommandMask) !== 0) return false;
  editor.set(site, (word & Word.ArrowMask) !== 0 ? word | (there & Word.CommandMask) : word | there);
  return true;
}

/** Moves one straight leg of a path sideways, which lengthens or shortens the legs before and after it. */
export function shiftLeg(editor: ReactorEditor, rng: Rng): boolean {
  const corner = anyArrow(editor, rng);
  const entry = stepInto(editor, corner, rng);
  const heading = corner === 0 ? -1 : editor.arrowAt(corner);
  if (entry === 0 || heading < 0) return false;
  const colour = colourOfSite(corner);
  const shift = stepTo(headingOfStep(entry)) * (rng.chance(MOVE_TUNING.shiftLeg.inwards) ? -1 : 1);
  const turnsBack = (heading & 1) === (headingOfStep(entry) & 1);
  const mask = rng.chance(MOVE_TUNING.shiftLeg.withCommands) ? -1 : Word.ArrowMask;
  for (let cell = cellOfSite(corner); isInside(cell); cell += stepTo(heading)) {
    if (!isInside(cell + shift)) return false;
    const site = siteOf(colour, cell);
    let word = editor.program[site] & mask;
    // A command that finds no room stays behind, where the path may still reach it.
    if (editor.commandAt(site + shift) !== 0) word &= Word.ArrowMask;
    editor.set(site, editor.program[site] & ~word);
    mergeInto(editor, site + shift, word);
    if (turnsBack || (site !== corner && (word & Word.ArrowMask) !== 0)) break;
  }
  return true;
}

const oldSteps = new Stack();
const newSteps = new Stack();
/** Pairs: a command, and its index in the old steps. */
const carried = new Stack();

/** Sends a waldo another way between two of its steps, with the same commands in the same order. */
export function reroute(editor: ReactorEditor, rng: Rng): boolean {
  const colour = anyColour(editor, rng);
  if (!liftStretch(editor, colour, rng)) return false;
  const last = oldSteps.top;
  if (!planRoute(oldSteps.at(0), cellOfStep(last), rng)) return false;

  const lastSite = siteOfStep(colour, last);
  const onwards = editor.arrowAt(lastSite) >= 0 ? editor.arrowAt(lastSite) : headingOfStep(last);
  for (let index = 0; index < newSteps.length; index++) {
    const step = newSteps.at(index);
    const site = siteOfStep(colour, step);
    const heading = index + 1 < newSteps.length ? headingOfStep(newSteps.at(index + 1)) : onwards;
    const shared = passes(editor.tracks[colour], cellOfStep(step)) > 1;
    if (heading !== headingOfStep(step)) editor.setArrow(site, heading);
    else if (!shared || editor.arrowAt(site) !== heading) editor.setArrow(site, -1);
  }
  return layCommands(editor, colour, rng);
}

/** Picks a stretch with no branch, and clears the cells between its ends that serve no other part of the path. */
function liftStretch(editor: ReactorEditor, colour: number, rng: Rng): boolean {
  const track = editor.tracks[colour];
  oldSteps.length = 0;
  carried.length = 0;
  oldSteps.push(anyStep(editor, colour, rng));
  const { short, shortSteps, longSteps } = MOVE_TUNING.reroute;
  for (let left = rng.between(2, rng.chance(short) ? shortSteps : longSteps); left > 0; left--) {
    const step = oldSteps.top;
    const next = follow(track, step, 1, rng);
    const site = siteOfStep(colour, step);
    if (next === 0 || next === oldSteps.at(0) || branches(editor.commandAt(site))) break;
    if (oldSteps.length > 1 && (passes(track, cellOfStep(step)) === 1 || rng.chance(0.5))) {
      if (editor.commandAt(site) !== 0) {
        carried.push(editor.commandAt(site));
        carried.push(oldSteps.length - 1);
      }
      editor.set(site, 0);
    }
    oldSteps.push(next);
  }
  return oldSteps.length > 1;
}

/** A route of up to three legs, whose middle one is on a column or row near the ends. */
function planRoute(first: number, to: number, rng: Rng): boolean {
  const from = cellOfStep(first);
  const byColumn = rng.chance(0.5);
  const [a, b] = byColumn ? [columnOf(from), columnOf(to)] : [rowOf(from), rowOf(to)];
  const via = rng.chance(MOVE_TUNING.reroute.twoLegs) ? a : rng.between(Math.min(a, b) - 2, Math.max(a, b) + 2);
  const bend = byColumn ? cellAt(via, rowOf(from)) : cellAt(columnOf(from), via);
  if (!isInside(bend)) return false;
  newSteps.length = 0;
  newSteps.push(first);
  addLeg(bend);
  addLeg(byColumn ? cellAt(via, rowOf(to)) : cellAt(columnOf(to), via));
  addLeg(to);
  return true;
}

function addLeg(to: number): void {
  let cell = cellOfStep(newSteps.top);
  const across = rowOf(cell) === rowOf(to);
  const heading = to > cell ? (across ? Direction.Right : Direction.Down) : across ? Direction.Left : Direction.Up;
  while (cell !== to) {
    cell += stepTo(heading);
    newSteps.push(stepOf(cell, heading));
  }
}

/** Each command keeps its cell if the new route passes it, or else its distance from one end or the other. */
function layCommands(editor: ReactorEditor, colour: number, rng: Rng): boolean {
  const stretch = rng.chance(0.5) ? 0 : newSteps.length - oldSteps.length;
  let earliest = 0;
  for (let entry = 0; entry < carried.length; entry += 2) {
    const command = carried.at(entry);
    const oldCell = cellOfStep(oldSteps.at(carried.at(entry + 1)));
    let index = earliest;
    while (index < newSteps.length && cellOfStep(newSteps.at(index)) !== oldCell) index++;
    if (index === newSteps.length) {
      const latest = newSteps.length - 1 - (carried.length - entry) / 2;
      index = Math.max(earliest, Math.min(carried.at(entry + 1) + stretch, latest));
    }
    while (index < newSteps.length && editor.commandAt(siteOfStep(colour, newSteps.at(index))) !== 0) index++;
    if (index < newSteps.length)
      editor.setCommand(siteOfStep(colour, newSteps.at(index)), fitted(command, newSteps.at(index)));
    else if (opIn(command) === Op.Start) return false;
    earliest = Math.min(index + 1, newSteps.length);
  }
  return true;
}
