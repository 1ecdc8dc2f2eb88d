// What the searches do with files that are not theirs, and when they are told to stop.
import { appendFileSync, chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseSolution } from '@waldo/sim';
import { expect, test } from 'vitest';
import { until } from './support/cluster.js';
import { example, folderWith, headed, levelCode, startWaldo, waldo } from './support/waldo.js';

const WASTEFUL = example('pinch-of-salt/266-1-23.txt');
const SOLVE = ['solve', 'Iodine Pairs', '--evals', '8000', '--first', '--json', '-j1'];

function workplace(files = {}, env = {}) {
  const cwd = folderWith({ 'a.txt': WASTEFUL, ...files });
  const run = (...args: string[]) => waldo(args, { cwd, env });
  const optimize = (...args: string[]) =>
    run('optimize', 'a.txt', '--out', 'out', '--evals', '3000', '-j1', '--json', ...args);
  return { cwd, run, optimize, read: (path: string) => readFileSync(join(cwd, path), 'utf8') };
}

const findsOf = ({ lines }) =>
  lines()
    .at(-1)
    .improved.flatMap(({ finds }) => finds);

test("optimize writes beside others' files, and knows its own again", async () => {
  const names = findsOf(await workplace().optimize()).map(({ file }) => file);
  const taken = [...names, 'out/checkpoint.json', 'out/pinch-of-salt/frontier.svg'];
  const { optimize, run, read } = workplace(Object.fromEntries(taken.map((name) => [name, 'mine'])));
  const first = await optimize();
  expect(first).toMatchObject({ status: 0, stderr: '' });
  expect(findsOf(first).map(({ file }) => file)).toEqual(names.map((name) => name.replace('.txt', '.2.txt')));
  expect(await optimize('--resume', '--evals', '20000')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('overtaken'),
  });
  expect(JSON.parse(read('out/checkpoint.2.json')).evaluations).toBe(23_000);
  expect(taken.map(read)).toEqual(taken.map(() => 'mine'));
  expect((await run('apply', 'out')).status).toBe(0);
});

test('solve saves a find whose name is taken under another', async () => {
  const [{ file }] = (await workplace().run(...SOLVE, '--out', 'out')).lines();
  const { run, read } = workplace({ [file]: 'mine' });
  const [find] = (await run(...SOLVE, '--out', 'out')).lines();
  expect([read(file), read(find.file)]).toEqual(['mine', expect.stringContaining('SOLUTION:Iodine Pairs')]);
});

test('an overtaken find stays while an edit list is made from it', async () => {
  const { optimize, run, read } = workplace();
  const [{ file }] = findsOf(await optimize('--evals', '300'));
  await run('optimize', file, '--out', 'out', '--evals', '3000', '-j1');
  const { lines } = await optimize('--evals', '30000');
  expect(lines()).toContainEqual({ event: 'overtaken', level: 'Pinch of Salt', file });
  expect(read(file)).toContain('SOLUTION:');
  expect(await run('apply', 'out')).toMatchObject({ status: 0, stderr: '' });
});

test('a checkpoint that cannot be written does not stop the search', async () => {
  const { cwd } = workplace();
  const { child, done } = startWaldo(['optimize', 'a.txt', '--out', 'out', '-j1', '--json', '--strategy', 'anneal'], {
    cwd,
  });
  const checkpoint = join(cwd, 'out', 'checkpoint.json');
  await until(() => expect(existsSync(join(cwd, 'out', 'pinch-of-salt'))).toBe(true));
  await until(() => {
    rmSync(checkpoint, { force: true });
    mkdirSync(checkpoint);
  });
  child.kill('SIGINT');
  const { status, stderr, lines } = await done;
  expect([status, lines().at(-1).event]).toEqual([130, 'summary']);
  expect(stderr).toContain('the checkpoint is out of date');
});

test.each([
  ['--time', 0],
  ['SIGINT', 130],
  ['SIGTERM', 130],
])('%s ends the assessment of a slow input', async (how, status) => {
  const level = levelCode('nearly-gold', { 'output-zones': { 0: { molecule: 'Gold;Au;117900', count: 1_000_000 } } });
  const { cwd } = workplace({ 'slow/a.txt': example('nearly-gold/115-1-14.txt').repeat(150), 'slow/a.puzzle': level });
  const { child, done } = startWaldo(
    ['optimize', 'slow', '--out', 'out', '--json', '--time', how === '--time' ? '0.2' : '100'],
    { cwd },
  );
  if (how !== '--time') {
    await until(() => expect(existsSync(join(cwd, 'out', 'checkpoint.json'))).toBe(true));
    child.kill(how);
  }
  const ended = await done;
  expect([ended.status, ended.lines()]).toMatchObject([status, [{ event: 'summary', levels: 0 }]]);
});

test('a category is claimed only against a list', async () => {
  const archive = {
    'archive/salt/266-1-23.txt': WASTEFUL,
    'archive/salt/solutions.psv': '79/1/30|Zig||video|C,CNB\n266/1/23|Waldo|||S,SNB\n',
  };
  const categories = async (...args) =>
    findsOf(await workplace(archive).optimize(...args)).flatMap((find) => find.categories);
  expect(await categories()).toEqual([]);
  expect(await categories('--against', 'archive')).toEqual(['S', 'SNB']);
  expect((await workplace().optimize('--against', 'nowhere')).status).toBe(2);
});

test('--max-symbols bounds the finds, even from a longer start', async () => {
  const { cwd, optimize, run } = workplace();
  const { lines } = await optimize('--max-symbols', '15', '--goal', 'cycles', '--evals', '40000');
  const sizes = lines().flatMap(({ event, score }) => (event === 'find' ? score.symbols : []));
  expect(sizes).not.toEqual([]);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(15);
  expect(readdirSync(join(cwd, 'out/pinch-of-salt')).filter((name) => /-1-(1[6-9]|2\d)/.test(name))).toEqual([]);
  const none = await run(...SOLVE, '--out', 'out', '--max-symbols', '2');
  expect([none.status, none.lines().at(-1).frontier]).toEqual([1, []]);
});

test('credits are joined by slashes, a stale score is dropped, and --author signs', async () => {
  const { optimize, run, read } = workplace({
    'a.txt': headed(WASTEFUL, 'Pinch of Salt,Ann/Bo/ann & Waldo,266-1-23,neat (266/1/23) of 2020-1-05'),
  });
  const headerOf = ({ file }) => parseSolution(read(file)).value;
  expect(headerOf(findsOf(await optimize())[0])).toMatchObject({ author: 'Ann/Bo/Waldo', name: 'neat of 2020-1-05' });
  expect(headerOf(findsOf(await optimize('--author', 'Me, too', '--out', 'signed'))[0]).author).toBe('Me, too');
  expect(headerOf((await run(...SOLVE, '--out', 'out', '--author', 'Me')).lines()[0]).author).toBe('Me');
});

test.runIf(process.platform === 'linux')('--copy puts the best find for the goal on the clipboard', async () => {
  const tools = folderWith({ xsel: '#!/bin/sh\ncat > copied\n' });
  chmodSync(join(tools, 'xsel'), 0o755);
  const { optimize, read } = workplace({}, { PATH: `${tools}:${process.env.PATH}`, DISPLAY: ':0' });
  const finds = findsOf(await optimize('--copy', '--goal', 'symbols'));
  expect(read('copied')).toBe(read(finds.at(-1).file));
});

test('the finds from an edit list can be rebuilt', async () => {
  const { run, cwd } = workplace({ 'b.txt': example('pinch-of-salt/155-1-10.txt') });
  appendFileSync(join(cwd, 'try.edits'), (await run('diff', 'b.txt', 'a.txt')).stdout);
  const finds = findsOf(await run('optimize', 'try.edits', '--out', 'out', '--evals', '3000', '-j1', '--json'));
  expect(finds.length).toBeGreaterThan(0);
  expect(await run('apply', 'out')).toMatchObject({ status: 0, stderr: '' });
});

test('apply and optimize keep levels of one name apart in one folder', async () => {
  const other = headed(example('sorting-office/307-1-15.txt'), 'Pinch of Salt,Ann,0-0-0');
  const { optimize, read } = workplace({ 'out/pinch-of-salt/1-1-1.txt': other });
  const [{ file }] = findsOf(await optimize());
  expect([file, read('out/pinch-of-salt/1-1-1.txt')]).toEqual([expect.stringContaining('pinch-of-salt-2'), other]);
});

test.each(['000.user', 'level.puzzle', 'notes'])('a drawing does not take the place of %s', async (name) => {
  const { run, read } = workplace({ [name]: 'mine' });
  expect(await run('render', 'a.txt', '--out', name)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('would be lost'),
  });
  expect(read(name)).toBe('mine');
});

test.each([
  ['has a note in its list', 'Ann/Waldo', '# keep this\n'],
  ['does not credit Waldo', 'Ann', ''],
])('an overtaken solution stays if it %s', async (_, author, note) => {
  const { optimize, cwd } = workplace();
  const [{ file }] = findsOf(await optimize('--evals', '300', '--author', author));
  const early = file.replace('.txt', '');
  appendFileSync(join(cwd, `${early}.edits`), note);
  const { stdout } = await optimize('--evals', '20000');
  expect(stdout).toContain(`"overtaken","level":"Pinch of Salt","file":"${early}.txt"`);
  expect(['txt', 'edits'].map((ending) => existsSync(join(cwd, `${early}.${ending}`)))).toEqual([true, true]);
});
