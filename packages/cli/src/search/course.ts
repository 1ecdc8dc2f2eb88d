// The course of a campaign: what tells a user whether more time would help.

import type { CampaignProgress, Milestone } from '@waldo/search';
import type { Level, Score } from '@waldo/sim';
import { MEASURES } from '@waldo/sim/model';
import { inputBound } from '@waldo/sim/profile';
import { counted, grouped } from '@waldo/sim/text';
import { historyChart, type Trend } from '@waldo/viewer';
import { type Row, table } from '../terminal/table.js';
import { safeText } from '../terminal/terminal.js';
import { metricText } from './metric-report.js';

export function clock(seconds: number): string {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const padded = (count: number): string => String(count).padStart(2, '0');
  return hours > 0 ? `${hours}:${padded(minutes)}:${padded(rest)}` : `${minutes}:${padded(rest)}`;
}

/** The last milestone that beat the one before it. A resumed run adds one that need not, if its formula or inputs differ. */
function lastGainIn(history: readonly Milestone[]): Milestone | null {
  const isGain = (milestone: Milestone, index: number): boolean =>
    index === 0
      ? milestone.evaluations > 0
      : [...MEASURES, 'metric' as const].some(
          (measure) => (milestone[measure] ?? Infinity) < (history[index - 1][measure] ?? -Infinity),
        );
  return history.findLast(isGain) ?? null;
}

/** The best so far on the level that gained last, and how long ago that was. Nothing before any level has a solution. */
export function latestGain({ histories, total }: CampaignProgress): string[] {
  const ends = histories.flatMap(({ level, history }) =>
    history.slice(-1).map((best) => ({ level, best, since: lastGainIn(history) ?? history[0] })),
  );
  const latest = ends.sort((a, b) => a.since.evaluations - b.since.evaluations).at(-1);
  if (latest === undefined) return [];
  const { cycles, symbols, metric } = latest.best;
  const { evaluations, seconds } = latest.since;
  const best = metric === undefined ? `${counted(cycles, 'cycle')}, ${counted(symbols, 'symbol')}` : metricText(metric);
  const where = histories.length > 1 ? ` on ${safeText(latest.level.name)}` : '';
  const age =
    seconds === undefined ? counted(total.evaluations - evaluations, 'evaluation') : clock(total.seconds - seconds);
  return [`best ${best}${where}, ${evaluations === 0 ? `no gain in ${age}` : `last gain ${age} ago`}`];
}

function least(scores: readonly Score[]): Score | null {
  const [cycles, reactors, symbols] = MEASURES.map((measure) => Math.min(...scores.map((score) => score[measure])));
  return scores.length === 0 ? null : { cycles, reactors, symbols };
}

function valuesOf({ evaluations, seconds, ...values }: Milestone): Omit<Milestone, 'evaluations' | 'seconds'> {
  return values;
}

interface LevelCourse {
  readonly level: Level;
  readonly history: readonly Milestone[];
  readonly best: Milestone;
  /** The least of each measure in a list of records, where one is at hand. */
  readonly record: Score | null;
  /** The fewest cycles that the inputs' rates allow. */
  readonly bound: number | null;
  /** Null while the best is what was given. */
  readonly gain: Milestone | null;
}

/** The account of a campaign that has ended. */
export class CourseReport {
  private readonly levels: readonly LevelCourse[];
  /** A repeatable run counts in evaluations, and so does one that goes on from such a run. */
  private readonly unit: 'seconds' | 'evaluations';

  constructor(
    private readonly progress: CampaignProgress,
    private readonly isRepeatable: boolean,
    recordsOf: (level: Level) => readonly Score[] = () => [],
  ) {
    this.levels = progress.histories
      .filter(({ history }) => history.length > 0)
      .map(({ level, history }) => ({
        level,
        history,
        best: history[history.length - 1],
        record: least(recordsOf(level)),
        bound: inputBound(level)?.cycles ?? null,
        gain: lastGainIn(history),
      }));
    const isTimed = this.levels.every(({ history }) => history.every(({ seconds }) => seconds !== undefined));
    this.unit = isTimed && !isRepeatable ? 'seconds' : 'evaluations';
  }

  /** The fields for the last line of `--json`. */
  json(only?: Level): object {
    const timed = <Timed extends { readonly seconds?: number }>({ seconds, ...rest }: Timed): object =>
      this.isRepeatable ? rest : { ...rest, seconds };
    const courses = this.levels
      .filter(({ level }) => only === undefined || level === only)
      .map(({ level, history, best, record, bound, gain }) => ({
        level: level.name,
        start: valuesOf(history[0]),
        best: valuesOf(best),
        record,
        bound,
        lastGain: gain && timed({ evaluations: gain.evaluations, seconds: gain.seconds }),
      }));
    return { courses, strategies: this.progress.strategies.map(timed) };
  }

  /** A table of the levels and one of the strategies. Nothing where no job was run. */
  text(): string[] {
    if (this.progress.strategies.length === 0) return [];
    const effort = this.isRepeatable ? 'Evaluations' : 'Time';
    const strategies = this.progress.strategies.map(({ name, seconds, evaluations, finds }) => [
      name,
      this.isRepeatable ? evaluations : clock(seconds),
      finds,
    ]);
    return [...(this.levels.length > 0 ? [this.levelTable()] : []), table(['Strategy', effort, 'Finds'], strategies)];
  }

  /** An SVG for each level that has a solution. */
  charts(): { level: Level; chart: string }[] {
    const { unit } = this;
    return this.levels.map(({ level, history, best, record }) => {
      const measures = best.metric === undefined ? (['cycles', 'symbols'] as const) : (['metric'] as const);
      const trends = measures.map(
        (measure): Trend => ({
          name: measure,
          steps: history.flatMap(({ [unit]: at = 0, [measure]: value }) => (value === undefined ? [] : { at, value })),
          record: measure === 'metric' ? undefined : record?.[measure],
        }),
      );
      return { level, chart: historyChart(level.name, trends, this.progress.total[unit], unit) };
    });
  }

  private moment({ evaluations, seconds = 0 }: Pick<Milestone, 'evaluations' | 'seconds'>): string {
    return this.unit === 'seconds' ? clock(seconds) : grouped(evaluations);
  }

  private levelTable(): string {
    const hasReactors = this.levels.some(({ level }) => level.kind !== 'research');
    const measures = MEASURES.filter((measure) => hasReactors || measure !== 'reactors');
    const figures = (values: (Score & { readonly metric?: number }) | null): string => {
      const metric = values?.metric === undefined ? '' : ` (${metricText(values.metric)})`;
      return values === null ? '' : measures.map((measure) => grouped(values[measure])).join(' / ') + metric;
    };
    const hasRecords = this.levels.some(({ record }) => record !== null);
    const rows = this.levels.map(
      ({ level, history, best, record, bound, gain }): Row => [
        level.name,
        figures(history[0]),
        figures(best),
        ...(hasRecords ? [figures(record)] : []),
        bound ?? '',
        gain === null ? 'none' : this.moment(gain),
      ],
    );
    const headings = ['Level', 'Start', 'Best', ...(hasRecords ? ['Record'] : []), 'Bound', 'Last gain'];
    const length = `${this.moment(this.progress.total)}${this.unit === 'seconds' ? '' : ' evaluations'}`;
    const caption = `The fewest ${measures.join(' / ')} of any solution, after ${length}. The bound is on cycles.`;
    return `${caption}\n${table(headings, rows)}`;
  }
}
