// How close `waldo optimize` takes solutions that are far from the human records.
import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isRandomLevel, run, type Score } from '@waldo/sim';
import { type ArchivedLevel, loadDesign } from '../archive.js';
import { type Build, ROOT } from '../builds.js';
import { runOptimize } from '../optimize.js';
import type { Figure, Findings, Setting, Suite } from '../suite.js';

type Measure = 'cycles' | 'symbols';

interface Start {
  readonly level: ArchivedLevel;
  readonly file: string;
}

function geometricMean(ratios: readonly number[]): number {
  return Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
}

/** The best that is neither bugged nor precognitive. */
function recordOf({ records }: ArchivedLevel, measure: Measure): number {
  const sound = records.filter(({ bugged, precognitive }) => !bugged && !precognitive);
  return Math.min(...sound.map(({ cycles, design }) => (measure === 'cycles' ? cycles : design.symbols)));
}

/** The geometric mean, over the starts and a seed for each round, of the best result against the record. */
function closeness(
  setting: Setting,
  starts: readonly Start[],
  measure: Measure,
  seconds: number,
  build?: Build,
): number {
  const ratios = starts.flatMap(({ level, file }) =>
    Array.from({ length: setting.rounds }, (_, seed) => {
      const args = ['--goal', measure, '--no-precog', '--jobs', '1', '--time', `${seconds}`, '--seed', `${seed}`];
      const { improved } = runOptimize(setting.archive, [file, '--levels', level.file, ...args], build);
      const start = run(loadDesign(file, level.level));
      const scores: Score[] = improved.flatMap(({ finds }) => finds.map(({ score }) => score));
      if (start.outcome === 'complete') scores.push(start.score);
      const [best, record] = [Math.min(...scores.map((score) => score[measure])), recordOf(level, measure)];
      console.error(`  ${basename(level.file, '.puzzle')}, seed ${seed}: ${best} ${measure}, against ${record}`);
      return best === record ? 1 : best / record;
    }),
  );
  return geometricMean(ratios);
}

function figures(
  setting: Setting,
  what: string,
  all: readonly Start[],
  measure: Measure,
  seconds: number,
  atMost?: number,
): Figure[] {
  const starts = all.filter((_, index) => index % setting.sample === 0);
  const unit = `× the ${measure.slice(0, -1)} record`;
  const ours = {
    what: `${starts.length} ${what}, ${seconds} s`,
    value: closeness(setting, starts, measure, seconds),
    unit,
    atMost,
  };
  if (setting.against === null) return [ours];
  const theirs = closeness(setting, starts, measure, seconds, setting.against);
  const excess = { what: '  excess over the record, of theirs', value: (ours.value - 1) / (theirs - 1), unit: '' };
  return [
    ours,
    { what: '  the other build', value: theirs, unit },
    { ...excess, ...(measure === 'symbols' && { atMost: 0.5 }) },
  ];
}

function ordinaryStarts({ archive }: Setting, kinds: readonly string[]): Start[] {
  return archive.levels
    .map((level) => ({ level, file: join(archive.data, 'ordinary', `${basename(level.file, '.puzzle')}.txt`) }))
    .filter(({ level, file }) => existsSync(file) && kinds.includes(level.level.kind));
}

export const ordinary: Suite = {
  name: 'ordinary',
  summary: "everyday players' solutions, optimized for cycles on one job, with a seed a round",
  byNameOnly: true,
  run: (setting): Findings => ({
    figures: ['research', 'production'].flatMap((kind) =>
      figures(setting, `${kind} levels`, ordinaryStarts(setting, [kind]), 'cycles', 20, 1.35),
    ),
    results: null,
  }),
};

export const shorter: Suite = {
  name: 'shorter',
  summary: 'the same, for symbols',
  byNameOnly: true,
  run: (setting): Findings => ({
    figures: figures(setting, 'levels', ordinaryStarts(setting, ['research', 'production']), 'symbols', 20),
    results: null,
  }),
};

export const planned: Suite = {
  name: 'planned',
  summary: `the fastest of the kept solutions of each research level without a random input, optimized for cycles; a quarter of them also for longer`,
  byNameOnly: true,
  run(setting): Findings {
    const official = join(ROOT, 'solutions', 'official');
    const starts = setting.archive.levels.flatMap((level) => {
      const folder = join(official, level.subfolder);
      if (!existsSync(folder) || level.level.kind !== 'research' || isRandomLevel(level.level)) return [];
      const names = readdirSync(folder).filter((name) => name.endsWith('.txt'));
      return { level, file: join(folder, names.sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10))[0]) };
    });
    return {
      figures: [
        ...figures(setting, 'levels', starts, 'cycles', 10, 1.4),
        ...figures({ ...setting, sample: 4 * setting.sample }, 'levels', starts, 'cycles', 60, 1.2),
      ],
      results: null,
    };
  },
};
