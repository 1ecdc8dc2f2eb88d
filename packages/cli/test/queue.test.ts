import { expect, test } from 'vitest';
import { describeWithRedis, startRedis } from '../../../test/support/redis.js';
import { exportsIn, freezeMidJob, start, startRogue, startWorker } from './support/cluster.js';
import { folderWith, waldo } from './support/waldo.js';

const PLAN = ['solve', 'Iodine Pairs', '--evals', '150000', '--json'];

const results = new Map<string[], Record<string, string>>();

/** What the search finds on one local thread. */
async function locally(search: string[]) {
  if (!results.has(search)) {
    const out = folderWith();
    await waldo([...search, '--out', out, '--jobs', '1']);
    expect(exportsIn(out)).not.toEqual({});
    results.set(search, exportsIn(out));
  }
  return results.get(search);
}

function coordinate(search: string[], { url }, out = folderWith()) {
  return { ...start([...search, '--out', out, '--queue', url]), out };
}

test('the libraries of the queue load only when it is asked for', async () => {
  const loaded = async (...args: string[]) => (await waldo(args, { env: { NODE_DEBUG: 'module' } })).stderr;
  const search = ['solve', 'Iodine Pairs', '--evals', '1', '--out', folderWith()];
  expect(await loaded(...search)).not.toMatch(/bullmq|ioredis/);
  expect(await loaded(...search, '--queue', 'nonsense')).toMatch(/bullmq/);
});

test.each([
  [['worker', '--queue', 'redis://:top/secret@127.0.0.1:1'], "the queue's address must be"],
  [['worker', '--queue', 'nonsense', 'redis://:secret@127.0.0.1:1'], 'redis://***@127.0.0.1:1'],
  [['verify', 'redis://me:secret@127.0.0.1:1'], 'cannot read redis://***@127.0.0.1:1'],
])('a misplaced password is not repeated: %j', async (args, message) => {
  const { status, stdout, stderr } = await waldo([...args, '--log-level', 'trace']);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(stdout + stderr).not.toContain('secret');
});

describeWithRedis('waldo worker', () => {
  test('and its coordinator keep the password out of all that they write', async () => {
    const redis = await startRedis('--requirepass', 'right-secret');
    const as = (password: string) => ({ url: redis.url.replace('//', `//:${password}@`) });
    const env = { WALDO_QUEUE_PASSWORD: 'right-secret' };
    const worker = start(['worker', '--queue', redis.url, '--jobs', '1', '--log-level', 'trace'], { env });
    const search = [...PLAN, '--log-level', 'trace'];
    const refused = await coordinate(search, as('wrong-secret')).done;
    const served = await coordinate(search, as('right-secret')).done;
    await redis.kill();
    await worker.says('lost Redis');
    const unreachable = await waldo(['worker', '--queue', as('right-secret').url, '--log-level', 'trace']);
    worker.child.kill('SIGINT');
    const runs = [refused, served, unreachable, await worker.done];
    expect(runs.map(({ status }) => status)).toEqual([2, 0, 2, 130]);
    expect(refused.stderr).toContain(`waldo: cannot use Redis at ${redis.url}: the user or password is wrong`);
    expect(unreachable.stderr).toContain('nothing is listening there');
    expect(JSON.stringify(runs)).not.toContain('secret');
  });

  test('leaves cleanly when it is told to end', async () => {
    const { child, done } = await startWorker(await startRedis());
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
    await startWorker(redis);
    expect((await done).status).toBe(0);
    expect(exportsIn(out)).toEqual(await locally(PLAN));
  });

  test('does not believe a worker that overstates a find', async () => {
    const redis = await startRedis();
    const faster = (find) => ({ ...find, score: { ...find.score, cycles: 5 } });
    const rogue = await startRogue(redis, 'plan', (reply) => ({ ...reply, finds: reply.finds.map(faster) }));
    const { done, out } = coordinate(PLAN, redis);
    await rogue.dismissal;
    await startWorker(redis);
    expect(await done).toMatchObject({ status: 0, stderr: expect.stringContaining('does not replay as it claims') });
    expect(exportsIn(out)).toEqual(await locally(PLAN));
  });

  test('stops at its time, or at Ctrl-C, when no worker comes', async () => {
    const redis = await startRedis();
    const timed = coordinate(['solve', 'Iodine Pairs', '--time', '0.5'], redis);
    expect(await timed.done).toMatchObject({ status: 1, stderr: expect.stringContaining('waiting for workers') });
    const waiting = coordinate(PLAN, redis);
    await waiting.says('waiting for workers');
    waiting.child.kill('SIGINT');
    expect((await waiting.done).status).toBe(130);
  });
});
