import { type Find, type Reach, type SolveOptions, type SolveReport, solve } from '@waldo/search';
import { DEFAULT_SECONDS } from '@waldo/search/internal';
import type { Level } from '@waldo/sim';
import { sameStanding, standingName } from '@waldo/sim/leaderboard';
import { counted, grouped, listed } from '@waldo/sim/text';
import { EXIT, type ExitStatus } from '../status.js';
import { safeText } from '../terminal/terminal.js';
import { bestJson, bestText } from './metric-report.js';
import type { SearchArguments } from './options.js';
import { OutFolder } from './out-folder.js';
import { type Bar, printSolved, runSearch } from './runner.js';

function describeReach({ step, reaction, rounds, symbols, molecules }: Reach): string {
  const share = `about ${Math.floor((rounds % 1) * 100)}%`;
  const done =
    rounds < 1 ? `did ${share} of` : `finished ${counted(Math.floor(rounds), 'round')}, then did ${share} of`;
  const holding = molecules.length === 0 ? 'was empty' : `held ${listed(molecules)}`;
  const stuck = step === undefined ? '' : `It could not do ${step}.\n`;
  return `${stuck}The furthest program, of ${counted(symbols, 'symbol')}, ${done} ${reaction}. The reactor then ${holding}.`;
}

function describe(level: Level, report: SolveReport): string {
  const { frontier, impossible, declined, reach, evaluations } = report;
  const name = safeText(level.name);
  if (impossible !== null) return `${name} cannot be solved: ${impossible}.`;
  if (declined !== null) return `${name}: ${declined}.`;
  const effort = `${grouped(evaluations)} evaluations`;
  if (report.fewestSymbols !== undefined)
    return `${name}: no solution within --max-symbols after ${effort}. The shortest had ${counted(report.fewestSymbols, 'symbol')}.`;
  if (frontier.length === 0)
    return `${name}: no solution after ${effort}.${reach ? `\n${describeReach(reach)}` : `\nIt was still ${report.stage}.`}`;
  return `${name}: ${counted(frontier.length, 'solution')} after ${effort}.`;
}

function progressText({ frontier, stage = '' }: SolveReport): string {
  const shortest = frontier.at(-1);
  return shortest ? `${stage}: best ${standingName(shortest)}` : stage;
}

/** The best by a metric takes the place of a frontier point with its score. */
function keptOf({ frontier, best }: SolveReport): readonly Find[] {
  return best ? [best, ...frontier.filter((find) => !sameStanding(find, best))] : frontier;
}

/** Runs the planner, and keeps the level's folder up to date while it does. */
export function plan(level: Level, args: SearchArguments & { readonly first?: boolean }): Promise<ExitStatus> {
  const folder = new OutFolder(args.out).of(level);
  return runSearch(args, {
    script: 'solve',
    defaultSeconds: DEFAULT_SECONDS,
    search: (options: SolveOptions, bar: Bar) =>
      solve(level, {
        ...options,
        stopAtFirst: args.first,
        onProgress(report): void {
          folder.follow(keptOf(report));
          bar.show(bar.share(report.evaluations), progressText(report));
        },
      }),
    finish(report): ExitStatus {
      const { stage, best, frontier: _, ...account } = report;
      const kept = keptOf(report);
      const frontier = report.frontier.map((point) => kept.find((find) => sameStanding(find, point)) ?? point);
      folder.follow(kept);
      const words = [describe(level, report), ...(best ? [safeText(bestText(best, folder.fileOf(best)))] : [])];
      const fields = { exhausted: false, ...account, best: best && bestJson(best, folder.fileOf(best)) };
      printSolved({ level, folder, frontier }, args.json, words, fields);
      return frontier.length > 0 ? EXIT.ok : EXIT.failed;
    },
    frontiers: ({ frontier, best }) => [best ? [best] : frontier],
  });
}
