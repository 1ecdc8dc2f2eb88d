// A campaign on one solution that does not work. It looks for a few edits first, and failing those for a new design.
import { type Building, type Design, declaredFlags, type Edit, type Outcome, type Score } from '@waldo/sim';
import { isBugged, runsOf } from '@waldo/sim/analysis';
import { explainEdits, redesignedReactors } from '@waldo/sim/edits';
import type { Standing } from '@waldo/sim/leaderboard';
import { countSymbols, parseDesign, pointKey } from '@waldo/sim/model';
import * as v from 'valibot';
import { type Find, failedSeeds, writeDesign } from '../core/finds.js';
import { loaded } from '../core/jobs.js';
import { LOCKS, Locks } from '../core/locks.js';
import { checkOptions } from '../core/options.js';
import { editsBetween } from '../repair/nearest.js';
import type { StrategyName } from '../strategies/index.js';
import { Campaign, type CampaignOptions, type CampaignProgress } from './campaign.js';
import { DEFAULT_SECONDS, isPlannable } from './solve.js';
import { REPAIRING } from './tuning.js';

/** With neither budget it takes up to 30 seconds. It ends sooner once a nearer repair is unlikely. */
export interface RepairOptions
  extends Pick<CampaignOptions, 'pool' | 'seconds' | 'evals' | 'seed' | 'signal' | 'locks' | 'author' | 'onProblem'> {
  /** Is called after each job, and at least once a second. */
  readonly onProgress?: (report: RepairReport) => void;
}

/** A solution that completes under current rules, and how it is made from the given one. */
export interface Repair extends Find {
  readonly design: Design;
  readonly edits: readonly Edit[];
  /** The same for a reader, with one line for each reactor that is a new design. */
  readonly changes: readonly string[];
  /**
   * On how many of six other seeds it fails, though it passes the precognition check. Above 0 only if the whole budget
   * found none that holds on all. One that is flagged P is not tried on them.
   */
  readonly failedSeeds: number;
}

export interface RepairReport extends Pick<CampaignProgress, 'evaluations' | 'candidates' | 'seconds' | 'strategies'> {
  /** `rebuilt` where little is left of a reactor, and `unchanged` where the solution works as it is. */
  readonly status: 'repaired' | 'rebuilt' | 'unchanged' | 'failed';
  /** How the given solution's run ends under current rules. */
  readonly before: Outcome;
  /** Its score under legacy rules, where it needs a bug. */
  readonly legacy: Score | null;
  /** Why no repair was looked for, where the solution does not work. */
  readonly declined: string | null;
  /** Null unless it was repaired or rebuilt. */
  readonly repair: Repair | null;
}

interface Mending {
  readonly repair: Repair;
  readonly isRebuilt: boolean;
  /** The share of the given symbols and features that are still in their places. */
  readonly kept: number;
  /** The evaluations that it took to find. */
  readonly foundAt: number;
}

/**
 * What mendings are sorted by, the least first. A repair is nearer the fewer its edits. A new design is nearer the fewer
 * buildings it changes, then the more it keeps, and then the better its score.
 */
function rankOf({ repair: { edits, score, flags, failedSeeds: failed }, isRebuilt, kept }: Mending): number[] {
  const touched = new Set(edits.map((edit) => pointKey('at' in edit ? edit.at : edit.from))).size;
  const distance = isRebuilt
    ? [touched, -Math.floor(REPAIRING.keptGrades * kept), score.cycles * (score.symbols + 1)]
    : [edits.length, 0, 0];
  return [Number(isRebuilt), failed, ...distance, Number(flags.precognitive), score.cycles, score.symbols];
}

function nearer(a: Mending | undefined, b: Mending): Mending {
  if (a === undefined) return b;
  const [first, second] = [a, b].map(rankOf);
  const place = first.findIndex((value, index) => value !== second[index]);
  return second[place] < first[place] ? b : a;
}

function isBarelyDrawn({ spec, instructions }: Building): boolean {
  return spec.role === 'reactor' && countSymbols(instructions) < REPAIRING.barelyDrawn;
}

function shareKept(original: Design, found: Design): number {
  const partsOf = ({ buildings }: Design): string[] =>
    buildings.flatMap(({ x, y, features, instructions }) =>
      [...features, ...instructions].map((part) =>
        String([x, y, part.kind, part.column, part.row, 'colour' in part && part.colour]),
      ),
    );
  const [before, after] = [original, found].map(partsOf);
  return before.filter((part) => after.includes(part)).length / Math.max(1, before.length);
}

function mendingOf(original: Design, { score, flags }: Standing, found: Design, foundAt: number): Mending {
  const edits = editsBetween(original, found);
  const text = writeDesign(found, { score, flags });
  const rebuilt = redesignedReactors(edits, found, REPAIRING.rebuiltAt);
  const design = loaded(parseDesign(text, original.level));
  const repair = {
    failedSeeds: flags.precognitive ? 0 : failedSeeds(found, score, Infinity),
    score,
    flags,
    text,
    design,
    edits,
    changes: explainEdits(edits, original, found, rebuilt),
  };
  return { repair, isRebuilt: rebuilt.length > 0, kept: shareKept(original, found), foundAt };
}

/** No run can show that a sandbox is done, or what a player would do with a Control. */
function whyDeclined({ level }: Design, { outcome }: Outcome): string | null {
  if (level.kind === 'sandbox') return 'a sandbox has no goal to reach';
  return outcome === 'control' ? 'only a player can tell whether a solution with a Control works' : null;
}

/** Makes a solution complete under current rules, with as few edits as it can find. */
export async function repair(design: Design, options: RepairOptions = {}): Promise<RepairReport> {
  if (!v.is(v.object({ level: v.object({}), buildings: v.array(v.unknown()) }), design))
    throw new TypeError('repair takes a design, as validate gives it');
  checkOptions(options, { locks: LOCKS }, ['goal', 'rules', 'metric', 'maxSymbols']);
  new Locks(options.locks).check([design]);
  const { evals } = options;
  const seconds = options.seconds ?? (evals === undefined ? DEFAULT_SECONDS : undefined);
  const runs = runsOf(design);
  const [before, old] = [runs('current'), isBugged(runs) ? runs('legacy') : null];
  const legacy = old?.outcome === 'complete' ? old.score : null;
  const given = { before, legacy, declined: null, repair: null };
  const idle = { ...given, evaluations: 0, candidates: 0, seconds: 0, strategies: [] };
  if (before.outcome === 'complete') return { ...idle, status: 'unchanged' };
  const declined = whyDeclined(design, before);
  if (declined !== null) return { ...idle, status: 'failed', declined };

  const mayForesee = declaredFlags(design.solution).precognitive;
  const isFar = legacy !== null || design.buildings.some(isBarelyDrawn);
  let best: Mending | undefined;
  const offered = (find: Standing, found: Design): void => {
    if (find.flags.bugged || (find.flags.precognitive && !mayForesee)) return;
    best = nearer(best, mendingOf(design, find, found, campaign.progress().evaluations));
  };
  const stage = (): keyof typeof REPAIRING.shares => {
    if (best !== undefined) return best.isRebuilt ? 'rebuilt' : 'repaired';
    const { evaluations, share } = REPAIRING.rebuildAfter[isFar ? 'far' : 'near'];
    const spent = campaign.progress();
    const part = evals === undefined ? spent.seconds / (seconds ?? Infinity) : spent.evaluations / evals;
    return spent.evaluations >= evaluations || part >= share ? 'rebuilding' : 'editing';
  };
  const shares = (strategy: StrategyName): number => {
    const table: Partial<Record<StrategyName, number>> = REPAIRING.shares[stage()];
    if (strategy === 'replan' && !isPlannable(design.level)) return 0;
    // A bugged solution is fully drawn, and its last reactor mostly gets molecules that only the bug can use up.
    if (strategy === 'finish' && legacy !== null) return 0;
    return (table[strategy] ?? 0) * (isFar && strategy === 'repair' ? REPAIRING.far : 1);
  };
  const isDone = (): boolean => {
    if (best === undefined || best.isRebuilt || best.repair.failedSeeds > 0) return false;
    const { times, evaluations } = REPAIRING.lookOn;
    const until = (1 + times) * best.foundAt + evaluations;
    return best.repair.edits.length === 1 || campaign.progress().evaluations > until;
  };
  const report = (): RepairReport => {
    const { checkpoint, total, histories, ...progress } = campaign.progress();
    const status = best === undefined ? 'failed' : best.isRebuilt ? 'rebuilt' : 'repaired';
    return { ...given, ...progress, status, repair: best?.repair ?? null };
  };
  const failing = { design, path: 'the given solution' };
  const campaign: Campaign = new Campaign(
    [{ level: design.level, sources: legacy && design.level.kind === 'research' ? [failing] : [], failing }],
    { ...options, seconds, precognition: mayForesee },
    { offered, shares, isDone, progressed: () => options.onProgress?.(report()) },
  );
  await campaign.run();
  return report();
}
