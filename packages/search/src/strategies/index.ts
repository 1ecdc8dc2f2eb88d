import { anneal } from '../anneal/anneal.js';
import { isolate } from '../anneal/isolate.js';
import { annealOverworld } from '../anneal/overworld.js';
import { finish } from './finish.js';
import { redesign } from './redesign.js';
import { repair } from './repair.js';
import { replan } from './replan.js';
import type { Strategy } from './strategy.js';
import { SHARES } from './tuning.js';

const WALK_ENDS = { pareto: 2, cycles: 3, symbols: 5 };

const NAMED = {
  anneal: {
    share: () => SHARES.anneal,
    takes: ({ score }) => score.symbols > 0,
    donorChance: 0.12,
    ends: WALK_ENDS,
    run: (job) => anneal(job.fromParent()),
  },
  isolate: {
    share: ({ kind }) => (kind === 'production' ? SHARES.isolate : 0),
    takes: ({ score, flags }) => score.symbols > 0 && !flags.bugged,
    ends: WALK_ENDS,
    run: (job) => isolate(job.fromParent()),
  },
  layout: {
    share: ({ kind }) => (kind === 'research' ? 0 : SHARES.layout),
    takes: () => true,
    ends: { pareto: 1, cycles: 2 },
    run: (job) => annealOverworld(job.fromParent()),
  },
  redesign,
  replan,
  repair,
  finish,
} satisfies Record<string, Strategy>;

export type StrategyName = keyof typeof NAMED;
export const STRATEGIES: Readonly<Record<StrategyName, Strategy>> = NAMED;
export const STRATEGY_NAMES = Object.keys(NAMED) as StrategyName[];
/** Those that a user of `optimize` or `solve` can choose among. */
export const CHOOSABLE_STRATEGIES = STRATEGY_NAMES.filter((name) => !STRATEGIES[name].isForRepair);
