// What a search says of its best find by `--metric`.

import type { Find, Improvement, LevelReport } from '@waldo/search';
import { standingName } from '@waldo/sim/leaderboard';
import { shownMetric } from '@waldo/sim/metrics';
import { grouped } from '@waldo/sim/text';
import { table } from '../terminal/table.js';

type Best = Find & { readonly metric?: number };

export function metricText(value: number): string {
  return Number.isFinite(value) ? grouped(shownMetric(value)) : 'undefined';
}

export function bestText(best: Best, file: string): string {
  return `The best by the metric is ${standingName(best)}, at ${metricText(best.metric ?? Infinity)}: ${file}`;
}

export function bestJson({ metric, score, flags }: Best, file: string): object {
  return { metric, score, flags, file };
}

/** The formula's value on each level, before and after. */
export function metricTable(levels: readonly LevelReport[], fileOf: (find: Improvement) => string): string {
  const shown = (value: number | null | undefined): number | string =>
    typeof value === 'number' ? shownMetric(value) : '-';
  const rows = levels.map((report) => {
    const { before, best } = report.metric ?? {};
    return [report.level.name, shown(before), shown(best?.metric ?? before), best ? fileOf(best) : 'nothing better'];
  });
  return table(['Level', 'Metric given', 'Best', 'File'], rows);
}
