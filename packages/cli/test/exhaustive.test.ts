import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { enumerate } from '@waldo/search';
import { writeLevel } from '@waldo/sim';
import { expect, test } from 'vitest';
import { describeWithRedis, startRedis } from '../../../test/support/redis.js';
import { research } from '../../sim/test/support/build.js';
import { exportsIn, hostWorker, until } from './support/cluster.js';
import { folderWith, startWaldo, waldo } from './support/waldo.js';

const CHAIN = 'O-O-O-O';
const KEYS = { 'disallowed-instructions': ['instr-sync', 'instr-toggle', 'instr-arrow'] };
const PUZZLE = writeLevel(research({ alpha: CHAIN, psi: CHAIN, quota: 1, keys: KEYS }).level);
const FRONTIER = [
  { cycles: 6, reactors: 1, symbols: 5 },
  { cycles: 8, reactors: 1, symbols: 4 },
];

function search(symbols: number, puzzle = PUZZLE) {
  const cwd = folderWith({ 'test.puzzle': puzzle });
  const line = ['solve', 'test.puzzle', '--out', 'found', '--exhaustive', '--max-symbols', `${symbols}`];
  const out = join(cwd, 'found');
  const run = (...args: string[]) => waldo([...line, ...args], { cwd });
  const report = async (...args: string[]) =>
    JSON.parse((await run('--json', ...args)).stdout.trim().split('\n').at(-1));
  return { cwd, line, out, run, report, checkpoint: join(out, 'test', `exhaustive-${symbols}.json`) };
}

test('it writes the whole frontier, the same with any number of jobs, and the files verify', async () => {
  const [one, two] = [search(5), search(5)];
  const results = [await one.run('--json', '--jobs', '1'), await two.run('--json', '--jobs', '2')];
  expect(results[0].status).toBe(0);
  expect(results[1].stdout).toBe(results[0].stdout);
  expect(JSON.parse(results[0].stdout.trim().split('\n').at(-1))).toMatchObject({
    frontier: FRONTIER,
    exhausted: true,
    family: null,
  });
  expect(readdirSync(join(one.out, 'test')).sort()).toEqual(['6-1-5.txt', '8-1-4.txt', 'level.puzzle']);
  expect(exportsIn(two.out)).toEqual(exportsIn(one.out));
  expect((await waldo(['verify', 'found', '--levels', 'test.puzzle', '--plain'], { cwd: one.cwd })).status).toBe(0);
});

test('a proof that there is no solution is a success', async () => {
  expect(await search(3).run()).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Exhausted: there is none'),
  });
});

test('a family is named, and proves nothing', async () => {
  const { run, report } = search(4);
  expect(await report('--family', 'parked')).toMatchObject({ exhausted: false, family: 'parked', gaps: ['family'] });
  expect((await run('--family', 'parked')).stdout).toContain('Not exhausted. Only the family "parked" was searched.');
});

test('a search that stops early resumes, and a fresh start keeps the old checkpoint', async () => {
  const { run, report, checkpoint } = search(4);
  expect((await run('--evals', '100', '--resume')).stderr).toContain('starts from the beginning');
  const saved = readFileSync(checkpoint, 'utf8');
  expect(await report('--evals', '200')).toMatchObject({ exhausted: false, gaps: ['stopped'] });
  expect(readFileSync(`${checkpoint}.old`, 'utf8')).toBe(saved);
  expect(await report('--resume')).toMatchObject({ frontier: FRONTIER.slice(1), exhausted: true });
  expect(existsSync(checkpoint)).toBe(false);
});

test('a resumed search removes the exports that it goes on to beat, and no others', async () => {
  const { level } = research({ alpha: '2,0 O-O', psi: 'O-O', quota: 1, keys: KEYS });
  let evals = 20;
  while ((await enumerate(level, { maxSymbols: 4, family: 'parked', evals })).frontier.length === 0) evals += 20;
  const { run, out } = search(4, writeLevel(level));
  const names = () => readdirSync(join(out, 'test')).filter((name) => name.endsWith('.txt'));
  await run('--evals', `${evals}`, '--family', 'parked');
  const early = names();
  writeFileSync(join(out, 'test', '99-1-4.txt'), 'mine');
  await run('--resume', '--family', 'parked');
  expect(early).toHaveLength(1);
  expect(names()).toEqual([expect.not.stringContaining(early[0]), '99-1-4.txt']);
});

test('Ctrl-C keeps the finds and the place', async () => {
  const { cwd, line, out, checkpoint } = search(12);
  const { child, done } = startWaldo([...line, '--json', '--jobs', '1'], { cwd });
  await until(() => expect(existsSync(join(out, 'test', '6-1-5.txt'))).toBe(true));
  child.kill('SIGINT');
  expect(await done).toMatchObject({ status: 130, stdout: expect.stringContaining('"exhausted":false') });
  expect(JSON.parse(readFileSync(checkpoint, 'utf8')).finds).not.toEqual([]);
});

test('a checkpoint that does not fit is refused, and left alone', async () => {
  const { run, checkpoint } = search(4);
  await run('--evals', '100');
  const refusal = (cause: string) => ({ status: 2, stderr: expect.stringContaining(`exhaustive-4.json: ${cause}`) });
  expect(await run('--resume', '--max-cycles', '50')).toMatchObject(refusal('it is for a limit of 10000 cycles'));
  writeFileSync(checkpoint, '{"version":0}');
  expect(await run('--resume')).toMatchObject(refusal('its version is 0'));
  expect(readFileSync(checkpoint, 'utf8')).toBe('{"version":0}');
});

test.each([
  [['Iodine Pairs', '--exhaustive'], '--exhaustive needs --max-symbols'],
  [['Iodine Pairs', '--max-cycles', '5'], '--max-cycles goes with --exhaustive'],
  [['Iodine Pairs', '--exhaustive', '--max-symbols', '31'], 'from 0 to 30'],
  [['Brine Works', '--exhaustive', '--max-symbols', '5'], 'research levels only'],
])('bad usage is named: %j', async (args, message) => {
  expect(await waldo(['solve', ...args, '--out', folderWith()])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

describeWithRedis('an enumeration on a queue', () => {
  test('gives the files and the proof of a local one', async () => {
    const redis = await startRedis();
    await hostWorker(redis, 'enumerate');
    const [local, remote] = [search(4), search(4)];
    expect(await remote.report('--queue', redis.url)).toEqual({ ...(await local.report()), exhausted: true });
    expect(exportsIn(remote.out)).toEqual(exportsIn(local.out));
  });
});
