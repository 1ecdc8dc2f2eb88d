import { isRandomLevel } from '@waldo/sim';
import { looseKey } from '@waldo/sim/model';
import { counted } from '@waldo/sim/text';
import { isCatalogInstalled } from '../levels/catalog.js';
import { levelFromCode } from '../levels/entry.js';
import { didYouMean, LevelLibrary } from '../levels/library.js';
import { JSON_OPTION, LEVELS_OPTION } from '../options/common.js';
import { EXIT } from '../status.js';
import { table } from '../terminal/table.js';
import { print, printJson, warn } from '../terminal/terminal.js';
import { defineCommand } from './command.js';

export default defineCommand({
  options: (yargs) =>
    yargs
      .positional('words', {
        type: 'string',
        array: true,
        default: [] as string[],
        defaultDescription: 'all levels',
        describe: 'Parts of a name, or the start of a ResearchNet id',
      })
      .options({ ...LEVELS_OPTION, ...JSON_OPTION })
      .example('$0 levels list', 'Every level that Waldo can find')
      .example('$0 levels list acid', 'Those with "acid" in their name'),

  async run(args) {
    const { entries, problems } = new LevelLibrary(args).all();
    for (const problem of problems) warn(problem);
    const matching = entries.filter(({ name, id }) =>
      args.words.every((word) => `${id}-`.startsWith(`${word}-`) || looseKey(name).includes(looseKey(word))),
    );
    const levels = matching.flatMap(({ id, origin, code }) => {
      const level = levelFromCode(code());
      if (!level.ok) warn(`${origin}: ${level.problem.message}`);
      return level.ok
        ? [{ name: level.value.name, id, kind: level.value.kind, random: isRandomLevel(level.value), file: origin }]
        : [];
    });
    if (levels.length === 0) {
      const wanted = args.words.join(' ');
      warn(`no level matches "${wanted}". ${didYouMean(wanted, entries)}`.trim());
    } else if (args.json) {
      for (const level of levels) printJson(level);
    } else {
      const rows = levels.map(({ name, id, kind, random }) => [name, id ?? '', kind, random ? 'random' : '']);
      print(`${table(['Level', 'Id', 'Kind', 'Inputs'], rows)}\n\n${counted(levels.length, 'level')}`);
    }
    if (!args.json && !args.levels && !process.env.WALDO_LEVELS && !isCatalogInstalled()) {
      warn('for the official levels, run "waldo levels install"');
    }
    return levels.length > 0 ? EXIT.ok : EXIT.failed;
  },
});
