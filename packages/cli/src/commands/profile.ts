import { profile } from '@waldo/sim/profile';
import { optionsOf } from '@waldo/viewer';
import { readOneDesign } from '../input/load.js';
import { LevelLibrary } from '../levels/library.js';
import { JSON_OPTION } from '../options/common.js';
import { ONE_PATH, REPLAY_OPTIONS, setupFrom } from '../options/replay.js';
import { describeProfile } from '../output/profile.js';
import { EXIT } from '../status.js';
import { print, printJson } from '../terminal/terminal.js';
import { defineCommand } from './command.js';

export default defineCommand({
  options: (yargs) =>
    yargs
      .positional('path', ONE_PATH)
      .options({ ...REPLAY_OPTIONS, ...JSON_OPTION })
      .example('$0 profile mine.txt', 'Where do the cycles go?')
      .example('$0 profile 000.user --level "Gas Works Park"', 'The same for a level of a save')
      .example('$0 render mine.txt --heat --out heat.svg', 'The same as a heat map'),

  async run(args) {
    const design = await readOneDesign(args.path, new LevelLibrary(args));
    const setup = setupFrom(design, args);
    const whole = profile(design, optionsOf(setup));
    const shown = { ...whole, reactors: whole.reactors.filter(({ number }) => number === (args.reactor ?? number)) };
    const { result, ...figures } = shown;
    if (args.json)
      printJson({ file: args.path ?? '-', level: design.level.name, rules: setup.rules, ...result, ...figures });
    else print(describeProfile(shown, design));
    return result.outcome === 'complete' ? EXIT.ok : EXIT.failed;
  },
});
