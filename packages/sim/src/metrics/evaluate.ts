import { attempt, refuse } from '../format/refusal.js';
import type { Result } from '../model/result.js';
import { approximate, compare, FUNCTIONS, OPERATORS, type Quantity } from './arithmetic.js';
import type { Expression, Metric } from './parse-metric.js';
import type { TermName, Terms } from './terms.js';

/** The bot holds these as doubles, even where they are whole. */
const FRACTIONAL: readonly TermName[] = ['max_waldomiles', 'name'];

function termValue(name: TermName, terms: Partial<Terms>): Quantity {
  const value = terms[name] ?? null;
  if (value !== null) return FRACTIONAL.includes(name) || !Number.isInteger(value) ? value : BigInt(value);
  const hasShortPipe = name === 'piped_molecules' && terms.cycles !== null;
  return refuse(`${name} has no value${hasShortPipe ? ' where a pipe into an output is one cell long' : ''}`);
}

function quantityOf(expression: Expression, terms: Partial<Terms>): Quantity {
  switch (expression.kind) {
    case 'number':
      return expression.value;
    case 'term':
      return termValue(expression.name, terms);
    case 'negation':
      return -quantityOf(expression.operand, terms);
    case 'operation':
      return OPERATORS[expression.operator](quantityOf(expression.left, terms), quantityOf(expression.right, terms));
    case 'call':
      return FUNCTIONS[expression.name].apply(expression.values.map((value) => quantityOf(value, terms)));
  }
}

/** The formula's value, as the nearest double. It has none where it divides by zero, say, or a term is null. */
export function evaluateMetric({ expression }: Metric, terms: Partial<Terms>): Result<number> {
  return attempt(() => approximate(quantityOf(expression, terms)));
}

/** The rank of each entry by the exact values: equal ones share a rank, as in 1, 2, 2, 4. Null where there is no value. */
export function rankByMetric({ expression }: Metric, entries: readonly Partial<Terms>[]): (number | null)[] {
  const ranks: (number | null)[] = entries.map(() => null);
  const valued = entries.flatMap((terms, index) => {
    const value = attempt(() => quantityOf(expression, terms));
    return value.ok ? [{ index, value: value.value }] : [];
  });
  valued.sort((a, b) => compare(a.value, b.value));
  valued.forEach(({ index, value }, place) => {
    ranks[index] = place > 0 && valued[place - 1].value >= value ? ranks[valued[place - 1].index] : place + 1;
  });
  return ranks;
}

/** To three decimals, as the bot shows it. */
export function shownMetric(value: number): number {
  return Number(value.toFixed(3));
}
