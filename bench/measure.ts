import { spawnSync, spawn as start } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { type Build, THIS_BUILD } from './builds.js';

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function geometricMean(ratios: readonly number[]): number {
  return Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
}

export function repeat<T>(rounds: number, measure: () => T): T[] {
  return Array.from({ length: rounds }, measure);
}

/** The CPU time that this process spends on some work, on all its threads. */
export function cpuSeconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** What a whole process took and printed. Times are in seconds. */
export interface Usage {
  readonly wall: number;
  readonly cpu: number;
  readonly output: string;
}

/** Runs a program that writes an account of its resources to file descriptor 3. */
function spawn(
  program: string,
  args: readonly string[],
  cwd?: string,
  worstStatus = 0,
): { wall: number; output: string; account: string } {
  const start = performance.now();
  const { error, status, output } = spawnSync(program, args, {
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    cwd,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  if (error) throw error;
  if (status === null || status > worstStatus)
    throw new Error(`a timed command exited with status ${status}\n${output[2]?.slice(-2000)}`);
  return { wall: (performance.now() - start) / 1000, output: output[1] ?? '', account: output[3] ?? '' };
}

const ACCOUNTANT = fileURLToPath(new URL('../bench/accountant.cjs', import.meta.url));

function commandLine({ command }: Build, args: readonly string[]): string[] {
  return ['--require', ACCOUNTANT, command, ...args];
}

/** Runs the built command, which must succeed unless a worse status is allowed. */
export function timeWaldo(
  args: readonly string[],
  build = THIS_BUILD,
  cwd?: string,
  worstStatus = 0,
): Usage & { readonly megabytes: number } {
  const { wall, output, account } = spawn(process.execPath, commandLine(build, args), cwd, worstStatus);
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(account);
  return { wall, output, cpu: (userCPUTime + systemCPUTime) / 1e6, megabytes: (maxRSS * 1024) / 1e6 };
}

/** Starts the built command, and waits for its first message. What it returns ends it, and gives its CPU time. */
export async function startWaldo(args: readonly string[]): Promise<() => Promise<number>> {
  const child = start(process.execPath, commandLine(THIS_BUILD, args), {
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
  });
  const account = text(child.stdio[3] as Readable);
  await once(child.stderr as Readable, 'data');
  return async () => {
    child.kill('SIGTERM');
    const { userCPUTime, systemCPUTime }: NodeJS.ResourceUsage = JSON.parse(await account);
    return (userCPUTime + systemCPUTime) / 1e6;
  };
}

/** Runs a shell command with these further arguments, which must succeed. */
export function timePeer(command: string, args: readonly string[]): Usage {
  const { wall, output, account } = spawn('sh', ['-c', `${command} "$@" && times >&3`, 'sh', ...args]);
  const times = [...account.matchAll(/(\d+)m([\d.]+)s/g)].map(([, minutes, seconds]) => 60 * +minutes + +seconds);
  return { wall, output, cpu: times.reduce((sum, time) => sum + time) };
}
