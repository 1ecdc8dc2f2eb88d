import { parentPort } from 'node:worker_threads';
import type { Handler } from '../core/pool.js';

/** What a worker posts back for each job. */
export type ThreadAnswer<Reply> = { readonly reply: Reply } | { readonly error: unknown };

/** Makes this thread a worker of a thread pool. */
export function serve<Job, Reply>(handler: Handler<Job, Reply>): void {
  const port = parentPort;
  if (port === null) throw new Error('serve() must be called in a worker thread');
  port.on('message', async (job: Job) => {
    try {
      port.postMessage({ reply: await handler(job) } satisfies ThreadAnswer<Reply>);
    } catch (error) {
      port.postMessage({ error } satisfies ThreadAnswer<Reply>);
    }
  });
}
