import { type SolveOptions, type SolveReport, solve } from '@waldo/search';
import { inputSequences, levelFaults } from '@waldo/sim';
import { loadWithStrayKeys } from '../levels/entry.js';
import { LevelLibrary } from '../levels/library.js';
import { offerInstallFor } from '../levels/offer.js';
import { JOBS_OPTION, JSON_OPTION, LEVEL_WORDS, LEVELS_OPTION } from '../options/common.js';
import { latestGain } from '../search/course.js';
import { checkData, describeCheck, describeTrial, trialData } from '../search/level-check.js';
import { SEARCH_OPTIONS } from '../search/options.js';
import { runSearch } from '../search/runner.js';
import { EXIT, type ExitStatus, UsageError } from '../status.js';
import { print, printJson } from '../terminal/terminal.js';
import { defineCommand } from './command.js';

/** Two bags of the usual size. */
const SEQUENCE_LENGTH = 24;
const { time, evals, seed, metric } = SEARCH_OPTIONS;

export default defineCommand({
  options: (yargs) =>
    yargs
      .positional('level', LEVEL_WORDS)
      .options({
        time: { ...time, describe: 'Also search for solutions, for this many seconds' },
        evals: { ...evals, describe: 'Also search for solutions, for this many evaluations' },
        seed,
        metric: { ...metric, describe: "Search for the best by a tournament's formula" },
        ...LEVELS_OPTION,
        ...JOBS_OPTION,
        ...JSON_OPTION,
      })
      .example('$0 levels check draft.json', 'Look for mistakes, and show the random sequences')
      .example('$0 levels check draft.json --time 60', 'Also see whether it can be solved, and how well'),

  async run(args) {
    const argument = (args.level as string[]).join(' ');
    const searches = args.time !== undefined || args.evals !== undefined;
    if (args.metric && !searches) throw new UsageError('--metric needs a search: give --time or --evals');
    const library = new LevelLibrary({ levels: args.levels });
    await offerInstallFor(argument, library);
    const level = loadWithStrayKeys(library.resolve(argument));
    const check = { level, faults: levelFaults(level), sequences: inputSequences(level, SEQUENCE_LENGTH) };
    if (!args.json) print(describeCheck(check));
    const finish = (report?: SolveReport): ExitStatus => {
      if (args.json) printJson({ ...checkData(check), search: report ? trialData(report) : null });
      else if (report) print(`\n${describeTrial(report)}`);
      return check.faults.length > 0 || report?.impossible ? EXIT.failed : EXIT.ok;
    };
    if (!searches) return finish();
    return runSearch(
      { ...args, goal: 'pareto', rules: 'current' },
      {
        script: 'campaign',
        search: (options: SolveOptions, bar) =>
          solve(level, {
            ...options,
            precognition: true,
            onProgress: (report) =>
              bar.show(bar.share(report.evaluations), [report.stage ?? '', ...latestGain(report)].join('; ')),
          }),
        finish: (report: SolveReport) => finish(report),
        frontiers: ({ frontier }) => [frontier],
      },
    );
  },
});
