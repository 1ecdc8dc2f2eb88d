// Workers run the page's own script, so the page stays one file and holds the simulator once. Only the decoder has its own.
import { type Signal, signal } from '@preact/signals';
import type { decodeText } from '@waldo/sim';
import { createEndpoint, type Remote, transfer, wrap } from 'comlink';
import { attachment } from '../storage/attachments.js';
import type { TASKS } from './tasks.js';

export type Tasks = Remote<typeof TASKS>;

/** Each holds a kernel and a search's tables. */
const LARGEST_CREW = 8;

let script: string | undefined;

function addressOf(source: string | Uint8Array): string {
  return URL.createObjectURL(new Blob([source as BlobPart], { type: 'text/javascript' }));
}

function ownScript(): string {
  script ??= addressOf(document.querySelector('script:not([type])')?.textContent ?? '');
  return script;
}

function startWorker(address = ownScript()): { worker: Worker; failed: Promise<never> } {
  const worker = new Worker(address);
  const failed = new Promise<never>((_, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message || 'this browser did not start a worker'));
  });
  return { worker, failed };
}

/** Has a new worker do some work, and then ends it. The signal ends it early, and the promise then gives null. */
export async function hire<Work extends Promise<unknown>>(
  work: (tasks: Tasks) => Work,
  stop?: AbortSignal,
): Promise<Awaited<Work> | null> {
  const { worker, failed } = startWorker();
  const stopped = new Promise<null>((resolve) => stop?.addEventListener('abort', () => resolve(null)));
  try {
    return await Promise.race([work(wrap(worker)), failed, stopped]);
  } finally {
    worker.terminate();
  }
}

/** Its proxy is kept, since Comlink hangs up on a worker once that has been collected. */
let decoder: { readonly decode: Remote<typeof decodeText>; readonly failed: Promise<never> } | undefined;

/** A file's bytes as text. */
export function textOf(bytes: Uint8Array): Promise<string> {
  if (!decoder) {
    const { worker, failed } = startWorker(addressOf(attachment('decoder')));
    decoder = { decode: wrap(worker), failed };
  }
  return Promise.race([decoder.decode(bytes), decoder.failed]);
}

/** One core is left to the page, where there are more than two. */
export function crewSize(): number {
  const cores = navigator.hardwareConcurrency || 1;
  return Math.min(cores > 2 ? cores - 1 : cores, LARGEST_CREW);
}

/** The same for a search: one worker drives it, and is given the ports of the others, which do its jobs. */
export function hireCrew<Work extends Promise<unknown>>(
  work: (tasks: Tasks, ports: MessagePort[]) => Work,
  stop: AbortSignal,
): Promise<Awaited<Work> | null> {
  const gather = async (ports: MessagePort[]): Promise<Awaited<Work> | null> => {
    if (stop.aborted) return null;
    if (ports.length === crewSize()) return hire((tasks) => work(tasks, transfer(ports, ports)), stop);
    return hire(async (tasks) => gather([...ports, await tasks[createEndpoint]()]), stop);
  };
  return gather([]);
}

/** The one worker that stays, for the many small questions of menus and tables. */
let clerk: { readonly tasks: Tasks } | undefined;
const MOST_ANSWERS = 5000;

/** Turns a task into a function to draw with: it gives undefined at first, and the answer redraws whatever asked. */
export function inBackground<Args extends unknown[], Work extends Promise<unknown>>(
  task: (tasks: Tasks, ...args: Args) => Work,
): (...args: Args) => Awaited<Work> | undefined {
  const answers = new Map<string, Signal<Awaited<Work> | undefined>>();
  return (...args) => {
    const key = JSON.stringify(args);
    const answer = answers.get(key) ?? signal<Awaited<Work>>();
    if (!answers.has(key)) {
      if (answers.size >= MOST_ANSWERS) answers.clear();
      answers.set(key, answer);
      clerk ??= { tasks: wrap(startWorker().worker) };
      void task(clerk.tasks, ...args).then((value) => {
        answer.value = value as Awaited<Work>;
      });
    }
    return answer.value;
  };
}
