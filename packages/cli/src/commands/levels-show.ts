import { writeLevel } from '@waldo/sim';
import { loadLevel } from '../levels/entry.js';
import { LevelLibrary } from '../levels/library.js';
import { offerInstallFor } from '../levels/offer.js';
import { JSON_OPTION, LEVEL_WORDS, LEVELS_OPTION } from '../options/common.js';
import { describeLevel, levelData } from '../output/level.js';
import { EXIT } from '../status.js';
import { print, printJson } from '../terminal/terminal.js';
import { defineCommand } from './command.js';

export default defineCommand({
  options: (yargs) =>
    yargs
      .positional('level', LEVEL_WORDS)
      .options({
        code: { type: 'boolean', default: false, describe: 'Print the level code, as the game imports it' },
        ...LEVELS_OPTION,
        ...JSON_OPTION,
      })
      .example('$0 levels show 1-8-2', 'A ResearchNet level, by its id')
      .example('$0 levels show custom.puzzle', 'A level in a file'),

  async run(args) {
    const argument = (args.level as string[]).join(' ');
    const library = new LevelLibrary({ levels: args.levels });
    await offerInstallFor(argument, library);
    const entries = args.code ? [library.resolve(argument)] : library.resolveAll(argument);
    for (const [index, entry] of entries.entries()) {
      const level = loadLevel(entry);
      if (args.json) printJson({ ...levelData(level, entry.id), file: entry.origin, code: writeLevel(level) });
      else if (args.code) print(writeLevel(level).trimEnd());
      else print((index > 0 ? '\n' : '') + describeLevel(level, entry.id));
    }
    return EXIT.ok;
  },
});
