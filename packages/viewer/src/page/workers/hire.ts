// Workers run the page's own script, so the page stays one file and holds the simulator once.
import { type Signal, signal } from '@preact/signals';
import { createEndpoint, type Remote, transfer, wrap } from 'comlink';
import type { TASKS } from './tasks.js';

export type Tasks = Remote<typeof TASKS>;

/** Each holds a kernel and a search's tables. */
const LARGEST_CREW = 8;

let script: string | undefined;

function startWorker(): { worker: Worker; failed: Promise<never> } {
  const source = document.querySelector('script:not([type])')?.textContent ?? '';
  script ??= URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  const worker = new Worker(script);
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

/** The one worker that stays, for menus and tables. Comlink would hang up on it if this proxy were collected. */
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
