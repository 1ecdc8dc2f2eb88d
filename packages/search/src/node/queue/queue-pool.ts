import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { JobLost, type Pool } from '../../core/pool.js';
import { MALFORMED } from '../../core/schemas.js';
import {
  type Answer,
  answersKey,
  type JobMessage,
  KEY_SECONDS,
  MOST_TRIES,
  PREFIX,
  packJob,
  queueName,
  unpackAnswer,
} from './protocol.js';
import { checkIn, checkOut, identity } from './roster.js';
import { type QueueOptions, RedisSession } from './session.js';
import { Workers } from './workers.js';

export interface QueuePoolOptions<Job, Reply> extends QueueOptions {
  /** The name of the worker script that runs the jobs. */
  readonly script: string;
  /**
   * Says what is false in a reply, or null if nothing is. The reply may be of any shape, and to throw is to find fault.
   * The worker is then dismissed, and the job runs again.
   */
  readonly faultIn?: (reply: Reply, job: Job) => string | null;
}

interface QueuedJob<Job, Reply> {
  readonly job: Job;
  readonly message: JobMessage;
  readonly resolve: (reply: Reply) => void;
  readonly reject: (error: Error) => void;
  /** Its id in BullMQ, which is new each time that it is sent. */
  id: string;
  failures: number;
  /** Whether the last sweep found no trace of it. */
  wasMissing: boolean;
}

const LISTENING_SECONDS = 5;
const ANSWERS_AT_ONCE = 64;

/**
 * Runs jobs on whichever workers have joined through Redis. A job stays here until its reply has come, so nothing that
 * Redis or a worker forgets is lost: it is sent again.
 */
export class QueuePool<Job, Reply> implements Pool<Job, Reply> {
  /** It has put every reply through `faultIn` itself, so as to dismiss the worker. */
  readonly trusted: boolean;
  private readonly self: ReturnType<typeof identity>;
  private readonly workers: Workers;
  private readonly queue: Queue<JobMessage>;
  private readonly unanswered = new Map<number, QueuedJob<Job, Reply>>();
  private tickets = 0;
  private sendings = 0;

  private constructor(
    private readonly session: RedisSession,
    private readonly options: QueuePoolOptions<Job, Reply>,
  ) {
    this.trusted = options.faultIn !== undefined;
    this.self = identity(options.version);
    this.workers = new Workers(options.version, options.report);
    this.queue = new Queue<JobMessage>(queueName(options.version), {
      connection: session.redis,
      prefix: PREFIX,
      skipVersionCheck: true,
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
    }).on('error', session.complain);
  }

  /** Throws `QueueError` if Redis cannot be used. It does not wait for workers. */
  static async open<Job, Reply>(options: QueuePoolOptions<Job, Reply>): Promise<QueuePool<Job, Reply>> {
    const session = await RedisSession.open(options);
    const pool = new QueuePool(session, options);
    try {
      await pool.queue.waitUntilReady();
      await pool.greet();
    } catch (error) {
      throw await session.failure(error);
    }
    const listener = session.another();
    void session.repeat(0, () => pool.listen(listener));
    void session.repeat(1, () => pool.greet().then(() => pool.sweep()));
    return pool;
  }

  /** The threads of the workers that are connected now, or 1 while there are none, so that a job awaits the first. */
  get size(): number {
    return Math.max(1, this.workers.threads);
  }

  run(job: Job): Promise<Reply> {
    if (this.session.isClosed) return Promise.reject(new JobLost('the pool is closed'));
    return new Promise((resolve, reject) => {
      const message = { coordinator: this.self.id, ticket: this.tickets++, job: packJob(job) };
      const pending = { job, message, resolve, reject, id: '', failures: 0, wasMissing: false };
      this.unanswered.set(message.ticket, pending);
      this.send(pending);
    });
  }

  async close(): Promise<void> {
    if (this.session.isClosed) return;
    const unanswered = [...this.unanswered.values()];
    this.unanswered.clear();
    for (const pending of unanswered) pending.reject(new JobLost('the pool is closed'));
    await this.session.close(async () => {
      await Promise.allSettled([
        this.session.redis.del(answersKey(this.self.id)),
        ...unanswered.map(({ id }) => this.queue.remove(id)),
      ]);
      await checkOut(this.session, 'coordinators', this.self.id).catch(() => undefined);
      await this.queue.close();
    });
  }

  /** If this fails, the sweep finds the job missing. */
  private send(pending: QueuedJob<Job, Reply>): void {
    pending.id = `${this.self.id}-${this.sendings++}`;
    pending.wasMissing = false;
    const { session, queue } = this;
    const key = queue.toKey(pending.id);
    queue
      .add(this.options.script, pending.message, { jobId: pending.id })
      .then(() => Promise.all([session.redis.expire(key, KEY_SECONDS), session.renewQueue()]))
      .catch(session.complain);
  }

  private async greet(): Promise<void> {
    const self = { ...this.self, script: this.options.script, dismissed: [...this.workers.dismissed] };
    const workers = await checkIn(this.session, 'coordinators', self, 'workers');
    if (!this.session.isClosed) this.workers.update(workers);
  }

  /** Sends again what Redis has lost. A job's answer may be on its way here, so it must be missing twice. */
  private async sweep(): Promise<void> {
    const { redis } = this.session;
    const sent = [...this.unanswered.values()].map((pending) => ({ pending, id: pending.id }));
    const found = await Promise.all(sent.map(({ id }) => redis.expire(this.queue.toKey(id), KEY_SECONDS)));
    if (found.includes(0) && (await redis.llen(answersKey(this.self.id))) > 0) return;
    for (const [index, { pending, id }] of sent.entries()) {
      if (pending.id !== id || !this.unanswered.has(pending.message.ticket)) continue;
      if (found[index] === 0 && pending.wasMissing) this.send(pending);
      else pending.wasMissing = found[index] === 0;
    }
  }

  private async listen(listener: Redis): Promise<void> {
    const key = answersKey(this.self.id);
    const [first, others] = await Promise.all([
      listener.blpopBuffer(key, LISTENING_SECONDS),
      listener.lpopBuffer(key, ANSWERS_AT_ONCE),
    ]);
    for (const bytes of [...(first ? [first[1]] : []), ...(others ?? [])]) {
      const answer = unpackAnswer(bytes);
      if (answer === null) this.session.complain('it holds an answer that cannot be read');
      else this.settle(answer);
    }
  }

  private settle({ worker, ticket, result }: Answer): void {
    const pending = this.unanswered.get(ticket);
    if (pending === undefined) return;
    if (this.workers.dismissed.has(worker)) return void this.send(pending);
    if (result.kind !== 'reply') {
      if (++pending.failures < MOST_TRIES) return void this.send(pending);
      this.unanswered.delete(ticket);
      const message = `on ${this.workers.nameOf(worker)}: ${result.message}`;
      return void pending.reject(result.kind === 'lost' ? new JobLost(message) : new Error(message));
    }
    const reply = result.reply as Reply;
    const fault = this.faultIn(reply, pending.job);
    if (fault !== null) {
      this.workers.dismiss(worker, fault);
      this.greet().catch(this.session.complain);
      return void this.send(pending);
    }
    this.unanswered.delete(ticket);
    pending.resolve(reply);
  }

  private faultIn(reply: Reply, job: Job): string | null {
    try {
      return this.options.faultIn?.(reply, job) ?? null;
    } catch {
      return MALFORMED;
    }
  }
}
