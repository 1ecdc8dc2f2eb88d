import type { Level, Score } from '@waldo/sim';
import { NO_FLAGS } from '@waldo/sim/leaderboard';
import { parseDesign } from '@waldo/sim/model';
import { certify, type Find, faultIn, writeDesign } from '../core/finds.js';
import { loaded } from '../core/jobs.js';
import { type ReactorProgram, withProgram } from '../reactor/sub-level.js';

/** A solution as a job reports it, which is not yet to be believed. */
export interface Hit {
  readonly score: Score;
  /** The export. */
  readonly text: string;
}

export function hitOf(level: Level, program: ReactorProgram, score: Score): Hit {
  return { score, text: writeDesign(loaded(withProgram(level, program)), { score, flags: NO_FLAGS }) };
}

/** Whether the export, read back and run with no shortcut, earns its score. */
export function replays({ score, text }: Hit, level: Level): boolean {
  return faultIn({ score, text, flags: NO_FLAGS }, level, false) === null;
}

/** A hit that replays, with the flag that it has earned. */
export function findOf({ score, text }: Hit, level: Level): Find {
  return certify(loaded(parseDesign(text, level)), score).find;
}
