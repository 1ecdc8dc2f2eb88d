import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeWithData, SHARED_DATA } from '../../../test/support/shared-data.js';
import { saveWith } from './support/saves.js';
import { example, folderWith, levelCode, waldo } from './support/waldo.js';

const SALT = example('pinch-of-salt/266-1-23.txt');
const BUGGED = example('close-shave/183-1-13-B.txt');
const BROKEN = SALT.replace(/MEMBER:'instr-bond'.*\r?\n/, '');
const BUDGET = ['--out', 'out', '--evals', '300000', '--jobs', '1'];

test('each export gets a line, in order, and the repair is written as diff tells it', async () => {
  const files = { 'a.txt': BROKEN, 'b.txt': SALT.replace("'instr-start'", "'instr-nap'"), 'c.txt': SALT };
  const cwd = folderWith(files);
  const { status, lines } = await waldo(['repair', ...Object.keys(files), ...BUDGET, '--json'], { cwd });
  const [repaired, invalid, working] = lines();
  expect(status).toBe(1);
  expect(repaired).toMatchObject({ file: 'a.txt', level: 'Pinch of Salt', status: 'repaired', score: { symbols: 23 } });
  expect(invalid).toMatchObject({ file: 'b.txt', status: 'failed', outcome: 'invalid', edits: [], written: null });
  expect(working).toMatchObject({ status: 'unchanged', score: { cycles: 266 }, edits: [], written: null });
  const [diff] = (await waldo(['diff', 'a.txt', repaired.written, '--json'], { cwd })).lines();
  expect([diff.outcome, diff.edits]).toEqual(['complete', repaired.edits]);
  for (const [name, text] of Object.entries(files)) expect(readFileSync(join(cwd, name), 'utf8')).toBe(text);
});

test("edits are told in the player's words, and a bug's cost too", async () => {
  const { status, stdout } = await waldo(['repair', ...BUDGET], { cwd: folderWith(), input: BROKEN + BUGGED });
  expect(status).toBe(0);
  expect(stdout).toMatch(/- add (red|blue) Bond\+ at \(\d, \d\)/);
  expect(stdout).toContain('Under legacy rules it scored 183-1-13; ');
  expect(stdout).toContain('2 solutions: 2 repaired.');
});

test('a save gets a line for each level that its player has begun, and the repairs go back into it', async () => {
  const drawing = (id: string, level: string, text: string) => ({ id, text, code: levelCode(level, {}) });
  const save = saveWith([
    { ...drawing('custom-1', 'close-shave', BUGGED), stored: [183, 1, 13] },
    drawing('custom-2', 'pinch-of-salt', SALT.replace(/MEMBER:'instr-(?!start).*\r?\n/g, '')),
  ]);
  const cwd = folderWith({ '000.user': save });
  const { status, lines } = await waldo(['repair', '000.user', ...BUDGET, '--json'], { cwd });
  expect([status, lines()]).toMatchObject([0, [{ level: 'Close Shave', status: 'repaired', legacy: { cycles: 183 } }]]);
  expect(readFileSync(join(cwd, '000.user'))).toEqual(Buffer.from(save));
  await waldo(['save', 'import', 'out', '--into', '000.user', '--out', '001.user'], { cwd });
  const verdicts = (await waldo(['verify', '001.user', '--rules', 'current', '--json'], { cwd })).lines();
  expect(verdicts[0]).toMatchObject({ saveId: 'custom-1', ok: true });
});

test('verify, compare and optimize point to it, where it has work to do', async () => {
  const points = async (input: string, ...args: string[]) => {
    const { stdout, stderr } = await waldo(args, { cwd: folderWith(), input });
    return (stdout + stderr).includes('waldo repair');
  };
  const optimize = ['optimize', '--out', 'out', '--evals', '1000', '--jobs', '1'];
  for (const args of [['verify'], ['compare'], optimize])
    expect([await points(BUGGED, ...args), await points(SALT, ...args)], args[0]).toEqual([true, false]);
  expect([await points(BROKEN, 'verify'), await points(BROKEN, ...optimize)]).toEqual([true, true]);
});

test.each(['repair', 'optimize'])('%s refuses a lock that names nothing or leaves nothing', async (command) => {
  const refusal = async (...locks: string[]) => {
    const args = [command, ...BUDGET, ...locks.flatMap((lock) => ['--lock', lock])];
    const { status, stderr } = await waldo(args, { cwd: folderWith(), input: SALT });
    return `${status} ${stderr}`;
  };
  expect(await refusal('reactor:2')).toMatch(/^2 .*--lock: .*names nothing: the solution has 1 reactor/);
  expect(await refusal('red', 'blue', 'features')).toMatch(/^2 .*nothing is left to change/);
  expect(await refusal('purple')).toMatch(/^2 .*"purple" is no part to lock/);
});

test('a failure says when locks are in the way', async () => {
  const run = (input: string, ...locks: string[]) =>
    waldo(['repair', ...BUDGET.with(3, '1000'), ...locks.flatMap((lock) => ['--lock', lock])], {
      cwd: folderWith(),
      input,
    });
  expect((await run(BROKEN, 'red', 'blue')).stdout).toContain('No repair was found with red and blue locked.');
  const { stdout } = await run(BROKEN + example('brine-works/913-2-33.txt'), 'reactor:1');
  expect(stdout).toContain('No repair was looked for: with reactor:1 locked, nothing is left to change.');
});

describeWithData('everyday solutions', () => {
  test('one that jams on some seeds is repaired all the same, and that is said', async () => {
    const text = readFileSync(join(SHARED_DATA, 'ordinary', 'sensing_5.txt'), 'utf8');
    const input = text.replace(/MEMBER:'instr-output'.*\r?\n/, '');
    const args = ['repair', '--levels', join(SHARED_DATA, 'levels'), ...BUDGET.with(3, '100000'), '--json'];
    const { lines } = await waldo(args, { cwd: folderWith(), input });
    expect(lines()).toMatchObject([{ status: 'repaired', edits: [{}], fragile: true, flags: { precognitive: false } }]);
  });
});
