import { evaluateMetric, type Metric, rankByMetric } from '@waldo/sim/metrics';
import { runBatch } from '../batch/run-batch.js';
import type { Scored } from '../batch/score.js';
import { ExportReader } from '../input/paths.js';
import { LevelLibrary } from '../levels/library.js';
import { describeRanking, describeTerms, type RankedLine } from '../output/scores.js';
import { print, printJson } from '../terminal/terminal.js';
import { defineCommand } from './command.js';
import { METRIC_OPTION } from './metric-option.js';
import { JOBS_OPTION, JSON_OPTION, LEVEL_OPTIONS, PATHS, RUN_OPTIONS } from './options.js';

/** The lines of each level, and for all of them their places in the input. Only a solution that completes has a value. */
function ranked(entries: readonly Scored[], metric: Metric): { index: number; line: RankedLine }[][] {
  const levels = new Map<string | null, number[]>();
  for (const [index, { levelCode }] of entries.entries()) {
    if (levels.get(levelCode)?.push(index) === undefined) levels.set(levelCode, [index]);
  }
  return [...levels.values()].map((indices) => {
    const valued = indices.map((index) => {
      const { line } = entries[index];
      return { index, line, value: line.outcome === 'complete' ? evaluateMetric(metric, line.terms) : null };
    });
    const rivals = valued.filter(({ value }) => value?.ok);
    const ranks = rankByMetric(
      metric,
      rivals.map(({ line }) => line.terms),
    );
    const rankOf = new Map(rivals.map(({ index }, place) => [index, ranks[place]]));
    return valued.map(({ index, line, value }) => {
      const problem = value?.ok === false && { metricProblem: value.problem.message };
      return {
        index,
        line: { ...line, metric: value?.ok ? value.value : null, rank: rankOf.get(index) ?? null, ...problem },
      };
    });
  });
}

export default defineCommand({
  options: (yargs) =>
    yargs
      .positional('paths', PATHS)
      .options({
        metric: { ...METRIC_OPTION, describe: 'Rank by this formula, in which lower is better' },
        rules: {
          choices: ['auto', 'current', 'legacy'] as const,
          default: 'current' as const,
          describe: 'Tournaments use current rules; auto is legacy for an export flagged B',
        },
        'max-cycles': RUN_OPTIONS['max-cycles'],
        ...LEVEL_OPTIONS,
        ...JOBS_OPTION,
        ...JSON_OPTION,
      })
      .example('$0 score mine.txt', 'Every term of a solution')
      .example('$0 score entries --metric "cycles + 10 * waldopath"', "Rank a round's entries"),

  async run(args) {
    const { levels, level, rules, maxCycles, jobs, metric } = args;
    const reader = new ExportReader(args.paths);
    const options = { levels, level, rules, maxCycles };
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
      if (metric !== undefined) entries.push(scored);
      else if (args.json) printJson(scored.line);
      else print(describeTerms(scored.line));
    }
    if (metric === undefined) return reader.status(passed);

    const rankings = ranked(entries, metric);
    const lines = rankings.flat().sort((a, b) => a.index - b.index);
    if (args.json) for (const { line } of lines) printJson(line);
    else
      for (const ranking of rankings)
        print(
          describeRanking(
            ranking.map(({ line }) => line),
            metric,
          ),
        );
    return reader.status(lines.every(({ line }) => line.rank !== null));
  },
});
