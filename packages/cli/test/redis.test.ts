// Servers that Waldo cannot use, TLS, and what is left in Redis.

import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../../bench/redis-server.js';
import { describeWithRedis, startRedis } from '../../../test/support/redis.js';
import { coordinate, hostSearch, start, startWorker, until } from './support/cluster.js';
import { folderWith, waldo } from './support/waldo.js';

const SEARCH = ['solve', 'Iodine Pairs', '--evals', '8000', '--first'];
const refusal = (cause: string | RegExp) => ({ status: 2, stderr: expect.stringMatching(cause) });

async function expectRefusal(server: { url: string }, cause: RegExp) {
  const both = [hostSearch(SEARCH, server).done, waldo(['worker', '--queue', server.url])];
  expect(await Promise.all(both)).toMatchObject([refusal(cause), refusal(cause)]);
}

describeWithRedis('a Redis', () => {
  const denying = (rule: string) => ['--user', 'default', 'on', 'nopass', '~*', '+@all', rule];

  test.each([
    [/Redis Cluster/, ['--cluster-enabled', 'yes', '--cluster-port', null]],
    [/scripting \(EVAL\)/, denying('-@scripting')],
    [/LPOP/, denying('-lpop')],
    [/BLPOP/, ['--rename-command', 'BLPOP', '']],
  ])('is refused at the start: %s', async (cause, settings) => {
    const port = `${await freePort()}`;
    await expectRefusal(await startRedis(...settings.map((word) => word ?? port)), cause);
  });

  test('is refused below version 6.2', async () => {
    const { port } = await startRedis();
    const older = (bytes: Buffer) => bytes.toString('latin1').replace(/(?<=redis_version:)\d\.\d/, '6.0');
    const proxy = createServer((client) => {
      const server = connect(port, '127.0.0.1').on('error', () => undefined);
      client
        .on('error', () => undefined)
        .pipe(server)
        .on('data', (bytes) => client.write(older(bytes), 'latin1'));
    }).listen(0, '127.0.0.1');
    onTestFinished(() => void proxy.close());
    await once(proxy, 'listening');
    await expectRefusal({ url: `redis://127.0.0.1:${proxy.address().port}` }, /version 6\.0.*needs 6\.2/);
  });

  test('that may evict gets a warning, and no key of ours outlives its users', async () => {
    const redis = await startRedis('--maxmemory-policy', 'allkeys-lru');
    const client = new Redis(redis.url);
    onTestFinished(() => client.disconnect());
    const lasting = async () => {
      const keys = await client.keys('*');
      const lifetimes = await Promise.all(keys.map((key) => client.ttl(key)));
      expect(keys).not.toEqual([]);
      return keys.filter((_, index) => lifetimes[index] === -1);
    };
    const abandoned = coordinate(SEARCH, redis);
    await until(async () => expect([await client.keys('*:wait'), await lasting()]).toEqual([[expect.any(String)], []]));
    abandoned.child.kill('SIGKILL');
    const worker = await startWorker(redis);
    expect(await hostSearch(SEARCH, redis).done).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('set it to noeviction'),
    });
    worker.child.kill('SIGTERM');
    await worker.done;
    expect(await lasting()).toEqual([]);
  });

  test.skipIf(spawnSync('openssl', ['version']).status !== 0)(
    'with its own authority takes a client certificate',
    async () => {
      const cwd = folderWith();
      const [cert, key] = ['cert.pem', 'key.pem'].map((name) => join(cwd, name));
      const request =
        'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
      execFileSync('openssl', [...request.split(' '), '-out', cert, '-keyout', key], { stdio: 'ignore' });
      const port = await freePort();
      await startRedis(
        '--tls-port',
        `${port}`,
        '--tls-cert-file',
        cert,
        '--tls-key-file',
        key,
        '--tls-ca-cert-file',
        cert,
      );
      const url = `rediss://127.0.0.1:${port}`;
      const search = (...flags: string[]) => hostSearch([...SEARCH, ...flags], { url }).done;
      const login = ['--queue-ca', cert, '--queue-cert', cert, '--queue-key', key];
      expect(await Promise.all([search(), search('--queue-ca', cert), search(...login.slice(0, 4))])).toMatchObject([
        refusal('--queue-ca'),
        refusal('--queue-cert'),
        refusal('not a matching pair'),
      ]);
      await start(['worker', '--queue', url, '-j1', ...login]).says('joined');
      expect((await search(...login)).status).toBe(0);
    },
  );
});
