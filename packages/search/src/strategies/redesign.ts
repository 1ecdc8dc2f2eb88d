import type { Design } from '@waldo/sim';
import { wholeCandidate } from '../anneal/whole.js';
import type { Redesigned } from '../periodic/attempt.js';
import { Portfolio } from '../periodic/portfolio.js';
import { PERIODIC } from '../periodic/tuning.js';
import { Workshop } from '../periodic/workshop.js';
import { loadsOf } from '../reactor/loads.js';
import { reactorsOf, type Scored } from '../reactor/testbed.js';
import { polish } from './anneal.js';
import type { JobContext, Strategy } from './strategy.js';

const { slowest, polishWithin, polishWork, focus, leastWork, leastLoad } = PERIODIC.redesign;

/** The greatest load among the reactors that have no workshop. No beam can make the whole faster than they are. */
function fixedLoad(design: Design, { rules, budget }: JobContext, workshops: readonly (Workshop | null)[]): number {
  if (!workshops.includes(null)) return 0;
  const loads = loadsOf(design, PERIODIC.recordedTicks, rules, budget);
  return Math.max(...loads.filter((_, index) => workshops[index] === null));
}

/** The start may be another solution than the job's. */
export function redesignFrom(start: Scored, context: JobContext): void {
  const { design } = start;
  const { donors, rules, goal, rng, budget, collector, mostSymbols } = context;
  const workshops = reactorsOf(design).map((_, index) => Workshop.for(design, index, rules, budget));
  const isThrifty = goal !== 'cycles' || mostSymbols < Infinity;
  const others = design.level.kind === 'research' ? donors : [];
  const portfolios = workshops.flatMap((each) => (each ? new Portfolio(each, others, isThrifty, rng, budget) : []));
  const floor = portfolios.length === 0 ? Infinity : leastLoad * fixedLoad(design, context, workshops);
  let { score } = start;
  let hasFind = false;

  const take = (portfolio: Portfolio, found: Redesigned): void => {
    const candidate = wholeCandidate(found.design, rules, budget);
    const isClose = found.score.cycles <= polishWithin * score.cycles;
    if (isClose && !collector.isSound(candidate, found.score.cycles)) return;
    const isFind = collector.offer(candidate, found.score, false);
    hasFind ||= isFind && (goal !== 'cycles' || found.score.cycles < context.score.cycles);
    context.visited(candidate, found.score, false);
    if (!isClose) return;
    if (isFind || portfolios.length === 1 || found.score.symbols > mostSymbols)
      polish({ ...context, design: found.design, score: found.score }, goal, polishWork);
    if (found.score.symbols > mostSymbols) return;
    // Where two reactors are equally slow, making one of them faster gains nothing yet.
    if (found.score.cycles >= score.cycles && found.period >= portfolio.period) return;
    score = found.score;
    portfolio.adopt(found);
    for (const { workshop } of portfolios) workshop.rebase(found.design);
  };

  // What the beams have learnt ends with the job, so it goes on until it has something to show.
  while (!budget.spent && !(hasFind && budget.work >= leastWork * portfolios.length)) {
    const busiest = Math.max(...portfolios.map(({ load }) => load));
    if (busiest < floor) return;
    const portfolio = rng.weighted(portfolios, ({ load }) => (load / busiest) ** focus);
    const found = portfolio.next(Math.floor(slowest * score.cycles), portfolio.load === busiest);
    if (found !== null) take(portfolio, found);
  }
}

/** Plans the busiest reactor anew with the periodic beam, again and again. */
export const redesign: Strategy = {
  // A drawing that leaves another reactor's bug in use does not count.
  share: ({ kind }, { score, flags }, aim) =>
    score.symbols > 0 && (kind === 'research' || !flags.bugged) ? PERIODIC.redesign.shares[aim] : 0,
  donorChance: 1,
  stretch: PERIODIC.redesign.stretch,
  search: (context) => redesignFrom(context, context),
};
