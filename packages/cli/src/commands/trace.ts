import { REACTOR_LEGEND, reactorIndices } from '@waldo/sim/text';
import { Timeline } from '@waldo/viewer';
import { readOneDesign } from '../input/load.js';
import { LevelLibrary } from '../levels/library.js';
import { JSON_OPTION, wholeNumber } from '../options/common.js';
import { ONE_PATH, REPLAY_OPTIONS, requireTick, setupFrom } from '../options/replay.js';
import { endingText, type Scope, tickJson, tickText } from '../output/trace.js';
import { EXIT, type ExitStatus, UsageError } from '../status.js';
import { isOutputClosed, outputDrained, print, printJson } from '../terminal/terminal.js';
import { defineCommand } from './command.js';

/** How far a run is followed for its status once nobody reads the trace. */
const UNSEEN_TICKS = 1_000_000;

function unseenStatus(timeline: Timeline, tick: number, to: number): ExitStatus {
  const horizon = Math.min(to, tick + UNSEEN_TICKS);
  if (timeline.reaches(horizon + 1)) return horizon === to ? EXIT.ok : EXIT.brokenPipe;
  return timeline.result?.outcome === 'complete' ? EXIT.ok : EXIT.failed;
}

export default defineCommand({
  options: (yargs) =>
    yargs
      .positional('path', ONE_PATH)
      .options({
        from: { ...wholeNumber('from', 0), defaultDescription: '1', describe: 'The first tick to print' },
        to: { ...wholeNumber('to', 1), defaultDescription: 'the end', describe: 'The last tick to print' },
        last: { ...wholeNumber('last', 1), conflicts: ['from', 'to'], describe: 'Print only this many, at the end' },
        draw: { type: 'boolean', default: false, describe: 'Draw the reactor after each tick' },
        ...REPLAY_OPTIONS,
        ...JSON_OPTION,
      })
      .example('$0 trace mine.txt --last 5 --draw', 'What led to the crash')
      .example('$0 trace mine.txt --reactor 2 --from 100 --to 120', 'One reactor, for a while')
      .example('$0 trace mine.txt --inputs O,O,H --to 60', 'Test a branch on chosen molecules'),

  async run(args) {
    const { to = Number.POSITIVE_INFINITY, last } = args;
    if ((args.from ?? 0) > to) throw new UsageError(`--from ${args.from} is after --to ${to}`);
    const design = await readOneDesign(args.path, new LevelLibrary(args));
    const timeline = new Timeline(design, setupFrom(design, args, args.to ?? args.from));
    if (last !== undefined) timeline.finish();
    const from = Math.max(1, last === undefined ? (args.from ?? 1) : timeline.lastTick - last + 1);
    requireTick(timeline, from);
    const reactors = reactorIndices(design).filter((_, index) => index + 1 === (args.reactor ?? index + 1));
    const scope: Scope = { design, reactors, draw: args.draw };

    if (args.draw && !args.json) print(`${REACTOR_LEGEND}\n`);
    for (let tick = from; tick <= to; tick++) {
      const ending = timeline.reaches(tick + 1) ? null : timeline.result;
      if (args.json) printJson(tickJson(scope, timeline.trace(tick), ending));
      else print(tickText(scope, timeline.trace(tick)));
      if (ending) {
        if (!args.json) print(endingText(ending));
        return ending.outcome === 'complete' ? EXIT.ok : EXIT.failed;
      }
      await outputDrained();
      if (isOutputClosed()) return unseenStatus(timeline, tick, to);
    }
    return EXIT.ok;
  },
});
