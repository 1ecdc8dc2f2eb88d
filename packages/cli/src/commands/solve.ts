import { existsSync } from 'node:fs';
import type { Level } from '@waldo/sim';
import { levelKey } from '@waldo/sim/model';
import { loadLevel } from '../levels/entry.js';
import { isLevelFile, LevelLibrary } from '../levels/library.js';
import { offerInstallFor } from '../levels/offer.js';
import { JOBS_OPTION, JSON_OPTION, LEVEL_WORDS, LEVELS_OPTION } from '../options/common.js';
import { EXHAUSTIVE_OPTIONS, exhaustive, refuseExhaustiveOptions } from '../search/exhaustive.js';
import { SEARCH_OPTIONS } from '../search/options.js';
import { plan } from '../search/solve.js';
import { UsageError } from '../status.js';
import { defineCommand } from './command.js';

/** The words are one level's name if they can be, since that needs no quotes. Otherwise each names a level, or a file of them. */
async function levelsNamed(words: readonly string[], library: LevelLibrary): Promise<Level[]> {
  const whole = words.join(' ');
  // `knows` takes any text that ends in .puzzle or .json for a file, even the names of several files.
  const isOne = library.knows(whole) && (!isLevelFile(whole) || existsSync(whole));
  const names = isOne || !words.some((word) => library.knows(word)) ? [whole] : words;
  for (const name of names) await offerInstallFor(name, library);
  const levels = names
    .flatMap((name) => (isLevelFile(name) ? library.resolveAll(name) : library.resolve(name)))
    .map(loadLevel);
  return [...new Map(levels.map((level) => [levelKey(level), level])).values()];
}

export default defineCommand({
  options: (yargs) =>
    yargs
      .positional('level', { ...LEVEL_WORDS, describe: 'Names, ResearchNet ids or .puzzle files' })
      .options({
        ...SEARCH_OPTIONS,
        first: { type: 'boolean', describe: 'Stop at the first solution' },
        ...EXHAUSTIVE_OPTIONS,
        ...LEVELS_OPTION,
        ...JOBS_OPTION,
        ...JSON_OPTION,
      })
      .example('$0 solve 1-8-2 --out found', 'Search for 30 seconds')
      .example('$0 solve 1-8-2 "Pinch of Salt" --out found --resume', 'Go on with two levels, for a minute in all')
      .example('$0 solve custom.puzzle --out found --evals 1,000,000', 'Search by a budget that repeats exactly')
      .example(
        '$0 solve Iodine Pairs --out found --exhaustive --max-symbols 6',
        'Cover all solutions of up to 6 symbols',
      ),

  async run(args) {
    const levels = await levelsNamed(args.level as string[], new LevelLibrary({ levels: args.levels }));
    if (args.exhaustive && args.first) throw new UsageError('--first does not go with --exhaustive');
    if (args.exhaustive && args.metric) throw new UsageError('--metric does not go with --exhaustive');
    if (args.exhaustive && levels.length > 1) throw new UsageError('--exhaustive takes one level at a time');
    if (args.exhaustive) return exhaustive(levels[0], args);
    refuseExhaustiveOptions(args);
    return plan(levels, args);
  },
});
