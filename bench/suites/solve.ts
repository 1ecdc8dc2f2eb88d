import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Find, type SolveReport, solve, threadPool } from '@waldo/search';
import { AUTHOR } from '@waldo/search/internal';
import { isRandomLevel, type Level, type ReactorSpec, type Score, scoreName } from '@waldo/sim';
import {
  categoriesHeld,
  levelCategories,
  PSV_NAME,
  parseSolutionsPsv,
  standingName,
  writeSolutionsPsv,
} from '@waldo/sim/leaderboard';
import type { ArchivedLevel } from '../archive.js';
import { geometricMean, median } from '../measure.js';
import { type Figure, type Findings, type Setting, type Suite, sampled } from '../suite.js';

interface Row {
  readonly level: Level;
  readonly frontier: readonly Find[];
  /** The best of each measure, among the solutions and among the records that are neither bugged nor precognitive. */
  readonly best: Score | null;
  readonly record: Score | null;
  readonly cpuSeconds: number;
}

const MEASURES = ['cycles', 'reactors', 'symbols'] as const;
/** The archive's folders for the campaign, 63 Corvi and Team Fortress 2. */
const CAMPAIGN = /^(MAIN|CORVI63|TF2)\//;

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

/** It takes the place of an earlier run's, and of nothing else. */
function keep(folder: string, level: Level, frontier: readonly Find[]): void {
  const psv = join(folder, PSV_NAME);
  const isOwn = (): boolean =>
    parseSolutionsPsv(readFileSync(psv, 'utf8')).every((line) => line.ok && line.value.author === AUTHOR);
  if (existsSync(folder) && !(existsSync(psv) && isOwn()))
    throw new Error(`${folder} holds more than the planner's solutions`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const find of frontier) writeFileSync(join(folder, `${standingName(find)}.txt`), find.text);
  const lines = frontier.map((find) => ({
    ...find,
    author: AUTHOR,
    video: null,
    videoOnly: false,
    categories: categoriesHeld(find, frontier, levelCategories(level)),
  }));
  writeFileSync(psv, writeSolutionsPsv(lines));
}

function failureOf({ impossible, declined, reach, stage }: SolveReport): string {
  return (
    impossible ??
    declined ??
    (reach ? `${reach.rounds.toFixed(2)} rounds of ${reach.step ?? reach.reaction}` : `still ${stage}`)
  );
}

async function solveLevel(
  { level, records, subfolder }: ArchivedLevel,
  { evals, seconds, first, jobs, out }: Setting,
): Promise<Row> {
  const started = performance.now();
  const usage = process.cpuUsage();
  // A search leaves jobs running, so each level gets threads of its own.
  const pool = threadPool('solve', jobs);
  const report = await solve(level, { ...(evals === null ? { seconds } : { evals }), stopAtFirst: first, pool });
  await pool.close();
  const { user, system } = process.cpuUsage(usage);
  const { frontier } = report;
  const best = bestOf(frontier.filter(({ flags }) => !flags.bugged && !flags.precognitive).map(({ score }) => score));
  const clean = records.filter(({ bugged, precognitive }) => !bugged && !precognitive);
  const record = bestOf(clean.map(({ cycles, design: { reactors, symbols } }) => ({ cycles, reactors, symbols })));
  const row = { level, frontier, best, record, cpuSeconds: (user + system) / 1e6 };
  if (out !== null && frontier.length > 0) keep(join(out, subfolder), level, frontier);
  const cells = [
    level.name.padEnd(36),
    `${((performance.now() - started) / 1000).toFixed(1)} s`.padStart(7),
    `${row.cpuSeconds.toFixed(1)} s`.padStart(7),
    (best ? scoreName(best) : 'unsolved').padStart(13),
    (record ? scoreName(record) : '').padStart(13),
    proximity(row).toFixed(1).padStart(9),
    frontier.length === 0 ? ` ${failureOf(report)}` : '',
  ];
  console.log(`  ${cells.join(' ')}`.trimEnd());
  return row;
}

async function solveAll(levels: readonly ArchivedLevel[], setting: Setting): Promise<Row[]> {
  const playable = levels.filter(({ level }) => level.kind === 'research' || level.kind === 'production');
  const rows: Row[] = [];
  console.log(`  ${'level'.padEnd(36)}    time     CPU  best of each        record proximity`);
  for (const level of sampled(playable, setting)) rows.push(await solveLevel(level, setting));
  return rows;
}

function solvedOf(rows: readonly Row[], what: string, includes: (level: Level) => boolean, atLeast?: number): Figure {
  const some = rows.filter(({ level }) => includes(level));
  return { what, value: some.filter(({ best }) => best !== null).length, unit: `of ${some.length}`, atLeast };
}

function findings(figures: readonly Figure[], rows: readonly Row[], { evals, sample }: Setting): Findings {
  return {
    figures: sample === 1 ? figures : figures.map(({ what, value, unit }) => ({ what, value, unit })),
    results: evals === null ? null : rows.map(({ frontier }) => frontier.map(({ text }) => text)),
  };
}

const isResearch = ({ kind }: Level): boolean => kind === 'research';
const isProduction = ({ kind }: Level): boolean => kind === 'production';

function researchWith(has: (reactor: ReactorSpec) => boolean): (level: Level) => boolean {
  return (level) => isResearch(level) && level.presets.some(({ spec }) => spec.role === 'reactor' && has(spec.reactor));
}

export const campaignLevels: Suite = {
  name: 'campaign-levels',
  summary: 'The planner on the 55 levels of the campaign, 63 Corvi and TF2, by record proximity (about an hour)',
  byNameOnly: true,
  async run(setting): Promise<Findings> {
    const rows = await solveAll(
      setting.archive.levels.filter(({ subfolder }) => CAMPAIGN.test(subfolder)),
      setting,
    );
    const mean = rows.reduce((sum, row) => sum + proximity(row), 0) / rows.length;
    const figures = [
      solvedOf(rows, 'research levels solved', isResearch, 37),
      solvedOf(rows, 'production levels solved', isProduction, 17),
      { what: 'record proximity', value: mean, unit: 'of 100', atLeast: 80 },
    ];
    return findings(figures, rows, setting);
  },
};

function ratiosOf(rows: readonly Row[], measure: keyof Score): number[] {
  return rows.flatMap(({ best, record }) => (best && record?.[measure] ? best[measure] / record[measure] : []));
}

function solveKind(setting: Setting, includes: (level: Level) => boolean): Promise<Row[]> {
  return solveAll(
    setting.archive.levels.filter(({ level }) => includes(level)),
    setting,
  );
}

export const researchLevels: Suite = {
  name: 'research-levels',
  summary: 'The planner on every official research level (about four hours)',
  byNameOnly: true,
  async run(setting): Promise<Findings> {
    const rows = await solveKind(setting, isResearch);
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
    ];
    return findings(figures, rows, setting);
  },
};

export const productionLevels: Suite = {
  name: 'production-levels',
  summary: 'The planner on every official production level (about two hours)',
  byNameOnly: true,
  async run(setting): Promise<Findings> {
    const rows = await solveKind(setting, isProduction);
    const unit = 'times the record';
    const figures = [
      solvedOf(rows, 'solved', isProduction, 100),
      { what: 'cycles', value: geometricMean(ratiosOf(rows, 'cycles')), unit, atMost: 2.2 },
      { what: 'reactors', value: geometricMean(ratiosOf(rows, 'reactors')), unit, atMost: 1.7 },
      { what: 'symbols', value: geometricMean(ratiosOf(rows, 'symbols')), unit },
    ];
    return findings(figures, rows, setting);
  },
};
