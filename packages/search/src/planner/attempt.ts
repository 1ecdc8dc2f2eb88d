import type { Design, Level, Score } from '@waldo/sim';
import { Op } from '@waldo/sim/engine';
import { writeMolecule } from '@waldo/sim/model';
import * as v from 'valibot';
import { formulaOfGraph, listFormulas } from '../chemistry/graph.js';
import type { Budget } from '../core/budget.js';
import { Cache } from '../core/cache.js';
import { confirmedScore, soundScore } from '../core/finds.js';
import type { Rng } from '../core/rng.js';
import { AMOUNT, COUNT } from '../core/schemas.js';
import type { ReactorProgram } from '../reactor/sub-level.js';
import { moleculeOf, withProgram } from '../reactor/sub-level.js';
import type { Recipe } from '../reactor/task.js';
import { DraftBeam, type Observer } from './beam.js';
import type { DraftNode } from './bucket.js';
import type { Draft } from './draft.js';
import { Laboratory } from './laboratory.js';
import { programOf } from './program.js';
import { Progress } from './progress.js';
import { sketchOf } from './sketch.js';
import type { Tactic } from './tactics.js';

/** A few beams with one tactic. */
export interface PlannerAttempt {
  readonly tactic: Tactic;
  readonly width: number;
  /** Only programs with fewer symbols are wanted. */
  readonly symbolLimit: number;
}

/** How far a program got that is not a solution. */
export interface Reach {
  /** In a production level, the step of the flowsheet that it was for, such as `step 2 of 3 (2 H → H₂)`. */
  readonly step?: string;
  /** The reaction that it was making, such as `2 H₂ + O₂ → 2 H₂O`. */
  readonly reaction: string;
  /** The rounds of that reaction that it completed, and a fraction for the estimated work done on the next. */
  readonly rounds: number;
  readonly symbols: number;
  /** The formulas of the molecules in the reactor by then. */
  readonly molecules: readonly string[];
}

export const REACH = v.object({ reaction: v.string(), rounds: AMOUNT, symbols: COUNT, molecules: v.array(v.string()) });

/** A program that the engine has run, on other seeds too. */
export interface Planned {
  readonly design: Design;
  readonly score: Score;
  /** For each product that another reactor takes, how it lands there. */
  readonly landings: readonly string[];
  /** Those products, as one round sends them. */
  readonly order: readonly number[];
}

export interface AttemptContext {
  /** A research level, or a sub-level. */
  readonly level: Level;
  readonly recipe: Recipe | null;
  readonly rng: Rng;
  readonly budget: Budget;
  /** Keeps what is worked out about the molecules for later attempts with the same level and recipe objects. */
  readonly cache?: Cache;
  /** Is given each solution. Each is shorter than the one before. */
  readonly found: (planned: Planned) => void;
  /** A player's unfinished reactor, which tactics with no parked waldo go on from. */
  readonly unfinished?: ReactorProgram;
  readonly observer?: Observer;
}

/** What setting up an attempt costs, in evaluations. */
const SETUP = 500;

function reachOf({ draft, reached }: DraftNode, progress: Progress): Reach {
  const { milestones, schedule, chemist } = progress;
  const round = progress.backlog(draft)?.round ?? 0;
  const drawn = (zone: number): number =>
    schedule.rounds.slice(0, round).reduce((total, counts) => total + counts[zone], 0);
  const inputs = schedule.deliveries.flatMap((all, zone) =>
    all.slice(drawn(zone), drawn(zone) + schedule.rounds[round][zone]),
  );
  const outputs = chemist.task.products.flatMap((product, index) =>
    product === null ? [] : new Array<string>(schedule.rounds[round][2 + index]).fill(formulaOfGraph(product.graph)),
  );
  const share = (reached - milestones[round]) / (milestones[round + 1] - milestones[round]);
  return {
    reaction: `${listFormulas(inputs.flat().map(({ pose }) => formulaOfGraph(pose.shape.graph)))} → ${listFormulas(outputs)}`,
    rounds: round + Math.max(0, Math.min(0.99, share)),
    symbols: draft.symbols,
    molecules: draft.pieces.map(({ pose }) => formulaOfGraph(pose.shape.graph)),
  };
}

/** Has the engine run a finished draft. Null unless it completes. */
function tryOut(draft: Draft, level: Level, foresees: boolean): Planned | null {
  const program = programOf(draft);
  const design = program && withProgram(level, program);
  const score = design?.ok ? (foresees ? confirmedScore : soundScore)(design.value) : null;
  const landings = draft.landings.map((piece) => (piece === null ? '' : writeMolecule(moleculeOf(piece))));
  return design?.ok && score !== null ? { design: design.value, score, landings, order: draft.order } : null;
}

/** Returns how far it got. */
export function attempt({ tactic, width, symbolLimit }: PlannerAttempt, context: AttemptContext): Reach | null {
  const { level, recipe, rng, budget, found, unfinished, observer, cache = new Cache() } = context;
  const { foresees } = tactic;
  const laboratory = cache.get(
    foresees ? 'foresight' : (recipe ?? level),
    () => new Laboratory(level, recipe, foresees),
  );
  laboratory.payer = budget;
  const schedules = laboratory.schedulesWith(rng);
  const schedule = schedules[tactic.schedule] ?? schedules[0];
  budget.evaluations += SETUP;
  if (schedule === undefined) return null;
  const progress = new Progress(laboratory, schedule, tactic, rng);
  const accept = (draft: Draft): boolean => {
    const planned = tryOut(draft, level, foresees);
    if (planned !== null) found(planned);
    return planned !== null;
  };
  const { parked, flipFlops, relay } = tactic;
  const canKeep = unfinished !== undefined && parked === Op.None && relay !== 'byKind';
  const sketch = canKeep ? sketchOf(unfinished, rng) : null;
  const parkedFirst = sketch === null ? tactic.parkedFirst : !sketch.isRed;
  const deliveries = schedule.deliveries.map((all) => all.map((delivery) => laboratory.placed(delivery)));
  const premises = {
    task: laboratory.task,
    laboratory,
    deliveries,
    relay,
    parked,
    parkedFirst,
    flipFlops,
  };
  const beam = new DraftBeam({ premises, progress, width, symbolLimit, budget, rng, accept, sketch, observer });
  beam.run();
  return beam.furthest === null ? null : reachOf(beam.furthest, progress);
}
