// What `waldo score` prints.

import { scoreName } from '@waldo/sim';
import { type Metric, shownMetric, TERM_NAMES } from '@waldo/sim/metrics';
import { indented, listed } from '@waldo/sim/text';
import type { ScoreLine } from '../batch/score.js';
import { sourceName } from '../input/paths.js';
import { table } from '../terminal/table.js';
import { paint, safeText } from '../terminal/terminal.js';

export type RankedLine = ScoreLine & {
  readonly metric: number | null;
  readonly rank: number | null;
  /** Why a solution that completes has no value. */
  readonly metricProblem?: string;
};

const TERM_COLUMNS = 3;

function remarksOn(line: ScoreLine & { readonly metricProblem?: string }): string[] {
  return [
    line.outcome === 'complete' ? [] : `${line.outcome}: ${line.message}`,
    line.metricProblem === undefined ? [] : `the metric has no value: ${line.metricProblem}`,
    line.objections.length === 0 ? [] : `the tournament bot would refuse it: ${listed(line.objections)}`,
  ].flat();
}

/** Every term of one solution. */
export function describeTerms(line: ScoreLine): string {
  const { level, author, file, terms } = line;
  const title = [
    level,
    line.outcome === 'complete' && scoreName(line.score),
    author && `by ${author}`,
    sourceName(file),
  ];
  const height = Math.ceil(TERM_NAMES.length / TERM_COLUMNS);
  const rows = Array.from({ length: height }, (_, row) =>
    TERM_NAMES.filter((_, index) => index % height === row).flatMap((name) => [name, terms[name] ?? '-']),
  );
  const padded = rows.map((row) => [...row, '', ''].slice(0, 2 * TERM_COLUMNS));
  const grid = table(new Array(TERM_COLUMNS).fill(['Term', 'Value']).flat(), padded);
  const body = [...remarksOn(line).map(safeText), ...(line.outcome === 'invalid' ? [] : [grid])];
  return `${paint('bold', safeText(title.filter(Boolean).join('  ')))}\n${indented(body.join('\n'))}\n`;
}

/** The entries of one level, best first, with the terms that the formula uses. */
export function describeRanking(lines: readonly RankedLine[], { terms }: Metric): string {
  const sorted = lines.toSorted((a, b) => (a.rank ?? lines.length + 1) - (b.rank ?? lines.length + 1));
  const rows = sorted.map((line) => [
    line.rank ?? '-',
    line.metric === null ? '-' : shownMetric(line.metric),
    ...terms.map((name) => line.terms[name] ?? '-'),
    line.outcome === 'complete' ? scoreName(line.score) : line.outcome,
    line.author ?? '',
    sourceName(line.file),
  ]);
  const remarks = sorted.flatMap((line) =>
    remarksOn(line).map((text) => safeText(`${sourceName(line.file)}: ${text}`)),
  );
  const ranking = table(['Rank', 'Metric', ...terms, 'Score', 'Author', 'File'], rows);
  const title = lines[0].outcome === 'invalid' ? 'Not loaded' : (lines[0].level ?? '');
  return `${[paint('bold', safeText(title)), ranking, ...remarks.map((text) => paint('yellow', text))].join('\n')}\n`;
}
