// A beam search for a short program. A state is a draft, which is a program that is written while it runs, and a step is
// a macro move. Drafts are sorted into buckets by how much of the chemistry they have done, and compete only within
// their bucket, on their symbols plus an estimate of what their position will cost later.
//
// One attempt runs several narrow beams. The first starts from nothing. Most of the others go back part of the way along
// the best lineage so far, and try to end it in another way.
import { CELLS, Grid, Op } from '@waldo/sim/engine';
import { STEP } from '../chemistry/work.js';
import type { Budget } from '../core/budget.js';
import type { Rng } from '../core/rng.js';
import { Bucket, type DraftNode } from './bucket.js';
import { countersOf } from './counters.js';
import { Draft, type Premises } from './draft.js';
import { Evaluator } from './evaluator.js';
import { applyMove, type MacroMove, MoveFinder, SYMBOL } from './macro-moves.js';
import { Pacing } from './pacing.js';
import type { Progress } from './progress.js';
import { RouteFinder } from './routes.js';
import { type Sketch, traced } from './sketch.js';
import { Stances } from './stances.js';
import { BEAM } from './tuning.js';
import type { Traits } from './weights.js';

/** Watches a search, in order to fit the weights. */
export interface Observer {
  /** `round` is the work of the first round. */
  expanded(node: DraftNode, traits: Traits, round: number): void;
  /** The node's lineage has got through the schedule. */
  finished(node: DraftNode): void;
}

export interface BeamOptions {
  readonly premises: Premises;
  readonly progress: Progress;
  /** About how many drafts of each rank are continued. */
  readonly width: number;
  /** Only programs with fewer symbols are wanted. */
  readonly symbolLimit: number;
  readonly budget: Budget;
  readonly rng: Rng;
  /** Is given each draft that gets through the schedule, and says whether it is a solution. */
  readonly accept: (draft: Draft) => boolean;
  /** What it starts from, in place of an empty reactor. */
  readonly sketch: Sketch | null;
  readonly observer?: Observer;
}

/** The worth of a lineage that ends in a solution, before its symbols are taken off. */
const SOLVED = 1000;

/** The best draft of one beam, which leads back through its parents to a root. */
interface Lineage {
  readonly end: DraftNode;
  /** The share of the first round that it did, and a little for later rounds. A solution has `SOLVED`, less its symbols. */
  worth: number;
}

export class DraftBeam {
  /** The draft that has made the most progress. */
  furthest: DraftNode | null = null;
  private readonly buckets: (Bucket | undefined)[] = [];
  private readonly lineages: Lineage[] = [];
  /** That of the beam under way. */
  private lineage: Lineage | null = null;
  /** For each cell, the penalty for a feature there. It grows where beams have got stuck with features. */
  private readonly shunned = new Float64Array(Grid.Size);
  private symbolLimit: number;
  /** The drafts that have made progress from the present bucket. */
  private advances = 0;
  /** The evaluations spent on moves. Those spent on chemistry are left out, since they do not grow with the width. */
  private searched = 0;
  private readonly pacing: Pacing;
  private evaluator: Evaluator;

  constructor(private readonly options: BeamOptions) {
    this.symbolLimit = options.symbolLimit;
    this.pacing = new Pacing(options.progress);
    this.evaluator = this.newEvaluator();
  }

  run(): void {
    const { lineages, options } = this;
    let limit = Infinity;
    let isTrapped = false;
    while (!options.budget.isExhausted && this.searched < limit) {
      if (lineages.length === 0 || isTrapped || options.rng.chance(BEAM.freshShare)) this.plantRoots();
      else this.retry();
      this.sweep();
      isTrapped = this.keepLineage() && options.rng.chance(BEAM.freshShareInTrap);
      this.evaluator = this.newEvaluator();
      this.charge(BEAM.typicalExpansion);
      limit = Math.min(limit, Math.max(BEAM.effortRatio * this.searched, BEAM.leastAttempt * options.width));
    }
  }

  private newEvaluator(): Evaluator {
    const { progress, rng } = this.options;
    return new Evaluator(progress, this.symbolLimit, rng);
  }

  /** Goes back part of the way along a good lineage, to give the whole width to other ways of ending it. */
  private retry(): void {
    const lineage = this.lineages.reduce((best, other) => (other.worth >= best.worth ? other : best));
    lineage.worth -= BEAM.fading;
    const { least, most } = BEAM.keptOnRetry;
    const symbols = lineage.end.draft.symbols * (least + (most - least) * this.options.rng.fraction());
    let node = lineage.end;
    while (node.parent?.parent && (node.draft.symbols > symbols || node.stalls > 0)) node = node.parent;
    this.expand(node);
  }

  /** Files the beam's lineage. True if it got just as far as an earlier one, and so is probably stuck for the same reason. */
  private keepLineage(): boolean {
    const { lineage, lineages } = this;
    if (lineage === null) return false;
    const alike = lineage.worth > SOLVED / 2 ? [] : lineages.filter(({ end }) => end.reached === lineage.end.reached);
    lineage.worth -= BEAM.fading * alike.length;
    if (alike.length > 0) for (const { cell } of lineage.end.draft.layout.features) this.shunned[cell] += BEAM.shunning;
    lineages.push(lineage);
    this.lineage = null;
    return alike.length > 0;
  }

  private note(end: DraftNode, worth: number): void {
    if (worth > (this.lineage?.worth ?? 0)) this.lineage = { end, worth };
  }

  /** Runs one beam, bucket by bucket. A bucket's effort depends on how many of its drafts make progress. */
  private sweep(): void {
    for (let rank = 0; rank < this.buckets.length; rank++) {
      const nodes = this.buckets[rank]?.best() ?? [];
      this.buckets[rank] = undefined;
      const width = this.widthAt(rank);
      const start = this.searched;
      this.advances = 0;
      for (const node of nodes) {
        const effort = (this.searched - start) / (width * BEAM.typicalExpansion);
        const enough = this.advances >= BEAM.enoughAdvances * width;
        if (this.options.budget.isExhausted) return;
        if (effort >= (enough ? BEAM.leastEffort : node.stalls < 2 ? BEAM.mostEffort : 1)) break;
        if (node.draft.symbols + 1 < this.symbolLimit) this.expand(node);
      }
    }
  }

  private charge(evaluations: number): void {
    this.searched += evaluations;
    this.options.budget.evaluations += evaluations;
  }

  /** The beam narrows in later rounds, which mostly repeat the first, and for drafts that have stalled. */
  private widthAt(rank: number): number {
    const { width, progress, premises } = this.options;
    const work = (rank / BEAM.ranksPerStep) * STEP;
    const round = Math.max(0, progress.milestones.findIndex((milestone) => milestone + STEP > work) - 1);
    const share = premises.task.random
      ? 1 / (1 + (round / BEAM.randomRoundsToHalf) ** 2)
      : 1 / (1 + 2 * round) ** BEAM.narrowing;
    return Math.ceil(width * share * (rank % BEAM.ranksPerStep < 2 ? 1 : BEAM.stalledShare));
  }

  private plantRoots(): void {
    const { premises, sketch } = this.options;
    const blank = new Draft(premises);
    if (sketch !== null && this.takeUp(traced(sketch, blank))) return;
    for (const cell of CELLS) {
      for (let start = 0; start < 8; start++) {
        const draft = blank.copy();
        const heading = start >> 1;
        if (!this.pacing.mayDraw(draft, start & 1)) continue;
        draft.startAt(cell, heading);
        const root = rootOf(draft);
        if (draft.leave(heading) && draft.perform(Op.InputAlpha + (start & 1))) this.offer(root, draft);
      }
    }
  }

  /** Goes on from the last of these drafts that makes progress. False if none does. */
  private takeUp(drafts: Iterable<Draft>): boolean {
    let [last, best] = [null, null] as (DraftNode | null)[];
    for (const draft of drafts) {
      this.charge(1);
      last = this.offer(last ?? rootOf(draft), draft);
      if (last === null || last.stalls > BEAM.mostCoastingStalls) break;
      if (last.stalls === 0 && this.options.progress.backlog(draft)?.headStart === 0) best = last;
    }
    // Its earlier drafts would win, by their fewer symbols. They get their turn in retries.
    this.buckets.length = 0;
    if (best !== null) this.expand(best);
    return best !== null;
  }

  private expand(node: DraftNode): void {
    const { progress, rng } = this.options;
    const backlog = progress.backlog(node.draft);
    if (backlog === null) return;
    const stances = new Stances(node.draft, progress.outlook(node.draft, backlog), backlog);
    const moves = new MoveFinder(stances, this.pacing, rng, this.symbolLimit - node.draft.symbols + 1);
    const maySense = node.draft.premises.task.allowed[Op.Sense] && this.pacing.maySense(node.draft);
    this.charge(1 + Math.floor(new RouteFinder(stances, moves, rng, maySense).explore() / BEAM.arrivalsPerEvaluation));
    this.options.observer?.expanded(node, this.evaluator.traitsOf(node, backlog), progress.milestones[1]);
    if (node.draft.premises.flipFlops) this.offerCounters(node, countersOf(node.draft));
    for (const move of moves.found) {
      if (this.isHopeless(node, move)) continue;
      this.charge(1);
      const draft = applyMove(node.draft, move);
      if (draft !== null && draft.symbols < this.symbolLimit) this.follow(node, draft);
    }
  }

  /** Offers drafts that have only gained a counter. Such a step does not count as a stall. */
  private offerCounters(node: DraftNode, drafts: readonly Draft[]): void {
    for (const draft of drafts) {
      this.charge(1);
      if (draft.symbols < this.symbolLimit) this.offer({ ...node, stalls: -1, parent: node }, draft);
    }
  }

  /** Whether the move's result is sure to be turned away, if it gains what is expected. */
  private isHopeless(node: DraftNode, { arrival, added, gain }: MacroMove): boolean {
    if (gain === Infinity) return false;
    const expected = node.reached + gain;
    if (expected <= node.peak && node.stalls >= BEAM.mostStalls) return true;
    const symbols = Math.floor(arrival.cost / SYMBOL) + (added > Op.None ? 1 : 0);
    return (
      this.buckets[rankAfter(node, expected)]?.mayWant(
        this.evaluator.outlay(node.draft.symbols + symbols, expected),
      ) === false
    );
  }

  /** Offers the draft, and then each state that it reaches by running on along its own track. */
  private follow(parent: DraftNode, first: Draft): void {
    let draft = first;
    for (let node = this.offer(parent, draft); node !== null; node = this.offer(node, draft)) {
      if (draft === first && node.stalls === 0) this.advances++;
      if (node.stalls > BEAM.mostCoastingStalls || !draft.onTrack()) return;
      const { events } = draft;
      draft = draft.copy();
      this.charge(1);
      for (let ticks = 0; draft.events === events; ticks++) {
        if (ticks > BEAM.mostIdleTicks || !draft.onTrack() || !draft.coast()) return;
      }
    }
  }

  /** Puts the draft into its bucket if it is good enough. Null if it is finished or ruined. */
  private offer(parent: DraftNode, draft: Draft): DraftNode | null {
    const { progress, rng, accept, budget } = this.options;
    budget.candidates++;
    if (progress.isFinished(draft)) {
      this.options.observer?.finished(parent);
      if (draft.symbols < this.symbolLimit && accept(draft)) {
        this.symbolLimit = draft.symbols;
        this.note(parent, SOLVED - BEAM.symbolWorth * draft.symbols);
      }
      return null;
    }
    const drawn = draft.counts[0] > parent.draft.counts[0] ? 0 : 1;
    if (draft.drawn > parent.draft.drawn && !this.pacing.mayDraw(parent.draft, drawn)) return null;
    const reached = progress.measure(draft);
    if (reached === -Infinity) return null;
    const rank = rankAfter(parent, reached);
    const stalls = reached > parent.peak ? 0 : parent.stalls + 1;
    const node: DraftNode = { draft, parent, reached, peak: Math.max(parent.peak, reached), stalls, rank };
    // A draft that has begun the next round early may run on, but is not extended: its reactor is too crowded.
    const backlog = progress.backlog(draft);
    if (backlog?.headStart !== 0) return node;
    const rounds = reached / progress.milestones[1];
    this.note(node, rounds < 1 ? rounds : 1 + Math.log(rounds) / 10);
    if (reached > (this.furthest?.reached ?? 0)) this.furthest = node;
    if (stalls <= BEAM.mostStalls) {
      this.buckets[rank] ??= new Bucket(BEAM.spareCapacity * this.widthAt(rank));
      const outlay = this.evaluator.outlay(draft.symbols, reached);
      if (this.buckets[rank].mayWant(outlay)) {
        this.charge(1);
        let bias = BEAM.noise * rng.fraction();
        for (const { cell } of draft.layout.features) bias += this.shunned[cell];
        this.buckets[rank].offer(node, outlay, this.evaluator.heuristic(node, backlog) + bias);
      }
    }
    return node;
  }
}

function rootOf(draft: Draft): DraftNode {
  return { draft, parent: null, reached: 0, peak: 0, stalls: 0, rank: 0 };
}

/** A child's bucket is that of its progress if it has made some, and else the one after its parent's. */
function rankAfter({ rank, peak }: DraftNode, reached: number): number {
  return Math.max(rank + 1, reached > peak ? Math.floor(reached / STEP) * BEAM.ranksPerStep : 0);
}
