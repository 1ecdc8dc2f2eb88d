// What the manual of the last release shows, and what releases have stored. Additions pass. A failure means that a user's
// script would break: undo the change, or give its upgrade step in CHANGELOG.md and change the example.

import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseCheckpoint } from '@waldo/search/internal';
import { describe, expect, test } from 'vitest';
import { fields, flags } from '../../../test/release/commands.json';
import names from '../../../test/release/manual/names.json';
import { fieldsOf, flagsOf } from '../../../test/release/shapes.js';
import { EXAMPLES, environment, example, folderWith, headed, waldo } from './support/waldo.js';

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
  expect(pinned.fields.split(', ').filter((field) => !now.includes(field))).toEqual([]);
  expect(status).toBe(pinned.status);
});

describe('the released manual', () => {
  const manual = (name: string) => readFileSync(join(STORED, '..', 'manual', name), 'utf8');

  /** In the checkout, the package can import itself by name. */
  function runScript(script: string): string {
    const options = { cwd: join(EXAMPLES, '..', '..'), env: environment(), encoding: 'utf8' };
    const { stdout, stderr, status } = spawnSync(process.execPath, ['--input-type=module', '--eval', script], options);
    expect({ stderr, status }).toEqual({ stderr: '', status: 0 });
    return stdout;
  }

  test('its short script runs', () => {
    expect(runScript(manual('script.js'))).toMatch(/^true \d+\n.+\.\n\[\n.*bonder/s);
  });

  test('its examples of verifying, stepping and searching run', () => {
    expect(runScript(manual('running.js'))).toMatch(
      /^\{ cycles: 266, reactors: 1, symbols: 23 \}.*red.*cycles.*SOLUTION:/s,
    );
  });

  test('the library has every name that it shows', () => {
    const imports = Object.entries(names).map(
      ([entry, list], index) =>
        `import { ${list.split(' ').map((name) => `${name} as ${name}${index}`)} } from 'spacechem-waldo/${entry}';`,
    );
    expect(runScript(`${imports.join('\n')} console.log('linked');`)).toBe('linked\n');
  });

  test('its commands run', async () => {
    const { cwd } = workplace();
    cpSync(EXAMPLES, join(cwd, 'solutions', 'examples'), { recursive: true });
    mkdirSync(join(cwd, 'board', 'pinch-of-salt'), { recursive: true });
    for (const line of manual('commands.txt').trim().split(/\r?\n/)) {
      const [command, file] = line.split(' > ');
      const [, ...args] = command.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
      const { status, stdout, stderr } = await waldo(args, { cwd });
      if (file) writeFileSync(join(cwd, file), stdout);
      // One example shows a bugged solution failing under current rules.
      expect(status, `${line}\n${stderr}`).toBe(/^waldo verify .* --rules current/.test(line) ? 1 : 0);
    }
  });
});

describe('what the release stored', () => {
  test('an edit list rebuilds its export', async () => {
    const [{ ok, export: text }] = (await workplace().run('apply salt.edits --json')).lines();
    const sorted = (solution: string) => solution.trim().split(/\r?\n/).sort();
    expect(ok).toBe(true);
    expect(sorted(text)).toEqual(sorted(example('pinch-of-salt/155-1-10.txt')));
  });

  test('an edit list of version 2 does too', async () => {
    expect(stored('swapped.edits')).toMatch(/^waldo edits 2/);
    const [{ ok, score }] = (await workplace().run('apply swapped.edits --json')).lines();
    expect({ ok, score }).toEqual({ ok: true, score: { cycles: 155, reactors: 1, symbols: 10 } });
  });

  test("the optimizer's checkpoint is gone on from", async () => {
    const before = stored('optimize-checkpoint.json');
    const { cwd, run } = workplace({ 'found/checkpoint.json': before });
    expect(await run('optimize slow --out found --resume --evals 500')).toMatchObject({ status: 0, stderr: '' });
    const after = JSON.parse(readFileSync(join(cwd, 'found/checkpoint.json'), 'utf8'));
    // Version 1 counted no evaluations.
    expect(after).toMatchObject({ version: 2, evaluations: 500, jobs: JSON.parse(before).jobs + 1 });
    expect(after.candidates).toBeGreaterThan(JSON.parse(before).candidates);
  });

  test("solve's checkpoint, of version 2, gives back its solutions and all that was learnt", async () => {
    const text = stored('solve-checkpoint.json');
    const before = JSON.parse(text);
    expect(parseCheckpoint(text)).toMatchObject({ ok: true, value: { ...before, version: 2 } });
    const { cwd } = workplace({ 'found/checkpoint.json': text });
    const names = before.levels.map(({ name }) => name);
    const args = ['solve', ...names, '--out', 'found', '--resume', '--evals', '1', '--json'];
    const { status, stderr, lines } = await waldo(args, { cwd });
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    const frontiers = lines().flatMap(({ frontier }) => (frontier ? [frontier] : []));
    for (const [index, { history }] of before.levels.entries()) {
      for (const measure of ['cycles', 'symbols'])
        expect(Math.min(...frontiers[index].map((score) => score[measure]))).toBeLessThanOrEqual(
          history.at(-1)[measure],
        );
    }
    const after = JSON.parse(readFileSync(join(cwd, 'found/checkpoint.json'), 'utf8'));
    expect(after.evaluations).toBe(before.evaluations + 1);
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
