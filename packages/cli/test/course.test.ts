import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { latestGain } from '../src/search/course.js';
import { startProgress } from '../src/terminal/progress.js';
import { example, folderWith, waldo } from './support/waldo.js';

const FILES = { 'in/266-1-23.txt': example('pinch-of-salt/266-1-23.txt') };
const ARGS = ['optimize', 'in', '--out', 'out', '--evals', '20000', '--strategy', 'anneal'];
const chartIn = (cwd: string) => readFileSync(join(cwd, 'out/pinch-of-salt/history.svg'), 'utf8');

test('a search ends with its course, which --resume carries on', async () => {
  const cwd = folderWith({ ...FILES, 'in/solutions.psv': '70/1/30|Waldo|||\n500/1/9|Waldo|||\n' });
  const { stdout } = await waldo([...ARGS, '--jobs', '1'], { cwd });
  expect(stdout).toMatch(
    /Level +Start +Best +Record +Bound +Last gain\nPinch of Salt +266 \/ 23 +\d+ \/ \d+ +70 \/ 9 +\d+ +[\d,]+\n/,
  );
  expect(stdout).toMatch(/Strategy +Evaluations +Finds\nanneal +[\d,]+ +[1-9]/);
  const first = chartIn(cwd);
  expect(first).toContain('>record<');

  const resumed = await waldo([...ARGS, '--jobs', '1', '--resume', '--json'], { cwd });
  const { courses, strategies } = JSON.parse(resumed.stdout.trim().split('\n').at(-1));
  expect(courses).toMatchObject([{ start: { cycles: 266, symbols: 23 }, record: { cycles: 70, symbols: 9 } }]);
  expect(courses[0].best.cycles).toBeLessThan(266);
  expect(strategies).toEqual([{ name: 'anneal', evaluations: expect.any(Number), finds: expect.any(Number) }]);
  expect([first, chartIn(cwd)].map((chart) => chart.includes('>40<'))).toEqual([false, true]);
});

test('a gain in the first job counts as one', async () => {
  const { stdout } = await waldo([...ARGS.with(5, '3000'), '--jobs', '1', '--json'], { cwd: folderWith(FILES) });
  const [{ best, lastGain }] = JSON.parse(stdout.trim().split('\n').at(-1)).courses;
  expect([best.symbols < 23 || best.cycles < 266, lastGain]).toEqual([true, { evaluations: 3000 }]);
});

test('taking up a formula on --resume is no gain, and the chart then shows the formula', async () => {
  const cwd = folderWith(FILES);
  const course = async (...args: string[]) => {
    const { stdout } = await waldo([...args, '--jobs', '1', '--json'], { cwd });
    return JSON.parse(stdout.trim().split('\n').at(-1)).courses[0];
  };
  const { lastGain } = await course(...ARGS);
  const resumed = await course(...ARGS.with(5, '1'), '--resume', '--metric', 'cycles');
  expect(resumed).toMatchObject({ lastGain, best: { metric: resumed.best.cycles } });
  expect(chartIn(cwd)).toContain('>metric<');
});

test('solve draws both charts, and optimize replaces them', async () => {
  const cwd = folderWith();
  const charts = () => readdirSync(join(cwd, 'out/pinch-of-salt')).filter((name) => name.endsWith('.svg'));
  await waldo(['solve', 'Pinch of Salt', '--out', 'out', '--evals', '200000', '--first', '--jobs', '1'], { cwd });
  expect(charts().sort()).toEqual(['frontier.svg', 'history.svg']);
  await waldo(['optimize', 'out', '--out', 'out', '--evals', '1000', '--jobs', '1'], { cwd });
  expect(charts()).toHaveLength(2);
  expect(readFileSync(join(cwd, 'out/pinch-of-salt/frontier.svg'), 'utf8')).toContain('>before<');
});

test('under --evals the chart does not depend on --jobs', async () => {
  const charts = [];
  for (const jobs of ['1', '2']) {
    const cwd = folderWith(FILES);
    await waldo([...ARGS, '--jobs', jobs], { cwd });
    charts.push(chartIn(cwd));
  }
  expect(charts[0]).toContain('thousands of evaluations');
  expect(charts[1]).toBe(charts[0]);
});

test('progress gives the best so far, and the time since it was found', () => {
  const start = { cycles: 266, reactors: 1, symbols: 23, evaluations: 0, seconds: 0 };
  const said = (...history) =>
    latestGain({
      histories: [{ level: { name: 'Salt' }, history }],
      total: { evaluations: 900, seconds: 100 },
    } as never);
  expect(said()).toEqual([]);
  expect(said(start)).toEqual(['best 266 cycles, 23 symbols, no gain in 1:40']);
  expect(said(start, { ...start, cycles: 80, evaluations: 5, seconds: 30 })).toEqual([
    'best 80 cycles, 23 symbols, last gain 1:10 ago',
  ]);
  expect(said(start, { ...start, metric: 7, evaluations: 5, seconds: 30 })).toEqual(['best 7, no gain in 1:40']);
});

test('redirected progress is a line now and then', async () => {
  onTestFinished(() => {
    vi.restoreAllMocks();
    vi.unstubAllEnvs();
  });
  vi.stubEnv('TERM', 'dumb');
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const progress = await startProgress(5);
  for (let second = 0; second < 30; second++) {
    now.mockReturnValue(1000 * second);
    progress.update(second, 100, 'going');
  }
  expect(write.mock.calls.flat()).toEqual(['5%  going\n', '10%  going\n', '20%  going\n']);
});
