import { declaredFlags, type UnconfirmedRule } from '@waldo/sim';
import { countingRun } from '@waldo/sim/analysis';
import type { Standing } from '@waldo/sim/leaderboard';
import { parseDesign } from '@waldo/sim/model';
import { precognitionOf } from '../core/finds.js';
import { levelOf } from '../core/jobs.js';

/** Runs a solution that a campaign is given. That can take minutes, so it is a job like any other. */
export interface AssessJob {
  /** The level's code. */
  readonly level: string;
  /** The export. */
  readonly given: string;
  /** Else its header's P flag is believed. */
  readonly checkP: boolean;
}

export interface Earned extends Standing {
  readonly unconfirmed: readonly UnconfirmedRule[];
}

/** The score and flags that it has earned, or why it has none. */
export type Assessment = Earned | { readonly problem: string };

export function assess(job: AssessJob): Assessment {
  const design = parseDesign(job.given, levelOf(job));
  if (!design.ok) return { problem: design.problem.message };
  const { result, bugged } = countingRun(design.value);
  if (result.outcome !== 'complete') return { problem: result.message };
  const { precognitive } = job.checkP ? precognitionOf(design.value, { bugged }) : declaredFlags(design.value.solution);
  return { score: result.score, flags: { bugged, precognitive }, unconfirmed: result.unconfirmed };
}
