import { parseLevel, parseSolution, run, validate, writeLevel } from '@waldo/sim';
import { expect } from 'vitest';
import { warmPool } from '../../../../test/support/threads.js';
import { type Bag, bagContents, target, unwrap } from '../../../sim/test/support/build.js';
import { levelCode } from '../../../sim/test/support/texts.js';

export interface Puzzle {
  alpha?: Bag;
  beta?: Bag;
  psi?: string;
  omega?: string;
  quota?: number;
  keys?: object;
}

export function levelFrom(json: object) {
  return unwrap(parseLevel(levelCode({ name: 'Test', author: 'Waldo', ...json })));
}

export function puzzle({ alpha, beta, psi, omega, quota = 10, keys }: Puzzle) {
  const zones = (entries, describe) =>
    Object.fromEntries(entries.flatMap((entry, zone) => (entry ? [[zone, describe(entry)]] : [])));
  return levelFrom({
    type: 'research-community-edition-2',
    'input-zones': zones([alpha, beta], (bag) => ({ inputs: bagContents(bag) })),
    'output-zones': zones([psi, omega], (text) => target(text, quota)),
    ...keys,
  });
}

/** Replays a find from its text, checks that it has the score that it claims, and returns its design. */
export function replayed(find, level) {
  const design = unwrap(validate(unwrap(parseSolution(find.text)), level));
  expect(run(design, { plain: true })).toMatchObject({ outcome: 'complete', score: find.score });
  expect(design.solution).toMatchObject({ author: 'Waldo', claimed: find.score });
  return design;
}

/** What one beam search by each tactic finds. */
export function findsBy(tactics, level, width: number, evaluations: number) {
  const job = { level: writeLevel(level), strategy: 'replan', parent: null, origins: [], known: [], rules: 'current' };
  const run = (tactic) => {
    const order = { kind: 'attempt', step: null, attempt: { tactic, width, symbolLimit: 99 } };
    return warmPool('campaign').run({
      ...job,
      order,
      seed: '',
      size: evaluations,
      most: evaluations,
      isRepeatable: true,
    });
  };
  return Promise.all(tactics.map(async (tactic) => (await run(tactic)).finds));
}
