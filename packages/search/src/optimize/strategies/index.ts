import { anneal, plateau } from './anneal.js';
import { crossover } from './crossover.js';
import { excursion } from './excursion.js';
import { isolate } from './isolate.js';
import { layout } from './layout.js';
import { redesign } from './redesign.js';
import { repair } from './repair.js';
import { replan } from './replan.js';
import type { Strategy } from './strategy.js';

export const STRATEGIES = {
  anneal,
  plateau,
  excursion,
  repair,
  crossover,
  isolate,
  layout,
  redesign,
  replan,
} satisfies Record<string, Strategy>;
export type StrategyName = keyof typeof STRATEGIES;
export const STRATEGY_NAMES = Object.keys(STRATEGIES) as StrategyName[];
