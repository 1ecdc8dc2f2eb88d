// What the commands on one solution share: their options, and the run that those describe.

import type { Design, RulesName } from '@waldo/sim';
import { chosenInputs } from '@waldo/sim/analysis';
import { counted } from '@waldo/sim/text';
import { type Landmark, type RunSetup, runSetup, type Timeline } from '@waldo/viewer';
import { refuse, UsageError } from '../status.js';
import { ARCHIVE_OPTION, IGNORED_JOBS_OPTION, LEVEL_OPTIONS, RUN_OPTIONS, wholeNumber } from './common.js';

export const ONE_PATH = {
  type: 'string',
  defaultDescription: 'piped input, else the clipboard',
  describe: 'A file with one export, an edit list, a save with --level, or - for standard input',
} as const;

export const REPLAY_OPTIONS = {
  ...LEVEL_OPTIONS,
  ...ARCHIVE_OPTION,
  ...IGNORED_JOBS_OPTION,
  rules: {
    choices: ['auto', 'current', 'legacy'],
    default: 'auto',
    describe: 'auto is legacy for an export flagged B, else current',
  },
  reactor: { ...wholeNumber('reactor', 1), describe: 'One reactor, numbered from 1 by x, then y' },
  inputs: {
    type: 'string',
    array: true,
    requiresArg: true,
    describe: 'What a random input gives first, by name, formula or number: H2O,CH4 or, for the second input, 2:1,1,2',
  },
  seed: RUN_OPTIONS.seed,
  'max-cycles': RUN_OPTIONS['max-cycles'],
} as const;

export interface ReplayArguments {
  readonly rules: RulesName | 'auto';
  readonly reactor?: number;
  readonly inputs?: readonly string[];
  readonly seed?: number;
  readonly maxCycles?: number;
}

/** Throws where `--reactor` is past the design's last. */
export function requireReactor({ reactors }: Design, reactor = 0): void {
  if (reactor > reactors) refuse(`there is no reactor ${reactor}: the solution has ${counted(reactors, 'reactor')}`);
}

/** Throws where an option does not fit the design. */
export function setupFrom(design: Design, args: ReplayArguments, horizon?: number): RunSetup {
  const { rules, reactor, inputs = [], seed, maxCycles } = args;
  requireReactor(design, reactor);
  const chosen = chosenInputs(design, inputs);
  if (!chosen.ok) throw new UsageError(`--inputs: ${chosen.problem.message}`);
  return runSetup(design, { rules, seed, maxCycles, horizon, inputs: chosen.value });
}

/** Throws if the run is over before that tick. */
export function requireTick(timeline: Timeline, tick: number): void {
  if (!timeline.reaches(tick))
    throw new UsageError(`there is no tick ${tick}: the run ends in tick ${timeline.lastTick}`);
}

export const TICK_OPTION = {
  tick: {
    requiresArg: true,
    describe: 'A tick, or "end" for the last, which is where a failing run fails',
    coerce: (given: string | number): number | 'end' =>
      given === 'end' ? given : wholeNumber('tick', 0).coerce(given),
  },
} as const;

/** The moment that `--tick` names, and the reactor in which the run fails if that is the end. */
export function landmarkAt(timeline: Timeline, tick: number | 'end'): Landmark {
  if (tick !== 'end') requireTick(timeline, tick);
  else timeline.finish();
  const last: Landmark = timeline.failure() ?? { tick: timeline.lastTick, phase: 'move', reactor: 0 };
  return tick === 'end' ? last : { tick, phase: 'move', reactor: 0 };
}
