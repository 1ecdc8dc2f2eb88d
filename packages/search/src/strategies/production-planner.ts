import type { BuildingSpec, Level, MoleculeCount } from '@waldo/sim';
import { writeMolecule } from '@waldo/sim/model';
import { certified, type Find } from '../core/finds.js';
import { cached } from '../core/hash.js';
import { Rng } from '../core/rng.js';
import { contentsOf, describeStep, Factory, type FlowStep, type Flowsheet } from '../flowsheet/flowsheet.js';
import type { Operation } from '../flowsheet/operations.js';
import { difficulty, FlowsheetSearch, flowsheetKey } from '../flowsheet/search.js';
import { layOut, type Overworld } from '../flowsheet/wiring.js';
import { designOf } from '../overworld/plan.js';
import { type Outcome, type Reach, soundScore } from '../planner/attempt.js';
import { expectedCost } from '../planner/portfolio.js';
import { PRODUCTION } from '../planner/tuning.js';
import type { Assignment, Planner } from './planner.js';
import { StepLevel, type Use, useOf } from './step-level.js';

/** A flowsheet that is being worked on. */
interface Candidate {
  readonly flowsheet: Flowsheet;
  /** For each step, its level, or null while a step that feeds it is unsolved. */
  levels: readonly (StepLevel | null)[];
  /** Whether it can be laid out, once that has been tried. */
  fits?: boolean;
  /** The symbols of the programs that were last put together. */
  assembled: number;
  /** The same for the last that were tried, whether or not they ran. */
  tried: number;
  /** The evaluations given to it since the level's first solution. */
  invested: number;
}

/** Searches for flowsheets, has their steps solved, easiest flowsheet first, and puts the programs together. */
export class ProductionPlanner implements Planner {
  stage = 'searching for a flowsheet';
  private readonly factory: Factory;
  private readonly search: FlowsheetSearch;
  private readonly candidates = new Map<string, Candidate>();
  /** Flowsheets share their steps. */
  private readonly levels = new Map<string, StepLevel>();
  private readonly levelsByOperation = new Map<Operation, { spec: BuildingSpec; level: StepLevel }[]>();
  private readonly rng: Rng;
  private readonly finds: Find[] = [];
  private best: { reactors: number; symbols: number } | null = null;
  private width: number = PRODUCTION.firstWidth;
  /** The evaluations that steps get before the next search for flowsheets. */
  private untilSearch = 0;
  private searching: Generator<Flowsheet[]> | null = null;
  private searchesInVain = 0;
  private collected = 0;

  constructor(level: Level, seed: string) {
    this.factory = new Factory(level);
    this.search = new FlowsheetSearch(this.factory, (operation, spec, work) => this.costOf(operation, spec, work));
    this.rng = new Rng(seed);
  }

  get obstacle(): string {
    return this.candidates.size === 0
      ? 'found no flowsheet that makes every product within the limit on reactors, with one species to a pipe and no loop'
      : 'found flowsheets, but none that could be placed and piped up so that it runs';
  }

  /** That of the most tried step that is unsolved, in the flowsheet with the fewest of them. */
  get reach(): Reach | null {
    const tried = (level: StepLevel | null): boolean => level?.solution === null && level.portfolio.reach !== null;
    const unsolved = ({ levels }: Candidate): number => levels.filter((level) => !level?.solution).length;
    const stuck = [...this.candidates.values()]
      .flatMap((candidate) =>
        candidate.levels.flatMap((level, step) => (level && tried(level) ? { candidate, level, step } : [])),
      )
      .sort((a, b) => b.level.given / unsolved(b.candidate) - a.level.given / unsolved(a.candidate));
    const reach = stuck[0]?.level.portfolio.reach;
    return reach ? { ...reach, step: stepName(stuck[0].candidate, stuck[0].step) } : null;
  }

  prepare(): boolean {
    if (this.searchesInVain >= PRODUCTION.mostSearchesInVain) return false;
    this.findFlowsheets();
    if (this.searching === null && this.choose() === undefined) this.searchesInVain++;
    return true;
  }

  next(seed: string, evaluations: number): Assignment | null {
    const candidate = this.choose();
    if (candidate === undefined) return null;
    const { levels, flowsheet } = candidate;
    // An unsolved step comes first, and of those the hardest, since its failure would waste the others.
    const due = (level: StepLevel | null, step: number): number => {
      if (level === null) return Infinity;
      if (level.solution !== null)
        return levels.every((each) => each?.solution) ? level.given / level.solution.symbols ** 2 : Infinity;
      return (level.given + 1) / difficulty(flowsheet.steps[step].work);
    };
    const dues = levels.map(due);
    const step = dues.indexOf(Math.min(...dues));
    const level = levels[step];
    if (level === null) return null;
    const attempt = level.portfolio.next(seed, evaluations);
    level.given += expectedCost(attempt);
    this.untilSearch -= expectedCost(attempt);
    if (this.best !== null) candidate.invested += expectedCost(attempt);
    this.stage = `solving ${stepName(candidate, step)}`;
    const learn = (outcome: Outcome): void => {
      const before = level.solution;
      level.learn(attempt, outcome);
      if (level.solution !== before) for (const each of this.candidates.values()) this.update(each);
    };
    if (this.untilSearch <= 0 || this.searching !== null) this.findFlowsheets();
    return { level: level.code, attempt, learn };
  }

  collect(): ReturnType<Planner['collect']> {
    const evaluations = Math.floor(this.search.effort.evaluations) - this.collected;
    this.collected += evaluations;
    return { finds: this.finds.splice(0), evaluations };
  }

  /** The flowsheet that is most worth more work, among those that can be laid out. */
  private choose(): Candidate | undefined {
    const open = [...this.candidates.values()].filter(({ fits, levels }) => fits !== false && levels.length > 0);
    const ranked = open.map((candidate) => ({ candidate, due: this.dueOf(candidate) })).sort((a, b) => a.due - b.due);
    for (const { candidate } of ranked.slice(0, PRODUCTION.mostLayoutsInVain)) {
      candidate.fits ??= this.overworldFor(candidate, 0) !== null;
      if (candidate.fits) return candidate;
    }
    return undefined;
  }

  /** Goes on with the search for a while, or begins a wider one. */
  private findFlowsheets(): void {
    const { effort } = this.search;
    const before = effort.evaluations;
    if (this.searching === null) {
      // A beam fills all the reactors that it is allowed, so it seldom comes upon the best way with fewer.
      const most = this.best === null ? this.factory.mostReactors : this.best.reactors - 1;
      this.searching = this.search.run(Math.round(this.width), Math.max(1, most), this.rng);
      this.width = Math.min(PRODUCTION.greatestWidth, this.width * PRODUCTION.widening);
      this.untilSearch = PRODUCTION.searchInterval;
    }
    while (this.searching !== null && effort.evaluations < before + PRODUCTION.searchSlice) {
      const { done, value } = this.searching.next();
      if (done) this.searching = null;
      else this.adopt(value);
    }
    this.untilSearch += PRODUCTION.searchRatio * (effort.evaluations - before);
  }

  private adopt(found: readonly Flowsheet[]): void {
    for (const flowsheet of found) {
      this.update(
        cached(this.candidates, flowsheetKey(flowsheet), () => ({
          flowsheet,
          levels: [],
          assembled: Infinity,
          tried: Infinity,
          invested: 0,
        })),
      );
    }
  }

  private costOf(operation: Operation, spec: BuildingSpec, work: number): number {
    let [given, isKnown] = [0, false];
    for (const each of this.levelsByOperation.get(operation) ?? []) {
      if (each.spec !== spec) continue;
      if (each.level.solution === null) given += each.level.given;
      else isKnown = true;
    }
    return isKnown ? PRODUCTION.familiarity * difficulty(work) : difficulty(work) + PRODUCTION.pessimism * given;
  }

  private dueOf({ flowsheet: { steps }, levels, assembled, invested }: Candidate): number {
    let remaining = 0;
    steps.forEach(({ operation, spec, work }, step) => {
      const level = levels[step];
      if (!level?.solution)
        remaining += Math.max(this.costOf(operation, spec, work), PRODUCTION.pessimism * (level?.given ?? 0));
    });
    if (this.best === null) return remaining;
    const { fewerReactors, shortest, other } = PRODUCTION.promise;
    const promise =
      steps.length < this.best.reactors ? fewerReactors : assembled <= this.best.symbols ? shortest : other;
    return (remaining + invested + PRODUCTION.searchInterval) / promise;
  }

  /** Follows the shortest programs downstream, and puts them together if there is one for every step. */
  private update(candidate: Candidate): void {
    if (candidate.fits === false) return;
    const { steps, streams } = candidate.flowsheet;
    const contents = streams.map(({ source }) =>
      source?.spec.role === 'input' ? contentsOf(source.spec.supply) : null,
    );
    candidate.levels = steps.map((step) => {
      const feeds = step.inlets.map(({ stream }) => contents[stream] ?? []);
      if (feeds.some(({ length }) => length === 0)) return null;
      const level = this.levelFor(
        step,
        feeds,
        step.outlets.map(({ stream }) => useOf(candidate.flowsheet, stream)),
      );
      for (const { stream, zone } of step.outlets) {
        if (!streams[stream].open) contents[stream] = level.delivers(zone, streams[stream].mix ?? []);
      }
      return level;
    });
    const symbols = candidate.levels.reduce((total, level) => total + (level?.solution?.symbols ?? Infinity), 0);
    if (symbols < candidate.tried) this.assemble(candidate, symbols);
  }

  private levelFor(step: FlowStep, feeds: readonly (readonly MoleculeCount[])[], uses: readonly Use[]): StepLevel {
    const { operation, spec, preset, inlets, outlets } = step;
    const drawings = feeds.map((kinds) => kinds.map(({ molecule }) => writeMolecule(molecule)));
    const key = [
      operation.key,
      spec.type,
      preset?.x,
      preset?.y,
      inlets[0].zone,
      outlets[0].zone,
      uses.map(({ steady, within }) => `${steady}${within?.id}`),
      drawings,
    ].join(' ');
    return cached(this.levels, key, () => {
      const level = new StepLevel(step, feeds, uses, this.search.operations.reactions);
      cached(this.levelsByOperation, operation, () => []).push({ spec, level });
      return level;
    });
  }

  private overworldFor({ flowsheet }: Candidate, slack: number): Overworld | null {
    this.search.effort.evaluations += PRODUCTION.layoutCost;
    return layOut(this.factory, flowsheet, slack, this.rng);
  }

  /** Gives the pipes more and more slack, until the whole runs on any seed. */
  private assemble(candidate: Candidate, symbols: number): void {
    const { levels, flowsheet } = candidate;
    candidate.tried = symbols;
    for (const slack of PRODUCTION.slacks) {
      const overworld = this.overworldFor(candidate, slack);
      const buildings = overworld?.buildings.map((building, index) => ({
        ...building,
        ...levels[overworld.reactors.indexOf(index)]?.solution?.program,
      }));
      const design = buildings && designOf(this.factory.level, buildings);
      const score = design?.ok ? soundScore(design.value) : null;
      if (!design?.ok || score === null) continue;
      const find = certified(design.value, score);
      this.finds.push(find);
      candidate.assembled = symbols;
      if (find.flags.precognitive) continue;
      if (flowsheet.steps.length < (this.best?.reactors ?? Infinity)) this.untilSearch = 0;
      this.best = {
        reactors: Math.min(flowsheet.steps.length, this.best?.reactors ?? Infinity),
        symbols: Math.min(symbols, this.best?.symbols ?? Infinity),
      };
      return;
    }
    candidate.fits = candidate.assembled < Infinity;
  }
}

function stepName({ flowsheet: { steps } }: Candidate, step: number): string {
  return `step ${step + 1} of ${steps.length} (${describeStep(steps[step])})`;
}
