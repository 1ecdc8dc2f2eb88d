import { readFileSync } from 'node:fs';
import { parseLevel } from '@waldo/sim';
import { expect, onTestFinished, test } from 'vitest';
import { research } from '../../../sim/test/support/build.js';
import { digestOf } from '../../src/core/checkpoint.js';
import { enumerate } from '../../src/enumerate/enumerate.js';
import { SIZES } from '../../src/enumerate/plan.js';

const keys = { 'disallowed-instructions': ['instr-grab', 'instr-sync', 'instr-toggle'] };
const { level } = research({ alpha: '1,1 He', psi: 'He', tunnels: '1,1 6,1', keys, quota: 2 });

// Where this fails, stored checkpoints no longer fit: raise TREE_VERSION in digest.ts, and then update the snapshot.
test('the tree is the one that checkpoints name', async () => {
  const places = [];
  for (const name of ['iodine-pairs', 'nearly-gold', 'over-the-fence', 'sorting-office', 'unequal-halves']) {
    const code = readFileSync(
      new URL(`../../../../solutions/examples/${name}/${name}.puzzle`, import.meta.url),
      'utf8',
    );
    const { tree, next, open, nodes } = (await enumerate(parseLevel(code).value, { maxSymbols: 12, evals: 30_000 }))
      .checkpoint;
    places.push({ tree, next, open, nodes });
  }
  expect(digestOf(places)).toMatchInlineSnapshot(`"d9049ee2c4f1d2c8f2764a6cb20b837edacac10e69f5d601545e8d5c24e13cb3"`);
});

test.each([
  ['with a digest', {}],
  ['from before digests', { tree: undefined }],
])('a checkpoint %s is trusted only while the plan is the same', async (_, change) => {
  const whole = await enumerate(level, { maxSymbols: 4, evals: 1e9 });
  const { checkpoint } = await enumerate(level, { maxSymbols: 4, evals: Math.floor(0.8 * whole.nodes) });
  const problems = [];
  const options = { maxSymbols: 4, onProblem: (message) => problems.push(message) };
  const resume = { ...checkpoint, ...change };
  expect(resume.finds).not.toEqual([]);
  expect(await enumerate(level, { ...options, resume, evals: 1e9 })).toEqual(whole);
  expect(problems).toEqual([]);

  const { subtree } = SIZES;
  onTestFinished(() => void Object.assign(SIZES, { subtree }));
  SIZES.subtree = 100;
  const restarted = await enumerate(level, { ...options, resume, signal: AbortSignal.abort() });
  expect(problems).toEqual([expect.stringContaining('its finds are kept')]);
  expect(restarted.nodes).toBe(0);
  expect(restarted.frontier).not.toEqual([]);
  const finished = await enumerate(level, { ...options, resume: restarted.checkpoint });
  expect(finished.exhausted).toBe(true);
  expect(finished.frontier.map(({ score }) => score)).toEqual(whole.frontier.map(({ score }) => score));
});
