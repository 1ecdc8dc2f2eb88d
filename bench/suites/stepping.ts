import { RULES, type Rules, type RunResult, Simulation } from '@waldo/sim';
import type { LeaderboardRecord } from '../archive.js';
import { cpuSeconds, median, repeat } from '../measure.js';
import type { Figure, Findings, Suite } from '../suite.js';

/** Longer records are cut off here, or a handful of them would be all that is measured. */
const MOST_CYCLES = 100_000;
const AT_A_TIME = 16;
const SPEED = 'M reactor-cycles/s';

interface Pass {
  /** In millions of reactor-cycles a CPU second. */
  readonly speed: number;
  readonly speedWithSetUp: number;
  readonly setUpSeconds: number;
  readonly results: RunResult[];
}

/** Sets records up and steps through every tick of each, a few at a time, so that the two can be timed apart. */
function step(records: readonly LeaderboardRecord[], rules: Rules): Pass {
  const results: RunResult[] = [];
  let setUpSeconds = 0;
  let seconds = 0;
  for (let first = 0; first < records.length; first += AT_A_TIME) {
    let simulations: Simulation[] = [];
    setUpSeconds += cpuSeconds(() => {
      simulations = records.slice(first, first + AT_A_TIME).map(({ design }) => new Simulation(design, { rules }));
    });
    seconds += cpuSeconds(() => {
      for (const simulation of simulations) results.push(simulation.run({ plain: true, maxCycles: MOST_CYCLES }));
    });
  }
  let millions = 0;
  records.forEach(({ file, design, cycles }, index) => {
    const result = results[index];
    const right =
      result.outcome === 'complete'
        ? result.score.cycles === cycles
        : result.outcome === 'unfinished' && cycles > MOST_CYCLES;
    if (!right) throw new Error(`${file} does not reproduce`);
    millions += (Math.min(cycles, MOST_CYCLES) * design.reactors) / 1e6;
  });
  return { speed: millions / seconds, speedWithSetUp: millions / (seconds + setUpSeconds), setUpSeconds, results };
}

export const stepping: Suite = {
  name: 'stepping',
  summary: 'plain stepping through the bug-free records',
  run({ archive, rounds }): Findings {
    const records = archive.records.filter(({ bugged }) => !bugged);
    const { results } = step(records, RULES.current);
    const figures = ['research', 'production'].flatMap((kind): Figure[] => {
      const chosen = records.filter(({ design }) => (design.level.kind === 'research') === (kind === 'research'));
      // A pass through the research records is too short to outlast the compiler's work, so they get more.
      const passes = repeat(kind === 'research' ? 7 * rounds : rounds, () => step(chosen, RULES.current));
      const typical = (measure: (pass: Pass) => number): number => median(passes.map(measure));
      return [
        { what: `${chosen.length} ${kind} records`, value: typical(({ speed }) => speed), unit: SPEED, atLeast: 15 },
        { what: '  set-up included', value: typical(({ speedWithSetUp }) => speedWithSetUp), unit: SPEED },
        {
          what: '  set-up',
          value: (1e6 * typical(({ setUpSeconds }) => setUpSeconds)) / chosen.length,
          unit: 'µs a record',
        },
      ];
    });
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
      { what: `${bugged.length} records that need a bug`, value: speed, unit: SPEED },
    ];
    return { figures, results };
  },
};
