import { ThreadPool, threadsFor } from '@waldo/search/node';

const { run } = ThreadPool.prototype;
const pools = new Map<string, ThreadPool<unknown, unknown>>();

/** Threads that all tests of this process share, since a new one searches at a fraction of its speed for a second. */
export function warmPool(script: string, size = 1) {
  const key = `${script} ${size}`;
  if (!pools.has(key)) pools.set(key, threadsFor(script, size));
  return { size, trusted: true, run: (job) => run.call(pools.get(key), job), close: async () => undefined };
}
