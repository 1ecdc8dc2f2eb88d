import { type Design, type Level, type Score, writeLevel } from '@waldo/sim';
import {
  type Category,
  categoriesHeld,
  compareStandings,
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
import { writeDesign } from '../core/finds.js';
import type { JobFind } from '../strategies/job.js';
import { Account } from './account.js';
import type { Earned } from './assess.js';
import { expected, type Line, leastOf, newLine, type Parent } from './line.js';
import { MetricRace } from './metric-race.js';
import type { Held, Source, Subject } from './subject.js';
import { KEEPING } from './tuning.js';

/** A new point on a level's frontier, or the best find by a formula. */
export interface Discovery extends JobFind {
  readonly sources: readonly Source[];
  /** Its value, where the search goes by a formula. Infinity if it has none. */
  readonly metric?: number;
}

/** What came of offering a level a solution. */
interface Admission {
  /** Null where it is only a step on the way: one that leads its line, but is not new. */
  readonly find: Discovery | null;
  readonly overtaken: readonly Discovery[];
}

function pointOf({ score, flags }: Standing): Standing {
  return { score, flags };
}

/** The points of these solutions that no other beats. */
export function frontierOf(solutions: readonly Standing[]): Standing[] {
  return paretoFrontier(solutions.map(pointOf));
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
  readonly race: MetricRace | undefined;
  /** Whether it is to improve given solutions, though none of them may work, and not to solve the level. */
  readonly isGivenAny: boolean;
  readonly failing: Source | undefined;
  parents: Parent[] = [];
  hardSeeds: number[] = [];
  /** Old points and new. A find that rests on an unconfirmed rule is not among them, so it pushes nothing off. */
  points: Standing[];
  private readonly categories: readonly Category[];
  /** The new points, fastest first, and apart from them those that rest on an unconfirmed rule. */
  private confirmed: readonly Discovery[] = [];
  private doubtful: readonly Discovery[] = [];

  /** `given` are the subject's sources that work, with what each has earned. */
  constructor(
    subject: Subject,
    readonly given: ReadonlyMap<Source, Earned>,
    private readonly maxSymbols = Infinity,
    metric?: Metric,
  ) {
    this.race = metric && new MetricRace(metric, maxSymbols);
    this.level = subject.level;
    this.isGivenAny = subject.sources.length > 0;
    this.failing = subject.failing;
    this.code = writeLevel(subject.level);
    const held = [...given].map(([{ design }, earned]) => ({ ...pointOf(earned), author: design.solution.author }));
    const listed = subject.known ?? [];
    this.categories = subject.categories ?? (listed.length > 0 ? levelCategories(this.level) : []);
    const least = listed.length > 1 ? leastOf(listed) : null;
    // A list may be a player's own. Unless both waldos carry in some given solution, a new design can be much faster.
    const isHoned = [...given.keys()].some(({ design }) => bothCarry(design));
    this.records = { cycles: least && isHoned ? least.cycles : 0, symbols: least?.symbols ?? 0 };
    this.before = paretoFrontier([...listed, ...held]);
    this.points = this.before.map(pointOf);
    for (const [source, earned] of given) {
      const parent = this.addParent(
        { ...earned, text: writeDesign(source.design, earned) },
        [source],
        newLine(),
        false,
      );
      this.race?.enter(parent, source.design, this.race.valued(source.design, earned), null);
    }
    this.rank();
  }

  /** The new points, those with too many symbols included. */
  get frontier(): readonly Discovery[] {
    return [...this.confirmed, ...this.doubtful];
  }

  /** The same, and the best find by a formula. */
  get finds(): readonly Discovery[] {
    const { frontier, race } = this;
    return race?.best && !frontier.includes(race.best) ? [race.best, ...frontier] : frontier;
  }

  /** The points that a job on the parent has to add to. */
  toBeat({ line, unconfirmed }: Pick<Parent, 'line' | 'unconfirmed'>): Standing[] {
    if (line.isBehind) return frontierOf(this.parents.filter((each) => each.line === line));
    return unconfirmed.length === 0 ? this.points : [...this.points, ...this.doubtful.map(pointOf)];
  }

  /** One with too many symbols is only a step on the way. */
  isWanted({ score }: Pick<Standing, 'score'>): boolean {
    return score.symbols <= this.maxSymbols;
  }

  /** Whether the solution would be a gain for the line, by its score alone. */
  mayAdmit(found: JobFind, line: Line): boolean {
    return this.race !== undefined || isNewPoint(this.toBeat({ ...found, line }), found) || !this.has(line);
  }

  /** Takes a solution that has been replayed. Null if it is no gain, for the level or for its line. */
  admit(found: JobFind, design: Design, sources: readonly Source[], line: Line): Admission | null {
    const isDoubtful = found.unconfirmed.length > 0;
    const isNew = isNewPoint([...this.points, ...(isDoubtful ? this.doubtful : [])], found);
    const valued = this.race?.valued(design, found);
    const leadsLine = valued ? this.race?.isAhead(valued, line) : this.mayAdmit(found, line);
    if (!isNew && !leadsLine) return null;
    const find = { ...found, sources, ...(valued && { metric: valued.metric }) };
    const earlier = this.finds;
    if (isNew) {
      this.doubtful = [...this.doubtful.filter((each) => !covers(find, each)), ...(isDoubtful ? [find] : [])];
    }
    if (isNew && !isDoubtful) {
      this.know(find);
      this.confirmed = [...this.confirmed.filter((each) => !covers(find, each)), find].sort(compareStandings);
    }
    const parent = this.addParent(find, sources, line, true);
    if (valued) this.race?.enter(parent, design, valued, find);
    this.rank();
    const { finds } = this;
    return { find: finds.includes(find) ? find : null, overtaken: earlier.filter((each) => !finds.includes(each)) };
  }

  /** Counts a point as known, so that nothing that it covers is a find. */
  know(standing: Standing): void {
    this.points = paretoFrontier([...this.points, pointOf(standing)]);
  }

  learnSeeds(seeds: readonly number[]): void {
    this.hardSeeds = [...new Set([...seeds, ...this.hardSeeds])].slice(0, KEEPING.hardSeeds);
  }

  retire(parent: Parent): void {
    this.parents = this.parents.filter((other) => other !== parent);
    if (!this.has(parent.line)) this.race?.forget(parent.line);
  }

  /** A find that rests on an unconfirmed rule takes none. */
  categoriesOf(find: Discovery): Category[] {
    const points = [...this.points.filter((point) => !covers(find, point)), find];
    return this.confirmed.includes(find) ? categoriesHeld(find, points, this.categories) : [];
  }

  /** Whether a gain on it in this measure would be a record. */
  holdsRecord(standing: Standing, measure: keyof Score): boolean {
    const point = this.points.find((each) => sameStanding(each, standing));
    const named = this.categories.filter((category) => leadingMeasures(category).includes(measure));
    return point !== undefined && categoriesHeld(point, this.points, named).length > 0;
  }

  private has(line: Line): boolean {
    return this.parents.some((parent) => parent.line === line);
  }

  private addParent(found: Omit<JobFind, 'timing'>, sources: readonly Source[], line: Line, isFind: boolean): Parent {
    const { score, flags, text, unconfirmed } = found;
    const parent: Parent = {
      ...{ score, flags, text, unconfirmed, sources, line, isFind },
      account: new Account(),
      leads: true,
      unsuited: new Set(),
    };
    this.parents.push(parent);
    return parent;
  }

  private rank(): void {
    const { race, parents } = this;
    const isBeaten = (parent: Parent, rivals: readonly Standing[]): boolean =>
      rivals.some((rival) => dominates(rival, parent));
    const lines = [...new Set(parents.map(({ line }) => line))].map((line) => ({
      line,
      own: parents.filter((parent) => parent.line === line),
    }));
    for (const { line, own } of lines) {
      line.least = leastOf(own);
      line.isBehind = !race && own.every((parent) => isBeaten(parent, this.points));
      for (const parent of own) {
        // By a formula, finds of one score can follow each other, and only the leader of a line must stay.
        const isPassed = isBeaten(parent, line.isBehind ? own : this.points) || (race !== undefined && parent.isFind);
        parent.leads = !isPassed || race?.leads(parent) === true;
      }
    }
    const passed = parents.filter(({ leads, isFind }) => isFind && !leads);
    for (const parent of passed.slice(0, -KEEPING.overtaken)) this.retire(parent);
    // Planned solutions keep coming, so only the lines that come nearest to some end of the frontier stay.
    const best = (measure: keyof Score): number => Math.min(...parents.map(({ score }) => score[measure]));
    const lag = (own: readonly Parent[]): number =>
      Math.min(
        ...own.flatMap((each) => (['cycles', 'symbols'] as const).map((end) => expected(each, end) / best(end))),
      );
    const trailing = lines.filter(
      ({ line, own }) =>
        line.prospect !== null && (race ? !own.some(({ text }) => text === race.best?.text) : line.isBehind),
    );
    for (const { own } of trailing.sort((a, b) => lag(a.own) - lag(b.own)).slice(KEEPING.linesBehind)) {
      for (const parent of own) this.retire(parent);
    }
  }
}
