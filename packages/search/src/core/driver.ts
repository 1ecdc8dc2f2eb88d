import { inProcessPool, JobLost, type Pool } from './pool.js';

/** What every search takes. */
export interface DriverOptions<Job, Reply> {
  /** The budget, in evaluations. With this alone, a search can be repeated exactly. */
  readonly evals?: number;
  /** The budget, in seconds. */
  readonly seconds?: number;
  /** This thread, unless given. The caller closes it, which also ends any job that is still running. */
  readonly pool?: Pool<Job, Reply>;
  /** Ends the search early, with what it has found. */
  readonly signal?: AbortSignal;
}

/** The jobs of one search. */
export interface JobKind<Job, Reply> {
  run(job: Job): Reply | Promise<Reply>;
  /** Says what is false in a reply of any shape, or null if nothing can be shown to be. */
  audit(reply: unknown, job: Job): string | null;
}

/** A job, and what is to be done with its reply. */
export interface Errand<Job, Reply> {
  readonly job: Job;
  /** The part of the budget that is set aside for it while it runs. */
  readonly evals: number;
  /** Returns the evaluations to charge. */
  take(reply: Reply): number;
  /** For a job that threw, or was lost again and again. Without this, the error ends the search. */
  fail?(error: Error): void;
}

/** An algorithm, as the driver sees it: it chooses jobs and learns from their replies. */
export interface Search<Job, Reply> {
  /** Whether replies are taken in the order of their jobs, so that timing changes nothing. */
  readonly inOrder: boolean;
  /** Once this is true the search ends, without waiting for the jobs that are running. */
  readonly finished?: boolean;
  /** Null if no job should start now. If none is running either, the search ends. */
  next(): Errand<Job, Reply> | null;
  /** Is called after each reply has been taken, and every second while none comes. */
  onProgress?(): void;
}

interface Running<Job, Reply> {
  readonly errand: Errand<Job, Reply>;
  outcome?: { readonly reply: Reply } | { readonly error: Error };
}

/** A job that has been lost so many times in a row is given up. */
const MOST_LOSSES = 3;
const PROGRESS_SECONDS = 1;
/** After the signal, the jobs under way have this long to reply. One that has a find ends sooner. */
const GRACE_SECONDS = 0.5;

/** Runs a search's jobs on a pool, within its budget. Several drivers can share one pool. */
export class Driver<Job, Reply> {
  /** The evaluations charged so far. */
  spent = 0;
  readonly mostEvals: number;
  private readonly mostSeconds: number;
  private readonly pool: Pool<Job, Reply>;
  private readonly started = performance.now();
  private readonly underWay: Running<Job, Reply>[] = [];
  private ended = false;
  private wake = (): void => undefined;

  constructor(
    private readonly kind: JobKind<Job, Reply>,
    private readonly options: DriverOptions<Job, Reply>,
  ) {
    this.mostEvals = options.evals ?? Infinity;
    this.mostSeconds = options.seconds ?? Infinity;
    this.pool = options.pool ?? { ...inProcessPool(kind.run), trusted: true };
  }

  get workers(): number {
    return Math.max(this.pool.size, 1);
  }

  /** How many jobs have been started and not yet taken. */
  get running(): number {
    return this.underWay.length;
  }

  /** The evaluations that are neither spent nor set aside. */
  get evalsLeft(): number {
    return this.underWay.reduce((left, { errand }) => left - errand.evals, this.mostEvals - this.spent);
  }

  get seconds(): number {
    return (performance.now() - this.started) / 1000;
  }

  get secondsLeft(): number {
    return this.mostSeconds - this.seconds;
  }

  /** Resolves when the search has no more to do, the time is up or the signal comes. */
  async run(search: Search<Job, Reply>): Promise<void> {
    const { signal } = this.options;
    const wake = (): void => this.wake();
    signal?.addEventListener('abort', wake);
    try {
      await this.loop(search);
      this.ended = true;
      const allAnswered = (): boolean => this.underWay.every(({ outcome }) => outcome);
      // On this thread no job is under way while the driver runs.
      if (signal?.aborted && this.pool === this.options.pool) await this.until(allAnswered, GRACE_SECONDS);
      const answered = this.underWay.filter(({ outcome }) => outcome !== undefined && 'reply' in outcome);
      for (const running of answered) if (!search.finished) this.settle(running);
    } finally {
      this.ended = true;
      signal?.removeEventListener('abort', wake);
      if (this.pool !== this.options.pool) await this.pool.close();
    }
  }

  private async loop(search: Search<Job, Reply>): Promise<void> {
    while (!search.finished && this.secondsLeft > 0 && !this.options.signal?.aborted) {
      for (let errand = search.next(); errand !== null; errand = search.next()) this.start(errand);
      if (this.underWay.length === 0) return;
      await this.until(
        () => this.ready(search) !== undefined || this.options.signal?.aborted === true,
        PROGRESS_SECONDS,
      );
      const ready = this.ready(search);
      if (ready !== undefined) this.settle(ready);
      search.onProgress?.();
    }
  }

  /** The job whose reply is to be taken next, if that has come. */
  private ready({ inOrder }: Search<Job, Reply>): Running<Job, Reply> | undefined {
    return this.underWay.slice(0, inOrder ? 1 : undefined).find(({ outcome }) => outcome);
  }

  /** Waits for a condition, for at most so long, and never past the search's time. */
  private async until(holds: () => boolean, seconds: number): Promise<void> {
    const end = Math.min(this.seconds + seconds, this.mostSeconds);
    while (!holds() && this.seconds < end) await this.sleep(end - this.seconds);
  }

  /** A reply or the signal cuts it short. */
  private sleep(seconds: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, Math.max(1000 * seconds, 0));
      this.wake = (): void => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  private async start(errand: Errand<Job, Reply>): Promise<void> {
    const running: Running<Job, Reply> = { errand };
    this.underWay.push(running);
    for (let tries = 1; running.outcome === undefined; tries++) {
      try {
        running.outcome = { reply: await this.replyTo(errand.job) };
      } catch (error) {
        if (error instanceof JobLost && tries < MOST_LOSSES && !this.ended) continue;
        running.outcome = { error: error instanceof Error ? error : new Error(String(error)) };
      }
    }
    this.wake();
  }

  /** A reply that fails its audit counts as a lost job, which is tried again. */
  private async replyTo(job: Job): Promise<Reply> {
    const reply = await this.pool.run(job);
    const fault = this.pool.trusted ? null : this.kind.audit(reply, job);
    if (fault !== null) throw new JobLost(fault);
    return reply;
  }

  private settle(running: Running<Job, Reply>): void {
    const { errand, outcome } = running;
    this.underWay.splice(this.underWay.indexOf(running), 1);
    if (outcome === undefined) return;
    if ('reply' in outcome) this.spent += errand.take(outcome.reply);
    else if (errand.fail) errand.fail(outcome.error);
    else throw outcome.error;
  }
}
