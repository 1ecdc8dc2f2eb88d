import { anneal } from './anneal.js';
import { isolate } from './isolate.js';
import { layout } from './layout.js';
import { redesign } from './redesign.js';
import { replan } from './replan.js';
import type { Strategy } from './strategy.js';

export const STRATEGIES = { anneal, isolate, layout, redesign, replan } satisfies Record<string, Strategy>;
export type StrategyKey = keyof typeof STRATEGIES;
export const STRATEGY_KEYS = Object.keys(STRATEGIES) as StrategyKey[];

/** Other names for `anneal`, which release 5d6694b gave to variants of it. */
const ALIASES = ['plateau', 'excursion', 'repair', 'crossover'] as const;

export type StrategyName = StrategyKey | (typeof ALIASES)[number];
export const STRATEGY_NAMES: readonly StrategyName[] = [...STRATEGY_KEYS, ...ALIASES];

/** Each once. */
export function strategiesNamed(names: readonly StrategyName[]): StrategyKey[] {
  return [...new Set(names.map((name) => STRATEGY_KEYS.find((key) => key === name) ?? 'anneal'))];
}
