// The orders of `replan`, and how a worker carries each out.
import type { Level, Score } from '@waldo/sim';
import { COLOURS, COMMAND_KINDS, countSymbols, HEADINGS } from '@waldo/sim/model';
import * as v from 'valibot';
import type { Assembly } from '../assembly/assembly.js';
import { ASSEMBLY_LESSON, assemblable, attemptAssembly, routing } from '../assembly/attempt.js';
import type { SizedAssembly } from '../assembly/memory.js';
import { COUNT, FEATURE } from '../core/schemas.js';
import { build, fitsOnMap } from '../flowsheet/build.js';
import { findFlowsheets } from '../flowsheet/finding.js';
import { FLOWSHEET, type Flowsheet } from '../flowsheet/flowsheet.js';
import { givenProgram } from '../flowsheet/given.js';
import type { Brief } from '../flowsheet/search.js';
import { type FedStep, type Handover, landsWell, levelOfStep } from '../flowsheet/steps.js';
import { attempt } from '../planner/attempt.js';
import type { SizedAttempt } from '../planner/portfolio.js';
import { TACTIC, tacticsFor } from '../planner/tactics.js';
import type { ReactorProgram } from '../reactor/sub-level.js';
import type { Recipe } from '../reactor/task.js';
import { reactorsOf } from '../reactor/testbed.js';
import { laboratoryFor } from '../synthesis/laboratory.js';
import { type AttemptContext, type Planned, REACH, tryOut } from '../synthesis/outcome.js';
import { recipeFor } from '../synthesis/waste.js';
import type { JobContext } from './strategy.js';
import { REPLAN } from './tuning.js';

/** A `step` is null for a research level, which is planned as a whole. */
export type PlanningOrder =
  | { readonly kind: 'tactics'; readonly step: FedStep | null }
  | { readonly kind: 'attempt'; readonly step: FedStep | null; readonly attempt: SizedAttempt }
  | { readonly kind: 'assembly'; readonly step: FedStep | null; readonly attempt: SizedAssembly }
  | { readonly kind: 'flowsheets'; readonly brief: Brief }
  /** Without programs, it only tries whether the flowsheet fits on the map. */
  | { readonly kind: 'build'; readonly flowsheet: Flowsheet; readonly programs: readonly ReactorProgram[] | null };

/** The shortest program that is known for a step. */
export const STEP_SOLUTION = v.object({
  symbols: COUNT,
  features: v.array(FEATURE),
  instructions: v.array(
    v.object({
      kind: v.picklist([...COMMAND_KINDS, 'arrow']),
      colour: v.picklist(COLOURS),
      column: COUNT,
      row: COUNT,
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
    /** The schedules for which an assembly can be sought. */
    schedules: v.array(COUNT),
    assemblies: ASSEMBLY_LESSON,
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
  const laboratory = laboratoryFor({ ...job, level, recipe });
  const means = { tactics: tacticsFor(level, recipe, laboratory), schedules: assemblable(laboratory) };
  return program && landsWell(fed.step, program.landings) ? { ...means, solution: solutionOf(program, true) } : means;
}

function solutionOf(
  { features, instructions, landings, order }: ReactorProgram & Handover,
  isGiven: boolean,
): StepSolution {
  return {
    symbols: countSymbols(instructions),
    isGiven,
    features: [...features],
    instructions: instructions.map(({ line: _, ...each }) => each),
    landings: [...landings],
    order: [...order],
  };
}

/** The context of an attempt, which notes its shortest program in the lesson. */
function contextFor(job: JobContext, step: FedStep | null, isFirst: boolean, lesson: PlanningLesson): AttemptContext {
  const found = ({ design, score, landings, order }: Planned): void => {
    if (step === null ? !job.planned(design, score, prospectOf(score)) : !landsWell(step.step, landings)) return;
    if (score.symbols >= (lesson.symbols ?? Infinity)) return;
    const [{ features, instructions }] = reactorsOf(design);
    lesson.symbols = score.symbols;
    // Any first program lets the steps after it begin.
    if (step !== null && isFirst) job.budget.end();
    if (step !== null) lesson.solution = solutionOf({ features, instructions, landings, order }, false);
  };
  const { rng, budget, cache } = job;
  return { ...taskOf(job, step), rng, budget, cache, found };
}

function draftReactor(job: JobContext, step: FedStep | null, work: SizedAttempt): PlanningLesson {
  const lesson: PlanningLesson = {};
  const mayKeep = step === null && job.isRepair && job.rng.chance(REPLAN.sketchShare);
  const unfinished = mayKeep ? reactorsOf(job.origins()[0]).at(0) : undefined;
  const reach = attempt(work, { ...contextFor(job, step, work.isFirst, lesson), unfinished });
  return { ...lesson, reach: reach && { ...reach, molecules: [...reach.molecules] } };
}

function assembleReactor(job: JobContext, step: FedStep | null, work: SizedAssembly): PlanningLesson {
  const lesson: PlanningLesson = {};
  const context = contextFor(job, step, work.isFirst, lesson);
  const accept = (program: ReactorProgram, assembly: Assembly): boolean => {
    const planned = tryOut(program, assembly, context.level);
    if (planned !== null) context.found(planned);
    return planned !== null;
  };
  const assemblies = attemptAssembly(
    work,
    laboratoryFor(context),
    routing(accept, job.budget, job.rng),
    job.budget,
    job.rng,
  );
  return { ...lesson, assemblies };
}

function tryBuilding(job: JobContext, { flowsheet, programs }: PlanningOrder & { kind: 'build' }): boolean {
  const { level, rng, budget } = job;
  if (programs === null) return fitsOnMap(level, flowsheet, rng, budget);
  let runs = false;
  for (const { design, score } of build(level, flowsheet, programs, rng, budget)) {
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
      return draftReactor(job, order.step, order.attempt);
    case 'assembly':
      return assembleReactor(job, order.step, order.attempt);
    case 'flowsheets':
      return { flowsheets: findFlowsheets(job.level, order.brief, job.rng, job.budget, job.origins().at(0)) };
    case 'build':
      return { works: tryBuilding(job, order) };
  }
}
