import { profile } from '@waldo/sim/profile';
import { drawPoster, optionsOf, PHASES, Timeline } from '@waldo/viewer';
import { readOneDesign } from '../input/load.js';
import { LevelLibrary } from '../levels/library.js';
import { writeDrawing } from '../output/drawing.js';
import { EXIT } from '../status.js';
import { longWork } from '../terminal/interrupt.js';
import { defineCommand } from './command.js';
import { landmarkAt, ONE_PATH, REPLAY_OPTIONS, setupFrom, TICK_OPTION } from './replay-options.js';

export default defineCommand({
  options: (yargs) =>
    yargs
      .positional('path', ONE_PATH)
      .options({
        out: { type: 'string', requiresArg: true, defaultDescription: 'standard output', describe: 'The SVG file' },
        heat: { type: 'boolean', alias: 'profile', describe: 'Show the cycles that the waldos spend in each cell' },
        ...TICK_OPTION,
        phase: { choices: PHASES, implies: 'tick', describe: "After red's command, blue's, or the move (the default)" },
        ...REPLAY_OPTIONS,
      })
      .example('$0 render mine.txt --out mine.svg', 'The solution, before it starts')
      .example('$0 render mine.txt --heat --out heat.svg', 'Where its cycles go')
      .example('$0 render mine.txt --tick end --out crash.svg', 'The crash, with the atoms at fault')
      .example('$0 render mine.txt --reactor 2 --tick 40 --phase red --out red.svg', 'One moment of one reactor'),

  async run(args) {
    const { tick = 0 } = args;
    const design = await readOneDesign(args.path, new LevelLibrary(args));
    const timeline = new Timeline(design, setupFrom(design, args, tick === 'end' ? undefined : tick));
    const picture = await longWork(() => {
      const landmark = landmarkAt(timeline, tick);
      const moment = { tick: landmark.tick, phase: args.phase ?? landmark.phase };
      const heat = args.heat ? profile(design, optionsOf(timeline.setup)) : undefined;
      return drawPoster(timeline, moment, timeline.reactorIndex(args.reactor ?? 0), heat);
    });
    writeDrawing(args.out ?? '-', picture, 'SVG');
    return EXIT.ok;
  },
});
