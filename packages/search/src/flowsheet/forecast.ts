// What it will take to finish a flowsheet, judged by its open streams alone.
import { bondWork } from '../chemistry/mapping.js';
import { type NuclearTools, obtainable } from '../chemistry/nuclear.js';
import { copiesIn, type Reactions, type Way } from '../chemistry/reactions.js';
import type { Species } from '../chemistry/species.js';
import { WORK } from '../chemistry/work.js';
import { bitCount } from '../core/bits.js';
import type { Effort } from '../core/budget.js';
import { cached, mix, sum } from '../core/hash.js';
import type { Rng } from '../core/rng.js';
import { carriesOnly, type Factory, type Stream, type Target } from './factory.js';
import type { Mix } from './operations.js';
import { type Flow, likelyPeriod, ticksToSupply } from './pace.js';
import { FLOWSHEETS, PACE } from './tuning.js';

/** About how many evaluations the planner takes for so much work in one reactor. */
export function difficulty(work: number): number {
  return FLOWSHEETS.leastDifficulty * Math.exp(work / FLOWSHEETS.workScale);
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

/** The cost of filling this share of the room for waste. */
export function dumpCost(share: number): number {
  return FLOWSHEETS.dumpCost * share ** 2;
}

interface Forecast {
  /** The evaluations that planning the other steps will take. 0 if all targets are served, and Infinity if they cannot be. */
  readonly cost: number;
  /** The cycles of the whole, but for its start-up. */
  readonly cycles: number;
}

/** One with no source leaves a step, and is waste unless another takes it. */
export type OpenFlow = Flow & Pick<Stream, 'source' | 'group' | 'rate'>;
type UsableFlow = OpenFlow & { readonly mix: Mix };

function isUsable(flow: OpenFlow): flow is UsableFlow {
  return flow.mix !== null;
}

/** A way to make a target from some flows, which have a bit each. */
interface Making extends Pick<Way, 'work' | 'waste' | 'reactors'> {
  readonly feeds: number;
  /** How many molecules it takes from each of those, in their order. */
  readonly takes: readonly number[];
}

/** The easiest few ways to make a target, and the fewest ticks for each molecule by any. */
interface Makings {
  readonly easiest: readonly Making[];
  readonly ticks: number;
}

function idOf(kinds: Mix): number {
  return kinds.reduce((hash, { species }) => mix(hash, species.id), 0);
}

export class Forecaster {
  private readonly caution: number;
  private readonly thrift: number;
  private readonly realism: number;
  private readonly ways = new Map<number, readonly Way[]>();
  private readonly elements = new Map<number, ReadonlySet<number>>();

  constructor(
    private readonly factory: Factory,
    private readonly reactions: Reactions,
    private readonly tools: NuclearTools,
    /** Without this, every forecast has 0 cycles. */
    private readonly isTimed: boolean,
    rng: Rng,
    private readonly effort: Effort,
  ) {
    this.caution = rng.magnitude(...PACE.caution);
    this.thrift = rng.magnitude(...PACE.thrift);
    this.realism = rng.magnitude(...PACE.realism);
  }

  /** With these open streams, the counters that no earlier stream can pass, and so many reactors left. */
  after(open: readonly OpenFlow[], counters: readonly Target[], left: number): Forecast {
    const { factory, tools } = this;
    this.effort.evaluations += FLOWSHEETS.proposalCost;
    const usable = open.filter(isUsable);
    let [serving, cycles] = [0, 0];
    /** By group, how many molecules a flow with a rate of 1 has to carry. */
    const demands: number[] = [];
    const demand = ({ group, rate }: OpenFlow, molecules: number): void => {
      demands[group] = Math.max(demands[group] ?? 0, molecules / rate);
    };
    const missing = factory.outputs.filter(({ species, quota }) => {
      const flow = usable.findLastIndex(({ mix }, index) => !((serving >> index) & 1) && carriesOnly(mix, species));
      if (flow < 0) return true;
      serving |= 1 << flow;
      demand(usable[flow], quota);
      cycles = Math.max(cycles, quota * usable[flow].interval);
      return false;
    });
    missing.push(...counters.filter(({ species }) => !usable.some(({ mix }) => carriesOnly(mix, species))));
    if (missing.length === 0) return { cost: 0, cycles };
    if (left < Math.max(Math.ceil(missing.length / 2), factory.outputs.length - usable.length))
      return { cost: Infinity, cycles };
    const makings = missing.map(({ species }) => this.makingsOf(species, usable, left, left / missing.length));
    if (makings.some(({ easiest }) => easiest.length === 0)) return { cost: Infinity, cycles };
    const made = usable.reduce((bits, { source }, index) => (source === null ? bits | (1 << index) : bits), 0);
    const chosen = this.choose(makings, serving, made);
    let used = serving;
    const taken = usable.map(() => 0);
    const works = chosen.map(({ work, feeds, takes }, index) => {
      for (let at = 0, nth = 0; feeds >> at > 0; at++) {
        if (!((feeds >> at) & 1)) continue;
        taken[at] += takes[nth++] * missing[index].quota;
        demand(usable[at], taken[at]);
      }
      const shared = bitCount(feeds & used);
      used |= feeds;
      return work + FLOWSHEETS.sharingWork * shared;
    });
    // Where products share a stream, the waste of one may go into the next.
    const isLast = ({ feeds }: Making, index: number): boolean =>
      chosen.every((other, later) => later <= index || (other.feeds & feeds) === 0);
    const wastes = [
      ...open
        .filter((flow) => !isUsable(flow) || ((made & ~used) >> usable.indexOf(flow)) & 1)
        .map(
          ({ group, rate, mix }) => (mix?.[0].species.parts.length ?? 1) * rate * (demands[group] ?? missing[0].quota),
        ),
      ...chosen.map((each, index) => (isLast(each, index) ? each.waste * missing[index].quota : 0)),
    ];
    const lacking = Math.max(0, chosen.reduce((total, { reactors }) => total + reactors, 0) - left);
    const cost = dumpCost(factory.dumped(wastes)) + spreadOver(left, works) * FLOWSHEETS.crowding ** lacking;
    if (!this.isTimed) return { cost, cycles };
    const supply = ticksToSupply(usable, factory.outputs, tools.fuser || tools.splitter);
    const hoped = Math.max(cycles, supply, ...makings.map(({ ticks }, each) => ticks * missing[each].quota));
    const easy = Math.max(hoped, ...open.map(({ group, rate, interval }) => (demands[group] ?? 0) * rate * interval));
    return { cost, cycles: hoped * (easy / hoped) ** this.realism };
  }

  /** A making for each target in turn, so that few flows have to be shared, and few that are `made` are left over. */
  private choose(makings: readonly Makings[], serving: number, made: number): readonly Making[] {
    const wasteWork = this.factory.recyclerInlets.length > 0 ? 0 : FLOWSHEETS.wasteWork;
    const path: Making[] = [];
    let [best, least] = [path, Infinity];
    const visit = (used: number, work: number): void => {
      if (work >= least) return;
      if (path.length === makings.length) {
        const whole = work + wasteWork * bitCount(made & ~used);
        if (whole < least) [best, least] = [[...path], whole];
        return;
      }
      for (const making of makings[path.length].easiest) {
        const more = making.work + wasteWork * making.waste + FLOWSHEETS.sharingWork * bitCount(making.feeds & used);
        path.push(making);
        visit(used | making.feeds, work + more);
        path.pop();
      }
    };
    visit(serving, 0);
    return best;
  }

  /** For its ticks, the work is shared among so many of the reactors that are left. */
  private makingsOf(target: Species, flows: readonly UsableFlow[], left: number, reactors: number): Makings {
    const all: Making[] = [];
    let ticks = Infinity;
    const add = (making: Making, waiting: number): void => {
      if (making.reactors > left || making.work === Infinity) return;
      if (making.feeds !== all.at(-1)?.feeds) all.push(making);
      else if (making.work < all[all.length - 1].work) all[all.length - 1] = making;
      if (!this.isTimed || waiting >= ticks) return;
      const period = this.caution * likelyPeriod((making.work - PACE.handlingWork) / reactors + PACE.handlingWork);
      ticks = Math.min(ticks, Math.max(waiting, period));
    };
    const ids = flows.map(({ mix }) => idOf(mix));
    const whole = [{ species: target, count: 1 }];
    const isPart = flows.map(({ mix }) => left > 1 && mix.length === 1 && copiesIn(whole, mix[0].species) > 0);
    for (let index = 0; index < flows.length; index++) {
      for (let partner = index; partner < flows.length; partner++) {
        const [first, second] = [flows[index], flows[partner]];
        const feeds = (1 << index) | (1 << partner);
        const key = mix(mix(ids[index], index === partner ? 0 : ids[partner]), target.id);
        for (const way of this.ways.get(key) ?? this.listWays(key, target, first, second)) {
          // Two flows from one source come in the ratio of their rates, and what is too much of either is waste.
          const isTied = first !== second && first.group === second.group;
          const time = Math.max(way.first / first.rate, way.second / second.rate);
          const surplus = isTied ? time * (first.rate + second.rate) - way.first - way.second : 0;
          const work = way.work + FLOWSHEETS.sharingWork * Math.min(Math.ceil(surplus - 1e-6), 2);
          const takes = first === second ? [way.first + way.second] : [way.first, way.second];
          const waiting = this.thrift * Math.max(way.first * first.interval, way.second * second.interval);
          add({ feeds, takes, work, waste: way.waste + surplus, reactors: way.reactors }, waiting);
        }
        if (index === partner || !isPart[index] || !isPart[partner]) continue;
        for (let third = partner + 1; third < flows.length; third++) {
          if (!isPart[third]) continue;
          const parts = [first, second, flows[third]].map((feed) => feed.mix[0].species);
          const work = PACE.handlingWork + this.reactions.gatheringWork(target, parts);
          const waiting = Math.max(first.interval, second.interval, flows[third].interval);
          add({ feeds: feeds | (1 << third), takes: [1, 1, 1], work, waste: 0, reactors: 2 }, waiting);
        }
      }
    }
    if (all.length === 0 && this.canMake(target, flows)) {
      // It takes more streams than those, or more molecules than one reactor is given.
      const { graph } = target;
      const work = bondWork(graph, WORK.join) + graph.elements.length * WORK.input + FLOWSHEETS.gatheringWork;
      add({ feeds: 0, takes: [], work, waste: 0, reactors: 2 }, 0);
    }
    return { easiest: all.sort((a, b) => a.work - b.work).slice(0, FLOWSHEETS.waysCompared), ticks };
  }

  /** The ways that take from both flows, or from the one, with the work of sorting their kinds. */
  private listWays(key: number, target: Species, first: UsableFlow, second: UsableFlow): readonly Way[] {
    const isOne = first === second;
    const sorting = FLOWSHEETS.sortingWork * (first.mix.length - 1 + (isOne ? 0 : second.mix.length - 1));
    const ways: Way[] = [];
    for (const one of first.mix)
      for (const other of second.mix)
        for (const way of this.reactions.waysTo(target, one.species, other.species))
          if (isOne || (way.first > 0 && way.second > 0)) ways.push({ ...way, work: way.work + sorting });
    this.ways.set(key, ways);
    return ways;
  }

  private canMake({ graph }: Species, flows: readonly UsableFlow[]): boolean {
    const have = new Set(flows.flatMap((flow) => flow.mix.flatMap(({ species }) => [...species.atoms.keys()])));
    const key = [...have].reduce((hash, element) => sum(hash, mix(element, 0)), 0);
    const elements = cached(this.elements, key, () => obtainable(have, this.tools));
    return graph.elements.every((element) => elements.has(element));
  }
}
