import type { Result } from '@waldo/sim';
import { standingName } from '@waldo/sim/leaderboard';
import * as v from 'valibot';
import { readCheckpoint } from '../core/checkpoint.js';
import { AMOUNT, COUNT } from '../core/schemas.js';
import type { LevelState } from './level-state.js';
import type { SuccessRate } from './success-rate.js';

/** Wins, then tries. */
const RATE = v.tuple([AMOUNT, AMOUNT]);
const LEVEL = v.object({
  name: v.string(),
  yield: RATE,
  hardSeeds: v.array(COUNT),
  /** By score and flags. */
  solutions: v.array(v.tuple([v.string(), RATE])),
});
export const CHECKPOINT = v.object({
  format: v.literal('waldo-optimize'),
  version: v.literal(1),
  jobs: AMOUNT,
  candidates: AMOUNT,
  strategies: v.array(v.tuple([v.string(), RATE])),
  levels: v.array(LEVEL),
});

/** What a campaign has learnt about where to search. Its finds are kept apart, as exports. */
export type Checkpoint = v.InferOutput<typeof CHECKPOINT>;
export type SavedLevel = v.InferOutput<typeof LEVEL>;

export const EMPTY_CHECKPOINT: Checkpoint = {
  format: 'waldo-optimize',
  version: 1,
  jobs: 0,
  candidates: 0,
  strategies: [],
  levels: [],
};

export function parseCheckpoint(text: string): Result<Checkpoint> {
  return readCheckpoint(text, CHECKPOINT);
}

export function saveRate({ wins, tries }: SuccessRate): [number, number] {
  return [wins, tries];
}

export function restoreRate(into: SuccessRate, [wins, tries]: readonly [number, number]): void {
  Object.assign(into, { wins, tries });
}

export function saveLevel({ level, success, hardSeeds, parents }: LevelState): SavedLevel {
  const solutions = parents.map((parent): SavedLevel['solutions'][number] => [
    standingName(parent),
    saveRate(parent.success),
  ]);
  return { name: level.name, yield: saveRate(success), hardSeeds, solutions };
}

/** Solutions that it doesn't know start afresh. */
export function restoreLevel(state: LevelState, saved: SavedLevel): void {
  restoreRate(state.success, saved.yield);
  state.learnSeeds(saved.hardSeeds);
  const solutions = new Map(saved.solutions);
  for (const parent of state.parents) restoreRate(parent.success, solutions.get(standingName(parent)) ?? [0, 0]);
}
