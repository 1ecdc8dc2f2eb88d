// A subtree's number, and a path within it, mean something only in the tree that they were taken from.
import { digestOf } from '../core/checkpoint.js';
import { type PlannedSector, SIZES } from './plan.js';

/** Raise it with every change to which choices the tree has, or to their order. `tree.test.ts` notices such a change. */
const TREE_VERSION = 1;
/** The digest of `TREE_VERSION` and `SIZES` in the first release, whose checkpoints name no tree. */
const FIRST_RELEASE = '12f4021e519f986b822210cf1c367ae561170919c9f3619a7c880b1807cb533e';

export function treeDigest(sectors: readonly PlannedSector[]): string {
  const plan = sectors.map(({ symbols, red, blue, shares }) => [symbols, red, blue, shares]);
  return digestOf([TREE_VERSION, SIZES, plan]);
}

/** Whether a checkpoint that names no tree was taken from today's. */
export function isFirstTree(): boolean {
  return digestOf([TREE_VERSION, SIZES]) === FIRST_RELEASE;
}
