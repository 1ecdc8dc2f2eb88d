// How close `waldo solve` comes to the human records on the official levels.
import { join } from 'node:path';
import { type CampaignPool, type SolveReport, solve, threadPool } from '@waldo/search';
import { isRandomLevel, type Level, type ReactorSpec, type Score, scoreName } from '@waldo/sim';
import type { Standing } from '@waldo/sim/leaderboard';
import type { ArchivedLevel } from '../archive.js';
import { ROOT } from '../builds.js';
import { keep, keptIn } from '../collection.js';
import { geometricMean, median } from '../measure.js';
import { type Figure, type Findings, type Setting, type Suite, sampled } from '../suite.js';

interface Row {
  readonly level: Level;
  /** The best of each measure, among the solutions and among the records that are neither bugged nor precognitive. */
  readonly best: Score | null;
  readonly record: Score | null;
}

interface SolvedRow extends Row {
  readonly exports: readonly string[];
}

const MEASURES = ['cycles', 'reactors', 'symbols'] as const;

function bestOf(scores: readonly Score[]): Score | null {
  const [cycles, reactors, symbols] = MEASURES.map((measure) => Math.min(...scores.map((score) => score[measure])));
  return scores.length === 0 ? null : { cycles, reactors, symbols };
}

/** SpaceChem Bench's measure: the record over the solver's best, averaged over the three measures, times 100. */
function proximity({ best, record }: Pick<Row, 'best' | 'record'>): number {
  if (best === null || record === null) return 0;
  return (
    (100 * MEASURES.reduce((sum, each) => sum + (best[each] === 0 ? 1 : record[each] / best[each]), 0)) /
    MEASURES.length
  );
}

function rowOf({ level, records }: ArchivedLevel, solutions: readonly Standing[]): Row {
  const best = bestOf(solutions.filter(({ flags }) => !flags.bugged && !flags.precognitive).map(({ score }) => score));
  const clean = records.filter(({ bugged, precognitive }) => !bugged && !precognitive);
  const record = bestOf(clean.map(({ cycles, design: { reactors, symbols } }) => ({ cycles, reactors, symbols })));
  return { level, best, record };
}

function failureOf({ impossible, declined, reach, stage }: SolveReport): string {
  return (
    impossible ??
    declined ??
    (reach ? `${reach.rounds.toFixed(2)} rounds of ${reach.step ?? reach.reaction}` : `still ${stage}`)
  );
}

async function solveLevel(
  archived: ArchivedLevel,
  threads: CampaignPool,
  { evals, seconds, first, out }: Setting,
): Promise<SolvedRow> {
  const { level } = archived;
  const replies: Promise<unknown>[] = [];
  const run: CampaignPool['run'] = (job) => {
    const reply = threads.run(job);
    replies.push(reply);
    return reply;
  };
  const pool = { size: threads.size, trusted: true, run, close: (): Promise<void> => threads.close() };
  const report = await solve(level, { ...(evals === null ? { seconds } : { evals }), stopAtFirst: first, pool });
  // A search may leave jobs running, which would take the next level's time.
  await Promise.allSettled(replies);
  const { frontier } = report;
  if (out !== null && frontier.length > 0) keep(out, archived, frontier);
  const row = rowOf(archived, frontier);
  const cells = [
    level.name.padEnd(36),
    `${report.seconds.toFixed(1)} s`.padStart(7),
    (row.best ? scoreName(row.best) : 'unsolved').padStart(13),
    (row.record ? scoreName(row.record) : '').padStart(13),
    proximity(row).toFixed(1).padStart(9),
    frontier.length === 0 ? ` ${failureOf(report)}` : '',
  ];
  console.log(`  ${cells.join(' ')}`.trimEnd());
  return { ...row, exports: frontier.map(({ text }) => text) };
}

/** Each thread takes one level at a time. It serves many, so that its code is compiled only once. */
async function solveAll(setting: Setting, includes: (level: ArchivedLevel) => boolean): Promise<SolvedRow[]> {
  const waiting = [...sampled(playable(setting).filter(includes), setting).entries()];
  const rows: SolvedRow[] = [];
  console.log(`  ${'level'.padEnd(36)}    time  best of each        record proximity`);
  const work = async (): Promise<void> => {
    const pool = threadPool('solve', 1);
    try {
      for (let next = waiting.shift(); next; next = waiting.shift()) {
        const [index, level] = next;
        rows[index] = await solveLevel(level, pool, setting);
      }
    } finally {
      // After an error, the other threads stop too.
      waiting.length = 0;
      await pool.close();
    }
  };
  await Promise.all(Array.from({ length: setting.jobs }, work));
  return rows;
}

function playable({ archive }: Setting): ArchivedLevel[] {
  return archive.levels.filter(({ level }) => isResearch(level) || isProduction(level));
}

function proximityOf(rows: readonly Row[], atLeast?: number): Figure {
  const value = rows.reduce((sum, row) => sum + proximity(row), 0) / rows.length;
  return { what: 'record proximity', value, unit: 'of 100', atLeast };
}

function solvedOf(rows: readonly Row[], what: string, includes: (level: Level) => boolean, atLeast?: number): Figure {
  const some = rows.filter(({ level }) => includes(level));
  return { what, value: some.filter(({ best }) => best !== null).length, unit: `of ${some.length}`, atLeast };
}

function findings(figures: readonly Figure[], rows: readonly SolvedRow[], { evals, sample }: Setting): Findings {
  return {
    figures: sample === 1 ? figures : figures.map(({ what, value, unit }) => ({ what, value, unit })),
    results: evals === null ? null : rows.map(({ exports }) => exports),
  };
}

const isResearch = ({ kind }: Level): boolean => kind === 'research';
const isProduction = ({ kind }: Level): boolean => kind === 'production';
/** The story, 63 Corvi and Team Fortress 2. */
const isOfStory = ({ subfolder }: ArchivedLevel): boolean => /^(MAIN|CORVI63|TF2)\//.test(subfolder);

function researchWith(has: (reactor: ReactorSpec) => boolean): (level: Level) => boolean {
  return (level) => isResearch(level) && level.presets.some(({ spec }) => spec.role === 'reactor' && has(spec.reactor));
}

export const campaignLevels: Suite = {
  name: 'campaign-levels',
  summary: 'The planner on the 55 levels of the campaign, 63 Corvi and TF2, by record proximity (about half an hour)',
  byNameOnly: true,
  async run(setting): Promise<Findings> {
    const rows = await solveAll(setting, isOfStory);
    const figures = [
      solvedOf(rows, 'research levels solved', isResearch, 37),
      solvedOf(rows, 'production levels solved', isProduction, 17),
      proximityOf(rows, 80),
    ];
    return findings(figures, rows, setting);
  },
};

function ratiosOf(rows: readonly Row[], measure: keyof Score): number[] {
  return rows.flatMap(({ best, record }) => (best && record?.[measure] ? best[measure] / record[measure] : []));
}

export const researchLevels: Suite = {
  name: 'research-levels',
  summary: 'The planner on every official research level (about two hours)',
  byNameOnly: true,
  async run(setting): Promise<Findings> {
    const rows = await solveAll(setting, ({ level }) => isResearch(level));
    const unit = 'times the record';
    const figures = [
      solvedOf(rows, 'solved', isResearch, 175),
      solvedOf(
        rows,
        '  with a fuser',
        researchWith(({ features }) => features.fuser > 0),
      ),
      solvedOf(
        rows,
        '  with a large output',
        researchWith(({ largeOutput }) => largeOutput),
      ),
      solvedOf(rows, '  with a random input', isRandomLevel),
      { what: 'symbols at the median', value: median(ratiosOf(rows, 'symbols')), unit, atMost: 1.25 },
      { what: 'cycles at the median', value: median(ratiosOf(rows, 'cycles')), unit },
      proximityOf(rows),
    ];
    return findings(figures, rows, setting);
  },
};

export const productionLevels: Suite = {
  name: 'production-levels',
  summary: 'The planner on every official production level (about an hour)',
  byNameOnly: true,
  async run(setting): Promise<Findings> {
    const rows = await solveAll(setting, ({ level }) => isProduction(level));
    const unit = 'times the record';
    const figures = [
      solvedOf(rows, 'solved', isProduction, 100),
      { what: 'cycles', value: geometricMean(ratiosOf(rows, 'cycles')), unit, atMost: 2.2 },
      { what: 'reactors', value: geometricMean(ratiosOf(rows, 'reactors')), unit, atMost: 1.7 },
      { what: 'symbols', value: geometricMean(ratiosOf(rows, 'symbols')), unit },
      proximityOf(rows),
    ];
    return findings(figures, rows, setting);
  },
};

export const official: Suite = {
  name: 'official',
  summary: 'how close solutions/official comes to the records',
  byNameOnly: true,
  run(setting): Findings {
    const sets: Record<string, (archived: ArchivedLevel) => boolean> = {
      'research levels': ({ level }) => isResearch(level),
      'production levels': ({ level }) => isProduction(level),
      'levels of the story and its add-ons': isOfStory,
      'levels in all': () => true,
    };
    const figures = Object.entries(sets).flatMap(([what, includes]) => {
      const rows = playable(setting)
        .filter(includes)
        .map((level) => rowOf(level, keptIn(join(ROOT, 'solutions', 'official'), level)));
      const ratios = MEASURES.map((measure) => ({
        what: `  ${measure}`,
        value: geometricMean(ratiosOf(rows, measure)),
        unit: 'times the record',
      }));
      return [
        solvedOf(rows, `${what} solved`, () => true),
        ...ratios,
        { ...proximityOf(rows), what: '  record proximity' },
      ];
    });
    return { figures, results: null };
  },
};
