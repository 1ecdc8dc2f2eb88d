import { inProcessPool, JobLost, type Pool, ThreadPool, workerScript } from '@waldo/search/node';
import { peekHeader } from '@waldo/sim/model';
import { grouped } from '@waldo/sim/text';
import { readyToLoad } from '../input/load.js';
import type { ExportText } from '../input/paths.js';
import type { LevelLibrary } from '../levels/library.js';
import { heedSignals } from '../terminal/interrupt.js';
import { log } from '../terminal/log.js';
import { type Progress, startProgress } from '../terminal/progress.js';
import { outputDrained } from '../terminal/terminal.js';
import { examiner, type OptionsOf, type ReportOf, type TaskName } from './examiner.js';
import { type Slot, Window } from './window.js';

export interface Batch<Task extends TaskName> {
  readonly task: Task;
  readonly options: OptionsOf<Task>;
  readonly library: LevelLibrary;
  readonly jobs: number;
  /** How many times each solution's claimed cycles are stepped through. Left out where loops are skipped. */
  readonly passes?: number;
}

/** About how many runs a precognition check takes. */
export const PRECOG_PASSES = 30;

/** Costs are in reactor-cycles. A job below this one is done before workers would have warmed up. */
const SMALL_JOB = 3_000_000;
const COST_OF_LOADING = 5000;
const UNCLAIMED_COST = 10_000;
/** A run much longer than this mostly repeats itself, and is skipped through. */
const MOST_WITH_SKIPPING = 2_000_000;

function estimateCost({ text }: ExportText, passes: number | undefined): number {
  const { cycles = 0, reactors = 0 } = peekHeader(text)?.claimed ?? {};
  const claimed = cycles * reactors || UNCLAIMED_COST;
  return COST_OF_LOADING + (passes === undefined ? Math.min(claimed, MOST_WITH_SKIPPING) : claimed * passes);
}

/** Keeps a pool busy with the exports of a window. */
class Dispatcher<Task extends TaskName> {
  readonly window: Window<ReportOf<Task>>;
  read = 0;
  done = 0;
  private cost = 0;
  private pool: Pool<readonly ExportText[], ReportOf<Task>[][]> | null = null;
  private readonly running = new Set<Promise<void>>();
  private failure: { readonly error: unknown } | null = null;

  constructor(private readonly batch: Batch<Task>) {
    this.window = new Window(batch.jobs > 1);
  }

  add(text: ExportText): void {
    const { jobs, passes, task, options } = this.batch;
    const cost = estimateCost(text, passes);
    this.window.add(text, cost);
    this.read++;
    this.cost += cost;
    // One worker is no faster than this thread, but leaves it free for the progress bar during slow runs.
    if (this.pool === null && this.cost >= SMALL_JOB && (jobs > 1 || passes !== undefined)) {
      log.info({ jobs }, 'starting workers');
      this.pool = new ThreadPool({ script: workerScript('batch'), size: jobs, workerData: { task, options } });
      this.handOut();
    }
  }

  /** Waits until some batch has its reports. */
  async advance(): Promise<void> {
    this.pool ??= this.thisThread();
    this.handOut();
    if (this.running.size > 0) await Promise.race(this.running);
    if (this.failure !== null) throw this.failure.error;
  }

  async close(): Promise<void> {
    this.failure ??= { error: new JobLost('the batch is over') };
    await this.pool?.close();
  }

  private thisThread(): Pool<readonly ExportText[], ReportOf<Task>[][]> {
    const handle = examiner(this.batch.task, this.batch.options, this.batch.library);
    // The wait lets the reports so far be printed before this thread is busy again.
    return inProcessPool((texts) => heedSignals().then(() => handle(texts)));
  }

  private handOut(): void {
    const { pool } = this;
    while (pool !== null && this.failure === null && this.running.size < pool.size) {
      const slots = this.window.nextBatch();
      if (slots.length === 0) return;
      const job = this.run(pool, slots)
        .catch((error) => {
          this.failure ??= { error };
        })
        .then(() => {
          this.running.delete(job);
          this.handOut();
        });
      this.running.add(job);
    }
  }

  private async run(
    pool: Pool<readonly ExportText[], ReportOf<Task>[][]>,
    slots: Slot<ReportOf<Task>>[],
  ): Promise<void> {
    const texts = slots.map(({ text }) => text);
    const reports = await pool.run(texts).catch((error) => {
      if (!(error instanceof JobLost) || this.failure !== null) throw error;
      log.warn(error, 'giving a batch to another worker');
      return pool.run(texts);
    });
    log.debug({ exports: texts.length, first: texts[0].file }, 'batch done');
    for (const [index, slot] of slots.entries()) slot.reports = reports[index];
    this.done += slots.length;
  }
}

/** Examines every export, on workers unless the job is small, and yields the reports in input order. */
export async function* runBatch<Task extends TaskName>(
  texts: AsyncIterable<ExportText>,
  batch: Batch<Task>,
): AsyncGenerator<ReportOf<Task>> {
  const dispatcher = new Dispatcher(batch);
  const { window } = dispatcher;
  let progress: Progress | undefined;
  async function* advance(): AsyncGenerator<ReportOf<Task>> {
    const { done, read } = dispatcher;
    if (done > 0 || read > 1) progress ??= await startProgress();
    progress?.update(done, read, `${grouped(done)} of ${grouped(read)}`);
    await dispatcher.advance();
    yield* window.takeFinished();
    await outputDrained();
  }
  try {
    for await (const text of readyToLoad(texts, batch.library)) {
      dispatcher.add(text);
      while (!window.hasRoom) yield* advance();
    }
    while (!window.isEmpty) yield* advance();
  } finally {
    progress?.stop();
    await dispatcher.close();
  }
}
