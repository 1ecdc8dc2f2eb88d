import { type Design, exportDesign } from '@waldo/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { example } from '../../../sim/test/support/examples.js';
import { BadLock, optimize, repair } from '../../src/browser.js';
import { Locks } from '../../src/core/locks.js';
import { legal, loaded, subject } from '../optimize/support.js';

const SALT = 'pinch-of-salt/266-1-23.txt';
const BRINE = 'brine-works/577-3-70.txt';

/** The locked part, read from the export without the help of `Locks`. */
function partOf(design: Design, lock: string) {
  const { components } = exportDesign(design);
  if (lock === 'overworld') return components.map(({ type, x, y, pipes }) => ({ type, x, y, pipes }));
  const [, number, part] = /^(?:reactor:(\d+):?)?(.*)$/.exec(lock);
  return components
    .filter(({ instructions }) => instructions.length > 0)
    .filter((_, index) => number === undefined || index + 1 === Number(number))
    .map(({ instructions, features }) =>
      [...features.map((each, rank) => ({ ...each, rank, colour: 'features' })), ...instructions]
        .filter(({ colour }) => part === '' || colour === part)
        .map(({ line, ...member }) => JSON.stringify(member, Object.keys(member).sort()))
        .sort(),
    );
}

test.each([
  [SALT, ['red', 'blue', 'features', 'reactor:1:red']],
  [BRINE, ['red', 'blue', 'features', 'overworld', 'reactor:1', 'reactor:2:blue', 'reactor:3:features']],
])('no find of %s differs from its parent in a locked part', async (path, parts) => {
  const given = subject(path);
  const [{ design }] = given.sources;
  const strategies = fc.constantFrom(undefined, ['anneal'], ['redesign', 'replan', 'isolate', 'layout']);
  let count = 0;
  const property = fc.asyncProperty(
    fc.subarray(parts, { minLength: 1, maxLength: 2 }),
    strategies,
    async (locks, some) => {
      const finds: string[] = [];
      await optimize([given], { locks, strategies: some, evals: 20_000, onFind: ({ text }) => finds.push(text) });
      for (const text of finds)
        for (const lock of locks) expect(partOf(loaded(text, design), lock)).toEqual(partOf(design, lock));
      count += finds.length;
    },
  );
  await fc.assert(property, { seed: 26, numRuns: 5 });
  expect(count).toBeGreaterThan(3);
});

test('an earlier find that breaks a lock is no parent', async () => {
  const given = subject(SALT);
  const [{ design }] = given.sources;
  const { levels } = await optimize([given], { evals: 30_000, strategies: ['anneal'] });
  const earlier = levels[0].finds.map(({ text }) => ({ text, sources: [SALT] }));
  expect(partOf(loaded(earlier[0].text, design), 'red')).not.toEqual(partOf(design, 'red'));
  const locked = await optimize([{ ...given, earlier }], { evals: 10_000, locks: ['red'] });
  for (const { text } of locked.levels[0].finds)
    expect(partOf(loaded(text, design), 'red')).toEqual(partOf(design, 'red'));
});

test('a repair leaves a locked waldo alone, though the fault is its own', async () => {
  const design = example(SALT);
  const isKept = ({ kind }) => kind !== 'output-omega';
  const { colour } = design.buildings.flatMap(({ instructions }) => instructions).find((each) => !isKept(each));
  const buildings = design.buildings.map((each) => ({ ...each, instructions: each.instructions.filter(isKept) }));
  const broken = legal({ ...design, buildings });
  const { repair: found } = await repair(broken, { evals: 200_000, locks: [colour] });
  expect(partOf(found.design, colour)).toEqual(partOf(broken, colour));
});

test.each([
  [['green'], '"green" is no part to lock'],
  [['reactor:0'], 'no part to lock'],
  [['reactor:1:overworld'], 'no part to lock'],
  [['reactor:2'], 'reactor:2 names nothing: the solution has 1 reactor'],
  [['overworld'], 'a research level has no overworld'],
  [['reactor:1'], 'nothing is left to change'],
  [['red', 'blue', 'features'], 'nothing is left to change'],
])('%j is refused', async (locks, message) => {
  await expect(optimize([subject(SALT)], { locks, evals: 1 })).rejects.toThrow(message);
  await expect(repair(example(SALT), { locks })).rejects.toThrow(message);
});

test('any text is a lock, or is refused as none', () => {
  const word = fc.oneof(fc.constantFrom('reactor', 'red', 'features', 'overworld', '1', '99999999999'), fc.string());
  const property = fc.property(fc.array(word, { maxLength: 4 }), (words) => {
    try {
      new Locks([words.join(':')]).check([example(SALT)]);
    } catch (error) {
      expect(error).toBeInstanceOf(BadLock);
    }
  });
  fc.assert(property, { seed: 26 });
});
