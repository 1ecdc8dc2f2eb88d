// An edit changes nothing until a waldo gets to it, so a search runs each candidate from a fork shortly before.
// A survey runs the unedited solution once, to find those forks and the waldos' tracks.
import { restore, save, stateSize } from './forks.js';
import { reserve } from './heap.js';
import { HEADER, HEAP_END, Header, NEVER, Reactor, Step, Survey, Track, Waldo, WORLD, World } from './layout.js';
import { blueOf, redOf, wordUnder } from './reactor/waldos.js';
import { stepBatch } from './shortcuts/run.js';
import { symbolsIn } from './symbols.js';

/** The fewest ticks between two forks. */
const SPACING = 3;
/** Once every symbol has been reached, so many ticks without a new cell end a survey. */
const QUIET_TICKS = 10;

export function stepOf(cell: i32, heading: i32): i32 {
  return 4 * cell + heading;
}

export function cellOfStep(step: i32): i32 {
  return step >> 2;
}

export function headingOfStep(step: i32): i32 {
  return step & 3;
}

export function recordOfStep(track: Track, step: i32): i32 {
  return track + Track.STEPS + Step.SIZE * step;
}

/** Runs a solution of so many symbols afresh, for at most so many ticks, which must be enough to show all that it does. */
export function takeSurvey(ticks: i32, symbols: i32): void {
  const survey = Header.survey[HEADER];
  let track = Survey.tracks[survey];
  for (let reactor = Header.reactors[HEADER]; reactor < Header.reactorsEnd[HEADER]; reactor += Reactor.SIZE) {
    clearTrack(track);
    clearTrack(track + Track.SIZE);
    track += 2 * Track.SIZE;
  }
  restore(Survey.forks[survey]);
  Survey.latest[survey] = 0;
  Survey.beyond[survey] = NEVER;
  Survey.unseenSymbols[survey] = symbols;
  for (let quiet = 0; World.clock[WORLD] <= ticks; quiet++) {
    if (observeWaldos(survey)) quiet = 0;
    if (quiet >= QUIET_TICKS && Survey.unseenSymbols[survey] === 0) {
      Survey.beyond[survey] = forkNow(survey);
      return;
    }
    if (stepBatch(1, 0)) return;
  }
}

function clearTrack(track: Track): void {
  for (let index = 0; index < Track.length[track]; index++) {
    const step = Track.steps[track + index];
    const record = recordOfStep(track, step);
    Track.reached[track + cellOfStep(step)] = NEVER;
    Step.isTaken[record] = 0;
    Step.partner[record] = 0;
    Step.next[record] = 0;
    Step.otherNext[record] = 0;
    Step.previous[record] = 0;
    Step.otherPrevious[record] = 0;
  }
  Track.length[track] = 0;
  Track.current[track] = 0;
}

/** Returns whether any has reached a new cell. */
function observeWaldos(survey: i32): bool {
  let isNew = false;
  let red = Survey.tracks[survey];
  for (let reactor = Header.reactors[HEADER]; reactor < Header.reactorsEnd[HEADER]; reactor += Reactor.SIZE) {
    const blue = red + Track.SIZE;
    if (observe(survey, redOf(reactor), red, blue)) isNew = true;
    if (observe(survey, blueOf(reactor), blue, red)) isNew = true;
    red = blue + Track.SIZE;
  }
  return isNew;
}

/** @inline */
function observe(survey: i32, waldo: Waldo, track: Track, otherTrack: Track): bool {
  const cell = Waldo.cell[waldo];
  if (cell === cellOfStep(Track.current[track])) return false;
  extend(track, stepOf(cell, Waldo.heading[waldo]), Track.current[otherTrack]);
  if (Track.reached[track + cell] !== NEVER) return false;
  Track.reached[track + cell] = forkNow(survey);
  Survey.unseenSymbols[survey] -= symbolsIn(wordUnder(waldo));
  return true;
}

/** @inline */
function extend(track: Track, step: i32, partner: i32): void {
  const record = recordOfStep(track, step);
  const last = Track.current[track];
  if (Step.isTaken[record] === 0) Track.steps[track + Track.length[track]++] = step;
  Step.isTaken[record] = 1;
  Step.partner[record] = partner;
  Track.current[track] = step;
  if (last === 0) return;
  const lastRecord = recordOfStep(track, last);
  if (Step.next[lastRecord] === 0) Step.next[lastRecord] = step;
  else if (Step.next[lastRecord] !== step) Step.otherNext[lastRecord] = step;
  if (Step.previous[record] === 0) Step.previous[record] = last;
  else if (Step.previous[record] !== last) Step.otherPrevious[record] = last;
}

/** An earlier fork does as well, where there is no room for another. Half of the heap is left for shapes. */
function forkNow(survey: i32): i32 {
  const latest = Survey.latest[survey];
  if (World.clock[WORLD] - World.clock[Survey.forks[survey + latest]] < SPACING) return latest;
  const next = latest + 1;
  if (next === Survey.MOST_FORKS) return latest;
  if (Survey.forks[survey + next] === 0) {
    if (Header.heapTop[HEADER] + stateSize() > HEAP_END >> 1) return latest;
    Survey.forks[survey + next] = reserve(stateSize());
  }
  save(Survey.forks[survey + next]);
  Survey.latest[survey] = next;
  return next;
}
