import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { parse } from 'csv-parse/sync';
import { describe } from 'vitest';
import type { Design, Level, Result, Score, Solution } from '../../packages/sim/src/index.js';
import { decodeText, parseLevel, parseSolution, validate } from '../../packages/sim/src/index.js';

/** The leaderboard's records, the official levels and the reference cases, none of which the project ships. */
export const SHARED_DATA = fileURLToPath(new URL('../../../shared/data', import.meta.url));
const hasSharedData = existsSync(SHARED_DATA);

/**
 * A `describe` for `pnpm test:data`, which shows as skipped where the data is absent. Its body still runs, so read the
 * data inside tests.
 */
export function describeWithData(name: string, body: () => void) {
  describe.skipIf(!hasSharedData)(name, { tags: ['data'] }, body);
}

export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.problem.message);
  return result.value;
}

function once<T>(load: () => T): () => T {
  let value: T | undefined;
  return () => {
    value ??= load();
    return value;
  };
}

function readText(...path: string[]): string {
  return decodeText(readFileSync(join(SHARED_DATA, ...path)));
}

/** The rows of a `.tsv` file, without its headings. */
export function tableRows(...path: string[]): string[][] {
  return parse(readText(...path), { delimiter: '\t', from: 2, quote: false, relax_column_count: true });
}

export interface OfficialLevel {
  readonly level: Level;
  /** The path of its `.puzzle` file. */
  readonly file: string;
  /** Its folder in the archive, such as `MAIN/research_example_1`. */
  readonly folder: string;
}

export const officialLevels = once((): OfficialLevel[] =>
  tableRows('levels', 'index.tsv').map(([file, , , folder]) => ({
    level: unwrap(parseLevel(readText('levels', file))),
    file: join(SHARED_DATA, 'levels', file),
    folder,
  })),
);

/** Four names belong to two levels each. */
export function levelsNamed(name: string): Level[] {
  return officialLevels()
    .map(({ level }) => level)
    .filter((level) => level.name === name);
}

export interface LeaderboardRecord {
  /** From the archive's root, such as `MAIN/research_example_1/115-1-6.txt`. */
  readonly path: string;
  readonly text: string;
  readonly level: Level;
  /** What the file's name says. */
  readonly score: Score;
  readonly bugged: boolean;
  readonly precognitive: boolean;
}

export const records = once((): LeaderboardRecord[] =>
  officialLevels().flatMap(({ level, folder }) =>
    readdirSync(join(SHARED_DATA, 'leaderboard', folder))
      .filter((file) => file.endsWith('.txt'))
      .map((file) => {
        const [cycles, reactors, symbols, flags = ''] = file.replace('.txt', '').split('-');
        return {
          path: `${folder}/${file}`,
          text: readText('leaderboard', folder, file),
          level,
          score: { cycles: Number(cycles), reactors: Number(reactors), symbols: Number(symbols) },
          bugged: flags.includes('B'),
          precognitive: flags.includes('P'),
        };
      }),
  ),
);

export function recordDesign({ text, level }: LeaderboardRecord): Design {
  return unwrap(validate(unwrap(parseSolution(text)), level));
}

export interface Case {
  /** The file and line, to find it by. */
  readonly id: string;
  readonly export: string;
  /** A level code, where the level isn't official. */
  readonly level?: string;
  readonly maxCycles: number;
  readonly expect: { readonly outcome: string; readonly score?: Score; readonly cycle?: number };
  readonly group?: string;
  readonly about?: string;
  readonly base?: string;
}

function readCases(file: string): Case[] {
  const bytes = readFileSync(join(SHARED_DATA, 'cases', file));
  return (file.endsWith('.gz') ? gunzipSync(bytes) : bytes)
    .toString()
    .trim()
    .split('\n')
    .map((line, index) => ({ id: `${file}:${index + 1}`, ...JSON.parse(line) }));
}

export const referenceCases = once(() => readCases('reference-suite.jsonl'));
export const editedRecords = once(() => readCases('edited-records.jsonl.gz'));

function validateInAny(solution: Solution, levels: Level[]): Result<Design> {
  const results = levels.map((level) => validate(solution, level));
  return results.find(({ ok }) => ok) ?? results[0] ?? { ok: false, problem: { message: 'unknown level' } };
}

/** A case's design, or why it is invalid. */
export function caseDesign(testCase: Case): Result<Design> {
  const solution = parseSolution(testCase.export);
  if (!solution.ok) return solution;
  if (!testCase.level) return validateInAny(solution.value, levelsNamed(solution.value.levelName));
  const level = parseLevel(testCase.level);
  return level.ok ? validate(solution.value, level.value) : level;
}
