import type { Level, Result } from '@waldo/sim';
import * as v from 'valibot';
import { digestOf, readCheckpoint } from '../core/checkpoint.js';
import { AMOUNT, COUNT, PROSPECT, SCORE } from '../core/schemas.js';
import { STRATEGIES, STRATEGY_NAMES } from '../strategies/index.js';
import type { Account } from './account.js';

/** Wins, then tries. */
const ACCOUNT = v.tuple([AMOUNT, AMOUNT]);
type SavedAccount = v.InferOutput<typeof ACCOUNT>;

const MEMORIES = v.object(
  Object.fromEntries(STRATEGY_NAMES.map((name) => [name, v.optional(STRATEGIES[name].learning?.memory ?? v.never())])),
);
const MILESTONE = v.object({
  ...SCORE.entries,
  metric: v.optional(v.number()),
  evaluations: AMOUNT,
  seconds: v.optional(AMOUNT),
});

/** The fields with a default, and the digest, came with version 2. */
const LEVEL = v.object({
  name: v.string(),
  digest: v.optional(v.string()),
  yield: ACCOUNT,
  hardSeeds: v.array(COUNT),
  /** Each parent's account, by its score and flags. */
  solutions: v.array(v.tuple([v.string(), ACCOUNT])),
  strategies: v.optional(v.record(v.string(), ACCOUNT), {}),
  memories: v.optional(MEMORIES, {}),
  /** The solutions of a level that was given none. */
  planned: v.optional(v.array(v.object({ text: v.string(), prospect: PROSPECT })), []),
  history: v.optional(v.array(MILESTONE), []),
  /** The formula whose values the history holds. */
  formula: v.optional(v.string()),
});
export const CHECKPOINT = v.object({
  format: v.literal('waldo-optimize'),
  version: v.picklist([1, 2]),
  jobs: AMOUNT,
  candidates: AMOUNT,
  evaluations: v.optional(AMOUNT, 0),
  seconds: v.optional(AMOUNT, 0),
  /** By the kind of level and the strategy. */
  strategies: v.array(v.tuple([v.string(), ACCOUNT])),
  levels: v.array(LEVEL),
});

/** What a campaign has learnt about where and how to search. */
export type Checkpoint = v.InferOutput<typeof CHECKPOINT>;
export type SavedLevel = v.InferOutput<typeof LEVEL>;

export const EMPTY_CHECKPOINT: Checkpoint = {
  format: 'waldo-optimize',
  version: 2,
  jobs: 0,
  candidates: 0,
  evaluations: 0,
  seconds: 0,
  strategies: [],
  levels: [],
};

export function parseCheckpoint(text: string): Result<Checkpoint> {
  return readCheckpoint(text, CHECKPOINT);
}

export function isOfLevel({ name, digest }: SavedLevel, level: Level): boolean {
  return name === level.name && (digest === undefined || digest === digestOf(level.json));
}

/** For starting afresh on some levels, without losing what has been learnt of the others. */
export function withoutLevels({ levels: saved }: Checkpoint, levels: readonly Level[]): Checkpoint {
  return { ...EMPTY_CHECKPOINT, levels: saved.filter((each) => !levels.some((level) => isOfLevel(each, level))) };
}

export function saveAccount({ wins, tries }: Account): SavedAccount {
  return [wins, tries];
}

export function restoreAccount(account: Account, [wins, tries]: SavedAccount = [0, 0]): Account {
  return Object.assign(account, { wins, tries });
}
