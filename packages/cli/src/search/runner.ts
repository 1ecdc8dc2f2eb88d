// What the commands that search have in common: the pool, the budget, the progress bar and Ctrl-C.
import type { Find, Goal, Pool } from '@waldo/search';
import type { Script } from '@waldo/search/queue';
import type { Level } from '@waldo/sim';
import { compareStandings, standingName } from '@waldo/sim/leaderboard';
import { copyToClipboard } from '../output/clipboard.js';
import { EXIT, type ExitStatus } from '../status.js';
import { interruption } from '../terminal/interrupt.js';
import { startProgress } from '../terminal/progress.js';
import { table } from '../terminal/table.js';
import { print, printJson, warn } from '../terminal/terminal.js';
import type { FindFolder } from './find-folder.js';
import type { SearchArguments } from './options.js';
import { openPool } from './pools.js';

/** The options that every search takes, as the command line gives them. */
type Options<Job, Reply> = Pick<
  SearchArguments,
  'evals' | 'seed' | 'goal' | 'metric' | 'rules' | 'maxSymbols' | 'author'
> & {
  readonly seconds?: number;
  readonly pool: Pool<Job, Reply>;
  readonly signal: AbortSignal;
};

export interface Bar {
  /** The share of the budget that is spent, after so many evaluations. */
  share(evals: number): number;
  show(share: number, text: string): void;
}

export interface SearchCommand<Job, Reply, Report> {
  readonly script: Script;
  /** The budget where none is given. */
  readonly defaultSeconds?: number;
  search(options: Options<Job, Reply>, bar: Bar): Promise<Report>;
  /** Saves and prints the results. */
  finish(report: Report, interrupted: boolean): ExitStatus;
  /** The finds of each level; with a metric, only the best by it. */
  frontiers(report: Report): readonly (readonly Find[])[];
}

const BAR_STEPS = 1000;
/** The seconds before the first line of redirected progress, by the kind of budget. Scripts make many short runs by evaluations. */
const FIRST_LINE = { seconds: 5, evals: 60 };

/** Runs a search on the pool and within the budget that the flags ask for. Ctrl-C ends it early, with its results. */
export async function runSearch<Job, Reply, Report>(
  args: Omit<SearchArguments, 'out'>,
  command: SearchCommand<Job, Reply, Report>,
): Promise<ExitStatus> {
  const { evals, seed, goal, metric, rules, maxSymbols, author } = args;
  const seconds = args.time ?? (evals === undefined ? command.defaultSeconds : undefined);
  const pool = await openPool<Job, Reply>(command.script, args);
  const signal = interruption();
  const progress = await startProgress(FIRST_LINE[evals === undefined ? 'seconds' : 'evals']);
  const started = performance.now();
  const bar: Bar = {
    share: (spent) =>
      Math.max(spent / (evals ?? Infinity), (performance.now() - started) / 1000 / (seconds ?? Infinity)),
    show: (share, text) => progress.update(Math.floor(BAR_STEPS * Math.min(share, 1)), BAR_STEPS, text),
  };
  const options = { evals, seconds, pool, signal, seed, goal, metric, rules, maxSymbols, author };
  const report = await command.search(options, bar).finally(() => {
    progress.stop();
    return pool.close();
  });
  const status = command.finish(report, signal.aborted);
  if (args.copy) await copyBest(command.frontiers(report), goal);
  return signal.aborted ? EXIT.interrupted : status;
}

async function copyBest(frontiers: readonly (readonly Find[])[], goal: Goal): Promise<void> {
  const measure = goal === 'pareto' ? 'cycles' : goal;
  const better = (a: Find, b: Find): number => a.score[measure] - b.score[measure] || compareStandings(a, b);
  const best = frontiers.flatMap((finds) => finds.toSorted(better).slice(0, 1));
  if (best.length === 0) return warn('there is no find to copy');
  const what = best.length === 1 ? standingName(best[0]) : `the best find of each of ${best.length} levels`;
  await copyToClipboard(best.map(({ text }) => text).join(''), what);
}

export interface Solved {
  readonly level: Level;
  readonly folder: FindFolder;
  readonly frontier: readonly Find[];
}

/** Prints what `solve` found. As text, the table follows the first of `words`. As JSON, `fields` join the last line. */
export function printSolved(
  { level, folder, frontier }: Solved,
  json: boolean,
  words: readonly string[],
  fields: object,
): void {
  if (json) {
    for (const find of frontier) {
      const { score, flags } = find;
      printJson({
        level: level.name,
        score,
        bugged: flags.bugged,
        precog: flags.precognitive,
        file: folder.fileOf(find),
      });
    }
    printJson({ level: level.name, frontier: frontier.map(({ score }) => score), ...fields });
  } else {
    const rows = frontier.map((find) => [standingName(find), folder.fileOf(find)]);
    print(words.toSpliced(1, 0, ...(rows.length > 0 ? [table(['Score', 'File'], rows)] : [])).join('\n\n'));
  }
}
