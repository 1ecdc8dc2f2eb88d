import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeWithData, SHARED_DATA } from '../../../test/support/shared-data.js';
import { target } from '../../sim/test/support/build.js';
import { levelCode } from '../../sim/test/support/texts.js';
import { EXAMPLES, folderWith, waldo } from './support/waldo.js';

const SLOW = { timeout: 120_000 };

function workplace(input: string, output: string) {
  return folderWith({
    'level.puzzle': levelCode({
      type: 'research',
      name: 'A/B Test',
      author: 'Waldo',
      'input-zones': { 0: { inputs: [target(input, 12)] } },
      'output-zones': { 0: target(output, 10) },
      'bonder-count': 2,
    }),
  });
}

const OTHER_FILES = ['frontier.svg', 'history.svg', 'level.puzzle'];
const solve = (cwd: string, ...args: string[]) => waldo(['solve', 'level.puzzle', ...args], { cwd });

test('it writes the frontier, which verifies, and --jobs changes nothing', SLOW, async () => {
  const cwd = workplace('1,1 Li', 'Li-Li');
  const policy = ['--goal', 'cycles', '--rules', 'current'];
  const [one, two] = await Promise.all(
    ['1', '2'].map((jobs) => solve(cwd, '--out', jobs, '--jobs', jobs, '--evals', '15,000', '--json', ...policy)),
  );
  expect(one.status).toBe(0);
  const { frontier, exhausted } = one.lines().at(-1);
  expect(exhausted).toBe(false);
  expect(two.lines().at(-1)).toEqual(one.lines().at(-1));
  const names = frontier.map(({ cycles, reactors, symbols }) => `${cycles}-${reactors}-${symbols}.txt`);
  expect(readdirSync(join(cwd, '1', 'a-b-test')).sort()).toEqual([...names.sort(), ...OTHER_FILES]);
  const [first, second] = ['1', '2'].map((out) => readFileSync(join(cwd, out, 'a-b-test', names[0]), 'utf8'));
  expect(second).toBe(first);
  expect((await waldo(['verify', '1', '--plain'], { cwd })).status).toBe(0);
});

test('it takes several levels, and --resume goes on with them and removes what it beats', SLOW, async () => {
  const cwd = workplace('1,1 Li', 'Li-Li');
  const run = (...args) =>
    waldo(['solve', 'level.puzzle', 'Pinch of Salt', '--out', 'out', '--json', ...args], { cwd });
  const summaries = ({ lines }) => lines().filter(({ frontier }) => frontier);
  expect(summaries(await run('--first')).map(({ level }) => level)).toEqual(['A/B Test', 'Pinch of Salt']);
  const resumed = summaries(await run('--resume', '--evals', '60000'));
  const counts = ['a-b-test', 'pinch-of-salt'].map(
    (name) => readdirSync(join(cwd, 'out', name)).length - OTHER_FILES.length,
  );
  expect(resumed.map(({ frontier }) => frontier.length)).toEqual(counts);
});

test('--resume still has its solutions after optimize has gone on in the same folder', SLOW, async () => {
  const cwd = workplace('1,1 Li', 'Li-Li');
  const frontierAfter = async (...args) =>
    (await solve(cwd, '--out', 'out', '--json', ...args)).lines().at(-1).frontier;
  const first = await frontierAfter('--first', '--evals', '50000');
  const optimized = await waldo(['optimize', 'out/a-b-test', '--out', 'out', '--resume', '--evals', '1'], { cwd });
  expect([first.length > 0, optimized.status]).toEqual([true, 0]);
  expect(await frontierAfter('--resume', '--evals', '1')).toEqual(first);
  // Its files count even where no checkpoint knows of them.
  rmSync(join(cwd, 'out', 'checkpoint.json'));
  expect(await frontierAfter('--resume', '--evals', '1')).toEqual(first);
});

test('--time ends the search', SLOW, async () => {
  const { stdout } = await solve(workplace('1,1 Li', 'Li-Li'), '--out', 'out', '--time', '0.01');
  expect(stdout).toMatch(/no solution after (0 evaluations|1 evaluation)\./);
});

test('without a solution it says how far it got, and exits with 1', SLOW, async () => {
  const cwd = workplace('1,1 S', 'S|-S-S| / S| . S| / S-S-S');
  const { status, stdout } = await solve(cwd, '--out', 'out', '--evals', '3000');
  expect(status).toBe(1);
  expect(stdout).toMatch(/The furthest program, of \d+ symbols?, did about \d+% of 8 S → S₈\./);
  expect(existsSync(join(cwd, 'out', 'a-b-test'))).toBe(false);
});

test('it says at once that the atoms cannot balance', async () => {
  const { status, stdout } = await solve(workplace('Pb', 'Au'), '--out', 'out');
  expect(status).toBe(1);
  expect(stdout).toContain('cannot be solved: Au needs Au, which no input has');
});

test.each([
  [['--evals', '1'], /out/],
  [['--out', 'out', '--time', 'soon'], /--time takes a number of seconds/],
  [['--out', ''], /--out needs the name of a folder/],
  [['--out', 'out', '--exhaustive', '--max-symbols', '3', '--rules', 'legacy'], /current rules only/],
  [['--out', 'level.puzzle'], /cannot write/],
])('%j is refused', async (args, message) => {
  const { status, stderr } = await solve(workplace('1,1 Li', 'Li-Li'), ...args);
  expect(status).toBe(2);
  expect(stderr).toMatch(message);
});

describeWithData('the kept solutions of official levels', () => {
  test('have the scores and flags that their names and lists say', { timeout: 600_000 }, async () => {
    const official = join(EXAMPLES, '..', 'official');
    const levels = ['--levels', join(SHARED_DATA, 'levels')];
    const { status, lines } = await waldo(['verify', official, ...levels, '--plain', '--precog', '--json']);
    expect(
      lines().filter(({ ok, author, unconfirmed }) => !ok || unconfirmed.length > 0 || author !== 'Waldo'),
    ).toEqual([]);
    expect(new Set(lines().map(({ level }) => level)).size).toBeGreaterThanOrEqual(100);
    expect(status).toBe(0);
    expect((await waldo(['audit', official, ...levels])).status).toBe(0);
  });
});
