import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import {
  example,
  folderWith,
  hasTerminal,
  headed,
  levelCode,
  levelJson,
  spawnWaldo,
  waldo,
  waldoOnTerminal,
} from './support/waldo.js';

const PAIRS = example('iodine-pairs/134-1-10.txt');
const OUTPUT = 'Iodine;I~02;115310;215300';
/** The level of PAIRS. The quota shows in the score, and so tells copies apart. */
const pairsLevel = (name: string, quota = 10) =>
  levelCode('iodine-pairs', { name, 'output-zones': { 0: { molecule: OUTPUT, count: quota } } });
const pairsFor = (name: string) => headed(PAIRS, `${name},Waldo,0-0-0`);

const CATALOG = `raise SystemExit
levels = {
    "Plain": '''${pairsLevel('Plain').replace(/.{40}/g, '$&\n')}''',
    "Twin": ['''${levelCode('small-change', { name: 'Twin' })}''',
             """${pairsLevel('Twin')}"""],
}
resnet_ids = {
    # "Plain": (9, 9, 9),
    "Twin": [(1, 2, 3),
             (4, 5, 6)],
}
`;

describe('lookup', () => {
  test('goes by --levels, WALDO_LEVELS, the files beside the export, the catalog, and our own', async () => {
    const name = 'Iodine Pairs';
    const cwd = folderWith({
      'given.puzzle': pairsLevel(name, 1),
      'environment/a.puzzle': pairsLevel(name, 2),
      'beside/a.puzzle': pairsLevel(name, 3),
      'beside/mine.txt': pairsFor(name),
      'official/a.puzzle': pairsLevel(name, 4),
      'alone/mine.txt': pairsFor(name),
    });
    const home = { WALDO_HOME: join(cwd, 'home') };
    await waldo(['levels', 'install', '--from', 'official'], { cwd, env: home });
    const all = { ...home, WALDO_LEVELS: 'environment' };
    const runs = await Promise.all([
      waldo(['verify', '--json', '--levels', 'given.puzzle', 'beside'], { cwd, env: all }),
      waldo(['verify', '--json', 'beside'], { cwd, env: all }),
      waldo(['verify', '--json', 'beside'], { cwd, env: home }),
      waldo(['verify', '--json', 'alone'], { cwd, env: home }),
      waldo(['verify', '--json', 'alone'], { cwd }),
    ]);
    const quotas = runs.map(({ lines }) => 10 - (134 - lines()[0].score.cycles) / 14);
    expect(quotas).toEqual([1, 2, 3, 4, 10]);
  });

  test('a shared name goes to the level in which the solution is legal, in any case', async () => {
    const cwd = folderWith({ 'levels.py': CATALOG });
    const { lines } = await waldo(['verify', '--json', '--levels', 'levels.py'], { cwd, input: pairsFor('tWIN') });
    expect(lines()).toMatchObject([{ level: 'Twin', levelId: '4-5-6', ok: true }]);
  });

  test('an export without a level name takes the one level given, and --level overrides any', async () => {
    const cwd = folderWith({ 'a.puzzle': pairsLevel('Plain') });
    const verdict = async (name, ...args) =>
      (await waldo(['verify', '--json', ...args], { cwd, input: pairsFor(name) })).lines()[0];
    expect(await verdict('', '--levels', 'a.puzzle')).toMatchObject({ level: 'Plain', ok: true });
    expect(await verdict('Other', '--level', 'a.puzzle')).toMatchObject({ level: 'Plain', ok: true });
    expect(await verdict('')).toMatchObject({ outcome: 'invalid', message: expect.stringContaining('--level') });
  });

  test('a level whose name looks like an id is not taken for the level with that id', async () => {
    const cwd = folderWith({
      'levels.py': CATALOG,
      'own/a.puzzle': pairsLevel('1-2-3'),
      'own/a.txt': pairsFor('1-2-3'),
    });
    const { lines } = await waldo(['verify', '--json', 'own'], { cwd, env: { WALDO_LEVELS: 'levels.py' } });
    expect(lines()).toMatchObject([{ level: '1-2-3', levelId: null, ok: true }]);
  });

  test('a file may hold several codes, which go by their names', async () => {
    const cwd = folderWith({
      'post.puzzle': `First:\n${pairsLevel('One', 1)}\nAnd a longer one:\n${pairsLevel('Two', 10)}`,
    });
    for (const option of ['--levels', '--level']) {
      const { lines } = await waldo(['verify', '--json', option, 'post.puzzle'], { cwd, input: pairsFor('Two') });
      expect(lines()).toMatchObject([{ level: 'Two', score: { cycles: 134 } }]);
    }
    expect((await waldo(['levels', 'show', '--code', 'post.puzzle'], { cwd })).stderr).toContain('"One" or "Two"');
  });

  test('a misspelt name gets suggestions, and the command that installs the official levels', async () => {
    const { status, stdout } = await waldo(['verify'], { input: pairsFor('Iodene Pears') });
    expect(status).toBe(1);
    expect(stdout).toMatch(/Did you mean "Iodine Pairs"\?.*waldo levels install/);
  });

  test('neither a broken level file nor an outdated index hides a level', async () => {
    const cwd = folderWith({
      'a.puzzle': pairsLevel('Renamed'),
      'broken.puzzle': 'H4sIAAAA',
      'index.tsv': 'file\tname\na.puzzle\tOld\n',
    });
    const input = pairsFor('Renamed') + pairsFor('Lost');
    expect((await waldo(['verify', '--json', '--levels', '.'], { cwd, input })).lines()).toMatchObject([
      { ok: true },
      { ok: false, message: expect.stringContaining('broken.puzzle') },
    ]);
  });
});

describe('list and show', () => {
  test('list filters by name or id', async () => {
    const cwd = folderWith({ 'levels.py': CATALOG });
    const ids = async (word) =>
      (await waldo(['levels', 'list', word, '--json', '--levels', 'levels.py'], { cwd })).lines().map(({ id }) => id);
    expect(await ids('twin')).toEqual(['1-2-3', '4-5-6']);
    expect(await ids('4-5')).toEqual(['4-5-6']);
    expect(await ids('plain')).toEqual([null]);
  });

  test('show draws the molecules, by name, id or file', async () => {
    const cwd = folderWith({ 'levels.py': CATALOG, 'a.puzzle': pairsLevel('Plain') });
    for (const level of ['plain', '4-5-6', 'a.puzzle']) {
      const { stdout } = await waldo(['levels', 'show', level, '--levels', 'levels.py'], { cwd });
      expect(stdout).toContain('Reactor: 2 bonders\n\nOutput ψ\n  Iodine, I₂ (10 needed)\n  I - I\n');
    }
  });

  test("show draws a weapon's molecules", async () => {
    const weapons = ['oxygentank', 'particleaccelerator'].map((name, y) => ({
      type: `drag-weapon-${name}`,
      x: 9,
      y: 4 * y,
    }));
    const cwd = folderWith({ 'a.json': JSON.stringify({ type: 'defense', 'other-components': weapons }) });
    expect((await waldo(['levels', 'show', 'a.json'], { cwd })).stdout).toMatch(/Methane.*Hydrogen Peroxide.*Uranium/s);
  });

  test('a shared name is refused where one level is needed', async () => {
    const cwd = folderWith({ 'levels.py': CATALOG });
    const { status, stderr } = await waldo(['levels', 'show', 'Twin', '--code', '--levels', 'levels.py'], { cwd });
    expect(status).toBe(2);
    expect(stderr).toContain('Twin (1-2-3) or Twin (4-5-6)');
  });
});

describe('install', () => {
  const sha256 = createHash('sha256').update(CATALOG).digest('hex');

  async function startServer(): Promise<string> {
    const refusals = [429, 503];
    const server = createServer(({ url, headers }, response) => {
      // A proxy is asked for a whole address.
      if (url === '/good' || url === 'http://127.0.0.1:2/good') response.end(CATALOG);
      else if (url === '/busy') response.writeHead(refusals.shift() ?? 200).end(CATALOG);
      else if (url === '/swamped') response.writeHead(503, { 'retry-after': '0' }).end();
      else if (url === '/later') response.writeHead(429, { 'retry-after': '3600' }).end();
      else if (url === '/soon') response.writeHead(429, { 'retry-after': '1' }).end();
      else if (url === '/private' && headers.authorization === `Basic ${btoa('me:hunter two')}`) response.end(CATALOG);
      else if (url === '/changed') response.end(`${CATALOG}#`);
      else if (url === '/huge') response.end(Buffer.alloc(9e6));
      else if (url === '/stalls') response.write('levels');
      else if (url === '/drops') response.write('levels', () => response.destroy());
      else response.writeHead(404).end();
    }).listen(0, '127.0.0.1');
    onTestFinished(() => {
      server.closeAllConnections();
      server.close();
    });
    await once(server, 'listening');
    return `http://127.0.0.1:${server.address().port}`;
  }

  test('a download is checked and kept, and a failed one leaves it whole', async () => {
    const [server, home] = [await startServer(), folderWith()];
    const install = (path, ...args) =>
      waldo(['levels', 'install', '--sha256', sha256, ...args], {
        env: { WALDO_HOME: home, WALDO_CATALOG_URL: server + path },
      });
    expect(await install('/good')).toMatchObject({ status: 0, stdout: expect.stringContaining('Installed 3 levels') });
    const stored = readFileSync(join(home, 'catalog.json'), 'utf8');
    for (const [path, cause, ...args] of [
      ['/missing', 'HTTP 404'],
      ['/swamped', 'HTTP 503'],
      ['/later', 'longer than the timeout'],
      ['/soon', 'timed out', '--timeout', '1'],
      ['/changed', 'wrong hash'],
      ['/huge', 'over the limit'],
      ['/drops', 'cannot download'],
      ['/stalls', 'timed out', '--timeout', '1'],
    ]) {
      expect(await install(path, ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
    }
    expect(readFileSync(join(home, 'catalog.json'), 'utf8')).toBe(stored);
    expect((await waldo(['verify'], { input: pairsFor('Twin'), env: { WALDO_HOME: home } })).status).toBe(0);
  });

  test('a busy server is asked again, and the proxy variables are obeyed', async () => {
    const server = await startServer();
    const install = async (from, env = {}) =>
      (await waldo(['levels', 'install', '--sha256', sha256, '--from', from], { env })).status;
    expect(await install(`${server}/busy`)).toBe(0);
    expect(await install('http://127.0.0.1:2/good', { http_proxy: server })).toBe(0);
    expect(await install(`${server}/good`, { HTTP_PROXY: 'http://127.0.0.1:2' })).toBe(2);
    expect(await install(`${server}/good`, { HTTP_PROXY: 'http://127.0.0.1:2', NO_PROXY: '127.0.0.1' })).toBe(0);
  });

  test("a mirror's password is sent, and never printed or logged", async () => {
    const host = (await startServer()).replace('http://', '');
    const install = (from) =>
      spawnWaldo(['levels', 'install', '--sha256', sha256, '--log-level', 'trace', '--from', from]);
    for (const [from, status] of [
      [`http://me:hunter two@${host}/private`, 0],
      [`http://me:hunter@${host}/private`, 2],
      [`http://me:hunter@${host}/changed?token=hunter`, 2],
      [`http://me:a/hunter@${host}/good`, 2],
      [`ftp://me:hunter@${host}/good`, 2],
    ]) {
      const result = await install(from);
      expect(result.status).toBe(status);
      expect(result.stdout + result.stderr).not.toContain('hunter');
    }
  });

  test('a folder adds to the installed levels, and replaces only another version of the same one', async () => {
    const cwd = folderWith({
      'levels.py': CATALOG,
      'mine/new.puzzle': pairsLevel('Fresh'),
      'mine/plain.puzzle': pairsLevel('Plain', 3),
      'mine/copy.puzzle': pairsLevel('Twin'),
    });
    const run = (...args) => waldo(['levels', ...args, '--json'], { cwd, env: { WALDO_HOME: join(cwd, 'home') } });
    await run('install', '--from', 'levels.py');
    expect((await run('install', '--from', 'mine')).lines()).toMatchObject([
      { levels: 3, replaced: ['Plain'], total: 4 },
    ]);
    expect((await run('list', 'twin')).lines().map(({ id }) => id)).toEqual(['1-2-3', '4-5-6']);
    expect((await run('install', '--from', 'levels.py')).lines()).toMatchObject([{ total: 4 }]);
    expect((await run('list', 'fresh')).lines()).toHaveLength(1);
  });

  test('a copy of the catalog is refused if it is cut short or lacks the given hash', async () => {
    const cwd = folderWith({ 'whole.py': CATALOG, 'cut.py': CATALOG.slice(0, CATALOG.lastIndexOf('H4sI') + 20) });
    const install = (...args) => waldo(['levels', 'install', '--from', ...args], { cwd });
    const noted = (status, words) => ({ status, stderr: expect.stringContaining(words) });
    expect(await install('cut.py')).toMatchObject(noted(2, 'cut.py is cut short'));
    expect(await install('whole.py', '--sha256', 'abcd')).toMatchObject(noted(2, 'wrong hash'));
    expect(await install('whole.py', '--sha256', sha256)).toMatchObject({ status: 0, stderr: '' });
    expect(await install('whole.py')).toMatchObject(noted(0, 'not the catalog that Waldo knows'));
  });

  test('a folder with a broken level is refused', async () => {
    const cwd = folderWith({ 'a.puzzle': pairsLevel('Plain'), 'b.puzzle': levelCode('iodine-pairs', { type: 'odd' }) });
    const { status, stderr } = await waldo(['levels', 'install', '--from', '.'], { cwd });
    expect(status).toBe(2);
    expect(stderr).toMatch(/b\.puzzle.*Nothing was changed/);
  });

  test('a catalog of another version says what to do', async () => {
    const env = { WALDO_HOME: folderWith({ 'catalog.json': '{"version":99,"levels":[]}' }) };
    expect((await waldo(['levels', 'list'], { env })).stderr).toContain('run "waldo levels install" again');
  });

  test('installing keeps a catalog that it cannot read', async () => {
    const cwd = folderWith({ 'levels.py': CATALOG, 'home/catalog.json': '{"version":99}' });
    const env = { WALDO_HOME: join(cwd, 'home') };
    const { status, stderr } = await waldo(['levels', 'install', '--from', 'levels.py'], { cwd, env });
    expect([status, readFileSync(/is kept as (.*)/.exec(stderr)[1], 'utf8')]).toEqual([0, '{"version":99}']);
  });

  test.skipIf(!hasTerminal)('on a terminal, an unknown level leads to an offer', async () => {
    const cwd = folderWith({ 'mine.txt': pairsFor('Twin') });
    const env = { WALDO_CATALOG_URL: `${await startServer()}/missing` };
    const declined = await waldoOnTerminal(['verify', 'mine.txt'], { cwd, env, input: 'n\n' });
    expect(declined.stdout).toContain('Download the catalog of official levels? [y/N]');
    expect(declined.stdout).not.toContain('HTTP 404');
    const accepted = await waldoOnTerminal(['verify', 'mine.txt'], { cwd, env, input: 'y\n' });
    expect(accepted).toMatchObject({ status: 1, stdout: expect.stringContaining('HTTP 404') });
  });
});

test('--levels follows a link to a folder, and visits none twice', async () => {
  const [levels, linked] = [folderWith(), folderWith({ 'a.puzzle': levelCode('pinch-of-salt', { name: 'Far Away' }) })];
  symlinkSync(linked, join(levels, 'link'), 'junction');
  symlinkSync(levels, join(linked, 'back'), 'junction');
  expect(await waldo(['levels', 'show', 'Far Away', '--levels', levels])).toMatchObject({ status: 0, stderr: '' });
});

describe('check', () => {
  const draft = (changes: object) => folderWith({ 'draft.json': JSON.stringify(levelJson('sorting-office', changes)) });

  test('lists the problems, and the start of the random sequence', async () => {
    const cwd = draft({ 'has-splittr': true });
    const { status, stdout } = await waldo(['levels', 'check', 'draft.json'], { cwd });
    expect(status).toBe(1);
    expect(stdout).toMatch(/1 problem\n.*Did you mean "has-splitter"\?\nInput α starts with( \S+){24}\n$/);
    expect((await waldo(['levels', 'check', 'Sorting Office', '--json'])).lines()).toMatchObject([
      { problems: [], search: null },
    ]);
  });

  test('with a budget, says whether the level is solved, open or impossible', async () => {
    const search = async (level, ...args) => {
      const cwd = draft({ 'output-zones': { 0: { molecule: 'Xenon;Xe;115400', count: 10 } } });
      const { status, lines } = await waldo(['levels', 'check', level, '--json', ...args], { cwd });
      return { status, ...lines()[0].search };
    };
    const solved = await search('Pinch of Salt', '--evals', '30000', '--metric', '2 * cycles');
    expect(solved).toMatchObject({ status: 0, verdict: 'solved', precognitionGains: null });
    expect(solved.best.metric).toBe(2 * solved.best.score.cycles);
    expect((await waldo(['verify'], { input: solved.best.export })).status).toBe(0);
    expect(await search('Crossed Wires', '--evals', '1')).toMatchObject({ status: 0, verdict: 'open' });
    expect(await search('draft.json', '--evals', '1')).toMatchObject({ status: 1, verdict: 'impossible' });
  });
});
