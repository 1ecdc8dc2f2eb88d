import type { Result } from '@waldo/sim';
import * as v from 'valibot';
import { readCheckpoint } from '../core/checkpoint.js';
import { COUNT, SCORE } from '../core/schemas.js';
import { FAMILIES } from './plan.js';

export const CHECKPOINT_VERSION = 1;

export const HIT = v.object({ score: SCORE, text: v.string() });

const SCHEMA = v.object({
  version: v.literal(CHECKPOINT_VERSION),
  /** What is being searched. The level is a digest of its description. */
  space: v.object({ level: v.string(), maxSymbols: COUNT, family: v.nullable(v.picklist(FAMILIES)), maxCycles: COUNT }),
  /** A digest of the tree that the numbers and paths below belong to. The first release wrote none. */
  tree: v.optional(v.string()),
  /** The subtrees from this number on are untouched. Those before it are done, unless they are `open`. */
  next: COUNT,
  open: v.array(v.object({ subtree: COUNT, from: v.array(COUNT) })),
  finds: v.array(v.object({ subtree: COUNT, ...HIT.entries })),
  /** The fewest symbols with which a run was given up at `maxCycles`. */
  gaveUpWith: v.nullable(COUNT),
  /** The nodes visited in each sector that has been begun. */
  nodes: v.array(COUNT),
});

/** All that an enumeration has done, as plain data. */
export type EnumerationCheckpoint = v.InferOutput<typeof SCHEMA>;
export type Space = EnumerationCheckpoint['space'];

/** The checkpoint belongs to another search, or contradicts itself. */
export class BadCheckpoint extends Error {
  override readonly name = 'BadCheckpoint';
}

export function parseCheckpoint(text: string): Result<EnumerationCheckpoint> {
  return readCheckpoint(text, SCHEMA);
}
