import { join } from 'node:path';
import { expect, test } from 'vitest';
import { EXAMPLES, example, folderWith, headed, waldo } from './support/waldo.js';

const SALT = example('pinch-of-salt/155-1-10.txt');
const SLOW = join(EXAMPLES, 'pinch-of-salt', '266-1-23.txt');

test('score ranks the entries of each level, in input order', async () => {
  const cwd = folderWith({
    'a.txt': SALT,
    'b.txt': example('iodine-pairs/134-1-10.txt'),
    'c.txt': example('pinch-of-salt/79-1-20.txt'),
    'd.txt': headed(SALT, 'Pinch of Salt,Ann,150-1-10'),
    'e.txt': SALT.replace(/.*instr-output.*\n/g, ''),
  });
  const args = ['score', '.', '--metric', '-symbols + cycles / 2'];
  const [json, text] = await Promise.all([waldo([...args, '--json'], { cwd }), waldo(args, { cwd })]);
  expect(json.lines().map(({ metric, rank }) => [metric, rank])).toEqual([
    [67.5, 2],
    [57, 1],
    [19.5, 1],
    [67.5, 2],
    [null, null],
  ]);
  expect(json.status).toBe(1);
  expect(text.stdout).toMatch(/ 1 +19.5 +20 +79 +79-1-20/);
  expect(text.stdout).toContain('d.txt: the tournament bot would refuse it: its header claims 150-1-10');
});

test('a bad formula is shown with its fault', async () => {
  const { status, stderr } = await waldo(['score', SLOW, '--metric', '2 * cylces']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('Did you mean cycles?\n  2 * cylces\n      ^\n')]);
});

test('a profile comes as a screen of text, as JSON, and as a heat map', async () => {
  const [text, json, heat] = await Promise.all([
    waldo(['profile', join(EXAMPLES, 'brine-works', '577-3-70.txt')]),
    waldo(['profile', SLOW, '--json']),
    waldo(['render', SLOW, '--heat']),
  ]);
  expect(text.stdout).toMatch(/The bottleneck is reactor \d/);
  expect(text.stdout.split('\n').length).toBeLessThan(40);
  expect(json.lines()).toMatchObject([{ outcome: 'complete', cycles: 266, rhythm: { period: 28 } }]);
  expect(heat.stdout).toContain('data-heat="3,5,84"');
  expect(heat.stdout).toContain('data-idle="output-omega"');
});

test.each([
  ['optimize', SLOW, '3000', (last) => last.improved[0].best],
  ['solve', 'Iodine Pairs', '20000', (last) => last.best],
])('%s --metric names the file that score ranks first', async (command, subject, evals, bestIn) => {
  const cwd = folderWith();
  const metric = ['--metric', 'cycles + 10 * waldopath', '--json', '--jobs', '1'];
  const best = bestIn(
    (await waldo([command, subject, '--out', 'out', '--evals', evals, ...metric], { cwd })).lines().at(-1),
  );
  const ranking = (await waldo(['score', 'out', ...metric], { cwd })).lines();
  expect(ranking.find(({ file }) => file === best.file)).toMatchObject({ rank: 1, metric: best.metric });
});

test("a round's results can be posted, with each author's best", async () => {
  const entry = (score, author) => headed(example(`pinch-of-salt/${score}.txt`), `Pinch of Salt,${author},${score}`);
  const input = entry('155-1-10', 'Ann') + entry('266-1-23', '*B|b*') + entry('79-1-20', 'ann');
  const args = ['score', '--metric', 'cycles', '--best-per-author'];
  expect((await waldo([...args, '--format', 'markdown'], { input })).stdout.split('\n').slice(0, 6)).toEqual([
    '### Pinch of Salt',
    '',
    '| Rank | Metric | cycles | Score | Author | Name | Note |',
    '| --: | --: | --: | --- | --- | --- | --- |',
    '| 1 | 79 | 79 | 79-1-20 | ann |  |  |',
    '| 2 | 266 | 266 | 266-1-23 | \\*B\\|b\\* |  |  |',
  ]);
  expect((await waldo([...args, '--json'], { input })).lines().map(({ rank }) => rank)).toEqual([2, 1]);
  expect((await waldo(['score', '--format', 'markdown'], { input })).stdout.match(/\d+-1-\d+/g)).toHaveLength(3);
  expect((await waldo(['score', '--best-per-author'], { input })).status).toBe(2);
});
