import { type Build, THIS_BUILD } from './builds.js';
import { median } from './measure.js';
import type { Figure, Setting } from './suite.js';

/** A measurement of each round, for this build and, with `--against`, for the other. */
export interface Turns<T> {
  readonly ours: T[];
  readonly theirs: T[];
}

/** Measures the builds in turns, each going first in every other round, so that the machine's drift falls on both. */
export function inTurns<T>({ against }: Setting, rounds: number, measure: (build: Build) => T): Turns<T> {
  const turns: Turns<T> = { ours: [], theirs: [] };
  const builds = against === null ? [THIS_BUILD] : [THIS_BUILD, against];
  for (let round = 0; round < rounds; round++) {
    for (const build of round % 2 === 0 ? builds : builds.toReversed()) {
      turns[build === THIS_BUILD ? 'ours' : 'theirs'].push(measure(build));
    }
  }
  return turns;
}

/** The median ratio of the builds' speeds, round by round. */
export function speedUp<T>({ against }: Setting, { ours, theirs }: Turns<T>, speed: (measured: T) => number): Figure[] {
  if (against === null) return [];
  const value = median(ours.map((measured, round) => speed(measured) / speed(theirs[round])));
  return [{ what: `  against ${against.name}`, value, unit: 'times as fast' }];
}
