import { readFileSync } from 'node:fs';
import type { Design } from '@waldo/sim';
import { arePair, blankDesign, fillPage, MOST_SOLUTIONS, packDesigns, type Session, Timeline } from '@waldo/viewer';
import { readDesigns } from '../input/load.js';
import { ExportReader } from '../input/paths.js';
import { hasPipedInput } from '../input/piped.js';
import { loadLevel } from '../levels/entry.js';
import { LevelLibrary } from '../levels/library.js';
import { offerInstallFor } from '../levels/offer.js';
import { PATHS } from '../options/common.js';
import { landmarkAt, REPLAY_OPTIONS, type ReplayArguments, setupFrom, TICK_OPTION } from '../options/replay.js';
import { openInBrowser, stagePage } from '../output/browser.js';
import { writeDrawing } from '../output/drawing.js';
import { projectPath } from '../project.js';
import { EXIT, type ExitStatus, UsageError } from '../status.js';
import { log } from '../terminal/log.js';
import { print, safeText, warn } from '../terminal/terminal.js';
import { defineCommand } from './command.js';

interface ViewArguments extends ReplayArguments {
  readonly compare: boolean;
  readonly empty: boolean;
  readonly out?: string;
  readonly tick?: number | 'end';
}

const EMPTY_HINT = '--empty opens the level without a solution';

function sessionOf(designs: readonly Design[], args: ViewArguments): Session {
  const [first, second] = designs;
  const { rules, seed, maxCycles, tick } = args;
  const setup = setupFrom(first, args, tick === 'end' ? undefined : tick);
  const isPair = designs.length === 2 && arePair(first, second);
  const versus = args.compare ? 'rules' : isPair ? 1 : null;
  // Beside another run, a tick may lie past the end of the first.
  const checked = tick === 'end' || (tick !== undefined && versus === null);
  const opening = checked
    ? landmarkAt(new Timeline(first, setup), tick)
    : { tick, phase: undefined, reactor: undefined };
  return {
    ...packDesigns(designs),
    settings: { rules, seed, maxCycles, inputs: setup.inputs, horizon: setup.horizon },
    opening: { ...opening, versus, reactor: args.reactor ?? opening.reactor },
  };
}

/** The solutions that load, and the exit status that the rest call for. */
async function readAll(
  reader: ExportReader,
  library: LevelLibrary,
): Promise<{ designs: Design[]; status: ExitStatus }> {
  const designs: Design[] = [];
  let invalid = 0;
  const passOver = (message: string): void => {
    invalid++;
    warn(message);
  };
  for await (const { design } of readDesigns(reader, library, passOver)) {
    if (designs.push(design) > MOST_SOLUTIONS) throw new UsageError(`a page holds at most ${MOST_SOLUTIONS} solutions`);
  }
  return { designs, status: reader.status(invalid === 0) };
}

async function deliver(session: Session, { level }: Design, out: string | undefined): Promise<void> {
  const page = fillPage(readFileSync(projectPath('dist/viewer.html'), 'utf8'), session);
  if (out !== undefined) {
    writeDrawing(out, page, 'HTML');
    return;
  }
  const path = stagePage(level.name, page);
  print(safeText(path));
  if (!(await openInBrowser(path))) warn('found no browser to open the page with; open that file yourself');
}

async function viewEmpty(level: string, library: LevelLibrary, args: ViewArguments): Promise<ExitStatus> {
  await offerInstallFor(level, library);
  const blank = blankDesign(loadLevel(library.resolve(level)));
  if (!blank.ok) throw new UsageError(blank.problem.message);
  const session = sessionOf([blank.value], args);
  const panel = blank.value.reactors > 0 ? 'edit' : 'improve';
  await deliver({ ...session, opening: { ...session.opening, panel } }, blank.value, args.out);
  return EXIT.ok;
}

export default defineCommand({
  options: (yargs) =>
    yargs
      .positional('paths', PATHS)
      .options({
        out: { type: 'string', requiresArg: true, describe: 'Write the page to this file, instead of opening it' },
        compare: { type: 'boolean', default: false, describe: 'Show current and legacy rules side by side' },
        empty: {
          type: 'boolean',
          default: false,
          describe: 'Open --level without a solution, whatever is on the clipboard',
        },
        ...TICK_OPTION,
        ...REPLAY_OPTIONS,
      })
      .example('$0 view mine.txt', 'Watch a run in the browser')
      .example('$0 view --level "Pinch of Salt"', 'An empty reactor, to build in')
      .example('$0 view mine.txt --tick end --out crash.html', 'A page to share, which opens at the crash')
      .example('$0 view bugged.txt --compare', 'Both rules, from where they part')
      .example('$0 view record.txt better.txt', 'Two solutions, with the edits marked'),

  async run(args) {
    const library = new LevelLibrary(args);
    const { level, paths, empty } = args;
    const isLevelAlone = level !== undefined && paths.length === 0;
    if (empty && !isLevelAlone) throw new UsageError('--empty takes --level, and no path');
    if (isLevelAlone && (empty || !(process.stdin.isTTY || (await hasPipedInput(EMPTY_HINT))))) {
      return viewEmpty(level, library, args);
    }
    // A clipboard may hold anything, so with a level to open it is no fault if that is no export.
    const triesClipboard = isLevelAlone && process.stdin.isTTY;
    const complain = triesClipboard ? (message: string): void => log.debug({}, message) : undefined;
    const { designs, status } = await readAll(new ExportReader(paths, { complain }), library);
    if (designs.length === 0) return triesClipboard ? viewEmpty(level, library, args) : EXIT.usage;
    if (triesClipboard) warn(`showing the export on the clipboard; ${EMPTY_HINT}`);
    await deliver(sessionOf(designs, args), designs[0], args.out);
    return status;
  },
});
