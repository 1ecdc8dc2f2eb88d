// Plans the busiest reactor of a solution anew with the periodic beam, again and again.
import * as v from 'valibot';
import { polish } from '../anneal/anneal.js';
import { wholeCandidate } from '../anneal/whole.js';
import { mergedPace, PACE_FOUND, type Paces } from '../flowsheet/pace.js';
import type { Redesigned } from '../periodic/attempt.js';
import { EXPERIENCE, type Experience, merged, noExperience } from '../periodic/experience.js';
import { Portfolio } from '../periodic/portfolio.js';
import { Workshop } from '../periodic/workshop.js';
import { reactorsOf } from '../reactor/testbed.js';
import { loadOf, paceOf, recordingsOf, runsAtInputPace } from './bottleneck.js';
import { isDueForAssembly, reassemble, reassembleLevel } from './reassembly.js';
import type { JobContext, Learner, Strategy } from './strategy.js';
import { REDESIGN, SHARES } from './tuning.js';

const { slowest, polishWithin, polishSize, focus, leastLoad, mostTasks, mostPaces } = REDESIGN;

/** What a job has learnt, or all of them. Only the reactors of a production level have their paces noted. */
const FINDINGS = v.object({ experiences: v.array(EXPERIENCE), paces: v.record(v.string(), PACE_FOUND) });
type RedesignFindings = v.InferOutput<typeof FINDINGS>;

function run(job: JobContext, known: readonly Experience[]): RedesignFindings {
  const context = job.fromParent();
  const { design, donors, rules, locks, goal, rng, budget, collector, mostSymbols } = context;
  const workshops = reactorsOf(design).map((reactor, index) =>
    locks.partsOf(design, reactor).waldos.includes(true) ? null : Workshop.for(design, index, rules, budget, job.cache),
  );
  const isResearch = design.level.kind === 'research';
  const isThrifty = goal !== 'cycles' || mostSymbols < Infinity;
  const others = isResearch ? donors : [];
  const portfolios = workshops.flatMap((workshop) => {
    if (workshop === null) return [];
    const experience = known.find(({ key }) => key === workshop.key) ?? noExperience(workshop.key);
    return new Portfolio(workshop, experience, others, isThrifty, rng, budget);
  });
  // No beam can make the whole faster than the reactors that have no workshop.
  const fixed = recordingsOf(context, (index) => !isResearch && workshops[index] === null);
  const floor = Math.max(0, ...fixed.map((recording) => leastLoad * loadOf(recording)));
  const efforts = new Map<Portfolio, number>();
  const isAlone = workshops.length === 1;
  if (isAlone && !isThrifty) portfolios.at(0)?.adopt();
  let { score } = context;

  /** Returns whether the job could go on from it. */
  const offer = (found: Redesigned): boolean => {
    if (!locks.allow(design, found.design)) return false;
    const candidate = wholeCandidate(found.design, rules, budget);
    const isClose = found.score.cycles <= polishWithin * score.cycles;
    if (isClose && !collector.isSound(candidate, found.score.cycles)) return false;
    const isFind = collector.offer(candidate, found.score, false);
    context.visited(candidate, found.score, false);
    if (!isClose) return false;
    if (isFind || isAlone || found.score.symbols > mostSymbols) polish({ ...context, ...found }, goal, polishSize);
    return found.score.symbols <= mostSymbols;
  };
  const take = (portfolio: Portfolio, found: Redesigned): void => {
    if (!offer(found)) return;
    // Where two reactors are equally slow, making one of them faster gains nothing yet.
    if (found.score.cycles >= score.cycles && found.period >= portfolio.period) return;
    score = found.score;
    portfolio.adopt(found.period);
    for (const { workshop } of portfolios) workshop.rebase(found.design);
  };

  if (isResearch && portfolios.length === 0) reassembleLevel(job, context);
  const hasRoom = isResearch || !runsAtInputPace(context);
  while (hasRoom && !budget.isSpent) {
    const busiest = Math.max(...portfolios.map(({ load }) => load));
    if (busiest < floor) break;
    const portfolio = rng.weighted(portfolios, ({ load }) => (load / busiest) ** focus);
    const before = budget.evaluations;
    const isFirstTurn = efforts.size === 0;
    // The assembler takes up a whole job.
    if (isFirstTurn && isDueForAssembly(portfolio))
      reassemble(job, context, portfolio, score.cycles, portfolio.load === busiest, (found) => take(portfolio, found));
    const earlier = isAlone ? null : portfolio.transplant(Math.floor(polishWithin * score.cycles));
    const found =
      earlier ??
      (budget.isSpent ? null : portfolio.next(Math.floor(slowest * score.cycles), portfolio.load === busiest));
    if (found !== null) take(portfolio, found);
    efforts.set(portfolio, (efforts.get(portfolio) ?? 0) + budget.evaluations - before);
  }
  const paces = [
    ...portfolios.flatMap((each) => paceOf(each.workshop.recording, each.load, efforts.get(each) ?? 0)),
    ...fixed.flatMap((recording) => paceOf(recording, loadOf(recording), null)),
  ];
  return {
    experiences: portfolios.map(({ experience }) => experience),
    paces: isResearch ? {} : Object.fromEntries(paces),
  };
}

/** Every job is told all that is known of the level's reactors, since only it can tell which tasks its parent has. */
class Redesigner implements Learner<readonly Experience[], RedesignFindings, RedesignFindings> {
  /** The task that was last worked on comes first, and the pace that was last noted comes last. */
  constructor(readonly memory: RedesignFindings = { experiences: [], paces: {} }) {}

  get paces(): Paces {
    return this.memory.paces;
  }

  order(): { order: readonly Experience[] } {
    return { order: this.memory.experiences };
  }

  learn(_: readonly Experience[], { experiences, paces }: RedesignFindings): void {
    const { memory } = this;
    for (const experience of experiences) {
      const earlier = memory.experiences.find(({ key }) => key === experience.key) ?? noExperience(experience.key);
      const others = memory.experiences.filter((each) => each !== earlier);
      memory.experiences = [merged(earlier, experience), ...others].slice(0, mostTasks);
    }
    const older = Object.entries(memory.paces).filter(([signature]) => !(signature in paces));
    const newer = Object.entries(paces).map(([signature, pace]) => [
      signature,
      mergedPace(pace, memory.paces[signature]),
    ]);
    memory.paces = Object.fromEntries([...older, ...newer].slice(-mostPaces));
  }
}

export const redesign: Strategy<readonly Experience[], RedesignFindings, RedesignFindings> = {
  share: (_, aim) => SHARES.redesign[aim],
  // In production, the bug may be in a reactor that is not redesigned, so the find would still be bugged.
  takes: ({ score, flags }, { kind }) => score.symbols > 0 && (kind === 'research' || !flags.bugged),
  hasBeams: true,
  donorChance: 0.3,
  ends: { pareto: 1, cycles: 4 },
  run,
  learning: { memory: FINDINGS, lesson: FINDINGS, open: (_, saved) => new Redesigner(saved) },
};
