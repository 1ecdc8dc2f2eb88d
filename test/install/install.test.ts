// Installs the package as its users do, with plain npm and outside the checkout, and uses what they get.
import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import manifest from '../../package.json';
import { saveWith } from '../../packages/cli/test/support/saves.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'waldo-install-'));
const source = join(scratch, 'source');

async function sh(cwd: string, program: string, ...args: string[]): Promise<string> {
  const env = { ...process.env, WALDO_HOME: join(scratch, 'home'), WALDO_LEVELS: '', NODE_PATH: '' };
  const { stdout } = await promisify(execFile)(program, args, { cwd, env }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

/** A repository of the files as they are now, so that building it leaves the checkout alone. */
beforeAll(async () => {
  const files = await sh(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0')) {
    if (file !== '' && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(source, file));
  }
  await sh(source, 'git', 'init');
  await sh(source, 'git', 'add', '.');
  await sh(source, 'git', '-c', 'user.name=Waldo', '-c', 'user.email=waldo@example.com', 'commit', '-qm', 'Install');
});

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

async function tarball(): Promise<string> {
  symlinkSync(join(ROOT, 'node_modules'), join(source, 'node_modules'));
  await sh(source, 'npm', 'pack', '--pack-destination', scratch);
  return join(scratch, `${manifest.name}-${manifest.version}.tgz`);
}

describe.each([
  ['tarball', tarball],
  ['git', async () => `git+${pathToFileURL(source)}`],
])('installed from %s', (route, address) => {
  const home = join(scratch, route);
  const examples = join(home, 'node_modules', manifest.name, 'solutions', 'examples');
  const solution = join(examples, 'pinch-of-salt', '266-1-23.txt');
  const waldo = (...args: string[]) => sh(home, join(home, 'node_modules', '.bin', 'waldo'), ...args);

  beforeAll(async () => {
    mkdirSync(home);
    writeFileSync(join(home, 'package.json'), '{ "private": true, "type": "module" }');
    await sh(home, 'npm', 'install', '--no-audit', '--no-fund', await address());
  });

  test('it verifies, with workers and logs', async () => {
    expect(await waldo('--version')).toBe(`${manifest.version}\n`);
    const folders = Array(20).fill(examples);
    expect(await waldo('verify', ...folders, '--jobs', '2', '--log-level', 'info')).toMatch(/^(\d+) of \1 solutions/m);
  });

  test('it optimizes', async () => {
    const wasteful = join(examples, 'pinch-of-salt', '266-1-23.txt');
    await waldo('optimize', wasteful, '--out', 'better', '--evals', '5000', '--jobs', '2');
    expect(await waldo('verify', 'better')).toMatch(/^(\d+) of \1 solution/m);
  });

  test('it solves', async () => {
    await waldo('solve', 'Pinch of Salt', '--out', 'solved', '--evals', '50000', '--jobs', '2');
    expect(await waldo('verify', 'solved')).toMatch(/^(\d+) of \1 solution/m);
  });

  test('it views', async () => {
    await waldo('view', solution, '--out', 'page.html');
    expect(readFileSync(join(home, 'page.html'), 'utf8')).toContain('Pinch of Salt');
  });

  test('it renders stills and clips', async () => {
    await waldo('render', solution, '--out', 'still.png');
    await waldo('render', solution, '--to', '2', '--out', 'clip.gif');
    const starts = ['still.png', 'clip.gif'].map((file) => readFileSync(join(home, file), 'latin1').slice(0, 4));
    expect(starts).toEqual(['\x89PNG', 'GIF8']);
  });

  test('a TypeScript program imports each entry, with their types', async () => {
    cpSync(new URL('consumer', import.meta.url), home, { recursive: true });
    await sh(home, join(ROOT, 'node_modules', '.bin', 'tsc'), '--project', '.');
    const texts = [join(examples, 'pinch-of-salt', 'pinch-of-salt.puzzle'), solution].map((file) =>
      readFileSync(file, 'utf8'),
    );
    const program = `import { scoreOf } from './program.js'; console.log(scoreOf(...${JSON.stringify(texts)}));`;
    expect(await sh(home, process.execPath, '--input-type=module', '--eval', program)).toBe('266-1-23\n');
    writeFileSync(join(home, 'blank.user'), saveWith([]));
    await waldo('save', 'import', solution, '--into', 'blank.user', '--out', 'new.user');
    const lookUp = `import { readFileSync } from 'node:fs'; import { lookUp } from './program.js';
      console.log(JSON.stringify(await lookUp(${JSON.stringify(texts[1])}, readFileSync('new.user'))));`;
    const names = await sh(home, process.execPath, '--input-type=module', '--eval', lookUp);
    expect(JSON.parse(names)).toEqual(Array(3).fill('Pinch of Salt'));
    const search = `import { solveOnThreads } from './program.js';
      console.log((await solveOnThreads(${JSON.stringify(texts[0])}))[0].text);`;
    writeFileSync(join(home, 'search.js'), search);
    expect(await sh(home, process.execPath, 'search.js')).toMatch(/^SOLUTION:Pinch of Salt,Waldo/);
  });
});
