import { type Design, isRandomLevel, type Level, run, type Score, type Standing } from '@waldo/sim';
import { NO_FLAGS, paretoFrontier } from '@waldo/sim/leaderboard';
import { writeMolecule } from '@waldo/sim/model';
import { formulaOfGraph, listFormulas } from '../chemistry/graph.js';
import { certified, type Find } from '../core/finds.js';
import { Rng } from '../core/rng.js';
import { Chemist } from '../reactor/chemist.js';
import { moleculeOf, reactorJobOf, withProgram } from '../reactor/sub-level.js';
import { type Recipe, Task } from '../reactor/task.js';
import { Beam, type Observer } from './beam.js';
import type { Node } from './bucket.js';
import type { Draft } from './draft.js';
import { programOf } from './program.js';
import { Progress } from './progress.js';
import { schedulesFor } from './rounds.js';
import type { Strategy } from './tactics.js';
import { ATTEMPT } from './tuning.js';

/** One beam search. The same attempt always has the same outcome. */
export interface Attempt {
  readonly kind: 'attempt';
  /** For a step of a flowsheet. */
  readonly recipe?: Recipe;
  readonly strategy: Strategy;
  readonly seed: string;
  readonly width: number;
  readonly symbolLimit: number;
  readonly evaluations: number;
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

export interface Outcome {
  readonly finds: readonly Find[];
  /** With a recipe there is at most one find. For each of its steady products, how that lands in the next reactor. */
  readonly landings?: readonly string[];
  readonly reach: Reach | null;
  readonly evaluations: number;
}

function reachOf({ draft, reached }: Node, progress: Progress): Reach {
  const { milestones, schedule, chemist } = progress;
  const round = progress.agenda(draft)?.round ?? 0;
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

interface Candidate extends Standing {
  readonly design: Design;
  readonly draft: Draft;
}

/** The score of a design that completes, on other seeds too. */
export function soundScore(design: Design): Score | null {
  const result = run(design, { maxCycles: ATTEMPT.mostCycles });
  if (result.outcome !== 'complete') return null;
  const maxCycles = ATTEMPT.slowdown * result.score.cycles;
  const completes = (seed: number): boolean => run(design, { seed, maxCycles }).outcome === 'complete';
  return !isRandomLevel(design.level) || ATTEMPT.otherSeeds.every(completes) ? result.score : null;
}

/** Has the engine run a finished draft. Null unless it completes. */
function tryOut(draft: Draft, level: Level): Candidate | null {
  const program = programOf(draft);
  const design = program && withProgram(level, program);
  const score = design?.ok ? soundScore(design.value) : null;
  return design?.ok && score !== null ? { design: design.value, draft, score, flags: NO_FLAGS } : null;
}

export function attempt(level: Level, work: Attempt, observer?: Observer): Outcome {
  const { recipe, strategy, seed, width, symbolLimit, evaluations } = work;
  const rng = new Rng(seed);
  const task = new Task(reactorJobOf(level), recipe);
  const schedules = schedulesFor(task, rng);
  const schedule = schedules[strategy.schedule] ?? schedules[0];
  if (schedule === undefined) return { finds: [], reach: null, evaluations: 0 };
  const progress = new Progress(new Chemist(task), schedule, strategy, rng);
  const candidates: Candidate[] = [];
  const accept = (draft: Draft): boolean => {
    const candidate = tryOut(draft, level);
    if (candidate !== null) candidates.push(candidate);
    return candidate !== null;
  };
  const { parked, parkedFirst, flipFlops, relay } = strategy;
  const setting = { task, chemist: progress.chemist, deliveries: schedule.deliveries, parked, parkedFirst, flipFlops };
  const beam = new Beam({ setting, relay, progress, width, symbolLimit, evaluations, rng, accept, observer });
  beam.run();
  // Each candidate is shorter than the one before.
  const kept = recipe === undefined ? paretoFrontier(candidates) : candidates.slice(-1);
  return {
    ...(recipe && {
      landings: kept[0]?.draft.landings.map((piece) => (piece === null ? '' : writeMolecule(moleculeOf(piece)))) ?? [],
    }),
    finds: kept.map(({ design, score }) => certified(design, score)),
    reach: beam.furthest === null ? null : reachOf(beam.furthest, progress),
    evaluations: Math.ceil(beam.effort.evaluations),
  };
}
