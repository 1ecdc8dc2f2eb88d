import { runBatch } from '../batch/run-batch.js';
import { ExportReader } from '../input/paths.js';
import { LevelLibrary } from '../levels/library.js';
import { JOBS_OPTION, JSON_OPTION, LEVEL_OPTIONS, PATHS, RUN_OPTIONS } from '../options/common.js';
import { BugTally, describeComparison } from '../output/comparisons.js';
import { print, printJson } from '../terminal/terminal.js';
import { defineCommand } from './command.js';

export default defineCommand({
  options: (yargs) =>
    yargs
      .positional('paths', PATHS)
      .options({
        ...RUN_OPTIONS,
        quiet: { type: 'boolean', alias: 'q', describe: 'Leave out the solutions whose runs do not differ' },
        ...LEVEL_OPTIONS,
        ...JOBS_OPTION,
        ...JSON_OPTION,
      })
      .example('$0 compare old.txt', 'See where and why a solution needs a legacy bug')
      .example('$0 compare archive --quiet', 'Explain every such solution, and count them by bug'),

  async run(args) {
    const { levels, level, maxCycles, seed, plain, jobs } = args;
    const reader = new ExportReader(args.paths);
    const tally = new BugTally();
    let allLoaded = true;
    for await (const report of runBatch(reader, {
      task: 'compare',
      options: { levels, level, maxCycles, seed, plain },
      library: new LevelLibrary(args),
      jobs,
      passes: plain ? 2 : undefined,
    })) {
      tally.add(report);
      const loaded = report.current.outcome !== 'invalid';
      allLoaded &&= loaded;
      if (args.quiet && loaded && report.divergesAt === null) continue;
      if (args.json) printJson(report);
      else print(describeComparison(report));
    }
    if (!args.json && tally.total > 0 && (tally.total > 1 || reader.metFolder)) print(`\n${tally.summary()}`);
    return reader.status(allLoaded);
  },
});
