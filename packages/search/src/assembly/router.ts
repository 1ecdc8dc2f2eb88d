// Lays one waldo's flowchart out as a track, by negotiated congestion, as PathFinder routes a chip. At first passes may
// conflict. The track around each conflict is then ripped up and laid again, while conflicts grow dearer, and so do the
// cells that have had them.
import { arrowIn, CELLS, Op, opIn } from '@waldo/sim/engine';
import type { Budget } from '../core/budget.js';
import { emptyGrid } from '../core/grid.js';
import type { Rng } from '../core/rng.js';
import type { Layout } from '../reactor/features.js';
import type { Run } from './flowchart.js';
import { wordFor } from './passes.js';
import { type Stage, stagesOf } from './stages.js';
import type { Trail } from './trail.js';
import { TrailFinder } from './trail-finder.js';
import { ROUTING } from './tuning.js';

function symbolsWithStart(words: readonly number[]): number {
  return words.reduce((total, word) => total + Number(opIn(word) !== Op.None) + Number(arrowIn(word) >= 0), 0);
}

export class TrackRouter {
  private readonly stages: readonly (readonly Stage[])[];
  private readonly finder: TrailFinder;
  /** For each run, its passes. */
  private trails: Trail[][];

  constructor(
    private readonly runs: readonly Run[],
    layout: Layout,
    /** By `Op`. */
    private readonly allowed: readonly boolean[],
    /** What a tick is worth, in symbols. */
    private readonly haste: number,
    private readonly budget: Budget,
    private readonly rng: Rng,
  ) {
    this.stages = stagesOf(runs, layout, allowed[Op.RotateClockwise]);
    this.finder = new TrailFinder(allowed[Op.FlipFlop], ROUTING.earlyHaste * haste, budget);
    this.trails = runs.map(() => []);
    for (const cell of CELLS) this.finder.history[cell] = ROUTING.noise * rng.fraction();
  }

  /** The waldo's words by cell, or else the fewest cells that it could not keep from conflicting. */
  route(): number[] | number {
    const { finder, budget, rng } = this;
    const start = budget.evaluations;
    if (!this.runs.every((_, run) => this.reroute(run, 0, 0))) return Infinity;
    for (let fewest = Infinity; ; ) {
      const words = this.words();
      if (words.every((word) => word !== null)) return this.polished(words);
      const conflicts = CELLS.filter((cell) => words[cell] === null);
      fewest = Math.min(fewest, conflicts.length);
      if (budget.isExhausted || budget.evaluations - start > ROUTING.effort / Math.min(fewest, ROUTING.hopeless))
        return fewest;
      finder.conflictCost = Math.min(ROUTING.mostConflict, finder.conflictCost * ROUTING.conflictGrowth);
      for (const cell of conflicts) finder.history[cell] += ROUTING.history;
      for (const cell of rng.shuffled(conflicts).slice(0, ROUTING.perRound)) {
        const passes = finder.laid[cell];
        if (passes.length > 1 && !this.rerouteAround(rng.pick(passes), ROUTING.reach)) return fewest;
      }
    }
  }

  /** Straightens the detours that negotiation has left. */
  private polished(first: number[]): number[] {
    const { finder } = this;
    const priceOf = (words: readonly number[]): number =>
      this.trails.flat().reduce((price, pass) => price + finder.chargeFor(pass), symbolsWithStart(words));
    finder.history.fill(0);
    [finder.haste, finder.cellCost, finder.conflictCost] = [this.haste, ROUTING.polishedCell, ROUTING.forbidding];
    let [best, least] = [first, priceOf(first)];
    for (let tries = ROUTING.polishings * this.trails.flat().length; tries > 0; tries--) {
      const before = this.trails.map((trail) => trail.slice());
      const words = this.rerouteAround(this.rng.pick(before.flat()), ROUTING.polishingReach) ? this.words() : [null];
      if (words.every((word) => word !== null) && priceOf(words) <= least) [best, least] = [words, priceOf(words)];
      else this.restore(before);
    }
    return best;
  }

  private restore(trails: Trail[][]): void {
    const { laid } = this.finder;
    this.trails = trails;
    for (const cell of CELLS) laid[cell].length = 0;
    for (const pass of trails.flat()) laid[pass.cell].push(pass);
  }

  private words(): (number | null)[] {
    const passes = emptyGrid().map((): Trail[] => []);
    for (const pass of this.trails.flat()) passes[pass.cell].push(pass);
    return passes.map((some) => (some.length === 0 ? 0 : wordFor(some, this.allowed[Op.FlipFlop])));
  }

  /** Lays some passes on each side of one anew. Runs that branch off or join there follow. False if one cannot. */
  private rerouteAround(pass: Trail, [least, most]: readonly [number, number]): boolean {
    const { trails, finder } = this;
    const reach = (): number => Math.round(this.rng.magnitude(least, most));
    const own = trails.findIndex((trail) => trail.includes(pass));
    const at = trails[own].indexOf(pass);
    this.reroute(own, at - reach(), at + 1 + reach());
    return this.runs.every(({ source, legs }, run) => {
      const isSource = ({ branch, stage }: Trail): boolean => branch === source && stage.leg === source;
      if (source !== null && !finder.laid[trails[run][0].cell].some(isSource) && !this.reroute(run, 0, reach()))
        return false;
      const { length } = trails[run];
      const { cell, exit, need } = trails[run][length - 1];
      const isJoined = finder.laid[cell].some(
        (other) =>
          other.stage.leg === legs.at(-1)?.joins && other.isEmpty && other.exit === exit && other.need === need,
      );
      return isJoined || this.reroute(run, length - reach(), length);
    });
  }

  /** Lays a range of the run's passes anew. False if no other way is found, and then the old one stays. */
  private reroute(run: number, from: number, to: number): boolean {
    const { laid } = this.finder;
    const trail = this.trails[run];
    let start = Math.max(from, 0);
    while (start > 0 && trail[start - 1].spot?.pieces.length !== 0) start--;
    let end = Math.min(to, trail.length);
    while (end < trail.length && trail[end - 1].spot?.pieces.length !== 0) end++;
    const old = trail.slice(start, end);
    for (const pass of old) laid[pass.cell].splice(laid[pass.cell].indexOf(pass), 1);
    for (const pass of old) this.finder.ghosts[pass.cell].push(pass);
    const last = end < trail.length ? trail[end - 1] : null;
    const found = this.finder.find(this.runs[run].source, this.stages[run], trail[start - 1] ?? null, last);
    for (const pass of old) this.finder.ghosts[pass.cell].length = 0;
    for (const pass of found ?? old) laid[pass.cell].push(pass);
    trail.splice(start, old.length, ...(found ?? old));
    return found !== null;
  }
}
