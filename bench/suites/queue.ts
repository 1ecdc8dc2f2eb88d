import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Archive } from '../archive.js';
import { startWaldo, timeWaldo } from '../measure.js';
import { RedisServer } from '../redis-server.js';
import type { Findings, Suite } from '../suite.js';

/** The campaign is on one level in so many. */
const SAMPLE = 12;
const CANDIDATES = 4_000_000;

/** CPU seconds, and what was done in them. */
interface Account {
  readonly coordinator: number;
  readonly worker: number;
  readonly redis: number;
  readonly jobs: number;
  readonly improved: unknown;
}

async function cpuOf({ url }: RedisServer): Promise<number> {
  const { Redis } = await import('ioredis');
  const client = new Redis(url);
  const info = await client.info('cpu').finally(() => client.disconnect());
  return [...info.matchAll(/^used_cpu_(?:sys|user):([\d.]+)/gm)].reduce((sum, [, seconds]) => sum + Number(seconds), 0);
}

async function campaign({ levels, levelsFolder }: Archive, candidates: number): Promise<Account> {
  const sample = levels.filter(({ records }, index) => index % SAMPLE === 0 && records.length > 0);
  const out = mkdtempSync(join(tmpdir(), 'waldo-bench-'));
  const server = await RedisServer.start();
  const stopWorker = await startWaldo(['worker', '--queue', server.url, '--jobs', '1']);
  try {
    const { cpu, output } = timeWaldo([
      ...['optimize', ...sample.map(({ records }) => dirname(records[0].file)), '--levels', levelsFolder],
      ...['--queue', server.url, '--evals', String(candidates), '--out', out, '--json'],
    ]);
    const { jobs } = JSON.parse(readFileSync(join(out, 'checkpoint.json'), 'utf8'));
    const { improved } = JSON.parse(output.trim().split('\n').at(-1) ?? '');
    return { coordinator: cpu, redis: await cpuOf(server), worker: await stopWorker(), jobs, improved };
  } finally {
    await stopWorker();
    await server.remove();
    rmSync(out, { recursive: true });
  }
}

export const queue: Suite = {
  name: 'queue',
  summary: 'the CPU time of a job of waldo optimize --queue, less start-up (needs redis-server)',
  async run({ archive }): Promise<Findings> {
    const startUp = await campaign(archive, 1);
    const whole = await campaign(archive, CANDIDATES);
    const [coordinator, redis, worker] = (['coordinator', 'redis', 'worker'] as const).map(
      (part) => (1000 * (whole[part] - startUp[part])) / (whole.jobs - startUp.jobs),
    );
    const figures = [
      { what: 'jobs', value: whole.jobs, unit: '' },
      { what: 'a job, for the coordinator', value: coordinator, unit: 'ms' },
      { what: 'a job, for Redis', value: redis, unit: 'ms' },
      { what: 'a job, for the worker', value: worker, unit: 'ms' },
      { what: 'one coordinator keeps busy', value: worker / Math.max(coordinator, redis), unit: 'worker threads' },
    ];
    return { figures, results: whole.improved };
  },
};
