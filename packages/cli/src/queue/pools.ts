import { readFileSync } from 'node:fs';
import type { QueueOptions, QueuePoolOptions } from '@waldo/search/queue';
import { type Pool, ThreadPool, workerScript } from '@waldo/search/workers';
import { log } from '../io/log.js';
import { safeText, warn } from '../io/terminal.js';
import { projectPath, VERSION } from '../project.js';
import { UsageError } from '../status.js';

/** The worker scripts that searches run, which are all that a queue can ask of a machine. */
export const SCRIPTS = ['optimize', 'plan', 'enumerate'] as const;
export type Script = (typeof SCRIPTS)[number];

export const QUEUE_OPTION = {
  queue: {
    type: 'string',
    requiresArg: true,
    describe: 'Run the search on the machines that have joined this Redis, as in redis://host:6379',
  },
} as const;

export function openThreads<Job, Reply>(script: Script, size: number): Pool<Job, Reply> {
  return new ThreadPool({ script: workerScript(script), size });
}

function report(message: string): void {
  log.info({ queue: true }, message);
  warn(safeText(message));
}

/** Loads the queue's libraries, and lets `use` connect. */
export async function withQueue<Opened>(
  url: string,
  use: (library: typeof import('@waldo/search/queue'), options: QueueOptions) => Promise<Opened>,
): Promise<Opened> {
  const library = await import('@waldo/search/queue');
  const version = `${VERSION}+${readFileSync(projectPath('dist/fingerprint'), 'utf8')}`;
  try {
    return await use(library, {
      address: library.parseAddress(url, process.env.WALDO_QUEUE_PASSWORD),
      version,
      report,
    });
  } catch (error) {
    throw error instanceof library.QueueError ? new UsageError(error.message) : error;
  }
}

/** The pool that `--queue` or else `--jobs` asks for. `faultIn` checks what other machines reply. */
export async function openPool<Job, Reply>(
  script: Script,
  { queue, jobs }: { readonly queue?: string; readonly jobs: number },
  faultIn: QueuePoolOptions<Job, Reply>['faultIn'],
): Promise<Pool<Job, Reply>> {
  if (queue === undefined) return openThreads(script, jobs);
  return withQueue(queue, ({ QueuePool }, options) => QueuePool.open({ ...options, script, faultIn }));
}
