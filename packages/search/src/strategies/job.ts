import { type Design, isRandomLevel, RULES, type RulesName, type UnconfirmedRule } from '@waldo/sim';
import { NO_FLAGS, type Standing } from '@waldo/sim/leaderboard';
import { parseDesign, sameScore } from '@waldo/sim/model';
import { annealing, within } from '../anneal/acceptance.js';
import { MetricWalk } from '../anneal/metric-walk.js';
import { TUNING } from '../anneal/tuning.js';
import { wholeCandidate } from '../anneal/whole.js';
import { Budget } from '../core/budget.js';
import { type Find, writeDesign } from '../core/finds.js';
import { levelOf, loaded } from '../core/jobs.js';
import { metricOf } from '../core/metric.js';
import type { Goal } from '../core/options.js';
import { Rng } from '../core/rng.js';
import { FindCollector } from './find-collector.js';
import { timingGains } from './gain.js';
import { STRATEGIES, type StrategyKey } from './index.js';
import { simplified } from './simplify.js';

/** One strategy's short search on one solution. It is plain data, and its reply depends on nothing else. */
export interface OptimizeJob {
  /** The level's code. */
  readonly level: string;
  readonly parent: Find;
  /** Exports of the level's other solutions. */
  readonly donors: readonly string[];
  /** Exports of the given solutions that the parent comes from. Finds differ from the first no more than they must. */
  readonly origins: readonly string[];
  /** The level's frontier. */
  readonly known: readonly Standing[];
  /** Seeds that have exposed precognition on this level before. */
  readonly hardSeeds: readonly number[];
  readonly strategy: StrategyKey;
  readonly goal: Goal;
  /** A formula to go by instead. The finds then include the best by it, if that is better than the parent. */
  readonly metric?: string;
  readonly rules: RulesName;
  /** Whether finds may be precognitive. */
  readonly precognition: boolean;
  /** The most symbols that a find may have. From a parent with more, the job works towards that. */
  readonly maxSymbols?: number;
  readonly seed: string;
  /** It ends when either is spent. See `Budget`. */
  readonly evals: number;
  readonly work: number;
}

export interface JobFind extends Find {
  readonly unconfirmed?: readonly UnconfirmedRule[];
  /** See `timingGains`. */
  readonly timing?: readonly string[];
}

export interface OptimizeReply {
  readonly finds: readonly JobFind[];
  /** The export of another solution with the parent's score, for the next job to start from. */
  readonly drifted: string | null;
  /** The indexes of the donors that it took from. */
  readonly borrowed: readonly number[];
  readonly hardSeeds: readonly number[];
  readonly evals: number;
  readonly work: number;
}

export function runOptimizeJob(job: OptimizeJob): OptimizeReply {
  const { parent } = job;
  const level = levelOf(job);
  const load = (text: string): Design => loaded(parseDesign(text, level));
  const design = load(parent.text);
  const rules = RULES[job.rules];
  const rng = new Rng(job.seed);
  const budget = new Budget(job.evals, job.work);
  const caution = !isRandomLevel(level) ? 'none' : job.precognition ? 'flag' : 'avoid';
  const start = { ...parent, ...wholeCandidate(design, rules, budget) };
  const { maxSymbols = Infinity } = job;
  const mostSymbols = Math.max(maxSymbols, parent.score.symbols);
  // This point covers every solution with too many symbols.
  const tooLong = { score: { cycles: 0, reactors: 0, symbols: mostSymbols + 1 }, flags: NO_FLAGS };
  const goal = parent.score.symbols > maxSymbols ? 'symbols' : job.goal;
  const collector = new FindCollector([...job.known, tooLong], start, caution, job.hardSeeds, rng, budget);
  const isSound = caution === 'avoid' ? collector.isSound.bind(collector) : undefined;
  const byMetric =
    job.metric === undefined || parent.score.symbols > maxSymbols
      ? undefined
      : new MetricWalk(metricOf(job.metric), start, { maxSymbols, isSound }, rng, budget);
  const borrowed = new Set<number>();
  let drifted = null as Design | null;
  let nextNote = job.work / TUNING.job.driftNotes;

  STRATEGIES[job.strategy].search({
    design,
    score: parent.score,
    donors: job.donors.map(load),
    rules,
    goal,
    mostSymbols,
    acceptance: within(mostSymbols, byMetric ?? annealing(goal, parent.score, rng, budget)),
    rng,
    budget,
    collector,
    borrowed: (donor) => void borrowed.add(donor),
    visited(candidate, score, bugged): void {
      byMetric?.visit(candidate, score);
      if (byMetric?.isLevel === false) return;
      if (budget.work < nextNote || bugged !== parent.flags.bugged || !sameScore(score, parent.score)) return;
      nextNote = budget.work + job.work / TUNING.job.driftNotes;
      drifted = candidate.toDesign();
    },
  });

  const keepsDrift = drifted !== null && collector.isSound(wholeCandidate(drifted, rules, budget), parent.score.cycles);
  let loadedOrigins: Design[] | undefined;
  const origins = (): Design[] => (loadedOrigins ??= job.origins.map(load));
  const timingOf = ({ text }: Find): string[] =>
    origins()
      .slice(0, 1)
      .flatMap((origin) => timingGains(origin, load(text), job.rules));
  const simplify = (found: Design, standing: Standing): Design => {
    const isSound = (simpler: Design): boolean =>
      collector.isSound(wholeCandidate(simpler, rules, budget), standing.score.cycles);
    return simplified(found, standing, origins(), isSound);
  };
  const certificates = [byMetric?.certifyBest() ?? [], collector.certifyAll(simplify)].flat();
  return {
    finds: certificates.map(({ find, unconfirmed }) => ({ ...find, unconfirmed, timing: timingOf(find) })),
    drifted: drifted !== null && keepsDrift ? writeDesign(drifted, parent) : null,
    borrowed: [...borrowed],
    hardSeeds: collector.lessons,
    evals: budget.evals,
    work: budget.work,
  };
}
