import { lacksReactorCategories } from '../level/official.js';
import { isRandomLevel, type Level } from '../model/level.js';
import type { Score } from '../model/score.js';
import { dominates } from './frontier.js';
import type { Standing } from './standing.js';

/** Each category's measures, the weightiest first. */
const MEASURES = {
  C: ['cycles', 'reactors', 'symbols'],
  S: ['symbols', 'reactors', 'cycles'],
  RC: ['reactors', 'cycles', 'symbols'],
  RS: ['reactors', 'symbols', 'cycles'],
} as const satisfies Record<string, readonly (keyof Score)[]>;
type BaseCategory = keyof typeof MEASURES;

/** Anything goes, no bugs, no precognition, or neither. */
const RESTRICTIONS = ['', 'NB', 'NP', 'NBP'] as const;
type Restriction = (typeof RESTRICTIONS)[number];

export type Category = `${BaseCategory}${Restriction}`;

function combine(bases: readonly BaseCategory[], restrictions: readonly Restriction[]): Category[] {
  return bases.flatMap((base) => restrictions.map((restriction): Category => `${base}${restriction}`));
}

export const CATEGORIES: readonly Category[] = combine(['C', 'S', 'RC', 'RS'], RESTRICTIONS);

function reactorCountIsAChoice(level: Level): boolean {
  const preset = level.presets.filter(({ spec }) => spec.role === 'reactor').length;
  const canPlace = [...level.placeable.values()].some(({ role }) => role === 'reactor');
  return canPlace && level.maxReactors > Math.max(preset, 1);
}

/** A point, and the categories that a list gives it. */
type Holder = Standing & { readonly categories?: readonly Category[] };

function hasReactorCategories(level: Level, given: readonly Category[]): boolean {
  if (given.some((category) => category.startsWith('R'))) return level.kind !== 'research';
  // A list without a holder of C or S has lost a line, which may have held RC and RS too.
  if (given.includes('C') && given.includes('S')) return false;
  return reactorCountIsAChoice(level) && !lacksReactorCategories(level.name);
}

/** The categories that the leaderboard keeps for a level. Its list, if it is whole, settles RC and RS. */
export function levelCategories(level: Level, list: readonly Holder[] = []): Category[] {
  const given = list.flatMap(({ categories = [] }) => categories);
  return combine(
    hasReactorCategories(level, given) ? ['C', 'S', 'RC', 'RS'] : ['C', 'S'],
    isRandomLevel(level) ? RESTRICTIONS : ['', 'NB'],
  );
}

function measuresOf(category: Category): readonly (keyof Score)[] {
  return MEASURES[category.split('N')[0] as BaseCategory];
}

/** The measures that a category is named after, such as reactors and cycles for RC. The others only break ties. */
export function leadingMeasures(category: Category): (keyof Score)[] {
  return measuresOf(category).slice(0, category.startsWith('R') ? 2 : 1);
}

export function admits(category: Category, { flags }: Standing): boolean {
  const barred = category.split('N')[1] ?? '';
  return !(flags.bugged && barred.includes('B')) && !(flags.precognitive && barred.includes('P'));
}

/** Below zero if `a` is the better in a category. Flags only admit or bar, and so do not count here. */
export function compareIn(category: Category, a: Standing, b: Standing): number {
  return measuresOf(category).reduce((order, measure) => order || a.score[measure] - b.score[measure], 0);
}

/** The best point that the category admits, if any. Between a B and a P of one score, its holder or else the first. */
export function categoryHolder<Each extends Holder>(points: readonly Each[], category: Category): Each | null {
  const admitted = points.filter((point) => admits(category, point)).sort((a, b) => compareIn(category, a, b));
  const tied = admitted.filter((point) => compareIn(category, point, admitted[0]) === 0);
  const best = tied.filter((point) => !tied.some((other) => dominates(other, point)));
  return best.find(({ categories }) => categories?.includes(category)) ?? best[0] ?? null;
}

/** Those of the categories that `point`, which is one of `points`, holds. */
export function categoriesHeld(
  point: Standing,
  points: readonly Holder[],
  categories: readonly Category[],
): Category[] {
  return categories.filter((category) => categoryHolder(points, category) === point);
}
