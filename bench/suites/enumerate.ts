import { type EnumerationReport, enumerate } from '@waldo/search';
import { isRandomLevel, type Score, scoreName } from '@waldo/sim';
import type { ArchivedLevel } from '../archive.js';
import type { Figure, Findings, Suite } from '../suite.js';

const PROVEN = { level: 'Of Pancakes and Spaceships', symbols: 6, seconds: 300 };
const MATCHED = { symbols: 7, seconds: 60, levels: 8 };

/** The record with the fewest symbols, and of those the fastest. */
function symbolRecord({ records }: ArchivedLevel): Score | undefined {
  return records
    .filter(({ bugged }) => !bugged)
    .map(({ cycles, design: { reactors, symbols } }) => ({ cycles, reactors, symbols }))
    .sort((a, b) => a.symbols - b.symbols || a.cycles - b.cycles)[0];
}

function cpuSoFar(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Searches on this thread, until the space is covered, the CPU time is spent or a find is good enough. */
async function timed(
  { level }: ArchivedLevel,
  maxSymbols: number,
  seconds: number,
  isEnough: (score: Score) => boolean,
): Promise<EnumerationReport & { readonly cpu: number }> {
  const start = cpuSoFar();
  const stop = new AbortController();
  const report = await enumerate(level, {
    maxSymbols,
    signal: stop.signal,
    onProgress(progress): void {
      if (cpuSoFar() - start > seconds || progress.frontier().some(({ score }) => isEnough(score))) stop.abort();
    },
  });
  return { ...report, cpu: cpuSoFar() - start };
}

export const proof: Suite = {
  name: 'proof',
  summary: `every solution of ${PROVEN.level} within ${PROVEN.symbols} symbols, on one thread`,
  async run({ archive }): Promise<Findings> {
    const level = archive.levels.find(({ level }) => level.name === PROVEN.level);
    if (level === undefined) throw new Error(`the archive has no ${PROVEN.level}`);
    const { frontier, exhausted, nodes, cpu } = await timed(level, PROVEN.symbols, 2 * PROVEN.seconds, () => false);
    if (!exhausted) throw new Error(`${PROVEN.level} was not exhausted`);
    const scores = frontier.map(({ score }) => scoreName(score)).join(' ');
    const figures = [
      { what: `proving ${scores}`, value: cpu, unit: 'CPU-seconds', atMost: PROVEN.seconds },
      { what: 'size of the tree', value: nodes, unit: 'nodes' },
      { what: 'speed', value: nodes / cpu, unit: 'nodes a second' },
    ];
    return { figures, results: { frontier, nodes } };
  },
};

export const smallest: Suite = {
  name: 'smallest',
  summary: `enumerating until each non-random record of at most ${MATCHED.symbols} symbols is matched, on one thread`,
  async run({ archive }): Promise<Findings> {
    const figures: Figure[] = [];
    const results: unknown[] = [];
    let matched = 0;
    for (const entry of archive.levels.filter(({ level }) => level.kind === 'research' && !isRandomLevel(level))) {
      const record = symbolRecord(entry);
      if (record === undefined || record.symbols > MATCHED.symbols) continue;
      const matches = ({ cycles, symbols }: Score): boolean => symbols < record.symbols || cycles <= record.cycles;
      const { frontier, cpu } = await timed(entry, record.symbols, MATCHED.seconds, matches);
      const best = frontier.at(-1)?.score;
      if (best !== undefined && matches(best) && cpu <= MATCHED.seconds) matched++;
      const what = `${entry.level.name}: ${best ? scoreName(best) : 'none'} for ${scoreName(record)}`;
      figures.push({ what, value: cpu, unit: 'CPU-seconds', atMost: MATCHED.seconds });
      results.push(frontier);
    }
    figures.push({
      what: 'records matched or beaten',
      value: matched,
      unit: `of ${results.length}`,
      atLeast: MATCHED.levels,
    });
    return { figures, results };
  },
};
