import { join } from 'node:path';
import { JobLost } from '@waldo/search/node';
import { writeLevel } from '@waldo/sim';
import { expect, test } from 'vitest';
import { describeWithRedis, startRedis } from '../../../test/support/redis.js';
import { research } from '../../sim/test/support/build.js';
import {
  coordinate,
  exportsIn,
  freezeMidJob,
  hostSearch,
  hostWorker,
  locally,
  startRogue,
  startWorker,
  until,
} from './support/cluster.js';
import { folderWith } from './support/waldo.js';

const banned = { 'disallowed-instructions': ['instr-grab', 'instr-sync', 'instr-toggle'] };
const { level } = research({ alpha: '1,1 He', psi: 'He', tunnels: '1,1 6,1', quota: 2, keys: banned });

function enumeration(...more: string[]) {
  const file = join(folderWith({ 'tunnel.puzzle': writeLevel(level) }), 'tunnel.puzzle');
  return ['solve', file, '--exhaustive', '--max-symbols', '4', '--json', ...more];
}

async function expectWhole({ done, out }) {
  const { status, lines } = await done;
  expect([status, lines().at(-1).exhausted]).toEqual([0, true]);
  // A resumed search leaves a file that is there already, so only the scores need agree.
  expect(Object.keys(exportsIn(out))).toEqual(Object.keys(await locally(enumeration())));
}

/** Does `instead` to every job of the first subtree that holds a solution, and answers the others truly. */
function spoilingOneSubtree(instead: (reply) => unknown) {
  let spoilt: string | undefined;
  return (reply, { subtree }) => {
    if (reply.find !== null) spoilt ??= JSON.stringify(subtree);
    return spoilt === JSON.stringify(subtree) ? instead(reply) : reply;
  };
}

describeWithRedis('waldo solve --exhaustive --queue', () => {
  test('covers the whole space though a worker is killed mid-job and Redis restarts', async () => {
    const redis = await startRedis();
    const doomed = await startWorker(redis);
    const search = coordinate(enumeration(), redis);
    await freezeMidJob(redis, doomed);
    doomed.child.kill('SIGKILL');
    await redis.kill();
    await search.says('lost Redis');
    await redis.revive();
    await hostWorker(redis, 'enumerate');
    await expectWhole(search);
  });

  test('claims nothing for a subtree that is always lost, and covers it when resumed', async () => {
    const redis = await startRedis();
    const dying = spoilingOneSubtree(() => Promise.reject(new JobLost('its thread died')));
    const rogue = await startRogue(redis, 'enumerate', dying);
    const { done, out } = hostSearch(enumeration(), redis);
    const { status, lines } = await done;
    expect([status, lines().at(-1)]).toMatchObject([1, { exhausted: false, gaps: ['lost-work'] }]);
    await rogue.leave();
    await hostWorker(redis, 'enumerate');
    await expectWhole(hostSearch(enumeration('--resume'), redis, out));
  });

  test.each([
    ['SIGINT', { exhausted: false, gaps: ['stopped'] }],
    ['SIGKILL', undefined],
  ] as const)('claims nothing at %s while a subtree is out, and covers it when resumed', async (signal, claim) => {
    const redis = await startRedis();
    let release: (() => void) | undefined;
    const silent = spoilingOneSubtree(
      (reply) =>
        new Promise((resolve) => {
          release = () => resolve(reply);
        }),
    );
    const rogue = await startRogue(redis, 'enumerate', silent);
    const { child, done, out } = coordinate(enumeration(), redis);
    await until(() => expect(release).toBeDefined());
    child.kill(signal);
    const { lines } = await done;
    const left = rogue.leave();
    release();
    await left;
    expect(lines().at(-1)).toEqual(claim && expect.objectContaining(claim));
    await hostWorker(redis, 'enumerate');
    await expectWhole(hostSearch(enumeration('--resume'), redis, out));
  });

  test.each([
    ['a false score', (reply) => ({ ...reply, find: { ...reply.find, score: { ...reply.find.score, cycles: 1 } } })],
    ['nonsense', () => ({ stoppedAt: null })],
  ])('does not count a subtree as done for %s', async (_, lie) => {
    const redis = await startRedis();
    const rogue = await startRogue(redis, 'enumerate', spoilingOneSubtree(lie));
    const search = hostSearch(enumeration(), redis);
    await rogue.dismissal;
    await hostWorker(redis, 'enumerate');
    await expectWhole(search);
  });
});
