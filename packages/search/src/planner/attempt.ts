import { Op } from '@waldo/sim/engine';
import { formulaOfGraph, listFormulas } from '../chemistry/graph.js';
import type { Piece } from '../chemistry/shapes.js';
import type { ReactorProgram } from '../reactor/sub-level.js';
import { laboratoryFor } from '../synthesis/laboratory.js';
import { type AttemptContext, type Reach, tryOut } from '../synthesis/outcome.js';
import { DraftBeam, type Observer } from './beam.js';
import type { DraftNode } from './bucket.js';
import type { Draft } from './draft.js';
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

export interface DraftContext extends AttemptContext {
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
  const formulasOf = (pieces: readonly Piece[] = []): string[] =>
    pieces.map(({ pose }) => formulaOfGraph(pose.shape.graph));
  const before = formulasOf([...(schedule.leftovers[round - 1] ?? []), ...inputs.flat()]);
  const share = (reached - milestones[round]) / (milestones[round + 1] - milestones[round]);
  return {
    reaction: `${listFormulas(before)} → ${listFormulas([...outputs, ...formulasOf(schedule.leftovers[round])])}`,
    rounds: round + Math.max(0, Math.min(0.99, share)),
    symbols: draft.symbols,
    molecules: formulasOf(draft.pieces),
  };
}

/** Runs the beams of one attempt, and returns how far its best draft got. */
export function attempt({ tactic, width, symbolLimit }: PlannerAttempt, context: DraftContext): Reach | null {
  const { level, rng, budget, found, unfinished, observer } = context;
  const { foresees } = tactic;
  const laboratory = laboratoryFor(context, foresees);
  const schedule = laboratory.schedule(tactic.schedule, rng);
  budget.evaluations += SETUP;
  if (schedule === null) return null;
  const progress = new Progress(laboratory, schedule, tactic, rng);
  const accept = (draft: Draft): boolean => {
    const program = programOf(draft);
    const planned = program && tryOut(program, draft, level, foresees);
    if (planned !== null) found(planned);
    return planned !== null;
  };
  const { parked, flipFlops } = tactic;
  const canKeep = unfinished !== undefined && parked === Op.None;
  const sketch = canKeep ? sketchOf(unfinished, rng) : null;
  const parkedFirst = sketch === null ? tactic.parkedFirst : !sketch.isRed;
  const deliveries = schedule.deliveries.map((all) => all.map((delivery) => laboratory.placed(delivery)));
  const premises = {
    task: laboratory.task,
    laboratory,
    deliveries,
    parked,
    parkedFirst,
    flipFlops,
  };
  const beam = new DraftBeam({ premises, progress, width, symbolLimit, budget, rng, accept, sketch, observer });
  beam.run();
  // The game moves the unbonded parts of an input as one, and a draft does not. Its progress then says little.
  const isInParts = schedule.deliveries.flat().some(({ length }) => length > 1);
  return beam.furthest === null || isInParts ? null : reachOf(beam.furthest, progress);
}
