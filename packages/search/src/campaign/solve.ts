// A campaign on levels that have no solution yet.
import type { Level } from '@waldo/sim';
import { obstacleIn } from '../chemistry/feasibility.js';
import type { Find } from '../core/finds.js';
import type { Valued } from '../core/metric.js';
import { checkOptions, LISTENER, rulesName, SWITCH } from '../core/options.js';
import type { Reach } from '../synthesis/outcome.js';
import { CAMPAIGN_OPTIONS, Campaign, type CampaignOptions, type CampaignProgress } from './campaign.js';
import type { LevelState } from './level-state.js';
import type { Milestone, Seat } from './seat.js';

/** With neither budget it takes 30 seconds for each level. It looks for precognitive solutions only with `precognition`. */
export interface SolveOptions<Report = SolveReport> extends Omit<CampaignOptions, 'locks'> {
  /** Ends the search on a level at its first solution that is not precognitive. */
  readonly stopAtFirst?: boolean;
  /** Gives an earlier search's solutions of a level, to go on from beside those of the checkpoint. */
  readonly earlier?: (level: Level) => readonly Pick<Find, 'text' | 'score'>[];
  /** Is called after each job, and at least once a second. */
  readonly onProgress?: (report: Report) => void;
}

/** What has become of one level. */
export interface SolvedLevel {
  readonly level: Level;
  /** The solutions that no other beats, fastest first. */
  readonly frontier: readonly Find[];
  /** With a `metric`: the best solution by it, which need not be on the frontier. */
  readonly best?: (Find & Valued) | null;
  /** Why the level cannot be solved at all, where that is certain. */
  readonly impossible: string | null;
  /** Why the planner did not search, though the level may have a solution. */
  readonly declined: string | null;
  /** The furthest that any program got. */
  readonly reach: Reach | null;
  /** With `maxSymbols` and no solution within it: the fewest symbols of one that was found. */
  readonly fewestSymbols?: number;
  /** What the search is doing, in a few words. */
  readonly stage?: string;
  /** The least of each measure among its solutions, each time that it changed. */
  readonly history: readonly Milestone[];
}

export interface SolveReport extends SolvedLevel, CampaignProgress {}

export interface SolveAllReport extends CampaignProgress {
  readonly levels: readonly SolvedLevel[];
}

const SOLVE_OPTIONS = { ...CAMPAIGN_OPTIONS, stopAtFirst: SWITCH, earlier: LISTENER };

export const DEFAULT_SECONDS = 30;

export function isPlannable({ kind }: Level): boolean {
  return kind === 'research' || kind === 'production';
}

function findOf({ score, flags, text }: Find): Find {
  return { score, flags, text };
}

function reportOn(level: Level, obstacle: string | null, isLegacy: boolean, seat: Seat | undefined): SolvedLevel {
  // A bug may get round the obstacle, but no first solution is planned with one.
  const impossible = isLegacy ? null : obstacle;
  const nothing = { level, frontier: [], impossible, declined: null, reach: null, history: seat?.history ?? [] };
  if (!isPlannable(level)) return { ...nothing, declined: `the planner does not take ${level.kind} levels` };
  if (isLegacy && obstacle !== null)
    return { ...nothing, declined: `only a legacy bug could solve it, since ${obstacle}` };
  if (seat === undefined || obstacle !== null) return nothing;
  const { state } = seat;
  const { race, parents } = state;
  const frontier = state.frontier.filter((find) => state.isWanted(find)).map(findOf);
  const status = parents.length > 0 ? undefined : seat.status();
  const fewestSymbols = Math.min(...parents.map(({ score }) => score.symbols));
  return {
    ...nothing,
    frontier,
    ...(race && { best: race.best && { ...findOf(race.best), metric: race.best.metric ?? Infinity } }),
    declined: status?.reach === null ? status.obstacle : null,
    reach: status?.reach ?? null,
    ...(frontier.length === 0 && parents.length > 0 && { fewestSymbols }),
    stage: status?.stage ?? 'improving',
  };
}

/** Solves several levels within one budget, which it shares among them by how well each is paying. */
export async function solveAll(
  levels: readonly Level[],
  options: SolveOptions<SolveAllReport> = {},
): Promise<SolveAllReport> {
  checkOptions(options, SOLVE_OPTIONS);
  const obstacles = new Map(levels.map((level) => [level, obstacleIn(level)]));
  const open = levels.filter((level) => isPlannable(level) && obstacles.get(level) === null);
  const seconds = options.seconds ?? (options.evals === undefined ? DEFAULT_SECONDS * open.length : undefined);
  const report = (): SolveAllReport => {
    const { seats } = campaign;
    const reports = levels.map((level) =>
      reportOn(level, obstacles.get(level) ?? null, rulesName(options) === 'legacy', seats[open.indexOf(level)]),
    );
    return { ...campaign.progress(), levels: reports };
  };
  const isSolved = (state: LevelState): boolean =>
    state.frontier.some((find) => state.isWanted(find) && !find.flags.precognitive);
  const campaign: Campaign = new Campaign(
    open.map((level) => ({
      level,
      sources: [],
      earlier: options.earlier?.(level).map(({ text, score }) => ({ text, sources: [], prospect: score })),
    })),
    { ...options, seconds, precognition: options.precognition ?? false },
    {
      progressed: () => options.onProgress?.(report()),
      isDone: (state) => options.stopAtFirst === true && isSolved(state),
    },
  );
  await campaign.run();
  return report();
}

/** Finds solutions of a level from nothing, and keeps looking for better ones until the budget is spent. */
export async function solve(level: Level, options: SolveOptions = {}): Promise<SolveReport> {
  checkOptions(options, SOLVE_OPTIONS);
  const ofOne = ({ levels: [only], ...progress }: SolveAllReport): SolveReport => ({ ...only, ...progress });
  return ofOne(await solveAll([level], { ...options, onProgress: (report) => options.onProgress?.(ofOne(report)) }));
}
