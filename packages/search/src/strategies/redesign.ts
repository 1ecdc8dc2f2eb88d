// Plans the busiest reactor of a solution anew with the periodic beam, again and again.
import * as v from 'valibot';
import { polish } from '../anneal/anneal.js';
import type { WalkContext } from '../anneal/context.js';
import { wholeCandidate } from '../anneal/whole.js';
import type { Redesigned } from '../periodic/attempt.js';
import { EXPERIENCE, type Experience, merged, noExperience } from '../periodic/experience.js';
import { Portfolio } from '../periodic/portfolio.js';
import { PERIODIC } from '../periodic/tuning.js';
import { Workshop } from '../periodic/workshop.js';
import { loadsOf } from '../reactor/loads.js';
import { reactorsOf } from '../reactor/testbed.js';
import type { JobContext, Learner, Strategy } from './strategy.js';
import { REDESIGN, SHARES } from './tuning.js';

const { slowest, polishWithin, polishSize, focus, leastLoad, mostTasks } = REDESIGN;

/** The greatest load among the reactors that have no workshop. No beam can make the whole faster than they are. */
function fixedLoad({ design, rules, budget }: WalkContext, workshops: readonly (Workshop | null)[]): number {
  if (!workshops.includes(null)) return 0;
  const loads = loadsOf(design, PERIODIC.recordedTicks, rules, budget);
  return Math.max(...loads.filter((_, index) => workshops[index] === null));
}

function run(job: JobContext, known: readonly Experience[]): Experience[] {
  const context = job.fromParent();
  const { design, donors, rules, locks, goal, rng, budget, collector, mostSymbols } = context;
  const workshops = reactorsOf(design).map((reactor, index) =>
    locks.partsOf(design, reactor).waldos.includes(true) ? null : Workshop.for(design, index, rules, budget, job.cache),
  );
  const isThrifty = goal !== 'cycles' || mostSymbols < Infinity;
  const others = design.level.kind === 'research' ? donors : [];
  const portfolios = workshops.flatMap((workshop) => {
    if (workshop === null) return [];
    const experience = known.find(({ key }) => key === workshop.key) ?? noExperience(workshop.key);
    return new Portfolio(workshop, experience, others, isThrifty, rng, budget);
  });
  const floor = portfolios.length === 0 ? Infinity : leastLoad * fixedLoad(context, workshops);
  const isAlone = workshops.length === 1;
  if (isAlone && !isThrifty) portfolios.at(0)?.adopt();
  let { score } = context;

  const take = (portfolio: Portfolio, found: Redesigned): void => {
    if (!locks.allow(design, found.design)) return;
    const candidate = wholeCandidate(found.design, rules, budget);
    const isClose = found.score.cycles <= polishWithin * score.cycles;
    if (isClose && !collector.isSound(candidate, found.score.cycles)) return;
    const isFind = collector.offer(candidate, found.score, false);
    context.visited(candidate, found.score, false);
    if (!isClose) return;
    if (isFind || isAlone || found.score.symbols > mostSymbols) polish({ ...context, ...found }, goal, polishSize);
    if (found.score.symbols > mostSymbols) return;
    // Where two reactors are equally slow, making one of them faster gains nothing yet.
    if (found.score.cycles >= score.cycles && found.period >= portfolio.period) return;
    score = found.score;
    portfolio.adopt(found.period);
    for (const { workshop } of portfolios) workshop.rebase(found.design);
  };

  while (!budget.isSpent) {
    const busiest = Math.max(...portfolios.map(({ load }) => load));
    if (busiest < floor) break;
    const portfolio = rng.weighted(portfolios, ({ load }) => (load / busiest) ** focus);
    const earlier = isAlone ? null : portfolio.transplant(Math.floor(polishWithin * score.cycles));
    const found = earlier ?? portfolio.next(Math.floor(slowest * score.cycles), portfolio.load === busiest);
    if (found !== null) take(portfolio, found);
  }
  return portfolios.map(({ experience }) => experience);
}

/** Every job is told all that is known of the level's reactors, since only it can tell which tasks its parent has. */
class Redesigner implements Learner<readonly Experience[], Experience[], Experience[]> {
  /** The task that was last worked on comes first. */
  constructor(public memory: Experience[]) {}

  order(): { order: readonly Experience[] } {
    return { order: this.memory };
  }

  learn(_: readonly Experience[], lesson: Experience[]): void {
    for (const experience of lesson) {
      const earlier = this.memory.find(({ key }) => key === experience.key) ?? noExperience(experience.key);
      const others = this.memory.filter((each) => each !== earlier);
      this.memory = [merged(earlier, experience), ...others].slice(0, mostTasks);
    }
  }
}

export const redesign: Strategy<readonly Experience[], Experience[], Experience[]> = {
  share: (_, aim) => SHARES.redesign[aim],
  // A drawing that leaves another reactor's bug in use does not count.
  takes: ({ score, flags }, { kind }) => score.symbols > 0 && (kind === 'research' || !flags.bugged),
  hasBeams: true,
  donorChance: 0.3,
  ends: { pareto: 1, cycles: 4 },
  run,
  learning: {
    memory: v.array(EXPERIENCE),
    lesson: v.array(EXPERIENCE),
    open: (_, saved) => new Redesigner(saved ?? []),
  },
};
