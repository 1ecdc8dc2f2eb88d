import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { JobLost, type Pool } from '../workers/pool.js';
import { Crew } from './crew.js';
import { Link, type QueueOptions } from './link.js';
import {
  type Answer,
  answersKey,
  MOST_TRIES,
  type Order,
  PREFIX,
  packJob,
  queueName,
  unpackAnswer,
} from './protocol.js';
import { checkIn, checkOut, identity } from './roster.js';

export interface QueuePoolOptions<Job, Reply> extends QueueOptions {
  /** The name of the worker script that runs the jobs. */
  readonly script: string;
  /**
   * Says what is false in a reply, or null if nothing is. The reply may be of any shape, and to throw is to find fault.
   * The worker is then dismissed, and the job runs again.
   */
  readonly faultIn?: (reply: Reply, job: Job) => string | null;
}

interface Task<Job, Reply> {
  readonly job: Job;
  readonly order: Order;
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
  private readonly self: ReturnType<typeof identity>;
  private readonly crew: Crew;
  private readonly queue: Queue<Order>;
  private readonly tasks = new Map<number, Task<Job, Reply>>();
  private tickets = 0;
  private sendings = 0;

  private constructor(
    private readonly link: Link,
    private readonly options: QueuePoolOptions<Job, Reply>,
  ) {
    this.self = identity(options.version);
    this.crew = new Crew(options.version, options.report);
    this.queue = new Queue<Order>(queueName(options.version), {
      connection: link.redis,
      prefix: PREFIX,
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
    }).on('error', link.complain);
  }

  /** Throws `QueueError` if Redis cannot be used. It does not wait for workers. */
  static async open<Job, Reply>(options: QueuePoolOptions<Job, Reply>): Promise<QueuePool<Job, Reply>> {
    const link = await Link.open(options);
    const pool = new QueuePool(link, options);
    try {
      await pool.queue.waitUntilReady();
      await pool.greet();
    } catch (error) {
      throw await link.failure(error);
    }
    const listener = link.another();
    void link.repeat(0, () => pool.listen(listener));
    void link.repeat(1, () => pool.greet().then(() => pool.sweep()));
    return pool;
  }

  /** The threads of the workers that are connected now, or 1 while there are none, so that a job awaits the first. */
  get size(): number {
    return Math.max(1, this.crew.threads);
  }

  run(job: Job): Promise<Reply> {
    if (this.link.isClosed) return Promise.reject(new JobLost('the pool is closed'));
    return new Promise((resolve, reject) => {
      const order = { coordinator: this.self.id, ticket: this.tickets++, job: packJob(job) };
      const task = { job, order, resolve, reject, id: '', failures: 0, wasMissing: false };
      this.tasks.set(order.ticket, task);
      this.send(task);
    });
  }

  async close(): Promise<void> {
    if (this.link.isClosed) return;
    const tasks = [...this.tasks.values()];
    this.tasks.clear();
    for (const task of tasks) task.reject(new JobLost('the pool is closed'));
    await this.link.close(async () => {
      await Promise.allSettled([
        checkOut(this.link, 'coordinators', this.self.id),
        this.link.redis.del(answersKey(this.self.id)),
        ...tasks.map(({ id }) => this.queue.remove(id)),
      ]);
      await this.queue.close();
    });
  }

  /** If this fails, the sweep finds the job missing. */
  private send(task: Task<Job, Reply>): void {
    task.id = `${this.self.id}-${this.sendings++}`;
    task.wasMissing = false;
    this.queue.add(this.options.script, task.order, { jobId: task.id }).catch(this.link.complain);
  }

  private async greet(): Promise<void> {
    const self = { ...this.self, script: this.options.script, dismissed: [...this.crew.dismissed] };
    const workers = await checkIn(this.link, 'coordinators', self, 'workers');
    if (!this.link.isClosed) this.crew.update(workers);
  }

  /** Sends again what Redis has lost. A job's answer may be on its way here, so it must be missing twice. */
  private async sweep(): Promise<void> {
    const { redis } = this.link;
    const sent = [...this.tasks.values()].map((task) => ({ task, id: task.id }));
    const found = await Promise.all(sent.map(({ id }) => redis.exists(this.queue.toKey(id))));
    if (found.includes(0) && (await redis.llen(answersKey(this.self.id))) > 0) return;
    for (const [index, { task, id }] of sent.entries()) {
      if (task.id !== id || !this.tasks.has(task.order.ticket)) continue;
      if (found[index] === 0 && task.wasMissing) this.send(task);
      else task.wasMissing = found[index] === 0;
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
      if (answer === null) this.link.complain('it holds an answer that cannot be read');
      else this.settle(answer);
    }
  }

  private settle({ worker, ticket, result }: Answer): void {
    const task = this.tasks.get(ticket);
    if (task === undefined) return;
    if (this.crew.dismissed.has(worker)) return void this.send(task);
    if (result.kind !== 'reply') {
      if (++task.failures < MOST_TRIES) return void this.send(task);
      this.tasks.delete(ticket);
      const message = `on ${this.crew.nameOf(worker)}: ${result.message}`;
      return void task.reject(result.kind === 'lost' ? new JobLost(message) : new Error(message));
    }
    const reply = result.reply as Reply;
    const fault = this.faultIn(reply, task.job);
    if (fault !== null) {
      this.crew.dismiss(worker, fault);
      this.greet().catch(this.link.complain);
      return void this.send(task);
    }
    this.tasks.delete(ticket);
    task.resolve(reply);
  }

  private faultIn(reply: Reply, job: Job): string | null {
    try {
      return this.options.faultIn?.(reply, job) ?? null;
    } catch {
      return 'its reply is malformed';
    }
  }
}
