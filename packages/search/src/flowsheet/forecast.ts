// What it will take to finish a flowsheet, judged by its open streams alone.
import { bondWork } from '../chemistry/mapping.js';
import { type NuclearTools, obtainable } from '../chemistry/nuclear.js';
import type { Reactions } from '../chemistry/reactions.js';
import type { Species } from '../chemistry/species.js';
import { WORK } from '../chemistry/work.js';
import type { Effort } from '../core/budget.js';
import { cached, mix, sum } from '../core/hash.js';
import type { Rng } from '../core/rng.js';
import { carriesOnly, type Factory, type Target } from './factory.js';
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

interface Forecast {
  /** The evaluations that planning the other steps will take. 0 if all targets are served, and Infinity if they cannot be. */
  readonly cost: number;
  /** The cycles of the whole, but for its start-up. */
  readonly cycles: number;
}

type UsableFlow = Flow & { readonly mix: Mix };

function isUsable(flow: Flow): flow is UsableFlow {
  return flow.mix !== null;
}

/** The least work of making a target in one reactor, and from which streams; and the fewest ticks for each, by any way. */
interface Making {
  work: number;
  feeds: readonly Flow[];
  ticks: number;
}

export class Forecaster {
  private readonly caution: number;
  private readonly thrift: number;
  private readonly elements = new Map<number, ReadonlySet<number>>();

  constructor(
    private readonly factory: Factory,
    private readonly reactions: Reactions,
    private readonly tools: NuclearTools,
    rng: Rng,
    private readonly effort: Effort,
  ) {
    this.caution = rng.magnitude(...PACE.caution);
    this.thrift = rng.magnitude(...PACE.thrift);
  }

  /** With these open streams, the counters that no earlier stream can pass, and so many reactors left. */
  after(open: readonly Flow[], counters: readonly Target[], left: number): Forecast {
    const { factory, tools } = this;
    this.effort.evaluations += FLOWSHEETS.proposalCost;
    const usable = open.filter(isUsable);
    let free = [...usable];
    let cycles = 0;
    const missing = factory.outputs.filter(({ species, quota }) => {
      const serving = free.findLastIndex(({ mix }) => carriesOnly(mix, species));
      if (serving >= 0) cycles = Math.max(cycles, quota * free.splice(serving, 1)[0].interval);
      return serving < 0;
    });
    const supply = ticksToSupply(usable, factory.outputs, tools.fuser || tools.splitter);
    missing.push(...counters.filter(({ species }) => !usable.some(({ mix }) => carriesOnly(mix, species))));
    if (missing.length === 0) return { cost: 0, cycles };
    if (left < Math.max(Math.ceil(missing.length / 2), factory.outputs.length - usable.length))
      return { cost: Infinity, cycles };
    const waste = Math.max(0, open.length - usable.length - factory.recyclerInlets.length);
    const works = missing.map(({ species, quota }) => {
      const any = this.making(species, usable, left / missing.length);
      const isFree = any.feeds.length > 0 && any.feeds.every((feed) => free.includes(feed as UsableFlow));
      const own = isFree ? any : this.making(species, free, 1);
      cycles = Math.max(cycles, quota * any.ticks);
      if (own.work > any.work + FLOWSHEETS.sharingWork) return any.work + FLOWSHEETS.sharingWork;
      free = free.filter((flow) => !own.feeds.includes(flow));
      return own.work;
    });
    return { cost: (waste * FLOWSHEETS.dumpCost) / 2 + spreadOver(left, works), cycles: Math.max(cycles, supply) };
  }

  /** For its ticks, the work is shared among so many reactors. */
  private making(target: Species, flows: readonly UsableFlow[], reactors: number): Making {
    const best: Making = { work: Infinity, feeds: [], ticks: Infinity };
    const periodOf = (work: number): number =>
      this.caution * likelyPeriod((work - PACE.handlingWork) / reactors + PACE.handlingWork);
    for (let index = 0; index < flows.length; index++) {
      for (let partner = index; partner < flows.length; partner++) {
        const [first, second] = [flows[index], flows[partner]];
        for (let third = partner + 1; reactors > 1 && index < partner && third < flows.length; third++) {
          const feeds = [first, second, flows[third]];
          if (feeds.some((feed) => feed.mix.length > 1)) continue;
          const parts = feeds.map((feed) => feed.mix[0].species);
          const work = PACE.handlingWork + this.reactions.gatheringWork(target, parts);
          if (work === Infinity) continue;
          if (work < best.work) [best.work, best.feeds] = [work, feeds];
          best.ticks = Math.min(best.ticks, Math.max(periodOf(work), ...feeds.map(({ interval }) => interval)));
        }
        const handling =
          FLOWSHEETS.sortingWork * (first.mix.length - 1) +
          (first === second ? 0 : FLOWSHEETS.sortingWork * (second.mix.length - 1) + 1);
        for (const one of first.mix) {
          for (const other of second.mix) {
            for (const way of this.reactions.waysTo(target, one.species, other.species)) {
              const work = way.work + handling;
              if (work < best.work) [best.work, best.feeds] = [work, [first, second]];
              const waiting = this.thrift * Math.max(way.first * first.interval, way.second * second.interval);
              if (waiting < best.ticks) best.ticks = Math.min(best.ticks, Math.max(waiting, periodOf(work)));
            }
          }
        }
      }
    }
    if (best.work < Infinity || !this.canMake(target, flows)) return best;
    // It takes more streams than those, or more molecules than one reactor is given.
    const work =
      bondWork(target.graph, WORK.join) + target.graph.elements.length * WORK.input + FLOWSHEETS.gatheringWork;
    return { work, feeds: [], ticks: periodOf(work) };
  }

  private canMake({ graph }: Species, flows: readonly UsableFlow[]): boolean {
    const species = flows.flatMap((flow) => flow.mix.map((kind) => kind.species));
    const key = species.reduce((hash, { id }) => sum(hash, mix(id, 0)), 0);
    const elements = cached(this.elements, key, () =>
      obtainable(
        species.flatMap((each) => each.graph.elements),
        this.tools,
      ),
    );
    return graph.elements.every((element) => elements.has(element));
  }
}
