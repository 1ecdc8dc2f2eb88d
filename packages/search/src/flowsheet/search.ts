import type { BuildingSpec, CommandKind, ReactorSpec } from '@waldo/sim';
import { isSafeToWrite } from '@waldo/sim/model';
import { copiesIn, Reactions } from '../chemistry/reactions.js';
import type { Species } from '../chemistry/species.js';
import { REACTIONS } from '../chemistry/tuning.js';
import type { Budget } from '../core/budget.js';
import { cached } from '../core/hash.js';
import type { Rng } from '../core/rng.js';
import type { Connection } from '../overworld/plan.js';
import { Crowding } from '../synthesis/crowding.js';
import {
  carriesOnly,
  extended,
  type Factory,
  type PartialFlowsheet,
  type PartialStep,
  type Port,
  type Stream,
} from './factory.js';
import { difficulty, dumpCost, Forecaster, type OpenFlow } from './forecast.js';
import { firstZonesIn, type GivenStep } from './given.js';
import { bondersFor, type Operation, Operations, perMolecule, sentBy, WASTE } from './operations.js';
import { intervalsAfter, type Paces, Timekeeper } from './pace.js';
import { FLOWSHEETS, PACE } from './tuning.js';

/** What a search is for. */
export interface Brief {
  readonly width: number;
  /** A beam fills all the reactors that it is allowed, so each number in this range gets one of its own. */
  readonly reactors: readonly [fewest: number, most: number];
  /** With 0 it looks for the flowsheets that are easiest to plan. Otherwise their cost is weighed by this power of their cycles. */
  readonly haste: number;
  /** By `kindOfStep`: what the cost of such a step has been found to be, as a share of the estimate and an addition to it. */
  readonly costs: Readonly<Record<string, readonly [share: number, more: number]>>;
  readonly paces: Paces;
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
  /** The cost with this step, the estimate of what is then still to come, and what the cycles weigh both by. */
  readonly cost: number;
  readonly rest: number;
  readonly slowness: number;
}

interface RankedProposal {
  readonly proposal: Proposal;
  /** Its `rest`, weighed by the greed. */
  readonly rest: number;
  /** What its value is weighed by, for being like better ones. */
  handicap: number;
  value: number;
}

/** A beam search over flowsheets, from the inputs forwards, one reactor at a time. */
export class FlowsheetSearch {
  readonly operations: Operations;
  private readonly forecaster: Forecaster;
  readonly timekeeper: Timekeeper;
  /** The power of the handicaps in `varied`. */
  private readonly variety: number;
  private readonly costs = new Map<Operation, readonly Brief['costs'][string][]>();
  private readonly works = new Map<Operation, Map<ReactorSpec, number>>();

  constructor(
    private readonly factory: Factory,
    private readonly brief: Brief,
    private readonly given: readonly GivenStep[],
    private readonly rng: Rng,
    private readonly budget: Budget,
  ) {
    const { catalogue, reactors, outputs, counters, start } = factory;
    const has = (kind: CommandKind): boolean => reactors.some(({ spec }) => isSafeToWrite(spec.reactor, kind));
    const targets = [...outputs, ...counters].map(({ species }) => species);
    const inputs = start.streams.flatMap(({ mix }) => mix?.map(({ species }) => species) ?? []);
    const tools = { fuser: has('fuse'), splitter: has('split') };
    const known = given.flatMap(({ ports }) =>
      ports.flatMap((port) => [...port.values()].map((each) => catalogue.of(each))),
    );
    const pool = [
      ...new Set([...catalogue.intermediates(inputs, targets, tools), ...known.slice(0, REACTIONS.mostSpecies)]),
    ];
    const rebonds = reactors.some(({ spec }) => bondersFor(spec.reactor).every((count) => count > 1));
    const holds = (species: Species, part: Species): boolean => copiesIn([{ species, count: 1 }], part) > 0;
    const wholes = pool.filter((part) => [inputs, targets].every((some) => some.some((each) => holds(each, part))));
    const trains = rebonds ? [] : catalogue.kitsFor(wholes).slice(0, REACTIONS.mostTrains);
    const reactions = new Reactions(catalogue, pool, trains, targets, tools, rebonds, this.budget);
    this.operations = new Operations(
      reactions,
      targets,
      known,
      reactors.map(({ spec }) => spec.reactor),
      factory.hasPresetReactors,
      brief.width,
    );
    this.variety = rng.magnitude(...FLOWSHEETS.variety) * (1 + brief.haste);
    this.timekeeper = new Timekeeper(reactions, brief.paces);
    this.forecaster = new Forecaster(factory, reactions, tools, brief.haste > 0, rng, budget);
  }

  /** The best few flowsheets for each number of reactors up to this. */
  run(reactors: number): PartialFlowsheet[] {
    const { brief, budget } = this;
    const { start } = this.factory;
    const found = this.isComplete(start) ? [start] : [];
    if (found.length > 0 && brief.haste === 0) return found;
    let beam = [start, ...this.factory.feedbackStarts()].map((flowsheet) => ({ flowsheet, cost: 0, value: 0 }));
    for (let left = reactors - 1; left >= 0; left--) {
      const proposals = beam.flatMap((state) => (budget.isExhausted ? [] : this.proposalsFrom(state, left)));
      const last = ranked(
        proposals.filter(({ rest }) => rest === 0),
        1,
        0,
      );
      const complete = this.best(last, FLOWSHEETS.keptForEachCount, left, (each) => this.isComplete(each));
      found.push(...complete.map(({ flowsheet }) => flowsheet));
      if (left === 0) break;
      // A stream that has its product may still have to pass through the level's own reactors.
      const unfinished = proposals.filter(({ rest }) => rest > 0 || this.factory.hasPresetReactors);
      const { greeds, lastWidening } = FLOWSHEETS;
      const width = Math.ceil((brief.width * (left === 1 ? lastWidening : 1)) / greeds.length);
      const kept = new Set<string>();
      const isFresh = (each: PartialFlowsheet): boolean => !kept.has(flowsheetKey(each)) && !this.isComplete(each);
      beam = greeds.flatMap((greed) => {
        const states = this.best(ranked(unfinished, greed, this.variety), width, left, isFresh);
        for (const { flowsheet } of states) kept.add(flowsheetKey(flowsheet));
        return states;
      });
      // A second stream of a product, merged with the first, may make it faster.
      if (brief.haste > 0) beam.push(...complete.slice(0, 1));
    }
    return found;
  }

  /** About how many cycles it will take, once it has been finished with at most so many more reactors. */
  private cyclesOf({ steps, streams }: PartialFlowsheet, left: number): number {
    const open = streams.filter((stream) => stream.open);
    return this.forecaster.after(open, [], left).cycles + PACE.startUpTicks * steps.length;
  }

  /** The step of the given solution that takes and sends the same. */
  givenStep(operation: Operation): GivenStep | undefined {
    // Naming the waste of every proposal would be too dear.
    if (this.given.length === 0 || (operation.outlets.includes(WASTE) && operation.feeds.length > 1)) return undefined;
    const signature = this.timekeeper.signatureOf(operation);
    return this.given.find((step) => step.signature === signature);
  }

  /** The evaluations that planning a step is expected to take, given all that has been tried. */
  private costOf(operation: Operation, spec: BuildingSpec, work: number): number {
    const { reactors } = this.factory;
    const known = cached(this.costs, operation, () => {
      const given = this.givenStep(operation);
      return reactors.map(
        ({ spec: each }): Brief['costs'][string] =>
          this.brief.costs[kindOfStep(operation, each)] ?? [each.type === given?.type ? FLOWSHEETS.givenShare : 1, 0],
      );
    });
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
    // Throwing away some of what a step takes only serves to balance streams that meet again.
    const wastesFeed = ({ operation: { feeds, mixes }, outlets }: PartialStep): boolean =>
      feeds.some(
        (feed) =>
          feed.length === 1 &&
          outlets.some(
            (port, outlet) => isLeftOver(port) && !isCounted(port) && carriesOnly(mixes[outlet], feed[0].species),
          ),
      );
    return (
      (steps.some(({ rejoins }) => rejoins) || !steps.some(wastesFeed)) &&
      streams.every(({ feedback }) => !feedback || steps.some(({ preset }) => preset === feedback.plot)) &&
      factory.counters.every(({ species }) => streams.some(({ mix }) => carriesOnly(mix, species))) &&
      steps.every(({ outlets }) => !outlets.every(isLeftOver) || outlets.some(isCounted)) &&
      leftovers.every(({ stream }) => streams[stream].boundTo === null) &&
      this.dumpedBy(flowsheet) <= 1
    );
  }

  private dumpedBy(flowsheet: PartialFlowsheet): number {
    return this.factory.dumped(this.factory.leftovers(flowsheet).map(({ molecules }) => molecules));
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
      const mixes = feeds.map((feed) => streams[feed].mix ?? []);
      const owed =
        left > 0
          ? []
          : this.factory.outputs.filter(({ species }) => !others.some(({ mix }) => carriesOnly(mix, species)));
      return this.operations.on(mixes, ratio, owed[0]?.species).flatMap((operation) => {
        const forecast = this.forecaster.after(
          flowsAfter(operation, brief.haste > 0 ? this.timekeeper.rough(operation) : 0, first, second, others),
          counters,
          left,
        );
        if (forecast.cost === Infinity) return [];
        const rest = forecast.cost * rng.magnitude(1, FLOWSHEETS.noise);
        const cheapest = Math.min(
          ...this.factory.reactors.map(({ spec }) => this.costOf(operation, spec, operation.estimate)),
        );
        const slowness = (forecast.cycles + PACE.startUpTicks * (steps.length + 1)) ** brief.haste;
        return { parent, feeds, operation, cost: parent.cost + cheapest, rest, slowness };
      });
    });
  }

  /** Analyses proposals, the most promising first, until it has so many good states. */
  private best(
    proposals: readonly RankedProposal[],
    count: number,
    left: number,
    accepts: (flowsheet: PartialFlowsheet) => boolean,
  ): FlowsheetNode[] {
    const states = new Map<string, FlowsheetNode>();
    const limit = this.budget.evaluations + count * FLOWSHEETS.effortForEachState;
    for (const proposal of proposals) {
      if (states.size >= FLOWSHEETS.surplus * count || this.budget.evaluations > limit || this.budget.isExhausted)
        break;
      for (const state of this.statesFrom(proposal, left)) {
        const key = proposal.rest === 0 ? flowsheetKey(state.flowsheet) : openStreamsKey(state.flowsheet);
        if (state.value < (states.get(key)?.value ?? Infinity) && accepts(state.flowsheet)) states.set(key, state);
      }
    }
    return [...states.values()].sort((a, b) => a.value - b.value).slice(0, count);
  }

  private statesFrom(
    { proposal: { parent, feeds, operation }, rest, handicap }: RankedProposal,
    left: number,
  ): FlowsheetNode[] {
    const { operations } = this;
    const ticks = this.timekeeper.analysed(operation);
    const works = cached(this.works, operation, () => new Map<ReactorSpec, number>());
    const choices = this.factory
      .reactorsFor(parent.flowsheet, feeds)
      .map((choice) => ({
        ...choice,
        operation,
        ticks,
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
        const given = this.givenStep(operation);
        const [inlet, outlet] = given?.type === step.spec.type ? firstZonesIn(given, operation) : [0, 0];
        const firstZones = step.preset !== null && step.spec.reactor.hasOmega ? [0, 1] : [outlet];
        return firstZones.flatMap((zone) => {
          const flowsheet = extended(parent.flowsheet, step, feeds, sent, inlet, zone);
          if (flowsheet === null) return [];
          const slowness = this.brief.haste > 0 ? this.cyclesOf(flowsheet, left) ** this.brief.haste : 1;
          return {
            flowsheet,
            cost,
            value: (cost + (rest || dumpCost(this.dumpedBy(flowsheet)))) * slowness * handicap,
          };
        });
      })
      .filter(({ flowsheet: { steps, streams } }) => {
        const { preset, outlets } = steps[steps.length - 1];
        const leavingBy = (zone: number): Stream | undefined =>
          streams[outlets.find((each) => each.zone === zone)?.stream ?? -1];
        return (preset?.connections ?? []).every((pipe, zone) => this.suits(leavingBy(zone), pipe));
      });
  }

  /** Whether a stream, or none at all, may go where a fixed pipe leads. */
  private suits(stream: Stream | undefined, pipe: Connection): boolean {
    const output = this.factory.outputs.find(({ plot }) => plot === pipe.to?.plot);
    if (output !== undefined) return stream !== undefined && carriesOnly(stream.mix, output.species);
    return !pipe.fixed || pipe.to !== null || stream === undefined;
  }
}

/** The best first. Each is handicapped by how many better ones make the same, so that variants of one step cannot fill a beam. */
function ranked(proposals: readonly Proposal[], greed: number, variety: number): RankedProposal[] {
  const byValue = (a: RankedProposal, b: RankedProposal): number => a.value - b.value;
  const all = proposals.map((proposal) => {
    const rest = greed * proposal.rest;
    return { proposal, rest, handicap: 1, value: (proposal.cost + rest) * proposal.slowness };
  });
  const makers = new Crowding();
  for (const each of all.sort(byValue)) {
    const crowding = each.proposal.operation.mixKeys.reduce((least, key) => Math.min(least, makers.add(key)), Infinity);
    each.handicap = 2 ** (variety * crowding);
    each.value *= each.handicap;
  }
  return all.sort(byValue);
}

/** The open streams after a step, where `others` are those that it does not take. */
function flowsAfter(
  operation: Operation,
  busy: number,
  first: Stream,
  second: Stream | undefined,
  others: readonly Stream[],
): OpenFlow[] {
  const { interval, slowed } = intervalsAfter(operation, busy, first, second);
  const { group, rate } = first;
  const scale = second === undefined ? 1 : (rate * operation.ratio) / second.rate;
  const flows = others.map((stream) => {
    const isJoined = stream.group === second?.group;
    const { mix, source } = stream;
    return {
      mix,
      source,
      interval: slowed(stream),
      group: isJoined ? group : stream.group,
      rate: stream.rate * (isJoined ? scale : 1),
    };
  });
  for (const [outlet, sent] of operation.sent.entries())
    flows.push({ mix: operation.mixes[outlet], source: null, interval: interval / sent, group, rate: rate * sent });
  return flows;
}

/** Equal for flowsheets that have the same steps, in any order. */
export function flowsheetKey({ steps }: PartialFlowsheet): string {
  return String(
    steps.map(({ operation, spec, outlets }) => `${kindOfStep(operation, spec)} ${outlets[0].zone}`).sort(),
  );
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
