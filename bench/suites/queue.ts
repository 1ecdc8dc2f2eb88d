import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Archive } from '../archive.js';
import { startWaldo, timeWaldo } from '../measure.js';
import { RedisServer } from '../redis-server.js';
import type { Figure, Findings, Suite } from '../suite.js';

/** The campaign is on one level in so many. */
const SAMPLE = 12;
const CANDIDATES = 4_000_000;
/** A line of `solutions.psv` that leaves nothing to find. */
const UNBEATABLE = '\n1/0/0|Waldo||video|\n';

/** CPU seconds, and what was done in them. */
interface Account {
  readonly coordinator: number;
  readonly worker: number;
  readonly redis: number;
  readonly jobs: number;
  readonly finds: number;
  readonly improved: unknown;
}

async function cpuOf({ url }: RedisServer): Promise<number> {
  const { Redis } = await import('ioredis');
  const client = new Redis(url);
  const info = await client.info('cpu').finally(() => client.disconnect());
  return [...info.matchAll(/^used_cpu_(?:sys|user):([\d.]+)/gm)].reduce((sum, [, seconds]) => sum + Number(seconds), 0);
}

/** A `barren` campaign is like the late hours of a long one: its jobs find nothing. */
async function campaign({ levels, levelsFolder }: Archive, candidates: number, barren: boolean): Promise<Account> {
  const folder = mkdtempSync(join(tmpdir(), 'waldo-bench-'));
  const [given, out] = [join(folder, 'given'), join(folder, 'out')];
  for (const [index, { records }] of levels.entries()) {
    if (index % SAMPLE !== 0 || records.length === 0) continue;
    cpSync(dirname(records[0].file), join(given, String(index)), { recursive: true });
    if (barren) appendFileSync(join(given, String(index), 'solutions.psv'), UNBEATABLE);
  }
  const server = await RedisServer.start();
  const stopWorker = await startWaldo(['worker', '--queue', server.url, '--jobs', '1']);
  try {
    const search = ['optimize', given, '--levels', levelsFolder, '--evals', String(candidates)];
    const { cpu, output } = timeWaldo([...search, '--queue', server.url, '--out', out, '--json']);
    const { jobs } = JSON.parse(readFileSync(join(out, 'checkpoint.json'), 'utf8'));
    const lines = output.trim().split('\n');
    const { improved } = JSON.parse(lines.pop() ?? '');
    const redis = await cpuOf(server);
    return {
      coordinator: cpu,
      redis,
      worker: await stopWorker(),
      jobs,
      finds: lines.filter((line) => JSON.parse(line).event === 'find').length,
      improved,
    };
  } finally {
    await stopWorker();
    await server.remove();
    rmSync(folder, { recursive: true });
  }
}

function figuresOf(what: string, whole: Account, startUp: Account): Figure[] {
  const [coordinator, redis, worker] = (['coordinator', 'redis', 'worker'] as const).map(
    (part) => (1000 * (whole[part] - startUp[part])) / (whole.jobs - startUp.jobs),
  );
  return [
    { what: `${what}, with ${whole.finds} finds`, value: whole.jobs, unit: 'jobs' },
    { what: '  a job, for the coordinator', value: coordinator, unit: 'ms' },
    { what: '  a job, for Redis', value: redis, unit: 'ms' },
    { what: '  a job, for the worker', value: worker, unit: 'ms' },
    { what: '  one coordinator can keep busy', value: worker / Math.max(coordinator, redis), unit: 'worker threads' },
  ];
}

export const queue: Suite = {
  name: 'queue',
  summary: 'the CPU time of a job of waldo optimize --queue, less start-up (needs redis-server)',
  async run({ archive }): Promise<Findings> {
    const startUp = await campaign(archive, 1, true);
    const fresh = await campaign(archive, CANDIDATES, false);
    const barren = await campaign(archive, CANDIDATES, true);
    const figures = [...figuresOf('a fresh campaign', fresh, startUp), ...figuresOf('a barren one', barren, startUp)];
    return { figures, results: fresh.improved };
  },
};
