import type { Worker } from 'node:worker_threads';
import ThreadLimiter from 'worker-threads-pool';
import { JobLost, type Pool } from '../core/pool.js';
import type { ThreadAnswer } from './serve.js';

export interface ThreadPoolOptions {
  /** The path of a script that calls `serve`. See `workerScript`. */
  readonly script: string;
  /** The most threads to run. Each starts only when a job finds the others busy. */
  readonly size: number;
  /** Given to every thread, replacements included, as `workerData`. */
  readonly workerData?: unknown;
  /** A thread that passes them dies, and its job is lost. Written out, since a user may lack Node's types. */
  readonly resourceLimits?: { readonly maxYoungGenerationSizeMb?: number; readonly maxOldGenerationSizeMb?: number };
}

/** Threads inherit Node's options, and this one, which goes with `--eval`, would keep them from starting. */
const EXEC_ARGV = process.execArgv.some((word) => word.startsWith('--input-type')) ? [] : undefined;

interface PendingJob<Job, Reply> {
  readonly job: Job;
  readonly resolve: (reply: Reply) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Long-lived worker threads. worker-threads-pool starts them and counts the living. Jobs wait here and not in its
 * queue, which would start a new thread for each.
 */
export class ThreadPool<Job, Reply> implements Pool<Job, Reply> {
  readonly size: number;
  readonly trusted = true;
  private readonly limiter: ThreadLimiter;
  private readonly waiting: PendingJob<Job, Reply>[] = [];
  /** Every living thread, and what it is working on. */
  private readonly threads = new Map<Worker, PendingJob<Job, Reply> | null>();
  private readonly starting = new Set<Promise<void>>();
  private closed = false;

  constructor(private readonly options: ThreadPoolOptions) {
    if (!Number.isInteger(options.size) || options.size < 1) {
      throw new RangeError(`a pool needs a whole number of threads, not ${options.size}`);
    }
    this.size = options.size;
    this.limiter = new ThreadLimiter({ max: options.size });
  }

  run(job: Job): Promise<Reply> {
    if (this.closed) return Promise.reject(new JobLost('the pool is closed'));
    return new Promise((resolve, reject) => {
      this.waiting.push({ job, resolve, reject });
      this.handOut();
    });
  }

  async close(): Promise<void> {
    this.closed = true;
    for (const pending of this.waiting.splice(0)) pending.reject(new JobLost('the pool is closed'));
    await Promise.all(this.starting);
    await Promise.all([...this.threads.keys()].map((thread) => thread.terminate()));
  }

  private handOut(): void {
    for (const thread of this.threads.keys()) {
      while (this.threads.get(thread) === null && this.waiting.length > 0) this.giveNextJob(thread);
    }
    while (this.waiting.length > this.starting.size && this.limiter.size < this.size) this.startThread();
  }

  private giveNextJob(thread: Worker): void {
    const [pending] = this.waiting.splice(0, 1);
    try {
      thread.postMessage(pending.job);
      this.threads.set(thread, pending);
    } catch (error) {
      pending.reject(error);
    }
  }

  private startThread(): void {
    const { script, workerData, resourceLimits } = this.options;
    const { promise, resolve } = signal();
    this.limiter.acquire(script, { workerData, resourceLimits, execArgv: EXEC_ARGV }, (_queueFull, thread) => {
      this.starting.delete(promise);
      this.adopt(thread);
      resolve();
    });
    this.starting.add(promise);
  }

  private adopt(thread: Worker): void {
    this.threads.set(thread, null);
    thread.on('message', (answer: ThreadAnswer<Reply>) => this.settle(thread, answer));
    thread.on('error', (error) => this.bury(thread, new JobLost(`a worker died: ${error.message}`, { cause: error })));
    thread.on('exit', (code) => this.bury(thread, new JobLost(`a worker exited with status ${code}`)));
    this.handOut();
  }

  private settle(thread: Worker, answer: ThreadAnswer<Reply>): void {
    const pending = this.threads.get(thread);
    if (!pending) return;
    this.threads.set(thread, null);
    this.handOut();
    if ('reply' in answer) pending.resolve(answer.reply);
    else pending.reject(answer.error);
  }

  private bury(thread: Worker, loss: JobLost): void {
    this.threads.get(thread)?.reject(loss);
    if (this.threads.delete(thread)) this.handOut();
  }
}

function signal(): { promise: Promise<void>; resolve: () => void } {
  let resolve = (): void => undefined;
  const promise = new Promise<void>((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}
