import { optimize } from '@waldo/search';
import { CHOOSABLE_STRATEGIES, Rng } from '@waldo/search/internal';
import { checkPrecognition, type Design, isRandomLevel } from '@waldo/sim';
import type { Archive, LeaderboardRecord } from '../archive.js';
import { detour, pad } from '../damage.js';
import { cpuSeconds, median, repeat, type timeWaldo } from '../measure.js';
import { runOptimize, type Summary } from '../optimize.js';
import type { Figure, Findings, Suite } from '../suite.js';
import { inTurns, speedUp } from '../turns.js';

/** The bug-free records of the research levels without a random input. */
function plainResearch({ records }: Archive): LeaderboardRecord[] {
  return records.filter(
    ({ design: { level }, bugged }) => !bugged && level.kind === 'research' && !isRandomLevel(level),
  );
}

/** The other strategies count the states of a beam. */
const WALKS: readonly string[] = ['anneal', 'layout'];

export const candidates: Suite = {
  name: 'candidates',
  summary: "waldo optimize's walks on the research levels without a random input",
  compares: true,
  run(setting): Findings {
    const { archive, against, rounds, evals } = setting;
    const files = plainResearch(archive).map(({ file }) => file);
    const args = [...files, ...WALKS.flatMap((name) => ['--strategy', name]), '--evals', `${evals ?? 3_000_000}`];
    const turns = inTurns(setting, rounds, (build) => runOptimize(archive, [...args, '--jobs', '1'], build));
    // Builds may differ in what --evals counts, but a candidate is the same in all.
    const pace = (run: Summary): number => run.candidates / run.seconds;
    const one = { pace: median(turns.ours.map(pace)), megabytes: median(turns.ours.map((run) => run.megabytes)) };
    const figures: Figure[] = [
      { what: 'one job', value: one.pace, unit: 'candidates/s' },
      ...speedUp(setting, turns, pace),
      {
        what: 'one job, in the unit of --evals',
        value: median(turns.ours.map((run) => run.evaluations / run.seconds)),
        unit: 'evaluations/s',
      },
      { what: 'one job, peak memory', value: one.megabytes, unit: 'MB', atMost: 300 },
    ];
    if (against === null) {
      const two = repeat(rounds, () => runOptimize(archive, [...args, '--jobs', '2']));
      const megabytes = median(two.map((run) => run.megabytes)) - one.megabytes;
      figures.push(
        { what: 'two jobs against one', value: median(two.map(pace)) / one.pace, unit: 'times as fast' },
        { what: 'memory for the second job', value: megabytes, unit: 'MB' },
      );
    }
    const [results, theirResults] = [turns.ours.at(0), turns.theirs.at(0)].map((run) =>
      run?.improved.map(({ finds }) => finds.map(({ score }) => score)),
    );
    return { figures, results, theirResults };
  },
};

export const isolation: Suite = {
  name: 'isolation',
  summary: "candidates a second on the production levels' records, stepping one reactor and stepping all",
  byNameOnly: true,
  run({ archive, rounds, evals }): Findings {
    const budget = evals === null ? ['--time', '20'] : ['--evals', `${evals}`];
    const files = archive.records
      .filter(({ design, bugged }) => !bugged && design.level.kind === 'production' && design.reactors > 1)
      .map(({ file }) => file);
    const pace = (strategy: string): number => {
      const { candidates, seconds } = runOptimize(archive, [
        ...files,
        '--strategy',
        strategy,
        ...budget,
        '--jobs',
        '1',
      ]);
      return candidates / seconds;
    };
    const pairs = repeat(rounds, () => [pace('isolate'), pace('anneal')]);
    const figures = [
      { what: 'one reactor', value: median(pairs.map(([one]) => one)), unit: 'candidates/s' },
      { what: 'against all', value: median(pairs.map(([one, all]) => one / all)), unit: 'times as many', atLeast: 4 },
    ];
    return { figures, results: null };
  },
};

function campaignFigures({ finds, improved, cpu, megabytes }: Summary & ReturnType<typeof timeWaldo>): Figure[] {
  const count = (levels: Summary['improved']): number => levels.flatMap((level) => level.finds).length;
  const records = improved.flatMap((level) => level.finds).filter(({ categories }) => categories.length > 0);
  return [
    { what: 'new points', value: finds, unit: '', atLeast: 170 },
    { what: 'levels with one', value: improved.length, unit: '' },
    {
      what: 'new points outside research levels',
      value: count(improved.filter(({ kind }) => kind !== 'research')),
      unit: '',
    },
    { what: 'new points that take a category', value: records.length, unit: '' },
    { what: 'CPU time', value: cpu, unit: 's' },
    { what: 'peak memory', value: megabytes, unit: 'MB' },
  ];
}

export const sprint: Suite = {
  name: 'sprint',
  summary: 'waldo optimize on the whole archive, for 80 CPU-seconds',
  run({ archive }): Findings {
    // Reading the archive, compiling and replaying the finds take the rest.
    const run = runOptimize(archive, [archive.recordsFolder, '--jobs', '2', '--time', '38']);
    return { figures: campaignFigures(run), results: null };
  },
};

export const strategies: Suite = {
  name: 'strategies',
  summary: 'each strategy alone on the whole archive, for 10 seconds and a seed a round',
  byNameOnly: true,
  run({ archive, rounds }): Findings {
    const figures = [...CHOOSABLE_STRATEGIES, null].map((name) => {
      const args = [archive.recordsFolder, '--jobs', '2', '--time', '10', ...(name ? ['--strategy', name] : [])];
      const finds = Array.from(
        { length: rounds },
        (_, seed) => runOptimize(archive, [...args, '--seed', `${seed}`]).finds,
      );
      return { what: name ?? 'all together', value: finds.reduce((a, b) => a + b) / rounds, unit: 'new points' };
    });
    return { figures, results: null };
  },
};

const TRIALS = 40;

async function recovers(
  damaged: Design,
  { design, cycles }: LeaderboardRecord,
  evals: number | null,
): Promise<boolean> {
  const done = new AbortController();
  await optimize([{ level: design.level, sources: [{ design: damaged, path: 'damaged' }] }], {
    ...(evals === null ? { seconds: 1 } : { evals }),
    signal: done.signal,
    onFind({ score }): void {
      if (score.cycles <= cycles && score.symbols <= design.symbols) done.abort();
    },
  });
  return done.signal.aborted;
}

export const recovery: Suite = {
  name: 'recovery',
  summary: `undoing damage to ${TRIALS} research records, in a second each, or --evals`,
  async run({ archive, evals }): Promise<Findings> {
    const records = plainResearch(archive);
    const figures: Figure[] = [];
    for (const [what, damage, atLeast] of [
      ['padding', pad, 95],
      ['detours', detour, 85],
    ] as const) {
      const rng = new Rng(what);
      let undone = 0;
      for (let trials = 0; trials < TRIALS; ) {
        const record = rng.pick(records);
        const damaged = damage(record.design, record.cycles, rng);
        if (damaged === null) continue;
        trials++;
        if (await recovers(damaged, record, evals)) undone++;
      }
      figures.push({ what: `${what} undone`, value: (100 * undone) / TRIALS, unit: '%', atLeast });
    }
    return { figures, results: null };
  },
};

export const precognition: Suite = {
  name: 'precognition',
  summary: 'the precognition check on the bug-free records of random levels, up to 20,000 cycles',
  run({ archive }): Findings {
    const records = archive.records.filter(
      ({ design, cycles, bugged }) => !bugged && cycles <= 20_000 && isRandomLevel(design.level),
    );
    let verdicts: (boolean | null)[] = [];
    const cpu = cpuSeconds(() => {
      verdicts = records.map(({ design }) => checkPrecognition(design).precognitive);
    });
    const misses = records.filter((record, index) => verdicts[index] !== record.precognitive).length;
    const figures = [
      { what: `misses among ${records.length} records`, value: misses, unit: '', atMost: 7 },
      { what: 'CPU time', value: cpu, unit: 's', atMost: 31.5 },
    ];
    return { figures, results: verdicts };
  },
};
