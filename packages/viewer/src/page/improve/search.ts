import { ask } from '../workers/hire.js';
import type { SearchNews, SearchOrder } from '../workers/messages.js';

/** Each holds a kernel and a search's tables. */
const MOST_WORKERS = 8;

/** One core is left to the page, where there are more than two. */
export function workerCount(): number {
  const cores = navigator.hardwareConcurrency || 1;
  return Math.min(cores > 2 ? cores - 1 : cores, MOST_WORKERS);
}

/** Runs a search on one worker and its jobs on others, until it ends or the signal comes. */
export async function search(order: SearchOrder, stop: AbortSignal, onNews: (news: SearchNews) => void): Promise<void> {
  const end = new AbortController();
  const { signal } = end;
  stop.addEventListener('abort', () => end.abort());
  const channels = Array.from({ length: workerCount() }, () => new MessageChannel());
  try {
    await Promise.race([
      ask(order, { ports: channels.map(({ port1 }) => port1), signal, onNews }),
      ...channels.map(({ port2 }) => ask({ kind: 'jobs', search: order.search }, { ports: [port2], signal })),
    ]);
  } finally {
    end.abort();
  }
}
