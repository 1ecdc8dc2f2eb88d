import { RULES, type Rules, type RunResult, run } from '@waldo/sim';
import type { LeaderboardRecord } from '../archive.js';
import { cpuSeconds, median, repeat } from '../measure.js';
import type { Figure, Findings, Suite } from '../suite.js';

/** Longer records are cut off here, or a handful of them would be all that is measured. */
const MOST_CYCLES = 100_000;

/** Sets up each record and steps through every tick. The speed is in millions of reactor-cycles a CPU second. */
function step(records: readonly LeaderboardRecord[], rules: Rules): { speed: number; results: RunResult[] } {
  let results: RunResult[] = [];
  const seconds = cpuSeconds(() => {
    results = records.map(({ design }) => run(design, { rules, plain: true, maxCycles: MOST_CYCLES }));
  });
  let work = 0;
  records.forEach(({ file, design, cycles }, index) => {
    const result = results[index];
    const right = result.outcome === 'complete' ? result.score.cycles === cycles : cycles > MOST_CYCLES;
    if (!right) throw new Error(`${file} does not reproduce`);
    work += Math.min(cycles, MOST_CYCLES) * design.reactors;
  });
  return { speed: work / seconds / 1e6, results };
}

export const stepping: Suite = {
  name: 'stepping',
  summary: 'plain stepping through the bug-free records, set-up included',
  run({ archive, rounds }): Findings {
    const records = archive.records.filter(({ bugged }) => !bugged);
    // This first pass also warms the compiler up.
    const { results } = step(records, RULES.current);
    const figures = ['research', 'production'].map((kind): Figure => {
      const chosen = records.filter(({ design }) => (design.level.kind === 'research') === (kind === 'research'));
      const value = median(repeat(rounds, () => step(chosen, RULES.current).speed));
      return { what: `${chosen.length} ${kind} records`, value, unit: 'M reactor-cycles/s', atLeast: 15 };
    });
    const setUp = (): void => {
      for (const { design } of records) run(design, { maxCycles: 0 });
    };
    const seconds = median(repeat(rounds, () => cpuSeconds(setUp)));
    figures.push({ what: 'set-up and one tick', value: (1e6 * seconds) / records.length, unit: 'µs a record' });
    return { figures, results };
  },
};

export const legacy: Suite = {
  name: 'legacy',
  summary: 'plain stepping under legacy rules',
  run({ archive, rounds }): Findings {
    const { results } = step(archive.records, RULES.legacy);
    const clean = archive.records.filter(({ bugged }) => !bugged);
    const bugged = archive.records.filter(({ bugged }) => bugged);
    const ratio = median(repeat(rounds, () => step(clean, RULES.legacy).speed / step(clean, RULES.current).speed));
    const speed = median(repeat(5 * rounds, () => step(bugged, RULES.legacy).speed));
    const figures = [
      { what: 'bug-free records, against current rules', value: ratio, unit: 'times as fast', atLeast: 0.5 },
      { what: `${bugged.length} records that need a bug`, value: speed, unit: 'M reactor-cycles/s' },
    ];
    return { figures, results };
  },
};
