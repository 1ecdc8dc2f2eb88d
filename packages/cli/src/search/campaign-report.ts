// What `waldo optimize` prints.
import type { Improvement, LevelReport, OptimizeProgress, OptimizeReport, RankedImprovement } from '@waldo/search';
import { describeEdit } from '@waldo/sim/edits';
import { type Standing, standingName } from '@waldo/sim/leaderboard';
import { counted, grouped, indented, listed } from '@waldo/sim/text';
import { credited } from '../output/placings.js';
import { unconfirmedNotes } from '../output/verdicts.js';
import { table } from '../terminal/table.js';
import { paint, safeText } from '../terminal/terminal.js';
import { clock, latestGain } from './course.js';
import { bestJson, metricText } from './metric-report.js';

/** More than so many edits are left to the `.edits` file. */
const MOST_EDITS = 12;

export function findJson(find: RankedImprovement, file: string): object {
  const { level, score, flags, edits, beats, categories, unconfirmed } = find;
  const { parent, author } = edits;
  return {
    event: 'find',
    level: level.name,
    file,
    score,
    flags,
    author,
    parent,
    edits: edits.edits.map(describeEdit),
    gain: find.gain,
    redesign: find.redesign,
    metric: find.metric,
    beats,
    categories,
    unconfirmed,
  };
}

export function findText(find: RankedImprovement, file: string): string {
  const { level, edits, changes, beats, categories } = find;

  const merit = [
    ...(find.metric === undefined ? [] : [`Its metric is ${metricText(find.metric)}.`]),
    ...(beats.length > 0
      ? [`It beats ${credited(beats)}.`]
      : find.metric === undefined
        ? ['It is a new trade-off.']
        : []),
    ...(categories.length > 0 ? [`It takes ${listed(categories)}.`] : []),
  ];
  const shown = changes.slice(0, MOST_EDITS);
  if (changes.length > MOST_EDITS) shown.push(`and ${grouped(changes.length - MOST_EDITS)} more`);
  const details = [
    merit.join(' '),
    find.gain,
    ...unconfirmedNotes(find.unconfirmed).map((note) => `It ${note}.`),
    `From ${edits.parent}:`,
    ...shown.map((edit) => indented(edit)),
  ];
  const title = `${paint('green', standingName(find))}  ${paint('bold', safeText(level.name))}  ${paint('dim', safeText(file))}`;
  return `${title}\n${indented(details.map(safeText).join('\n'))}`;
}

function pace({ candidates, seconds }: OptimizeProgress): string {
  return `${counted(Math.round(candidates / Math.max(seconds, 0.001)), 'candidate')} a second`;
}

/** `done` is the share of the budget that is spent. */
export function progressText(progress: OptimizeProgress, done: number): string {
  const left = done > 0 ? `, ${clock(Math.max(progress.seconds / done - progress.seconds, 0))} left` : '';
  return `${[...latestGain(progress), counted(progress.finds, 'find')].join('; ')}${left}, ${pace(progress)}`;
}

export function summaryJson(
  { levels, finds, candidates, evaluations, seconds }: OptimizeReport,
  interrupted: boolean,
  fileOf: (find: Improvement) => string,
): object {
  const improved = levels.filter((level) => level.finds.length > 0);
  const results = improved.map(({ level, finds: points, metric }) => ({
    level: level.name,
    kind: level.kind,
    best: metric?.best && bestJson(metric.best, fileOf(metric.best)),
    finds: points.map((find) => ({
      file: fileOf(find),
      score: find.score,
      flags: find.flags,
      categories: find.categories,
      beats: find.beats,
    })),
  }));
  return {
    event: 'summary',
    levels: levels.length,
    finds,
    candidates,
    evaluations,
    seconds,
    interrupted,
    improved: results,
  };
}

/** How near a search came, where known entries beat all that it found. */
function reachedText({ level, before, reached }: LevelReport): string[] {
  if (reached === undefined) return [];
  const ends = (points: readonly Standing[]): string => {
    const least = (measure: 'cycles' | 'symbols'): number => Math.min(...points.map(({ score }) => score[measure]));
    return `${counted(least('cycles'), 'cycle')} or ${counted(least('symbols'), 'symbol')}`;
  };
  return [`${safeText(level.name)}: it got to ${ends(reached)}, and known entries to ${ends(before)}.`];
}

export function summaryText(report: OptimizeReport, out: string): string {
  const improved = report.levels.filter(({ finds }) => finds.length > 0);
  const effort = `${counted(report.candidates, 'candidate')} in ${clock(report.seconds)}, ${pace(report)}.`;
  if (report.candidates === 0 && report.finds === 0) return 'No new point: no candidate was tried.';
  if (improved.length === 0) {
    const none = `No new point on ${counted(report.levels.length, 'level')}. ${effort}`;
    return ['', ...report.levels.flatMap(reachedText), none].join('\n');
  }
  const rows = improved.map(({ level, finds }) => [
    level.name,
    finds.length,
    new Set(finds.flatMap(({ beats }) => beats)).size,
    finds.flatMap(({ categories }) => categories).join(' '),
  ]);
  const where = `${grouped(improved.length)} of ${counted(report.levels.length, 'level')}`;
  const total = `${counted(report.finds, 'new point')} on ${where}, in ${safeText(out)}. ${effort}`;
  const headings = [
    'Level',
    'New points',
    'Entries beaten',
    ...(rows.some((row) => row[3]) ? ['Categories taken'] : []),
  ];
  const shown = rows.map((row) => row.slice(0, headings.length));
  return `\n${table(headings, shown)}\n\n${total}`;
}
