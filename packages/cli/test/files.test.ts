import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { example, folderWith, headed, levelCode, levelJson, spawnWaldo, waldo } from './support/waldo.js';

const PAIRS = example('iodine-pairs/134-1-10.txt');
const pairsFor = (name: string) => headed(PAIRS, `${name},Waldo,134-1-10`);

describe('levels', () => {
  const others = { 'package.json': '{"name": "Mine", "type": "module"}', 'broken.json': '{' };

  test('a .json level is found beside its export and in a folder, and other JSON is passed over', async () => {
    const level = JSON.stringify(levelJson('iodine-pairs', { name: 'Mine' }));
    const cwd = folderWith({ ...others, 'level.json': level, 'mine.txt': pairsFor('Mine') });
    expect((await waldo(['verify', 'mine.txt'], { cwd })).status).toBe(0);
    const listed = await waldo(['levels', 'list', 'mine', '--levels', '.', '--json'], { cwd });
    expect([listed.stderr, listed.lines()]).toMatchObject(['', [{ file: 'level.json' }]]);
  });

  test("a header may name the level's file, as SpaceChemTool's do", async () => {
    const cwd = folderWith({
      'week1a.puzzle': levelCode('iodine-pairs', { name: 'Round' }),
      'week1b.puzzle': levelCode('small-change', { name: 'Round' }),
      'mine.txt': pairsFor('week1a'),
    });
    expect((await waldo(['verify', 'mine.txt', '--json'], { cwd })).lines()).toMatchObject([
      { level: 'Round', ok: true },
    ]);
  });

  test('a random boss is said to be one', async () => {
    const { stdout } = await waldo(['verify'], { input: pairsFor("Don't Fear the Reaper") });
    expect(stdout).toMatch(/is random, so no solution of it can be verified/);
    expect(stdout).not.toContain('install');
  });

  test('apply --out keeps apart the levels that would share a folder', async () => {
    const list = (parent, level, score) =>
      `waldo edits 1\nlevel: "${level}"\nparent: "${parent}"\nscore: ${score}\nauthor: "A"\n`;
    const cwd = folderWith({
      'a.puzzle': levelCode('iodine-pairs', { name: 'Twin' }),
      'b.puzzle': levelCode('brine-works', { name: 'Twin' }),
      'a.txt': pairsFor('Twin'),
      'b.txt': headed(example('brine-works/913-2-33.txt'), 'Twin,A,0-0-0'),
      'a.edits': list('a.txt', 'Twin', '134-1-10'),
      'b.edits': list('b.txt', 'Twin', '913-2-33'),
    });
    const { lines } = await waldo(['apply', 'a.edits', 'b.edits', 'a.edits', '--out', 'out', '--json'], { cwd });
    const first = join('out', 'twin', '134-1-10.txt');
    expect(lines().map(({ written }) => written)).toEqual([first, join('out', 'twin-2', '913-2-33.txt'), first]);
  });
});

test('* and ? are expanded, and brackets are only brackets', async () => {
  const cwd = folderWith({ 'a (1)/10.txt': PAIRS, 'a (1)/9.txt': PAIRS, 'a (1)/[x].txt': PAIRS, 'a (1)/8.md': PAIRS });
  const files = async (path) => (await spawnWaldo(['verify', path, '--json'], { cwd })).lines().map(({ file }) => file);
  expect(await files('a (1)/*.txt')).toEqual(['9.txt', '10.txt', '[x].txt'].map((name) => join('a (1)', name)));
  expect(await files(join(cwd, 'a*', '[?].txt'))).toEqual([join(cwd, 'a (1)', '[x].txt')]);
  expect(await waldo(['verify', '*.none'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no such file'),
  });
  expect(await waldo(['trace', 'a (1)/*.txt'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('just one'),
  });
});

test.skipIf(process.platform !== 'linux')(
  'a name that is not UTF-8 is reported, and does not stop the rest',
  async () => {
    const cwd = folderWith({ 'good.txt': PAIRS });
    writeFileSync(Buffer.from(`${cwd}/\xe9.txt`, 'latin1'), PAIRS);
    expect(await waldo(['verify', '.'], { cwd })).toMatchObject({
      status: 2,
      stdout: expect.stringContaining('1 of 1 solution passed'),
      stderr: expect.stringContaining('its name is not UTF-8'),
    });
  },
);

test('a rename that an antivirus holds up is tried again', async () => {
  const cwd = folderWith({
    'antivirus.cjs': `const fs = require('node:fs');
      const { renameSync } = fs;
      let refusals = 3;
      fs.renameSync = (...paths) => {
        if (refusals-- > 0) throw Object.assign(new Error('held'), { code: 'EPERM' });
        renameSync(...paths);
      };`,
  });
  const env = { NODE_OPTIONS: '--require ./antivirus.cjs' };
  expect((await spawnWaldo(['render', '--out', 'a.svg'], { cwd, env, input: PAIRS })).status).toBe(0);
  expect(readFileSync(join(cwd, 'a.svg'), 'utf8')).toContain('</svg>');
});
