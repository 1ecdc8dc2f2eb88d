// The orders of `replan`, and how a worker carries each out.
import type { Level, Score } from '@waldo/sim';
import { COLOURS, COMMAND_KINDS, countSymbols, FEATURE_KINDS, HEADINGS } from '@waldo/sim/model';
import * as v from 'valibot';
import { COUNT } from '../core/schemas.js';
import { assemble, fitsOnMap } from '../flowsheet/assemble.js';
import { FLOWSHEET, type Flowsheet, findFlowsheets } from '../flowsheet/flowsheet.js';
import { givenProgram } from '../flowsheet/given.js';
import type { Brief } from '../flowsheet/search.js';
import { type FedStep, type Handover, landsWell, levelOfStep } from '../flowsheet/steps.js';
import { attempt, type Planned, REACH } from '../planner/attempt.js';
import type { SizedAttempt } from '../planner/portfolio.js';
import { TACTIC, tacticsFor } from '../planner/tactics.js';
import { recipeFor } from '../planner/waste.js';
import type { ReactorProgram } from '../reactor/sub-level.js';
import type { Recipe } from '../reactor/task.js';
import { reactorsOf } from '../reactor/testbed.js';
import type { JobContext } from './strategy.js';
import { REPLAN } from './tuning.js';

/** A `step` is null for a research level, which is planned as a whole. */
export type PlanningOrder =
  | { readonly kind: 'tactics'; readonly step: FedStep | null }
  | { readonly kind: 'attempt'; readonly step: FedStep | null; readonly attempt: SizedAttempt }
  | { readonly kind: 'flowsheets'; readonly brief: Brief }
  /** Without programs, it only tries whether the flowsheet fits on the map. */
  | { readonly kind: 'layout'; readonly flowsheet: Flowsheet; readonly programs: readonly ReactorProgram[] | null };

const CELL = { column: COUNT, row: COUNT };

/** The shortest program that is known for a step. */
export const STEP_SOLUTION = v.object({
  symbols: COUNT,
  features: v.array(v.object({ kind: v.picklist(FEATURE_KINDS), ...CELL })),
  instructions: v.array(
    v.object({
      kind: v.picklist([...COMMAND_KINDS, 'arrow']),
      colour: v.picklist(COLOURS),
      ...CELL,
      heading: v.optional(v.picklist(HEADINGS)),
      element: v.optional(COUNT),
    }),
  ),
  /** See `Planned`. */
  landings: v.array(v.string()),
  order: v.array(COUNT),
  /** Whether it is a player's, which may not cope with pipes that keep it waiting in other ways. */
  isGiven: v.boolean(),
});
type StepSolution = v.InferOutput<typeof STEP_SOLUTION>;

/** Each kind of order fills in its own fields. */
export const PLANNING_LESSON = v.partial(
  v.object({
    tactics: v.array(TACTIC),
    reach: v.nullable(REACH),
    /** Those of the shortest program that is free of precognition. */
    symbols: COUNT,
    solution: STEP_SOLUTION,
    flowsheets: v.array(FLOWSHEET),
    /** Whether a flowsheet could be laid out, and with its programs then ran. */
    works: v.boolean(),
  }),
);
export type PlanningLesson = v.InferOutput<typeof PLANNING_LESSON>;

function taskOf({ level, cache }: JobContext, step: FedStep | null): { level: Level; recipe: Recipe | null } {
  return cache.get(`task ${JSON.stringify(step)}`, () =>
    step === null ? { level, recipe: recipeFor(level) } : levelOfStep(level, step),
  );
}

function prospectOf(score: Score): Score {
  return { ...score, symbols: Math.floor(REPLAN.symbolsLeft * score.symbols) };
}

/** Lists the tactics, and tries whether the given solution has a program for the step. */
function prepare(job: JobContext, fed: FedStep | null): PlanningLesson {
  const { level, recipe } = taskOf(job, fed);
  const [given] = fed?.step.isGiven ? job.origins() : [];
  const program = fed && given && givenProgram(given, level, fed.step, job.budget);
  const tactics = tacticsFor(level, recipe);
  return program && landsWell(fed.step, program.landings)
    ? { tactics, solution: solutionOf(program, true) }
    : { tactics };
}

function solutionOf(
  { features, instructions, landings, order }: ReactorProgram & Handover,
  isGiven: boolean,
): StepSolution {
  return {
    ...{ symbols: countSymbols(instructions), isGiven },
    ...{
      features: [...features],
      instructions: instructions.map(({ line: _, ...each }) => each),
      landings: [...landings],
      order: [...order],
    },
  };
}

function planReactor(job: JobContext, step: FedStep | null, work: SizedAttempt): PlanningLesson {
  const lesson: PlanningLesson = {};
  const found = ({ design, score, landings, order }: Planned): void => {
    if (step === null ? !job.planned(design, score, prospectOf(score)) : !landsWell(step.step, landings)) return;
    const [{ features, instructions }] = reactorsOf(design);
    lesson.symbols = score.symbols;
    // Any first program lets the steps after it begin.
    if (step !== null && work.isFirst) job.budget.end();
    if (step !== null) lesson.solution = solutionOf({ features, instructions, landings, order }, false);
  };
  const { rng, budget, cache } = job;
  const mayKeep = step === null && job.isRepair && rng.chance(REPLAN.sketchShare);
  const unfinished = mayKeep ? reactorsOf(job.origins()[0]).at(0) : undefined;
  const reach = attempt(work, { ...taskOf(job, step), rng, budget, cache, found, unfinished });
  return { ...lesson, reach: reach && { ...reach, molecules: [...reach.molecules] } };
}

function layOut(job: JobContext, { flowsheet, programs }: PlanningOrder & { kind: 'layout' }): boolean {
  const { level, rng, budget } = job;
  if (programs === null) return fitsOnMap(level, flowsheet, rng, budget);
  let runs = false;
  for (const { design, score } of assemble(level, flowsheet, programs, rng, budget)) {
    runs = true;
    if (job.planned(design, score, prospectOf(score))) break;
  }
  return runs;
}

export function carryOut(job: JobContext, order: PlanningOrder): PlanningLesson {
  switch (order.kind) {
    case 'tactics':
      return prepare(job, order.step);
    case 'attempt':
      return planReactor(job, order.step, order.attempt);
    case 'flowsheets':
      return { flowsheets: findFlowsheets(job.level, order.brief, job.rng, job.budget, job.origins().at(0)) };
    case 'layout':
      return { works: layOut(job, order) };
  }
}
