import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Design, RULES, type RulesName, type RunResult, type Simulation } from '@waldo/sim';
import { fastestKernel, JAVASCRIPT, type Kernel, Machine } from '@waldo/sim/engine';
import { Archive, type LeaderboardRecord, type Sim } from '../archive.js';
import { type Build, THIS_BUILD } from '../builds.js';
import { cpuSeconds, median, repeat } from '../measure.js';
import type { Figure, Findings, Suite } from '../suite.js';
import { inTurns, speedUp } from '../turns.js';

/** Longer records are cut off here, or a handful of them would be all that is measured. */
const MOST_CYCLES = 100_000;
const AT_A_TIME = 16;
const SPEED = 'M reactor-cycles/s';

/** A pass through the research records is too short to outlast the compiler's work, so they get more in a round. */
const KINDS = [
  { kind: 'research', passes: 7 },
  { kind: 'production', passes: 1 },
] as const;
type Kind = (typeof KINDS)[number]['kind'];

interface Pass {
  /** In millions of reactor-cycles a CPU second. */
  readonly speed: number;
  readonly speedWithSetUp: number;
  readonly setUpSeconds: number;
  readonly results: RunResult[];
}

/** Sets records up and steps through every tick of each, a few at a time, so that the two can be timed apart. */
function step(sim: Sim, records: readonly LeaderboardRecord[], rulesName: RulesName): Pass {
  const rules = sim.RULES[rulesName];
  const results: RunResult[] = [];
  let setUpSeconds = 0;
  let seconds = 0;
  for (let first = 0; first < records.length; first += AT_A_TIME) {
    let simulations: Simulation[] = [];
    setUpSeconds += cpuSeconds(() => {
      simulations = records.slice(first, first + AT_A_TIME).map(({ design }) => new sim.Simulation(design, { rules }));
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

/** How many times as fast WebAssembly steps as the same source does as JavaScript, in turns of a few records. */
function wasmAgainstJavaScript(records: readonly LeaderboardRecord[]): number {
  const seconds = (kernel: Kernel, some: readonly LeaderboardRecord[]): number => {
    const machines = some.map(({ design }) => new Machine(design, RULES.current, kernel));
    return cpuSeconds(() => {
      for (const machine of machines) machine.run(MOST_CYCLES, false);
    });
  };
  let wasm = 0;
  let javascript = 0;
  for (let first = 0; first < records.length; first += AT_A_TIME) {
    wasm += seconds(fastestKernel(), records.slice(first, first + AT_A_TIME));
    javascript += seconds(JAVASCRIPT, records.slice(first, first + AT_A_TIME));
  }
  return javascript / wasm;
}

/** The archive as a build's own library reads it. */
async function archiveOf({ dist }: Build, { data }: Archive): Promise<Archive> {
  return new Archive(data, await import(pathToFileURL(join(dist, 'sim.js')).href));
}

function bugFree({ records }: Archive, kind?: Kind): LeaderboardRecord[] {
  const kindOf = ({ level }: Design): Kind => (level.kind === 'research' ? 'research' : 'production');
  return records.filter(({ bugged, design }) => !bugged && kindOf(design) === (kind ?? kindOf(design)));
}

export const stepping: Suite = {
  name: 'stepping',
  summary: 'plain stepping through the bug-free records',
  compares: true,
  async run(setting): Promise<Findings> {
    const ours = await archiveOf(THIS_BUILD, setting.archive);
    const theirs = setting.against ? await archiveOf(setting.against, setting.archive) : ours;
    const pass = (build: Build, kind?: Kind): Pass => {
      const archive = build === THIS_BUILD ? ours : theirs;
      return step(archive.sim, bugFree(archive, kind), 'current');
    };
    const warmUp = inTurns(setting, 1, (build) => pass(build).results);
    const figures = KINDS.flatMap(({ kind, passes }): Figure[] => {
      const count = bugFree(ours, kind).length;
      const turns = inTurns(setting, passes * setting.rounds, (build) => pass(build, kind));
      const wasm = median(repeat(passes, () => wasmAgainstJavaScript(bugFree(setting.archive, kind))));
      const typical = (measure: (pass: Pass) => number): number => median(turns.ours.map(measure));
      return [
        { what: `${count} ${kind} records`, value: typical(({ speed }) => speed), unit: SPEED },
        ...speedUp(setting, turns, ({ speed }) => speed),
        { what: '  WebAssembly against JavaScript', value: wasm, unit: 'times as fast', atLeast: 1.15 },
        { what: '  set-up included', value: typical(({ speedWithSetUp }) => speedWithSetUp), unit: SPEED },
        { what: '  set-up', value: (1e6 * typical(({ setUpSeconds }) => setUpSeconds)) / count, unit: 'µs a record' },
      ];
    });
    return { figures, results: warmUp.ours[0], theirResults: warmUp.theirs[0] };
  },
};

export const legacy: Suite = {
  name: 'legacy',
  summary: 'plain stepping under legacy rules',
  run({ archive, rounds }): Findings {
    const { sim } = archive;
    const { results } = step(sim, archive.records, 'legacy');
    const clean = bugFree(archive);
    const bugged = archive.records.filter(({ bugged }) => bugged);
    const ratio = median(repeat(rounds, () => step(sim, clean, 'legacy').speed / step(sim, clean, 'current').speed));
    const speed = median(repeat(5 * rounds, () => step(sim, bugged, 'legacy').speed));
    const figures = [
      { what: 'bug-free records, against current rules', value: ratio, unit: 'times as fast', atLeast: 0.5 },
      { what: `${bugged.length} records that need a bug`, value: speed, unit: SPEED },
    ];
    return { figures, results };
  },
};
