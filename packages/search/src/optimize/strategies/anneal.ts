import { mutate } from '../moves/index.js';
import { PLATEAU } from '../taste.js';
import { Walk } from '../walk.js';
import type { Brief, Strategy } from './strategy.js';

/** One random step of a walk: mostly a single move, sometimes a few at once. */
export function wander(walk: Walk): boolean {
  const { dice } = walk.brief;
  return walk.step(mutate(walk.anyDraft(), dice, dice.chance(0.65) ? 1 : dice.chance(0.85) ? 2 : 3));
}

function search(brief: Brief): void {
  const walk = new Walk(brief);
  while (!brief.meter.spent) wander(walk);
}

/** Annealing through working solutions. */
export const anneal: Strategy = { share: (_, { symbols }) => (symbols > 0 ? 4 : 0), search };

/** Drifts among solutions that are no worse. */
export const plateau: Strategy = {
  share: (_, { symbols }) => (symbols > 0 ? 1 : 0),
  search: (brief) => search({ ...brief, taste: PLATEAU }),
};
