// A worker runs the page's own script, so the page stays one file and holds the simulator once.
import type { Answer, WorkOrder } from './messages.js';

let script: string | undefined;

function startWorker(order: WorkOrder, ports: MessagePort[] = []): Worker {
  const source = document.querySelector('script:not([type])')?.textContent ?? '';
  script ??= URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  const worker = new Worker(script);
  worker.postMessage(order, ports);
  return worker;
}

export interface Asking<News> {
  readonly ports?: MessagePort[];
  /** Ends the worker. The promise then gives null. */
  readonly signal?: AbortSignal;
  /** Is given each message before the answer. */
  readonly onNews?: (news: News) => void;
}

/** Has a new worker carry out one order. */
export function ask<Value, News = never>(
  order: WorkOrder,
  { ports, signal, onNews }: Asking<News> = {},
): Promise<Value | null> {
  let worker: Worker | undefined;
  return new Promise<Value | null>((resolve, reject) => {
    worker = startWorker(order, ports);
    signal?.addEventListener('abort', () => resolve(null));
    worker.onerror = ({ message }) => reject(new Error(message || 'this browser did not start a worker'));
    worker.onmessage = ({ data }: MessageEvent<Answer<Value> | { readonly news: News }>) => {
      if ('news' in data) onNews?.(data.news);
      else if ('value' in data) resolve(data.value);
      else reject(new Error(data.error));
    };
  }).finally(() => worker?.terminate());
}
