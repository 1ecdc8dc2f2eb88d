// A mistake in the options must be an error, and never a search that quietly finds nothing.
import type { Metric, Rules, RulesName } from '@waldo/sim';
import { presetName } from '@waldo/sim/model';
import * as v from 'valibot';
import { metricOf } from './metric.js';

export const GOALS = ['pareto', 'cycles', 'symbols', 'reactors'] as const;
export type Goal = (typeof GOALS)[number];

/** What `optimize` and `solve` both take. */
export interface SearchOptions {
  /** Any text, to vary the random choices. */
  readonly seed?: string;
  /** What to press on. Any new frontier point is kept, whatever the goal. `pareto` unless given. */
  readonly goal?: Goal;
  /** A tournament's formula to minimize, in place of the goal. The best find by it is kept, on the frontier or not. */
  readonly metric?: Metric | string;
  /** With `'legacy'` or `RULES.legacy`, it also looks for bugged solutions. `current` unless given. */
  readonly rules?: RulesName | Rules;
  /** Only solutions within so many symbols are finds. */
  readonly maxSymbols?: number;
  /** Stands in each find's header, in place of the usual credit. */
  readonly author?: string;
}

/** What an option must be, in words and as a schema. */
export type Expectation = readonly [words: string, schema: v.GenericSchema];

export function oneOf(names: readonly string[]): Expectation {
  return [`one of ${names.join(', ')}`, v.picklist(names)];
}

export function wholeNumber(most = Number.MAX_SAFE_INTEGER): Expectation {
  const range = most === Number.MAX_SAFE_INTEGER ? 'of 0 or more' : `from 0 to ${most}`;
  return [`a whole number ${range}`, v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most))];
}

/** For options that have been checked. */
export function rulesName({ rules }: SearchOptions): RulesName {
  return presetName(rules) ?? 'current';
}

const QUANTITY: Expectation = ['a number of 0 or more', v.pipe(v.number(), v.minValue(0))];
const COMMON: Readonly<Record<string, Expectation>> = {
  evals: QUANTITY,
  seconds: QUANTITY,
  seed: ['text', v.string()],
  goal: oneOf(GOALS),
  rules: ["'current', 'legacy', RULES.current or RULES.legacy", v.custom((rules) => presetName(rules) !== undefined)],
  metric: [
    'a formula',
    v.pipe(
      v.union([v.string(), v.object({ text: v.string() })]),
      v.transform((given) => metricOf(given as Metric)),
    ),
  ],
  maxSymbols: wholeNumber(),
  author: ['text', v.string()],
  pool: ['a pool, such as threadPool() gives', v.object({ size: v.number(), run: v.function() })],
  signal: ['an AbortSignal', v.object({ aborted: v.boolean(), addEventListener: v.function() })],
};
export const LISTENER: Expectation = ['a function', v.function()];
export const SWITCH: Expectation = ['true or false', v.boolean()];

function shown(value: unknown): string {
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'string' || Array.isArray(value)) return JSON.stringify(value);
  return typeof value === 'object' && value !== null ? 'that object' : String(value);
}

/** Throws a `RangeError` that names the first option that is unknown, or is not as the common expectations or the given ones say. */
export function checkOptions(
  options: object,
  own: Readonly<Record<string, Expectation>> = {},
  without: readonly string[] = [],
): void {
  const expectations = new Map(Object.entries({ ...COMMON, onProgress: LISTENER, onProblem: LISTENER, ...own }));
  for (const name of without) expectations.delete(name);
  for (const [name, value] of Object.entries(options)) {
    const expectation = expectations.get(name);
    if (expectation === undefined)
      throw new RangeError(`there is no option "${name}"; there are ${[...expectations.keys()].join(', ')}`);
    if (value === undefined || v.is(expectation[1], value)) continue;
    throw new RangeError(`${name} must be ${expectation[0]}, not ${shown(value)}`);
  }
}
