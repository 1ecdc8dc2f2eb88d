import { type Design, type Level, type Score, writeLevel } from '@waldo/sim';
import {
  type Category,
  categoriesHeld,
  covers,
  dominates,
  isNewPoint,
  leadingMeasures,
  levelCategories,
  paretoFrontier,
  type Standing,
  sameStanding,
} from '@waldo/sim/leaderboard';
import type { Metric } from '@waldo/sim/metrics';
import { TUNING } from '../anneal/tuning.js';
import { type Find, writeDesign } from '../core/finds.js';
import { Frontier } from '../core/frontier.js';
import { describeGain } from '../strategies/gain.js';
import type { JobFind } from '../strategies/job.js';
import { describeEdits, type Improvement, type RankedImprovement } from './find.js';
import { MetricRace, type MetricReport } from './metric-race.js';
import type { Held, Source, Subject } from './subject.js';
import { SuccessRate } from './success-rate.js';

/** A working solution that jobs can start from: a source, or a find. */
export interface Parent extends Standing {
  readonly state: LevelState;
  /** The solutions that it came from, its parent first. */
  sources: readonly Source[];
  /** Its export, or that of an equal solution to which jobs have drifted from it. */
  text: string;
  readonly success: SuccessRate;
  /** Whether it is on the frontier, or by a formula leads its line. */
  leads: boolean;
  readonly isFind: boolean;
  /** The strategies that have found nothing in it to try. */
  readonly unsuited: Set<string>;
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
}

function bothCarry({ buildings }: Design): boolean {
  return buildings.some(({ instructions }) => {
    const grabs = instructions.filter(({ kind }) => kind === 'grab' || kind === 'grab-drop');
    return new Set(grabs.map(({ colour }) => colour)).size > 1;
  });
}

/** One level's frontier during a campaign, and the solutions that can advance it. */
export class LevelState {
  readonly level: Level;
  readonly code: string;
  readonly before: readonly Held[];
  /** The least of each in the level's list of records, or 0 where that says nothing of what can be done. */
  readonly records: { readonly cycles: number; readonly symbols: number };
  readonly success = new SuccessRate();
  /** For each strategy, how many of its jobs in a row have found nothing here. */
  readonly failures = new Map<string, number>();
  readonly race: MetricRace | undefined;
  parents: Parent[] = [];
  hardSeeds: number[] = [];
  /** Old points and new, without the fields that a job has no use for. */
  points: Standing[];
  private readonly categories: readonly Category[];
  private readonly frontier: Frontier<Improvement>;
  private readonly overtaken: Parent[] = [];

  /** `given` are the subject's sources that work, with what each has earned. */
  constructor(
    subject: Subject,
    private readonly given: readonly (readonly [Source, Standing])[],
    private readonly maxSymbols = Infinity,
    metric?: Metric,
  ) {
    this.race = metric && new MetricRace(metric, maxSymbols);
    this.level = subject.level;
    this.code = writeLevel(subject.level);
    const held = given.map(([{ design }, { score, flags }]) => ({ score, flags, author: design.solution.author }));
    const listed = (subject.known ?? []).map(({ score }) => score);
    this.categories = subject.categories ?? (listed.length > 0 ? levelCategories(this.level) : []);
    const least = (measure: keyof Score): number =>
      listed.length > 1 ? Math.min(...listed.map((score) => score[measure])) : 0;
    // A list may be a player's own. One that is led by a waldo working alone has room for a new design.
    const isHoned = given.some(([{ design }]) => bothCarry(design));
    this.records = { cycles: isHoned ? least('cycles') : 0, symbols: least('symbols') };
    this.before = paretoFrontier([...(subject.known ?? []), ...held]);
    this.points = this.before.map(({ score, flags }) => ({ score, flags }));
    this.frontier = new Frontier(this.before);
    for (const [source, standing] of given) {
      const parent = this.addParent({ ...standing, text: writeDesign(source.design, standing) }, [source], false);
      this.race?.enter(parent, this.race.valued(source.design, standing), null);
    }
    this.rank();
  }

  /** All the new points, those with too many symbols included, and the best find by a formula. */
  get finds(): readonly Improvement[] {
    const best = this.race?.best;
    return best && !this.frontier.finds.includes(best) ? [best, ...this.frontier.finds] : this.frontier.finds;
  }

  /** Whether all that is known beats every solution here. The search then has to climb through points that are not new. */
  get isBehind(): boolean {
    return !this.race && this.parents.every((parent) => this.before.some((entry) => dominates(entry, parent)));
  }

  /** The points that a job has to add to. */
  get toBeat(): Standing[] {
    return this.isBehind ? paretoFrontier(this.parents.map(({ score, flags }) => ({ score, flags }))) : this.points;
  }

  /** Takes a solution that is not new as one to start from, if it is a step towards those that are. */
  climb(found: Find, sources: readonly Source[]): boolean {
    if (!this.isBehind || !isNewPoint(this.toBeat, found)) return false;
    this.addParent(found, sources, true);
    this.rank();
    return true;
  }

  /** One with too many symbols is only a step on the way. */
  isWanted({ score }: Standing): boolean {
    return score.symbols <= this.maxSymbols;
  }

  /**
   * Adds a find that has been replayed, and returns it with those that it overtakes. Null if it is not new. One whose
   * sources are unknown counts as known, and no more. One that only leads its line by a formula is not among `finds`.
   */
  admit(
    found: JobFind,
    design: Design,
    sources: readonly Source[],
  ): { find: Improvement; overtaken: Improvement[] } | null {
    const { score, flags, text, unconfirmed = [], timing = [] } = found;
    const valued = this.race?.valued(design, found);
    if (!isNewPoint(this.points, found) && !(valued && this.race?.isAhead(valued, sources))) return null;
    this.points = paretoFrontier([...this.points, { score, flags }]);
    if (sources.length === 0) return null;
    const beats = this.before.filter((entry) => dominates(found, entry));
    const origin = this.given.find(([source]) => source === sources[0])?.[1] ?? found;
    const find = {
      score,
      gain: describeGain(origin.score, score, timing),
      flags,
      text,
      unconfirmed,
      level: this.level,
      beats,
      ...(valued && { metric: valued.metric }),
      ...describeEdits(design, found, sources),
    };
    const earlier = this.finds;
    this.frontier.add(find);
    const parent = this.addParent(find, sources, true);
    if (valued) this.race?.enter(parent, valued, find);
    this.rank();
    return { find, overtaken: earlier.filter((each) => !this.finds.includes(each)) };
  }

  learnSeeds(seeds: readonly number[]): void {
    this.hardSeeds = [...new Set([...seeds, ...this.hardSeeds])].slice(0, TUNING.campaign.mostHardSeeds);
  }

  retire(parent: Parent): void {
    this.parents = this.parents.filter((other) => other !== parent);
  }

  ranked(find: Improvement): RankedImprovement {
    const points = [...this.points.filter((point) => !covers(find, point)), find];
    const categories = this.frontier.finds.includes(find) ? categoriesHeld(find, points, this.categories) : [];
    return { ...find, categories };
  }

  /** Whether a gain on it in this measure would be a record. */
  holdsRecord(standing: Standing, measure: keyof Score): boolean {
    const point = this.points.find((each) => sameStanding(each, standing));
    const named = this.categories.filter((category) => leadingMeasures(category).includes(measure));
    return point !== undefined && categoriesHeld(point, this.points, named).length > 0;
  }

  report(): LevelReport {
    const finds = this.finds.filter((find) => this.isWanted(find)).map((find) => this.ranked(find));
    const after = paretoFrontier([...this.points.filter((point) => this.isWanted(point)), ...this.before]);
    return {
      level: this.level,
      before: this.before,
      after: after.map(({ score, flags }) => ({ score, flags })),
      finds,
      ...(this.isBehind && this.parents.length > 0 && { reached: this.toBeat }),
      ...(this.race && { metric: this.race.report() }),
    };
  }

  private addParent({ score, flags, text }: Find, sources: readonly Source[], isFind: boolean): Parent {
    const parent = {
      state: this,
      score,
      flags,
      text,
      sources,
      isFind,
      success: new SuccessRate(),
      leads: true,
      unsuited: new Set<string>(),
    };
    this.parents.push(parent);
    return parent;
  }

  private rank(): void {
    const points = this.toBeat;
    for (const parent of this.parents) {
      // By a formula, finds of one score can follow each other, and only the leader of a line must stay.
      const isBeaten = points.some((point) => dominates(point, parent)) || (this.race && parent.isFind);
      if (!parent.leads || !isBeaten || this.race?.leads(parent)) continue;
      parent.leads = false;
      if (parent.isFind) this.overtaken.push(parent);
    }
    const stale = this.overtaken.splice(0, this.overtaken.length - TUNING.campaign.mostOvertaken);
    for (const parent of stale) this.retire(parent);
  }
}
