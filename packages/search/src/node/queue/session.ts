import { isIP } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { type Address, QueueError } from './address.js';
import { KEY_SECONDS, queueKeys } from './protocol.js';
import { checkServer } from './suitability.js';

export interface QueueOptions {
  readonly address: Address;
  /** For TLS, as PEM: the authority to trust in place of the usual ones, and a certificate and key to log in with. */
  readonly tls?: { readonly ca?: Buffer; readonly cert?: Buffer; readonly key?: Buffer };
  /** Only those of one version work together. */
  readonly version: string;
  /** Is told, in words for a user, who comes and goes and what goes wrong. */
  readonly report: (message: string) => void;
  /** Milliseconds between signs of life, in which all other waits are counted. */
  readonly beat?: number;
}

const DEFAULT_BEAT = 1000;
const CONNECT_MS = 10_000;
const KEEP_ALIVE_MS = 5000;
const FAREWELL_MS = 500;

const CAUSES: readonly [RegExp, string][] = [
  [/ECONNREFUSED/, 'nothing is listening there'],
  [/ENOTFOUND|EAI_AGAIN/, 'there is no such host'],
  [/ETIMEDOUT|EHOSTUNREACH|ENETUNREACH/, 'it does not answer'],
  [/WRONGPASS/, 'the user or password is wrong'],
  [/NOAUTH/, 'it needs a password'],
  [/Protocol error/, 'what answers there is not Redis'],
  [/self.signed|unable to (verify|get)/, 'its certificate is not from a known authority; name that with --queue-ca'],
  [/certificate required/, 'it needs a client certificate: give --queue-cert and --queue-key'],
  [/alert unknown ca|alert bad certificate/, 'it does not accept the client certificate'],
  [
    /PEM routines|DECODER routines|key values mismatch/,
    'the client certificate and key are not a matching pair in PEM',
  ],
  [/wrong version number/, 'it does not speak TLS'],
];

/** Whether the work ended, well or badly, in time. It is not stopped. */
async function endsWithin(milliseconds: number, work: Promise<unknown>): Promise<boolean> {
  const timer = new AbortController();
  const late = sleep(milliseconds, false, { signal: timer.signal }).catch(() => false);
  const ended = await Promise.race([Promise.allSettled([work]).then(() => true), late]);
  timer.abort();
  return ended;
}

/**
 * The way to Redis. The first connection must succeed at once. After that, commands wait out any outage. The client's
 * errors hold the password among a command's arguments, so only their words ever leave here.
 */
export class RedisSession {
  readonly redis: Redis;
  readonly beat: number;
  private state: 'opening' | 'up' | 'down' | 'closed' = 'opening';
  private readonly connections: Redis[] = [];
  private readonly closing = new AbortController();
  private lastTrouble = '';

  private constructor(private readonly options: QueueOptions) {
    const { host, port, db, username, password, tls } = options.address;
    this.beat = options.beat ?? DEFAULT_BEAT;
    this.redis = new Redis({
      host,
      port,
      db,
      username,
      password,
      tls: tls ? { ...options.tls, servername: isIP(host) ? undefined : host } : undefined,
      family: 0,
      lazyConnect: true,
      maxRetriesPerRequest: null,
      keepAlive: KEEP_ALIVE_MS,
      disconnectTimeout: 0,
      retryStrategy: () => (this.state === 'up' || this.state === 'down' ? this.beat / 2 : null),
    });
    this.connections.push(this.redis);
  }

  /** Throws `QueueError` if Redis cannot be reached, refuses the password or cannot run a queue. */
  static async open(options: QueueOptions): Promise<RedisSession> {
    const session = new RedisSession(options);
    await session.connect();
    return session;
  }

  get isClosed(): boolean {
    return this.state === 'closed';
  }

  /** A further connection, for commands that block. It closes with the session. */
  another(): Redis {
    const connection = this.redis.duplicate().on('error', this.complain);
    this.connections.push(connection);
    return connection;
  }

  /** Puts off the expiry of the queue's keys. Redis drops a list that is empty, and makes it anew with none. */
  renewQueue(): Promise<unknown> {
    return Promise.all(queueKeys(this.options.version).map((key) => this.redis.expire(key, KEY_SECONDS)));
  }

  /** Reports an error, unless an outage explains it or it was the last one too. */
  readonly complain = (error: unknown): void => {
    const cause = this.causeOf(error);
    const isOutage = /ECONN|EPIPE|Connection is closed|LOADING/.test(String(error));
    if (this.state !== 'up' || isOutage || cause === this.lastTrouble) return;
    this.lastTrouble = cause;
    this.options.report(`trouble with Redis at ${this.options.address.label}: ${cause}`);
  };

  /** Does the work again and again until the session closes, with a rest of so many beats, or of one after an error. */
  async repeat(rest: number, work: () => Promise<void>): Promise<void> {
    while (!this.isClosed) {
      let beats = rest;
      await work().catch((error) => {
        this.complain(error);
        beats = 1;
      });
      if (beats > 0) await sleep(beats * this.beat, null, { signal: this.closing.signal }).catch(() => undefined);
    }
  }

  /** Gives the farewell a moment if Redis is there, and never waits for one that is not. */
  async close(farewell: () => Promise<unknown> = async () => undefined): Promise<void> {
    const wasUp = this.state === 'up';
    this.state = 'closed';
    this.closing.abort();
    await endsWithin(wasUp ? FAREWELL_MS : 0, farewell());
    for (const connection of this.connections) connection.disconnect();
  }

  /** Closes the session, and returns what to throw. */
  async failure(error: unknown): Promise<QueueError> {
    await this.close();
    return new QueueError(`cannot use Redis at ${this.options.address.label}: ${this.causeOf(error)}`);
  }

  private async connect(): Promise<void> {
    const errors: unknown[] = [];
    this.redis.on('error', (error) => (this.state === 'opening' ? errors.push(error) : this.complain(error)));
    const greeting = this.redis.connect().then(async () => {
      const warning = await checkServer(this.redis);
      if (warning !== null) this.options.report(`Redis at ${this.options.address.label}: ${warning}`);
    });
    const inTime = await endsWithin(
      CONNECT_MS,
      greeting.catch((error) => errors.push(error)),
    );
    // A server that wants a certificate says so and hangs up, and the hanging up may be heard first.
    const hungUp =
      this.options.address.tls && !this.options.tls?.cert && /write (ECONNRESET|EPIPE)/.test(`${errors[0]}`);
    if (hungUp)
      throw await this.failure('it hung up, and may need a client certificate: give --queue-cert and --queue-key');
    if (!inTime || errors.length > 0) throw await this.failure(errors[0] ?? 'it does not answer');
    this.state = 'up';
    const { label } = this.options.address;
    this.redis.on('close', () => this.turn('up', 'down', `lost Redis at ${label}; waiting for it to come back`));
    this.redis.on('ready', () => this.turn('down', 'up', `Redis at ${label} is back`));
  }

  private turn(from: 'up' | 'down', to: 'up' | 'down', message: string): void {
    if (this.state !== from) return;
    this.state = to;
    this.options.report(message);
  }

  private causeOf(error: unknown): string {
    const words = error instanceof Error ? `${error.message || (error as NodeJS.ErrnoException).code}` : String(error);
    const known = CAUSES.find(([pattern]) => pattern.test(words));
    const { password } = this.options.address;
    // Redis quotes the arguments of a command that it does not know.
    const cause = known?.[1] ?? words.replace(/, with args beginning with.*/s, '');
    return password && !known ? cause.replaceAll(password, '***') : cause;
  }
}
