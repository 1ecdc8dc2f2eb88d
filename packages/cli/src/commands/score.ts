import { rankBestPerAuthor, rankRound } from '@waldo/sim/metrics';
import { runBatch } from '../batch/run-batch.js';
import type { Scored } from '../batch/score.js';
import { ExportReader } from '../input/paths.js';
import { LevelLibrary } from '../levels/library.js';
import { JOBS_OPTION, JSON_OPTION, LEVEL_OPTIONS, PATHS, PRECOG_OPTIONS, RUN_OPTIONS } from '../options/common.js';
import { METRIC_OPTION } from '../options/metric.js';
import { describeRanking, describeTerms, postRanking, type RankedLine } from '../output/scores.js';
import { UsageError } from '../status.js';
import { print, printJson } from '../terminal/terminal.js';
import { defineCommand } from './command.js';

/** A line, and its place in the input. */
type Numbered = RankedLine & { readonly index: number };

function byLevel(entries: readonly Scored[]): Numbered[][] {
  const levels = new Map<string | null, Numbered[]>();
  for (const [index, { levelCode, line }] of entries.entries()) {
    if (!levels.has(levelCode)) levels.set(levelCode, []);
    levels.get(levelCode)?.push({ ...line, index });
  }
  return [...levels.values()];
}

export default defineCommand({
  options: (yargs) =>
    yargs
      .positional('paths', PATHS)
      .options({
        metric: { ...METRIC_OPTION, describe: 'Rank by this formula, in which lower is better' },
        'best-per-author': { type: 'boolean', describe: "Rank only each author's best entry for a level" },
        format: {
          choices: ['table', 'json', 'markdown'] as const,
          default: 'table' as const,
          describe: 'How to print; markdown is a table to post',
        },
        rules: {
          choices: ['auto', 'current', 'legacy'] as const,
          default: 'current' as const,
          describe: 'Tournaments use current rules; auto is legacy for an export flagged B',
        },
        'max-cycles': RUN_OPTIONS['max-cycles'],
        ...PRECOG_OPTIONS,
        ...LEVEL_OPTIONS,
        ...JOBS_OPTION,
        ...JSON_OPTION,
      })
      .example('$0 score mine.txt', 'Every term of a solution')
      .example('$0 score entries --metric "cycles + 10 * waldopath"', "Rank a round's entries")
      .example('$0 score entries --metric cycles --best-per-author --format markdown', 'Results to post'),

  async run(args) {
    const { levels, level, rules, maxCycles, precog, maxPrecogCycles, jobs, metric, bestPerAuthor } = args;
    if (bestPerAuthor && metric === undefined) throw new UsageError('--best-per-author needs a --metric to rank by');
    const format = args.json ? 'json' : args.format;
    const reader = new ExportReader(args.paths, { holdsEntries: true });
    const options = { levels, level, rules, maxCycles, precog, maxPrecogCycles };
    const entries: Scored[] = [];
    let passed = true;
    for await (const scored of runBatch(reader, {
      task: 'score',
      options,
      library: new LevelLibrary(args),
      jobs,
      passes: 3,
    })) {
      if (scored.isPassedOver) continue;
      passed &&= scored.line.outcome === 'complete';
      if (metric !== undefined || format === 'markdown') entries.push(scored);
      else if (format === 'json') printJson(scored.line);
      else print(describeTerms(scored.line));
    }

    const rank = bestPerAuthor ? rankBestPerAuthor : rankRound;
    const rankings = byLevel(entries).map((lines): Numbered[] => (metric ? rank(lines, metric) : lines));
    const lines = rankings.flat().sort((a, b) => a.index - b.index);
    if (format === 'json') for (const { index: _index, ...line } of lines) printJson(line);
    else if (format === 'markdown') for (const ranking of rankings) print(postRanking(ranking, metric));
    else if (metric) for (const ranking of rankings) print(describeRanking(ranking, metric));
    return reader.status(passed && lines.every((line) => line.rank !== null));
  },
});
