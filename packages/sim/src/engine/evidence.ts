import type { Evidence } from '../model/outcome.js';
import { BUGS, type Bug, UNCONFIRMED_RULES, type UnconfirmedRule } from '../model/rules.js';
import { type Memory, World } from './memory.js';

const RULE_NAMES = Object.keys(UNCONFIRMED_RULES) as UnconfirmedRule[];

export function noteBug({ words }: Memory, bug: Bug): void {
  words[World.BugUses + BUGS.indexOf(bug)]++;
}

export function noteUnconfirmed({ words }: Memory, rule: UnconfirmedRule): void {
  words[World.Unconfirmed] |= 1 << RULE_NAMES.indexOf(rule);
}

export function countBugUses({ words }: Memory): number {
  let uses = 0;
  for (let bug = 0; bug < BUGS.length; bug++) uses += words[World.BugUses + bug];
  return uses;
}

export function readEvidence({ words }: Memory): Evidence {
  const bugs: Partial<Record<Bug, number>> = {};
  BUGS.forEach((bug, index) => {
    if (words[World.BugUses + index] > 0) bugs[bug] = words[World.BugUses + index];
  });
  const bits = words[World.Unconfirmed];
  return { bugs, unconfirmed: bits === 0 ? [] : RULE_NAMES.filter((_, index) => (bits >> index) & 1) };
}
