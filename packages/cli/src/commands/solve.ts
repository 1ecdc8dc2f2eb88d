import { loadLevel } from '../levels/entry.js';
import { LevelLibrary } from '../levels/library.js';
import { offerInstallFor } from '../levels/offer.js';
import { JOBS_OPTION, JSON_OPTION, LEVEL_WORDS, LEVELS_OPTION } from '../options/common.js';
import { EXHAUSTIVE_OPTIONS, exhaustive, refuseExhaustiveOptions } from '../search/exhaustive.js';
import { SEARCH_OPTIONS } from '../search/options.js';
import { plan } from '../search/solve.js';
import { UsageError } from '../status.js';
import { defineCommand } from './command.js';

export default defineCommand({
  options: (yargs) =>
    yargs
      .positional('level', LEVEL_WORDS)
      .options({
        ...SEARCH_OPTIONS,
        first: { type: 'boolean', describe: 'Stop at the first solution' },
        ...EXHAUSTIVE_OPTIONS,
        ...LEVELS_OPTION,
        ...JOBS_OPTION,
        ...JSON_OPTION,
      })
      .example('$0 solve 1-8-2 --out found', 'Search for 30 seconds')
      .example('$0 solve custom.puzzle --out found --evals 1,000,000', 'Search by a budget that repeats exactly')
      .example(
        '$0 solve Iodine Pairs --out found --exhaustive --max-symbols 6',
        'Cover all solutions of up to 6 symbols',
      ),

  async run(args) {
    const argument = (args.level as string[]).join(' ');
    const library = new LevelLibrary({ levels: args.levels });
    await offerInstallFor(argument, library);
    const level = loadLevel(library.resolve(argument));
    if (args.exhaustive && args.first) throw new UsageError('--first does not go with --exhaustive');
    if (args.exhaustive && args.metric) throw new UsageError('--metric does not go with --exhaustive');
    if (args.exhaustive) return exhaustive(level, args);
    refuseExhaustiveOptions(args);
    return plan(level, args);
  },
});
