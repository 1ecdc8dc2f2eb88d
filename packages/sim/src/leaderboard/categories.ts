import { isRandomLevel, type Level } from '../model/level.js';
import type { Score } from '../model/score.js';
import { compareFlags } from './frontier.js';
import type { Standing } from './standing.js';

/** Each category's measures, the weightiest first. */
const ORDERS = {
  C: ['cycles', 'reactors', 'symbols'],
  S: ['symbols', 'reactors', 'cycles'],
  RC: ['reactors', 'cycles', 'symbols'],
  RS: ['reactors', 'symbols', 'cycles'],
} as const satisfies Record<string, readonly (keyof Score)[]>;
type Order = keyof typeof ORDERS;

/** Anything goes, no bugs, no precognition, or neither. */
const RESTRICTIONS = ['', 'NB', 'NP', 'NBP'] as const;
type Restriction = (typeof RESTRICTIONS)[number];

export type Category = `${Order}${Restriction}`;

function combine(orders: readonly Order[], restrictions: readonly Restriction[]): Category[] {
  return orders.flatMap((order) => restrictions.map((restriction): Category => `${order}${restriction}`));
}

export const CATEGORIES: readonly Category[] = combine(['C', 'S', 'RC', 'RS'], RESTRICTIONS);

function reactorCountIsAChoice(level: Level): boolean {
  const preset = level.presets.filter(({ spec }) => spec.role === 'reactor').length;
  const canPlace = [...level.placeable.values()].some(({ role }) => role === 'reactor');
  return canPlace && level.maxReactors > Math.max(preset, 1);
}

/** The categories that the leaderboard keeps for a level. */
export function levelCategories(level: Level): Category[] {
  return combine(
    reactorCountIsAChoice(level) ? ['C', 'S', 'RC', 'RS'] : ['C', 'S'],
    isRandomLevel(level) ? RESTRICTIONS : ['', 'NB'],
  );
}

/**
 * The same, for a level with an archive's list. The keepers may leave out the categories that put reactors first
 * where the choice is idle: every entry has as many reactors, or one needs none.
 */
export function listedCategories(
  level: Level,
  entries: readonly (Standing & { categories: readonly Category[] })[],
): Category[] {
  const putsReactorsFirst = (category: Category): boolean => category.startsWith('R');
  const counts = new Set(entries.map(({ score }) => score.reactors));
  const leftOut =
    (counts.size === 1 || counts.has(0)) && !entries.some(({ categories }) => categories.some(putsReactorsFirst));
  return levelCategories(level).filter((category) => !(leftOut && putsReactorsFirst(category)));
}

/** The best point that the category admits, if there is one. Of equal points, the first holds it. */
export function categoryHolder<Point extends Standing>(points: readonly Point[], category: Category): Point | null {
  const [order, barred = ''] = category.split('N');
  const [first, second, third] = ORDERS[order as Order];
  const admitted = points.filter(
    ({ flags }) => !(flags.bugged && barred.includes('B')) && !(flags.precognitive && barred.includes('P')),
  );
  const by = (measure: keyof Score, a: Point, b: Point): number => a.score[measure] - b.score[measure];
  return (
    admitted.sort((a, b) => by(first, a, b) || by(second, a, b) || by(third, a, b) || compareFlags(a, b))[0] ?? null
  );
}

/** Those of the categories that `point`, which is one of `points`, holds. */
export function categoriesHeld(
  point: Standing,
  points: readonly Standing[],
  categories: readonly Category[],
): Category[] {
  return categories.filter((category) => categoryHolder(points, category) === point);
}
