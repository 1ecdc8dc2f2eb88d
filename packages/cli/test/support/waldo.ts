import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync, gzipSync } from 'node:zlib';
import { onTestFinished } from 'vitest';
import { host } from './host.js';

const ROOT = fileURLToPath(new URL('../../../../', import.meta.url));
export const CLI = join(ROOT, 'dist', 'cli.js');
export const EXAMPLES = join(ROOT, 'solutions', 'examples');

/** The text of a file such as `iodine-pairs/134-1-10.txt`. */
export function example(path: string): string {
  return readFileSync(join(EXAMPLES, path), 'utf8');
}

/** An export with another header. */
export function headed(text: string, header: string): string {
  return text.replace(/^SOLUTION:.*/, () => `SOLUTION:${header}`);
}

/** An example's level, with some keys changed. */
export function levelJson(level: string, changes: object): object {
  const json = JSON.parse(gunzipSync(Buffer.from(example(`${level}/${level}.puzzle`), 'base64')).toString());
  return { ...json, ...changes };
}

export function levelCode(level: string, changes: object): string {
  return gzipSync(JSON.stringify(levelJson(level, changes))).toString('base64');
}

/** A folder with these files, which lasts for the test. */
export function folderWith(files: Record<string, string | Uint8Array> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'waldo-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

export interface Setting {
  /** With null, a process's standard input is left open. */
  input?: string | Uint8Array | null;
  cwd?: string;
  env?: Record<string, string>;
}

/** Nothing of the user's own reaches the command, and it never goes to the catalog's real address. */
export function environment(env?: Setting['env']) {
  const home = folderWith();
  return {
    PATH: process.env.PATH,
    HOME: home,
    USERPROFILE: home,
    WALDO_HOME: home,
    WALDO_CATALOG_URL: 'http://127.0.0.1:1/',
    ...env,
  };
}

function withLines(result: { status: number | null; stdout: string; stderr: string }) {
  /** Standard output, as a JSON object on each line. */
  const lines = () =>
    result.stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  return { ...result, lines };
}

function launch(program: string, args: string[], { input = '', cwd, env }: Setting) {
  const child = spawn(program, args, { cwd, env: environment(env) });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  child.stdin.on('error', () => undefined);
  if (input !== null) child.stdin.end(input);
  const closed = new Promise<number | null>((resolve) => child.on('close', resolve));
  const done = closed.then((status) => withLines({ status, ...output }));
  return { child, done };
}

export function startWaldo(args: string[], setting: Setting = {}) {
  return launch(process.execPath, [CLI, ...args], setting);
}

/** Runs the command in this process. */
export async function waldo(args: string[], { input = '', cwd, env }: Setting = {}) {
  return withLines(await host(args, input, { cwd, env: environment(env) }));
}

/** Runs the built command as a process: for logs, Node's options, pipes, libraries outside the bundle, and whatever must end although a handle may be open. */
export function spawnWaldo(args: string[], setting: Setting = {}) {
  return startWaldo(args, setting).done;
}

export const hasTerminal = /util-linux/.test(spawnSync('script', ['--version'], { encoding: 'utf8' }).stdout ?? '');

/** Runs it on a pseudo-terminal, which puts all of its output on `stdout`. `input` is typed. */
export function waldoOnTerminal(args: string[], setting: Setting = {}) {
  const line = [process.execPath, CLI, ...args].map((word) => `'${word}'`).join(' ');
  return launch('script', ['--quiet', '--return', '--command', line, '/dev/null'], setting).done;
}
