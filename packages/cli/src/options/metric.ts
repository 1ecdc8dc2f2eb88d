import { type Metric, parseMetric } from '@waldo/sim/metrics';
import { UsageError } from '../status.js';

const LONGEST_SHOWN = 200;

/** Throws with the formula, and a caret under the fault. */
function readMetric(given: string): Metric {
  const metric = parseMetric(given);
  if (metric.ok) return metric.value;
  const { message, column } = metric.problem;
  const isShown = column !== undefined && given.length <= LONGEST_SHOWN;
  const picture = isShown ? `\n  ${given.replace(/\s/g, ' ')}\n  ${'^'.padStart(column)}` : '';
  throw new UsageError(`--metric: ${message}${picture}`);
}

export const METRIC_OPTION = { type: 'string', requiresArg: true, coerce: readMetric } as const;
