// What the first release printed, took and stored. Additions pass; a failure means that a user's script would break.

import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { fields, flags } from '../../../test/release/commands.json';
import { fieldsOf, flagsOf } from '../../../test/release/shapes.js';
import { EXAMPLES, example, folderWith, headed, waldo } from './support/waldo.js';

const STORED = fileURLToPath(new URL('../../../test/release/stored', import.meta.url));
const stored = (name: string) => readFileSync(join(STORED, name), 'utf8');

function workplace(files = {}) {
  const cwd = folderWith({
    'pinch-of-salt/solutions.psv': '79/1/20|Waldo|||C,CNB\n155/1/10|Waldo|||S,SNB\n',
    'crash.txt': headed(example('close-shave/183-1-13-B.txt'), 'Close Shave,Waldo,183-1-13'),
    'slow/266-1-23.txt': example('pinch-of-salt/266-1-23.txt'),
    'slow/solutions.psv': '266/1/23|Waldo|||C,CNB,S,SNB\n',
    ...files,
  });
  for (const folder of [EXAMPLES, STORED]) cpSync(folder, cwd, { recursive: true });
  return { cwd, run: (line: string) => waldo(line.split(' '), { cwd }) };
}

test.each(Object.entries(flags))('waldo %s keeps its flags', async (command, pinned) => {
  const now = flagsOf((await waldo([...command.split(' '), '--help'])).stdout);
  expect(pinned.split(', ').filter((flag) => !now.includes(flag))).toEqual([]);
});

test.each(Object.entries(fields))('waldo %s keeps its JSON fields', async (line, pinned) => {
  const { status, stdout, lines } = await workplace().run(`${line} --json`);
  const now = (line.startsWith('schem') ? [JSON.parse(stdout)] : lines()).flatMap((value) => fieldsOf(value));
  expect(pinned.fields.filter((field) => !now.includes(field))).toEqual([]);
  expect(status).toBe(pinned.status);
});

describe('what the release stored', () => {
  test('an edit list rebuilds its export', async () => {
    const [{ ok, export: text }] = (await workplace().run('apply salt.edits --json')).lines();
    const sorted = (solution: string) => solution.trim().split(/\r?\n/).sort();
    expect(ok).toBe(true);
    expect(sorted(text)).toEqual(sorted(example('pinch-of-salt/155-1-10.txt')));
  });

  test("the optimizer's checkpoint is gone on from", async () => {
    const before = stored('optimize-checkpoint.json');
    const { cwd, run } = workplace({ 'found/checkpoint.json': before });
    expect(await run('optimize slow --out found --resume --evals 500')).toMatchObject({ status: 0, stderr: '' });
    const after = JSON.parse(readFileSync(join(cwd, 'found/checkpoint.json'), 'utf8'));
    expect(after.candidates).toBe(JSON.parse(before).candidates + 500);
  });

  test('an exhaustive search keeps its place and its find', async () => {
    const { cwd, run } = workplace({ 'found/test/exhaustive-5.json': stored('exhaustive-5.json') });
    const { stderr, lines } = await run(
      'solve chain.puzzle --out found --exhaustive --max-symbols 5 --resume --evals 1 --json',
    );
    expect(stderr).toBe('');
    expect(lines().at(-1).frontier).toEqual([{ cycles: 8, reactors: 1, symbols: 4 }]);
    const visited = (text: string) => JSON.parse(text).nodes.reduce((sum, nodes) => sum + nodes);
    expect(visited(readFileSync(join(cwd, 'found/test/exhaustive-5.json'), 'utf8'))).toBeGreaterThan(
      visited(stored('exhaustive-5.json')),
    );
  });

  test('an installed catalog gives its levels', async () => {
    const home = folderWith({ 'catalog.json': stored('catalog.json') });
    const setting = { env: { WALDO_HOME: home }, input: example('iodine-pairs/134-1-10.txt') };
    expect((await waldo(['levels', 'list', 'iodine', '--json'], setting)).stdout).toContain('catalog.json');
    expect(await waldo(['verify'], setting)).toMatchObject({ status: 0, stderr: '' });
  });
});
