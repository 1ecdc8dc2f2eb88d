import {
  type Find,
  type Reach,
  type SolveAllReport,
  type SolvedLevel,
  type SolveOptions,
  solveAll,
} from '@waldo/search';
import { DEFAULT_SECONDS } from '@waldo/search/internal';
import type { Level } from '@waldo/sim';
import { sameStanding } from '@waldo/sim/leaderboard';
import { counted, listed } from '@waldo/sim/text';
import { EXIT, type ExitStatus } from '../status.js';
import { print, safeText, warn } from '../terminal/terminal.js';
import { campaignCheckpoint } from './checkpoint.js';
import { CourseReport, latestGain } from './course.js';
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

/** With no solution it says which holds: there is none, the planner cannot take the level, or more time may help. */
function describe(report: SolvedLevel, effort: string): string {
  const { level, frontier, impossible, declined, reach, fewestSymbols, stage } = report;
  const name = safeText(level.name);
  if (impossible !== null) return `${name} cannot be solved: ${impossible}.`;
  if (declined !== null)
    return `${name}: ${declined}.\nWaldo cannot take this kind of level, though it may have a solution.`;
  if (frontier.length > 0) return `${name}: ${counted(frontier.length, 'solution')}${effort}.`;
  const account =
    fewestSymbols !== undefined
      ? `no solution within --max-symbols${effort}. The shortest had ${counted(fewestSymbols, 'symbol')}.`
      : `no solution${effort}.\n${reach ? describeReach(reach) : `It was still ${stage ?? 'starting'}.`}`;
  return `${name}: ${account}\nMore time may help: --resume goes on from here.`;
}

function progressText(report: SolveAllReport): string {
  const { levels } = report;
  const solved = `${levels.filter(({ frontier }) => frontier.length > 0).length} of ${levels.length} levels solved`;
  return [levels.length > 1 ? solved : (levels[0].stage ?? ''), ...latestGain(report)].join('; ');
}

/** The best by a metric takes the place of a frontier point with its score. */
function keptOf({ frontier, best }: SolvedLevel): readonly Find[] {
  return best ? [best, ...frontier.filter((find) => !sameStanding(find, best))] : frontier;
}

/** Solves the levels, and keeps their folders up to date while it does. */
export function plan(
  levels: readonly Level[],
  args: SearchArguments & { readonly first?: boolean },
): Promise<ExitStatus> {
  const out = new OutFolder(args.out);
  const folders = levels.map((level) => out.of(level));
  const { file, checkpoint } = campaignCheckpoint(out.path, levels, args.resume);
  const follow = (report: SolveAllReport): void => {
    for (const [index, each] of report.levels.entries())
      folders[index].follow(
        keptOf(each),
        each.best && args.metric ? { find: each.best, formula: args.metric.text } : undefined,
      );
  };
  const printLevel = (report: SolvedLevel, index: number, evaluations: number, course: CourseReport): void => {
    const { level, best, impossible, declined, reach, fewestSymbols } = report;
    const [folder, kept] = [folders[index], keptOf(report)];
    const frontier = report.frontier.map((point) => kept.find((find) => sameStanding(find, point)) ?? point);
    const effort = levels.length === 1 ? ` after ${counted(evaluations, 'evaluation')}` : '';
    const words = [describe(report, effort), ...(best ? [safeText(bestText(best, folder.fileOf(best)))] : [])];
    const account = { impossible, declined, reach, fewestSymbols, evaluations };
    if (index > 0 && !args.json) print('');
    printSolved({ level, folder, frontier }, args.json, words, {
      exhausted: false,
      ...account,
      ...course.json(level),
      best: best && bestJson(best, folder.fileOf(best)),
    });
  };
  return runSearch(args, {
    script: 'campaign',
    defaultSeconds: DEFAULT_SECONDS * levels.length,
    search: (options: SolveOptions<SolveAllReport>, bar: Bar) =>
      solveAll(levels, {
        ...options,
        checkpoint,
        earlier: (level) => (args.resume ? folders[levels.indexOf(level)].plannedFinds() : []),
        stopAtFirst: args.first,
        onProblem: warn,
        onProgress(report): void {
          follow(report);
          file.offer(report.checkpoint);
          bar.show(bar.share(report.evaluations), progressText(report));
        },
      }),
    finish(report): ExitStatus {
      follow(report);
      if (report.evaluations > 0) file.save(report.checkpoint());
      const course = new CourseReport(report, args.evals !== undefined);
      for (const { level, frontier } of report.levels)
        if (frontier.length > 0) out.of(level).writeChart({ found: frontier });
      for (const { level, chart } of course.charts()) out.of(level).writeHistory(chart);
      for (const [index, each] of report.levels.entries()) printLevel(each, index, report.evaluations, course);
      if (!args.json) for (const part of course.text()) print(`\n${part}`);
      return report.levels.every(({ frontier }) => frontier.length > 0) ? EXIT.ok : EXIT.failed;
    },
    frontiers: (report) => report.levels.map(({ frontier, best }) => (best ? [best] : frontier)),
  });
}
