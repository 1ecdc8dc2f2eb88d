import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A built Waldo that can be timed. */
export interface Build {
  readonly name: string;
  readonly dist: string;
  /** The file that the installed command runs. */
  readonly command: string;
}

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'waldo-bench');

function buildIn(folder: string, name: string): Build {
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return { name, dist: join(folder, 'dist'), command: join(folder, bin.waldo) };
}

export const THIS_BUILD: Build = buildIn(ROOT, 'this build');

function git(cwd: string, ...args: string[]): string {
  return execFileSync('git', args, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();
}

/** Checks a commit of this repository out into the user's cache and builds it there, unless that has been done. */
export function buildCommit(commit: string): Build {
  const hash = git(ROOT, 'rev-parse', '--verify', '--end-of-options', `${commit}^{commit}`);
  const folder = join(CACHE, hash);
  const finished = join(folder, 'built');
  if (!existsSync(finished)) {
    console.error(`Building ${commit} in ${folder}`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    git(folder, 'clone', '--shared', '--no-checkout', ROOT, '.');
    git(folder, 'checkout', '--detach', hash);
    // Installing builds it. `pnpm bench` has put pnpm on the path, where Windows needs a shell to find it.
    execFileSync('pnpm', ['install', '--frozen-lockfile'], { cwd: folder, shell: process.platform === 'win32' });
    writeFileSync(finished, '');
  }
  return buildIn(folder, hash.slice(0, 7));
}
