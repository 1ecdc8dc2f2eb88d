// A campaign on given solutions, whose finds are told as edits to those.
import type { Level } from '@waldo/sim';
import type { Standing } from '@waldo/sim/leaderboard';
import * as v from 'valibot';
import { LOCKS, Locks } from '../core/locks.js';
import { checkOptions, LISTENER } from '../core/options.js';
import { CAMPAIGN_OPTIONS, Campaign, type CampaignOptions, type CampaignProgress } from './campaign.js';
import { type Improvement, improvementOf, type RankedImprovement } from './improvement.js';
import { type Discovery, frontierOf, type LevelState } from './level-state.js';
import type { Milestone, Seat } from './seat.js';
import type { Held, Subject } from './subject.js';

/** With neither budget, the search goes on until the signal. Finds may be precognitive unless `precognition` is false. */
export interface OptimizeOptions extends CampaignOptions {
  /** Is given each find as it comes. */
  readonly onFind?: (find: RankedImprovement) => void;
  /** Is given each find that a later one has pushed off the frontier, after that one. */
  readonly onOvertaken?: (find: Improvement) => void;
  /** Is called after each job, and at least once a second. */
  readonly onProgress?: (progress: OptimizeProgress) => void;
}

export interface OptimizeProgress extends CampaignProgress {
  /** New points on the frontiers as they stand. */
  readonly finds: number;
}

/** What became of one level's formula. */
export interface MetricReport {
  /** The best value among the given solutions. Null if none has one. */
  readonly before: number | null;
  /** The find with the best value, if that is better still. It need not be a frontier point. */
  readonly best: Improvement | null;
}

/** What became of one level. */
export interface LevelReport {
  readonly level: Level;
  readonly before: readonly Held[];
  readonly after: readonly Standing[];
  /** The new points of `after`, and the best find by a formula. */
  readonly finds: readonly RankedImprovement[];
  /** Where known entries beat all that was found: the frontier of that. */
  readonly reached?: readonly Standing[];
  /** Where the search went by a formula. */
  readonly metric?: MetricReport;
  /** The least of each measure among the given solutions and the finds, each time that it changed. */
  readonly history: readonly Milestone[];
}

export interface OptimizeReport extends OptimizeProgress {
  readonly levels: readonly LevelReport[];
}

const SUBJECTS = v.array(
  v.object({ level: v.object({}), sources: v.array(v.object({ design: v.object({ level: v.object({}) }) })) }),
);

const IMPROVEMENTS = new WeakMap<Discovery, Improvement>();

function described(find: Discovery, state: LevelState): Improvement {
  const improvement = IMPROVEMENTS.get(find) ?? improvementOf(find, state);
  IMPROVEMENTS.set(find, improvement);
  return improvement;
}

function ranked(find: Discovery, state: LevelState): RankedImprovement {
  return {
    ...described(find, state),
    categories: state.categoriesOf(find),
    ...(state.race && { isBest: state.race.best === find }),
  };
}

function wantedIn(state: LevelState): Discovery[] {
  return state.finds.filter((find) => state.isWanted(find));
}

function reportOn({ state, history }: Seat): LevelReport {
  const { level, before, parents, points, race } = state;
  return {
    level,
    before,
    history,
    after: frontierOf([...[...points, ...state.frontier].filter((point) => state.isWanted(point)), ...before]),
    finds: wantedIn(state).map((find) => ranked(find, state)),
    ...(parents.length > 0 && parents.every(({ line }) => line.isBehind) && { reached: frontierOf(parents) }),
    ...(race && {
      metric: { before: race.before === Infinity ? null : race.before, best: race.best && described(race.best, state) },
    }),
  };
}

/** Improves solutions, level by level. */
export async function optimize(subjects: readonly Subject[], options: OptimizeOptions = {}): Promise<OptimizeReport> {
  if (!v.is(SUBJECTS, subjects)) throw new TypeError('optimize takes a list of { level, sources: [{ design, path }] }');
  checkOptions(options, { ...CAMPAIGN_OPTIONS, onFind: LISTENER, onOvertaken: LISTENER, locks: LOCKS });
  new Locks(options.locks).check(subjects.flatMap(({ sources }) => sources.map(({ design }) => design)));
  const seats = (): Seat[] => campaign.seats.filter((seat) => seat !== undefined);
  const progress = (): OptimizeProgress => ({
    ...campaign.progress(),
    finds: seats().reduce((count, { state }) => count + wantedIn(state).length, 0),
  });
  const campaign: Campaign = new Campaign(subjects, options, {
    found: (find, state) => options.onFind?.(ranked(find, state)),
    overtaken: (find, state) => options.onOvertaken?.(described(find, state)),
    progressed: () => options.onProgress?.(progress()),
    isDone: ({ isGivenAny }) => !isGivenAny,
  });
  await campaign.run();
  return { ...progress(), levels: seats().map(reportOn) };
}
