// What `waldo score` prints.

import { NO_FLAGS, standingName } from '@waldo/sim/leaderboard';
import { type Metric, type Ranking, shownMetric, TERM_NAMES } from '@waldo/sim/metrics';
import { indented, listed } from '@waldo/sim/text';
import type { ScoreLine } from '../batch/score.js';
import { sourceName } from '../input/paths.js';
import { markdownTable, markdownText, type Row, table } from '../terminal/table.js';
import { paint, safeText } from '../terminal/terminal.js';

export type RankedLine = ScoreLine & Partial<Ranking>;

const TERM_COLUMNS = 3;

/** The score with the flags that it has earned, or else how the run ends. */
function resultName(line: ScoreLine): string {
  return line.outcome === 'complete'
    ? standingName({ score: line.score, flags: line.flags ?? NO_FLAGS })
    : line.outcome;
}

function remarksOn(line: RankedLine): string[] {
  return [
    line.outcome === 'complete' ? [] : `${line.outcome}: ${line.message}`,
    line.metricProblem === undefined ? [] : `the metric has no value: ${line.metricProblem}`,
    line.objections.length === 0 ? [] : `the tournament bot would refuse it: ${listed(line.objections)}`,
  ].flat();
}

/** Every term of one solution. */
export function describeTerms(line: ScoreLine): string {
  const { level, author, file, terms } = line;
  const title = [level, line.outcome === 'complete' && resultName(line), author && `by ${author}`, sourceName(file)];
  const height = Math.ceil(TERM_NAMES.length / TERM_COLUMNS);
  const rows = Array.from({ length: height }, (_, row) =>
    TERM_NAMES.filter((_, index) => index % height === row).flatMap((name) => [name, terms[name] ?? '-']),
  );
  const padded = rows.map((row) => [...row, '', ''].slice(0, 2 * TERM_COLUMNS));
  const grid = table(new Array(TERM_COLUMNS).fill(['Term', 'Value']).flat(), padded);
  const body = [...remarksOn(line).map(safeText), ...(line.outcome === 'invalid' ? [] : [grid])];
  return `${paint('bold', safeText(title.filter(Boolean).join('  ')))}\n${indented(body.join('\n'))}\n`;
}

function bestFirst(lines: readonly RankedLine[]): RankedLine[] {
  return lines.toSorted((a, b) => (a.rank ?? Infinity) - (b.rank ?? Infinity) || 0);
}

function rankingRow(line: RankedLine, { terms }: Metric): Row {
  const value = typeof line.metric === 'number' ? shownMetric(line.metric) : '-';
  return [
    line.rank ?? '-',
    value,
    ...terms.map((name) => line.terms[name] ?? '-'),
    resultName(line),
    line.author ?? '',
  ];
}

function titleOf([{ outcome, level }]: readonly ScoreLine[]): string {
  return outcome === 'invalid' ? 'Not loaded' : (level ?? '');
}

/** The entries of one level, best first, with the terms that the formula uses. */
export function describeRanking(lines: readonly RankedLine[], metric: Metric): string {
  const sorted = bestFirst(lines);
  const rows = sorted.map((line) => [...rankingRow(line, metric), sourceName(line.file)]);
  const remarks = sorted.flatMap((line) =>
    remarksOn(line).map((text) => paint('yellow', safeText(`${sourceName(line.file)}: ${text}`))),
  );
  const ranking = table(['Rank', 'Metric', ...metric.terms, 'Score', 'Author', 'File'], rows);
  return `${[paint('bold', safeText(titleOf(lines))), ranking, ...remarks].join('\n')}\n`;
}

/** The same to post, which names no file. Without a formula, the entries have every term and stay in their order. */
export function postRanking(lines: readonly RankedLine[], metric: Metric | undefined): string {
  const headings = metric ? ['Rank', 'Metric', ...metric.terms, 'Score', 'Author'] : ['Score', 'Author', ...TERM_NAMES];
  const rows = bestFirst(lines).map((line) => [
    ...(metric
      ? rankingRow(line, metric)
      : [resultName(line), line.author ?? '', ...TERM_NAMES.map((name) => line.terms[name] ?? '-')]),
    line.name ?? '',
    // Why an export does not load may name a folder of the keeper's.
    line.outcome === 'invalid' ? '' : remarksOn(line).join('; '),
  ]);
  return `### ${markdownText(titleOf(lines))}\n\n${markdownTable([...headings, 'Name', 'Note'], rows)}\n`;
}
