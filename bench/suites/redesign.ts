// How close `waldo optimize` takes solutions that are far from the human records.
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isRandomLevel, run, type Score } from '@waldo/sim';
import { type ArchivedLevel, loadDesign } from '../archive.js';
import type { Build } from '../builds.js';
import { keptIn, RELEASE, withReleasedCollection } from '../collection.js';
import { geometricMean } from '../measure.js';
import { runOptimize } from '../optimize.js';
import { type Figure, type Findings, type Setting, type Suite, sampled } from '../suite.js';

type Measure = 'cycles' | 'symbols';

interface Start {
  readonly level: ArchivedLevel;
  readonly file: string;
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
  const starts = sampled(all, setting);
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
    figures: Object.entries({ research: 1.22, production: 1.35 }).flatMap(([kind, target]) =>
      figures(setting, `${kind} levels`, ordinaryStarts(setting, [kind]), 'cycles', 20, target),
    ),
    results: null,
  }),
};

export const everyday: Suite = {
  name: 'everyday',
  summary: 'slow records and old planned solutions of the ResearchNet production levels, optimized for cycles',
  byNameOnly: true,
  run(setting): Findings {
    const levels = sampled(
      setting.archive.levels.filter(({ level }) => level.kind === 'production'),
      setting,
    ).filter(({ subfolder }) => subfolder.startsWith('RESEARCHNET'));
    const records = levels.flatMap((level) => {
      const [slowest] = level.records
        .filter(({ bugged, precognitive }) => !bugged && !precognitive)
        .sort((a, b) => b.design.reactors - a.design.reactors || b.cycles - a.cycles);
      // One that is at the record already has nothing to show.
      return slowest?.cycles > recordOf(level, 'cycles') ? { level, file: slowest.file } : [];
    });
    return withReleasedCollection((collection) => {
      const starts = {
        'slowest records with the most reactors': records,
        [`solutions of ${RELEASE}`]: plannedStarts(levels, collection),
      };
      return {
        figures: Object.entries(starts).flatMap(([what, some]) =>
          figures({ ...setting, sample: 1 }, what, some, 'cycles', 20, 1.45),
        ),
        results: null,
      };
    });
  },
};

export const shorter: Suite = {
  name: 'shorter',
  summary: "everyday players' solutions, optimized for symbols",
  byNameOnly: true,
  run: (setting): Findings => ({
    figures: figures(setting, 'levels', ordinaryStarts(setting, ['research', 'production']), 'symbols', 20),
    results: null,
  }),
};

/** The fastest solution of each level that has any. */
function plannedStarts(levels: readonly ArchivedLevel[], collection: string): Start[] {
  return levels.flatMap((level) =>
    keptIn(collection, level)
      .slice(0, 1)
      .map(({ file }) => ({ level, file })),
  );
}

const LONG_ROUNDS =
  /^(research_5|published_(4_2|6_2|13_3|17_1|21_1|24_1|27_3|44_3|46_3|62_2|78_3|84_1|86_2|93_1|94_3|96_3))$/;

export const longRounds: Suite = {
  name: 'long-rounds',
  summary: 'old planned solutions of 17 research levels whose round is long, optimized for cycles',
  byNameOnly: true,
  run(setting): Findings {
    const levels = setting.archive.levels.filter(({ file }) => LONG_ROUNDS.test(basename(file, '.puzzle')));
    return withReleasedCollection((collection) => ({
      figures: figures(setting, 'levels', plannedStarts(levels, collection), 'cycles', 10, 2),
      results: null,
    }));
  },
};

export const planned: Suite = {
  name: 'planned',
  summary:
    'old planned solutions of the research levels without a random input, optimized for cycles; a quarter of them also for longer',
  byNameOnly: true,
  run(setting): Findings {
    const levels = setting.archive.levels.filter(({ level }) => level.kind === 'research' && !isRandomLevel(level));
    return withReleasedCollection((collection) => {
      const starts = plannedStarts(levels, collection);
      return {
        figures: [
          ...figures(setting, 'levels', starts, 'cycles', 10, 1.4),
          ...figures({ ...setting, sample: 4 * setting.sample }, 'levels', starts, 'cycles', 60, 1.2),
        ],
        results: null,
      };
    });
  },
};
