import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Archive } from '../archive.js';
import { startWaldo, timeWaldo } from '../measure.js';
import { RedisServer } from '../redis-server.js';
import type { Figure, Findings, Suite } from '../suite.js';

/** The campaign is on one level in so many. */
const SAMPLE = 12;
const EVALS = 4_000_000;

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

/** Runs a campaign on the solutions in `folder/given`, or goes on with the last one there. */
async function campaign({ levelsFolder }: Archive, folder: string, evals: number): Promise<Account> {
  const [given, out] = [join(folder, 'given'), join(folder, 'out')];
  const checkpoint = join(out, 'checkpoint.json');
  const jobsSoFar = (): number => (existsSync(checkpoint) ? JSON.parse(readFileSync(checkpoint, 'utf8')).jobs : 0);
  const earlierJobs = jobsSoFar();
  const server = await RedisServer.start();
  const stopWorker = await startWaldo(['worker', '--queue', server.url, '--jobs', '1']);
  try {
    const search = [
      'optimize',
      given,
      '--levels',
      levelsFolder,
      '--evals',
      String(evals),
      ...(earlierJobs > 0 ? ['--resume'] : []),
    ];
    const { cpu, output } = timeWaldo([...search, '--queue', server.url, '--out', out, '--json']);
    const lines = output.trim().split('\n');
    const { improved } = JSON.parse(lines.pop() ?? '');
    const redis = await cpuOf(server);
    return {
      coordinator: cpu,
      redis,
      worker: await stopWorker(),
      jobs: jobsSoFar() - earlierJobs,
      finds: lines.filter((line) => JSON.parse(line).event === 'find').length,
      improved,
    };
  } finally {
    await stopWorker();
    await server.remove();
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
  async run({ archive, evals }): Promise<Findings> {
    const folder = mkdtempSync(join(tmpdir(), 'waldo-bench-'));
    // A run of one evaluation shows what starting costs, with the finds so far to read.
    const measured = async (): Promise<[whole: Account, startUp: Account]> => {
      const startUp = await campaign(archive, folder, 1);
      return [await campaign(archive, folder, evals ?? EVALS), startUp];
    };
    try {
      for (const [index, { records }] of archive.levels.entries()) {
        if (index % SAMPLE !== 0 || records.length === 0) continue;
        cpSync(dirname(records[0].file), join(folder, 'given', String(index)), { recursive: true });
      }
      const [fresh, later] = [await measured(), await measured()];
      const figures = [...figuresOf('a fresh campaign', ...fresh), ...figuresOf('the same, resumed', ...later)];
      return { figures, results: fresh[0].improved };
    } finally {
      rmSync(folder, { recursive: true });
    }
  },
};
