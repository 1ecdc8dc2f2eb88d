import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { EXAMPLES, example, folderWith, headed, waldo } from './support/waldo.js';

const SLOW = 'pinch-of-salt/155-1-10.txt';
const FAST = 'pinch-of-salt/79-1-20.txt';

async function listOf(parent: string, child: string, ...more: string[]): Promise<string> {
  const { stdout, status } = await waldo([
    'diff',
    join(EXAMPLES, parent),
    join(EXAMPLES, child),
    '--archive',
    EXAMPLES,
    ...more,
  ]);
  expect(status).toBe(0);
  return stdout;
}

test.each([
  [SLOW, FAST],
  ['brine-works/577-3-70.txt', 'brine-works/913-2-33.txt'],
  ['crossed-wires/736-1-26.txt', 'crossed-wires/431-4-88.txt'],
  ['small-change/266-1-18.txt', 'small-change/137-1-16-B.txt'],
  ['nearly-gold/115-1-14.txt', 'nearly-gold/115-1-8-P.txt'],
])('apply rebuilds from %s what diff saw in %s', async (parent, child) => {
  const input = await listOf(parent, child);
  expect(input).toContain(`parent: "${parent}"`);
  const out = folderWith();
  expect(await waldo(['apply', '--archive', EXAMPLES], { input })).toMatchObject({ status: 0, stdout: example(child) });
  expect((await waldo(['apply', '--archive', EXAMPLES, '--out', out, '--precog'], { input })).status).toBe(0);
  expect(readFileSync(join(out, child), 'utf8')).toBe(example(child));
});

test('a list takes reactors from a donor, which apply finds as it does the parent', async () => {
  const child = 'brine-works/577-3-70.txt';
  const input = await listOf('brine-works/913-2-33.txt', child, '--donor', join(EXAMPLES, child));
  expect(input).toContain(`of "${child}"`);
  expect((await waldo(['apply', '--archive', EXAMPLES], { input })).stdout).toBe(example(child));
});

test('diff gives the score that the child earns, and each edit as data', async () => {
  const input = headed(example(FAST), 'Pinch of Salt,007,1-1-1,mine');
  const [list] = (await waldo(['diff', join(EXAMPLES, SLOW), '-', '--json'], { input })).lines();
  expect(list).toMatchObject({ author: '007', name: 'mine', score: { cycles: 79, reactors: 1, symbols: 20 } });
  expect(list.edits).toContainEqual(
    expect.objectContaining({ kind: 'add-symbol', description: expect.stringContaining('add a') }),
  );
});

test('diff lists the edits of a child that fails, and refuses one of another level', async () => {
  const diff = (input: string) => waldo(['diff', join(EXAMPLES, SLOW), '-'], { input });
  expect(await diff(example(SLOW).replace(/.*instr-grab.*\n/, ''))).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/score: 0-1-9\n[\s\S]*remove the \w+ command/),
    stderr: expect.stringContaining('does not complete'),
  });
  expect(await diff(example('iodine-pairs/134-1-10.txt'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('different levels'),
  });
});

test('bad lists fail alone, and nothing is written for them', async () => {
  const good = await listOf(SLOW, FAST);
  const folder = folderWith({
    '1.edits': `${good}nonsense\n`,
    '2.edits': `${good}drop the building at (9, 9)\n`,
    '3.edits': good.replace('79-1-20', '78-1-20'),
    '4.edits': good.replace('79-1-20', '79-1-20-B'),
    '5.edits': good.replace('"Pinch of Salt"', '"Iodine Pairs"'),
    '6.edits': `${good}in (2, 0): add a red grab at (40, 0)\n`,
    '7.edits': good,
    'notes.md': 'not a list',
  });
  const out = folderWith();
  const { status, lines } = await waldo(['apply', folder, '--archive', EXAMPLES, '--out', out, '--json']);
  expect(status).toBe(1);
  expect(lines().map(({ message }) => message)).toEqual([
    expect.stringMatching(/^line \d+: "nonsense" is not an edit/),
    expect.stringContaining('the parent has no building at (9, 9)'),
    expect.stringContaining('claims 78-1-20, but it has 79 cycles'),
    expect.stringContaining('wrongly flagged B'),
    expect.stringContaining('the list is for "Iodine Pairs"'),
    expect.stringMatching(/^after the edits, .*\(40, 0\)/),
    undefined,
  ]);
  expect(readdirSync(join(out, 'pinch-of-salt'))).toEqual(['79-1-20.txt']);
});

test('a parent is found as given or beside the list, and a missing one is named', async () => {
  const list = await listOf(SLOW, FAST);
  const folder = folderWith({ 'a.edits': list, [SLOW]: example(SLOW) });
  expect((await waldo(['apply', join(folder, 'a.edits')])).stdout).toBe(example(FAST));
  expect((await waldo(['apply'], { input: list, cwd: folder })).stdout).toBe(example(FAST));
  expect(await waldo(['apply'], { input: list })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/there is no pinch-of-salt\/155-1-10.txt .* --archive/),
  });
});

test('another solution of the same score is never replaced', async () => {
  const input = await listOf(SLOW, FAST);
  const out = folderWith({ [FAST]: 'mine' });
  for (let round = 0; round < 2; round++) await waldo(['apply', '--archive', EXAMPLES, '--out', out], { input });
  expect(readdirSync(join(out, 'pinch-of-salt')).sort()).toEqual(['79-1-20.2.txt', '79-1-20.txt']);
  expect(readFileSync(join(out, FAST), 'utf8')).toBe('mine');
});

test('a scan for exports passes over lists', async () => {
  const folder = folderWith({ 'a.edits': await listOf(SLOW, FAST), 'b.txt': example(SLOW) });
  const { status, lines } = await waldo(['verify', folder, '--json']);
  expect([status, lines().length]).toEqual([0, 1]);
});

test('apply says why it cannot rebuild a list whose parent was piped in', async () => {
  const { stdout: input } = await waldo(['diff', '-', join(EXAMPLES, FAST)], { input: example(SLOW) });
  expect(await waldo(['apply'], { input })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('made from standard input'),
  });
});
