import type { BuildingSpec, CommandKind, ReactorSpec } from '@waldo/sim';
import { isSafeToWrite } from '@waldo/sim/model';
import { bondWork } from '../chemistry/mapping.js';
import { type NuclearTools, obtainable } from '../chemistry/nuclear.js';
import { type Reaction, Reactions } from '../chemistry/reactions.js';
import type { Species } from '../chemistry/species.js';
import { REACTIONS } from '../chemistry/tuning.js';
import { WORK } from '../chemistry/work.js';
import type { Budget } from '../core/budget.js';
import { cached, mix, sum } from '../core/hash.js';
import type { Rng } from '../core/rng.js';
import type { Connection } from '../overworld/plan.js';
import {
  carriesOnly,
  extended,
  type Factory,
  type PartialFlowsheet,
  type Port,
  type Stream,
  type Target,
} from './factory.js';
import { bondersFor, type Mix, type Operation, Operations, perMolecule, sentBy, WASTE } from './operations.js';
import { type Flow, intervalsAfter, ticksToSupply } from './pace.js';
import { FLOWSHEETS, PACE } from './tuning.js';

/** About how many evaluations the planner takes for so much work in one reactor. */
export function difficulty(work: number): number {
  return FLOWSHEETS.leastDifficulty * Math.exp(work / FLOWSHEETS.workScale);
}

/** What a search is for. */
export interface Brief {
  readonly width: number;
  readonly mostReactors: number;
  /** Whether the width is shared out by the inputs in use, so that easy steps on one cannot crowd out a hard step on another. */
  readonly isVaried: boolean;
  /** With 0 it looks for the flowsheets that are easiest to plan. Otherwise their cost is weighed by this power of their cycles. */
  readonly haste: number;
  /** By `kindOfStep`: what the cost of such a step has been found to be, as a share of the estimate and an addition to it. */
  readonly costs: Readonly<Record<string, readonly [share: number, more: number]>>;
}

/** Equal for steps that do the same in the same type of reactor. */
export function kindOfStep({ key }: Operation, { type }: BuildingSpec): string {
  return `${key} ${type}`;
}

interface FlowsheetNode {
  readonly flowsheet: PartialFlowsheet;
  readonly cost: number;
  /** The cost, and an estimate of what is still to come. */
  readonly value: number;
}

/** A step that has only been estimated. */
interface Proposal {
  readonly parent: FlowsheetNode;
  readonly feeds: readonly number[];
  readonly operation: Operation;
  readonly rest: number;
  /** What its cost is weighed by. */
  readonly slowness: number;
  readonly value: number;
}

/** A beam search over flowsheets, from the inputs forwards, one reactor at a time. */
export class FlowsheetSearch {
  readonly operations: Operations;
  private readonly tools: NuclearTools;
  private readonly costs = new Map<Operation, readonly Brief['costs'][string][]>();
  private readonly works = new Map<Operation, Map<ReactorSpec, number>>();
  private readonly elements = new Map<number, ReadonlySet<number>>();

  constructor(
    private readonly factory: Factory,
    private readonly brief: Brief,
    private readonly rng: Rng,
    private readonly budget: Budget,
  ) {
    const { catalogue, reactors, outputs, counters, start } = factory;
    const has = (kind: CommandKind): boolean => reactors.some(({ spec }) => isSafeToWrite(spec.reactor, kind));
    const targets = [...outputs, ...counters].map(({ species }) => species);
    const inputs = start.streams.flatMap(({ mix }) => mix?.map(({ species }) => species) ?? []);
    this.tools = { fuser: has('fuse'), splitter: has('split') };
    const pool = catalogue.intermediates(inputs, targets, this.tools);
    const rebonds = reactors.some(({ spec }) => bondersFor(spec.reactor).every((count) => count > 1));
    const hasAtomsOf = (whole: Species, { atoms }: Species): boolean =>
      [...atoms].every(([element, count]) => count <= (whole.atoms.get(element) ?? 0));
    const isFromOneInput = (species: Species): boolean => inputs.some((input) => hasAtomsOf(input, species));
    const wholes = pool.filter((part) => isFromOneInput(part) && targets.some((target) => hasAtomsOf(target, part)));
    const trains = rebonds ? [] : catalogue.kitsFor(wholes).slice(0, REACTIONS.mostTrains);
    const reactions = new Reactions(catalogue, pool, trains, targets, this.tools, rebonds, this.budget);
    this.operations = new Operations(
      reactions,
      targets,
      reactors.some(({ preset }) => preset !== null),
    );
  }

  /** The best few flowsheets for each number of reactors. */
  run(): PartialFlowsheet[] {
    const { brief, budget } = this;
    const { start, mostReactors } = this.factory;
    if (this.isComplete(start)) return [start];
    const found: PartialFlowsheet[] = [];
    let beam: FlowsheetNode[] = [{ flowsheet: start, cost: 0, value: 0 }];
    for (let left = Math.min(mostReactors, brief.mostReactors) - 1; left >= 0; left--) {
      const proposals = beam
        .flatMap((state) => (budget.isExhausted ? [] : this.proposalsFrom(state, left)))
        .sort((a, b) => a.value - b.value);
      const last = proposals.filter(({ rest }) => rest === 0);
      const complete = this.best(last, FLOWSHEETS.keptForEachCount, (each) => this.isComplete(each));
      found.push(...complete.map(({ flowsheet }) => flowsheet));
      const groups = new Map<string, Proposal[]>();
      for (const proposal of proposals.filter(({ rest }) => rest > 0))
        cached(groups, brief.isVaried ? untouchedInputs(proposal) : '', () => []).push(proposal);
      const width = Math.ceil(brief.width / groups.size);
      beam = [...groups.values()].flatMap((group) => this.best(group, width, () => true));
    }
    return found;
  }

  /** About the fewest cycles of a flowsheet that has so many steps and these open streams, however it goes on. */
  cyclesWith(open: readonly Flow[], steps: number): number {
    const free = [...open];
    let ticks = 0;
    const missing = this.factory.outputs.filter(({ species, quota }) => {
      const serving = free.findLastIndex(({ mix }) => carriesOnly(mix, species));
      if (serving >= 0) ticks = Math.max(ticks, quota * free.splice(serving, 1)[0].interval);
      return serving < 0;
    });
    const isNuclear = this.tools.fuser || this.tools.splitter;
    return Math.max(ticks, ticksToSupply(free, missing, isNuclear)) + PACE.startUpTicks * steps;
  }

  /** The evaluations that planning a step is expected to take, given all that has been tried. */
  private costOf(operation: Operation, spec: BuildingSpec, work: number): number {
    const { reactors } = this.factory;
    const known = cached(this.costs, operation, () =>
      reactors.map((each) => this.brief.costs[kindOfStep(operation, each.spec)] ?? [1, 0]),
    );
    const [share, more] = known[reactors.findIndex((each) => each.spec === spec)];
    return share * difficulty(work) + more;
  }

  private isComplete(flowsheet: PartialFlowsheet): boolean {
    const { factory } = this;
    const { steps, streams } = flowsheet;
    if (factory.streamsForOutputs(flowsheet).includes(-1)) return false;
    const leftovers = factory.leftovers(flowsheet);
    const isLeftOver = ({ stream }: Port): boolean => leftovers.some((each) => each.stream === stream);
    const isCounted = ({ stream }: Port): boolean =>
      factory.counters.some(({ species }) => carriesOnly(streams[stream].mix, species));
    return (
      factory.counters.every(({ species }) => streams.some(({ mix }) => carriesOnly(mix, species))) &&
      steps.every(({ outlets }) => !outlets.every(isLeftOver) || outlets.some(isCounted)) &&
      leftovers.every(
        ({ stream, molecules }, index) =>
          streams[stream].boundTo === null &&
          (index < factory.recyclerInlets.length || molecules <= FLOWSHEETS.longestDump),
      )
    );
  }

  private proposalsFrom(parent: FlowsheetNode, left: number): Proposal[] {
    const { rng, brief } = this;
    const { streams, steps } = parent.flowsheet;
    const open = [...streams.keys()].filter((stream) => streams[stream].open);
    const usable = open.filter((stream) => streams[stream].mix !== null);
    const isRandom = (stream: number): boolean => (streams[stream].mix?.length ?? 0) > 1;
    const pairs = usable.flatMap((first) =>
      usable
        .filter((second) => !isRandom(second) && (isRandom(first) || first < second))
        .map((second) => [first, second]),
    );
    const counters = this.factory.counters.filter(
      ({ species }) => !streams.some(({ mix }) => carriesOnly(mix, species)),
    );
    return [...usable.map((stream) => [stream]), ...pairs].flatMap((feeds) => {
      if (this.budget.isExhausted || this.factory.reactorsFor(parent.flowsheet, feeds).length === 0) return [];
      const [first, second] = [streams[feeds[0]], feeds.length > 1 ? streams[feeds[1]] : undefined];
      const ratio = first.group === second?.group ? second.rate / first.rate : null;
      const others = open.filter((stream) => !feeds.includes(stream)).map((stream) => streams[stream]);
      return this.operations
        .on(
          feeds.map((feed) => streams[feed].mix ?? []),
          ratio,
        )
        .flatMap((operation) => {
          const made = operation.mixes.map((mix) => ({ mix, source: null }));
          const rest = this.costToFinish([...others, ...made], counters, left) * rng.magnitude(1, FLOWSHEETS.noise);
          const cheapest = Math.min(
            ...this.factory.reactors.map(({ spec }) => this.costOf(operation, spec, operation.estimate)),
          );
          if (rest === Infinity) return [];
          const cycles = brief.haste && this.cyclesWith(flowsAfter(operation, first, second, others), steps.length + 1);
          const slowness = cycles ** brief.haste;
          return { parent, feeds, operation, rest, slowness, value: (parent.cost + cheapest + rest) * slowness };
        });
    });
  }

  /** A rough cost of getting from these open streams to the targets, with so many reactors. 0 if they are served. */
  private costToFinish(
    open: readonly Pick<Stream, 'mix' | 'source'>[],
    counters: readonly Target[],
    left: number,
  ): number {
    this.budget.evaluations += FLOWSHEETS.proposalCost;
    const free = [...open];
    const missing = this.factory.outputs.filter(({ species }) => {
      const serving = free.findLastIndex(({ mix }) => carriesOnly(mix, species));
      if (serving >= 0) free.splice(serving, 1);
      return serving < 0;
    });
    missing.push(...counters.filter(({ species }) => !open.some(({ mix }) => carriesOnly(mix, species))));
    if (missing.length === 0) return 0;
    const mixes = open.flatMap(({ mix }) => (mix === null ? [] : [mix]));
    if (left < Math.max(Math.ceil(missing.length / 2), this.factory.outputs.length - mixes.length)) return Infinity;
    let unused = free.flatMap(({ mix }) => (mix === null ? [] : [mix]));
    const waste = Math.max(0, open.length - mixes.length - this.factory.recyclerInlets.length);
    const works = missing.map(({ species }) => {
      const own = this.wayToMake(species, unused);
      const work = Math.min(own.work, this.wayToMake(species, mixes).work + FLOWSHEETS.sharingWork);
      if (work === own.work) unused = unused.filter((_, index) => index !== own.first && index !== own.second);
      return work;
    });
    return (waste * FLOWSHEETS.dumpCost) / 2 + spreadOver(left, works);
  }

  /** The least work of making the target in one reactor, and from which of the streams. */
  private wayToMake(target: Species, mixes: readonly Mix[]): { work: number; first: number; second: number } {
    const { reactions } = this.operations;
    const best = { work: Infinity, first: -1, second: -1 };
    for (let first = 0; first < mixes.length; first++) {
      for (let second = first; second < mixes.length; second++) {
        const sorting =
          FLOWSHEETS.sortingWork * (mixes[first].length - 1 + (first === second ? 0 : mixes[second].length - 1));
        for (const one of mixes[first]) {
          for (const other of mixes[second]) {
            const work =
              sorting + (first === second ? 0 : 1) + reactions.directWork(one.species, other.species, target);
            if (work < best.work) Object.assign(best, { work, first, second });
          }
        }
      }
    }
    if (best.work < Infinity) return best;
    // It takes more than two streams, or more molecules than one reactor is given.
    const species = mixes.flat().map((kind) => kind.species);
    const key = species.reduce((hash, { id }) => sum(hash, mix(id, 0)), 0);
    const elements = cached(this.elements, key, () =>
      obtainable(
        species.flatMap(({ graph }) => graph.elements),
        this.tools,
      ),
    );
    if (!target.graph.elements.every((element) => elements.has(element))) return best;
    return {
      ...best,
      work: bondWork(target.graph, WORK.join) + target.graph.elements.length * WORK.input + FLOWSHEETS.gatheringWork,
    };
  }

  /** Analyses proposals, the most promising first, until it has so many good states. */
  private best(
    proposals: readonly Proposal[],
    count: number,
    accepts: (flowsheet: PartialFlowsheet) => boolean,
  ): FlowsheetNode[] {
    const states = new Map<string, FlowsheetNode>();
    const limit = this.budget.evaluations + count * FLOWSHEETS.effortForEachState;
    for (const proposal of proposals) {
      if (states.size >= FLOWSHEETS.surplus * count || this.budget.evaluations > limit || this.budget.isExhausted)
        break;
      for (const state of this.statesFrom(proposal)) {
        const key = proposal.rest === 0 ? flowsheetKey(state.flowsheet) : openStreamsKey(state.flowsheet);
        if (state.value < (states.get(key)?.value ?? Infinity) && accepts(state.flowsheet)) states.set(key, state);
      }
    }
    return [...states.values()].sort((a, b) => a.value - b.value).slice(0, count);
  }

  private statesFrom({ parent, feeds, operation, rest, slowness }: Proposal): FlowsheetNode[] {
    const { operations } = this;
    const works = cached(this.works, operation, () => new Map<ReactorSpec, number>());
    const choices = this.factory
      .reactorsFor(parent.flowsheet, feeds)
      .map((choice) => ({
        ...choice,
        operation,
        work: cached(works, choice.spec.reactor, () => operations.workIn(operation, choice.spec.reactor)),
      }))
      .filter(({ work }) => work <= REACTIONS.mostWork)
      .map((step) => ({ step, cost: parent.cost + this.costOf(operation, step.spec, step.work) }))
      .sort((a, b) => a.cost - b.cost);
    // Presets differ in where their pipes lead, but of the reactors that can be placed the best will do.
    return choices
      .filter(({ step }, index) => index === 0 || step.preset !== null)
      .flatMap(({ step, cost }) => {
        const sent = operation.outlets.map((outlet, index) =>
          perMolecule(operation, (reaction) =>
            outlet === WASTE
              ? (operations.reactions.analyse(reaction)?.waste.length ?? 0)
              : sentBy(operation, reaction, index),
          ),
        );
        const firstZones = step.preset !== null && step.spec.reactor.hasOmega ? [0, 1] : [0];
        return firstZones.map((zone) => {
          const flowsheet = extended(parent.flowsheet, step, feeds, sent, zone);
          return { flowsheet, cost, value: (cost + (rest || this.factory.dumpCost(flowsheet))) * slowness };
        });
      })
      .filter(({ flowsheet: { steps, streams } }) => {
        const { preset, outlets } = steps[steps.length - 1];
        return outlets.every(({ stream, zone }) => this.suits(streams[stream], preset?.connections[zone]));
      });
  }

  /** Whether a stream may go where a fixed pipe leads. */
  private suits({ mix }: Stream, pipe: Connection | undefined): boolean {
    const output = this.factory.outputs.find(({ plot }) => plot === pipe?.to?.plot);
    return !pipe?.fixed || (pipe.to !== null && (output === undefined || carriesOnly(mix, output.species)));
  }
}

function untouchedInputs({ parent, feeds }: Proposal): string {
  const { streams } = parent.flowsheet;
  return String(
    streams.flatMap(({ source, open }, stream) => (source && open && !feeds.includes(stream) ? stream : [])),
  );
}

/** The open streams after a step, where `others` are those that it does not take. */
function flowsAfter(
  operation: Operation,
  first: Stream,
  second: Stream | undefined,
  others: readonly Stream[],
): Flow[] {
  const { interval, slowed } = intervalsAfter(operation, first, second);
  const made = operation.mixes.map((mix, outlet) => {
    const sent = (reaction: Reaction): number =>
      operation.outlets[outlet] === WASTE ? Number(reaction.wastes) : sentBy(operation, reaction, outlet);
    return { mix, interval: interval / perMolecule(operation, sent) };
  });
  return [...others.map((stream) => ({ mix: stream.mix, interval: slowed(stream) })), ...made];
}

/** The difficulty of these works, if each can be cut into steps or done with another, in so many reactors. */
function spreadOver(reactors: number, works: readonly number[]): number {
  const jobs = works.toSorted((a, b) => b - a);
  for (let index = reactors - 1; jobs.length > reactors; index--) jobs[index] += jobs.pop() ?? 0;
  const costOf = (work: number, parts: number): number =>
    parts * difficulty(work / parts + (parts > 1 ? FLOWSHEETS.sharingWork : 0));
  const parts = jobs.map(() => 1);
  for (let spare = reactors - jobs.length; spare > 0; spare--) {
    const gains = jobs.map((work, job) => costOf(work, parts[job]) - costOf(work, parts[job] + 1));
    const most = Math.max(...gains);
    if (!(most > 0)) break;
    parts[gains.indexOf(most)]++;
  }
  return jobs.reduce((total, work, job) => total + costOf(work, parts[job]), 0);
}

/** Equal for flowsheets that have the same steps, in any order. */
export function flowsheetKey({ steps }: PartialFlowsheet): string {
  return String(steps.map(({ operation, spec, outlets }) => `${operation.key} ${spec.type} ${outlets[0].zone}`).sort());
}

/** Equal for flowsheets that can be continued in the same ways. */
function openStreamsKey({ streams }: PartialFlowsheet): string {
  const open = streams.filter((stream) => stream.open);
  const keys = open.map(({ mix, group, rate, boundTo }) => {
    const slowest = Math.min(
      ...open.filter((other) => other.group === group && other.mix !== null).map((other) => other.rate),
    );
    return mix === null
      ? WASTE
      : `${mix.map(({ species }) => species.id)}@${(rate / slowest).toFixed(2)}>${boundTo?.plot.x},${boundTo?.inlet}`;
  });
  return keys.sort().join(' ');
}
