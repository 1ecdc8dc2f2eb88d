import { readdirSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { covers, NO_FLAGS, parseStandingName } from '@waldo/sim/leaderboard';
import { expect, test } from 'vitest';
import { describeWithRedis, startRedis } from '../../../test/support/redis.js';
import {
  coordinate,
  exportsIn,
  freezeMidJob,
  hostSearch,
  hostWorker,
  locally,
  start,
  startRogue,
  startWorker,
  until,
} from './support/cluster.js';
import { EXAMPLES, example, folderWith, headed, spawnWaldo, waldo } from './support/waldo.js';

const PLAN = ['solve', 'Iodine Pairs', '--evals', '20000', '--json'];

/** Each of these exports is in the folder, or a better one of its level is. */
function expectNoFindLost(paths: string[], out: string) {
  const standing = (path: string) => parseStandingName(basename(path, '.txt'));
  const kept = Object.keys(exportsIn(out));
  const isKept = (path) =>
    kept.some((other) => dirname(other) === dirname(path) && covers(standing(other), standing(path)));
  expect(paths.filter((path) => !isKept(path))).toEqual([]);
}

test('the libraries of the queue load only when it is asked for', async () => {
  const loaded = async (...args: string[]) => (await spawnWaldo(args, { env: { NODE_DEBUG: 'module' } })).stderr;
  const search = ['solve', 'Iodine Pairs', '--evals', '1', '--out', folderWith()];
  expect(await loaded(...search)).not.toMatch(/bullmq|ioredis/);
  expect(await loaded(...search, '--queue', 'nonsense')).toMatch(/bullmq/);
});

test.each([
  [['worker', '--queue', 'redis://:top/secret@127.0.0.1:1'], 'then [[user]:password@]host[:port]'],
  [['worker', '--queue', 'nonsense', 'redis://:secret@127.0.0.1:1'], 'redis://***@127.0.0.1:1'],
  [['verify', 'redis://me:secret@127.0.0.1:1'], 'cannot read redis://***@127.0.0.1:1'],
])('a misplaced password is not repeated: %j', async (args, message) => {
  const { status, stdout, stderr } = await spawnWaldo([...args, '--log-level', 'trace']);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(stdout + stderr).not.toContain('secret');
});

describeWithRedis('waldo worker', () => {
  test('and its coordinator keep the password out of all that they write', async () => {
    const redis = await startRedis('--requirepass', 'right-secret');
    const as = (password: string) => ({ url: redis.url.replace('//', `//:${password}@`) });
    const env = { WALDO_QUEUE_PASSWORD: 'right-secret' };
    const worker = start(['worker', '--queue', redis.url, '--jobs', '1', '--log-level', 'trace'], { env });
    const search = [...PLAN, '--first', '--log-level', 'trace'];
    const refused = await coordinate(search, as('wrong-secret')).done;
    const served = await coordinate(search, as('right-secret')).done;
    await redis.kill();
    await worker.says('lost Redis');
    const unreachable = await spawnWaldo(['worker', '--queue', as('right-secret').url, '--log-level', 'trace']);
    worker.child.kill('SIGINT');
    const runs = [refused, served, unreachable, await worker.done];
    expect(runs.map(({ status }) => status)).toEqual([2, 0, 2, 130]);
    expect(refused.stderr).toContain(`waldo: cannot use Redis at ${redis.url}: the user or password is wrong`);
    expect(unreachable.stderr).toContain('nothing is listening there');
    expect(JSON.stringify(runs)).not.toContain('secret');
  });

  test.each([
    ['answers', () => undefined],
    ['has hung', (redis) => redis.freeze()],
    ['is gone', (redis) => redis.kill()],
  ])('ends when it is told to, if Redis %s', async (_, befall) => {
    const redis = await startRedis();
    const { child, done } = await startWorker(redis);
    await befall(redis);
    child.kill('SIGTERM');
    expect(await done).toMatchObject({ status: 0, stderr: expect.stringContaining('left after 0 jobs') });
  });
});

describeWithRedis('waldo solve --queue', () => {
  test('finds what local threads do, though a worker is killed mid-job and Redis restarts', async () => {
    const redis = await startRedis();
    const doomed = await startWorker(redis);
    const { done, out, says } = coordinate(PLAN, redis);
    await freezeMidJob(redis, doomed);
    doomed.child.kill('SIGKILL');
    await redis.kill();
    await says('lost Redis');
    await redis.revive();
    await hostWorker(redis, 'campaign');
    expect((await done).status).toBe(0);
    expect(exportsIn(out)).toEqual(await locally(PLAN));
  });

  test('does not believe a worker that overstates a find', async () => {
    const redis = await startRedis();
    const faster = (find) => ({ ...find, score: { ...find.score, cycles: 5 } });
    const rogue = await startRogue(redis, 'campaign', (reply) => ({ ...reply, finds: reply.finds.map(faster) }));
    const { done, out } = hostSearch(PLAN, redis);
    await rogue.dismissal;
    await hostWorker(redis, 'campaign');
    expect(await done).toMatchObject({ status: 0, stderr: expect.stringContaining('does not replay as it claims') });
    expect(exportsIn(out)).toEqual(await locally(PLAN));
  });

  test('stops at its time, or at Ctrl-C, when no worker comes', async () => {
    const redis = await startRedis();
    const timed = coordinate(['solve', 'Iodine Pairs', '--time', '0.5'], redis);
    expect(await timed.done).toMatchObject({ status: 1, stderr: expect.stringContaining('waiting for workers') });
    const waiting = coordinate(PLAN, redis);
    // Until the search has begun there is nothing to save, and the signal ends the command by itself.
    await until(() => expect(readdirSync(waiting.out)).toContain('checkpoint.json'));
    waiting.child.kill('SIGINT');
    expect((await waiting.done).status).toBe(130);
  });
});

describeWithRedis('waldo optimize --queue', () => {
  const inputs = ['pinch-of-salt/266-1-23.txt', 'iodine-pairs/312-1-14.txt'].map((path) => join(EXAMPLES, path));
  const OPTIMIZE = ['optimize', ...inputs, '--evals', '8000', '--json'];

  test('finds just what a local thread does, though its worker is killed mid-job', async () => {
    const redis = await startRedis();
    const doomed = await startWorker(redis);
    const { done, out, says } = coordinate(OPTIMIZE, redis);
    await freezeMidJob(redis, doomed);
    doomed.child.kill('SIGKILL');
    await says('waiting for workers');
    await hostWorker(redis, 'campaign');
    expect((await done).status).toBe(0);
    expect(exportsIn(out)).toEqual(await locally(OPTIMIZE));
  });

  test('finds just what a local thread does, though Redis restarts', async () => {
    const redis = await startRedis();
    const worker = await startWorker(redis);
    const { done, out, says } = coordinate(OPTIMIZE, redis);
    await freezeMidJob(redis, worker);
    await redis.kill();
    worker.child.kill('SIGCONT');
    await says('lost Redis');
    await redis.revive();
    expect((await done).status).toBe(0);
    expect(exportsIn(out)).toEqual(await locally(OPTIMIZE));
  });

  test('keeps every find that it announced when it is killed and resumed', async () => {
    const redis = await startRedis();
    await hostWorker(redis, 'campaign');
    const killed = coordinate(['optimize', ...inputs, '--strategy', 'anneal', '--time', '100', '--json'], redis);
    await until(() => expect(readdirSync(killed.out)).toContain('checkpoint.json'));
    await until(() => expect(exportsIn(killed.out)).not.toEqual({}));
    killed.child.kill('SIGKILL');
    const announced = (await killed.done).lines().map(({ file }) => relative(killed.out, file));
    const written = Object.keys(exportsIn(killed.out));
    const resumed = await hostSearch(
      ['optimize', ...inputs, '--evals', '2000', '--resume', '--json'],
      redis,
      killed.out,
    ).done;
    expect(resumed).toMatchObject({ status: 0, stderr: expect.not.stringContaining('afresh') });
    expect(resumed.lines().at(-1).candidates).toBeGreaterThan(0);
    expectNoFindLost([...announced, ...written], killed.out);
    expect((await waldo(['verify', killed.out])).status).toBe(0);
  });

  test('does not believe a worker that overstates a find', async () => {
    const redis = await startRedis();
    const rogue = await startRogue(redis, 'campaign', (reply, { parent }) => {
      if (!parent) return reply;
      const text = parent.text.replace(/,\d+-1-/, ',5-1-');
      return {
        ...reply,
        finds: [{ ...parent, score: { ...parent.score, cycles: 5 }, text, unconfirmed: [], timing: [] }],
      };
    });
    const { done, out } = hostSearch(OPTIMIZE, redis);
    await rogue.dismissal;
    await rogue.leave();
    await hostWorker(redis, 'campaign');
    expect(await done).toMatchObject({ status: 0, stderr: expect.stringContaining('does not replay as it claims') });
    expect(exportsIn(out)).toEqual(await locally(OPTIMIZE));
  });

  test('does not believe a worker that hides precognition', async () => {
    const redis = await startRedis();
    const text = headed(example('nearly-gold/115-1-8-P.txt'), 'Nearly Gold,Waldo,115-1-8');
    const find = {
      text,
      score: { cycles: 115, reactors: 1, symbols: 8 },
      flags: NO_FLAGS,
      unconfirmed: [],
      timing: [],
    };
    const rogue = await startRogue(redis, 'campaign', (reply, job) =>
      'given' in job ? reply : { ...reply, finds: [find] },
    );
    const { done, out } = hostSearch(['optimize', join(EXAMPLES, 'nearly-gold/115-1-14.txt'), '--evals', '1'], redis);
    await rogue.dismissal;
    await rogue.leave();
    await hostWorker(redis, 'campaign');
    expect(await done).toMatchObject({ status: 0, stderr: expect.stringContaining('its P flag is wrong') });
    expect(Object.keys(exportsIn(out)).map((path) => basename(path))).not.toContain('115-1-8.txt');
  });
});
