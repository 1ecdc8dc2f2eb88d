// Coordinators and workers, around a Redis of the test's own.

import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseAddress, QueueWorker } from '@waldo/search/queue';
import { Redis } from 'ioredis';
import { expect, onTestFinished, vi } from 'vitest';
import { warmPool } from '../../../../test/support/threads.js';
import { VERSION } from '../../src/project.js';
import { CLI, folderWith, type Setting, startWaldo, waldo } from './waldo.js';

export const until = (check: () => unknown) => vi.waitFor(check, { timeout: 100_000, interval: 20 });

/** A running command. `says` waits for words on its standard error. */
export function start(args: string[], setting?: Setting) {
  const started = startWaldo(args, setting);
  let said = '';
  started.child.stderr.on('data', (text) => {
    said += text;
  });
  return { ...started, says: (words: string) => until(() => expect(said).toContain(words)) };
}

export async function startWorker({ url }: { url: string }) {
  const worker = start(['worker', '--queue', url, '--jobs', '1']);
  await worker.says('joined');
  return worker;
}

/** Freezes the only worker at a moment when it holds a job. */
export async function freezeMidJob({ url }: { url: string }, { child }: ReturnType<typeof start>) {
  const client = new Redis(url);
  try {
    await until(async () => {
      child.kill('SIGSTOP');
      const isBusy = (await client.keys('waldo:*:active')).length > 0;
      if (!isBusy) child.kill('SIGCONT');
      expect(isBusy).toBe(true);
    });
  } finally {
    client.disconnect();
  }
}

/** A worker of the right version that runs each job, and then replies with whatever `tamper` makes of the result. */
export async function startRogue({ url }: { url: string }, script: string, tamper: (reply, job) => unknown) {
  const threads = warmPool(script);
  const pool = { ...threads, run: async (job) => tamper(await threads.run(job), job) };
  const rogue = await QueueWorker.join({
    address: parseAddress(url),
    version: `${VERSION}+${readFileSync(join(dirname(CLI), 'fingerprint'), 'utf8')}`,
    report: () => undefined,
    threads: 1,
    scripts: new Map([[script, () => pool]]),
  });
  onTestFinished(() => rogue.leave());
  return rogue;
}

/** An honest worker in this process, for a test that sends it no signal. */
export const hostWorker = (redis: { url: string }, script: string) => startRogue(redis, script, (reply) => reply);

/** The text of each export under a folder, by path. */
export function exportsIn(folder: string): Record<string, string> {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) =>
    /\d(-[BP]+)?\.txt$/.test(path),
  );
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), 'utf8')]));
}

const results = new Map<string[], Record<string, string>>();

/** What the search finds on one local thread. */
export async function locally(search: string[]) {
  if (!results.has(search)) {
    const out = folderWith();
    await waldo([...search, '--out', out, '--jobs', '1']);
    expect(exportsIn(out)).not.toEqual({});
    results.set(search, exportsIn(out));
  }
  return results.get(search);
}

export function coordinate(search: string[], { url }, out = folderWith()) {
  return { ...start([...search, '--out', out, '--queue', url]), out };
}

/** The same in this process, for a test that only waits for its end. */
export function hostSearch(search: string[], { url }, out = folderWith()) {
  return { done: waldo([...search, '--out', out, '--queue', url]), out };
}
