import { readFileSync } from 'node:fs';
import type { Design } from '@waldo/sim';
import { arePair, fillPage, MOST_SOLUTIONS, packDesigns, readySession, type Session, Timeline } from '@waldo/viewer';
import { readDesigns } from '../input/load.js';
import { ExportReader } from '../input/paths.js';
import { hasPipedInput } from '../input/piped.js';
import { readBlankDesign } from '../levels/blank.js';
import { catalogAddress } from '../levels/install.js';
import { LevelLibrary } from '../levels/library.js';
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

const EMPTY_HINT = '--empty opens the page without a solution';

/** The page downloads the official levels from the same mirror as `levels install`. Pages get shared, so a password is left out. */
function emptySession(): Session {
  const address = catalogAddress();
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) return readySession();
  const { origin, pathname } = new URL(address);
  return readySession(origin + pathname);
}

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
    ...emptySession(),
    ...packDesigns(designs),
    settings: { rules, seed, maxCycles, inputs: setup.inputs, horizon: setup.horizon },
    opening: { ...opening, versus, reactor: args.reactor ?? opening.reactor },
  };
}

/** Without a title, it is the ready-made page itself. */
async function deliver(session: Session, title: string | null, out: string | undefined): Promise<void> {
  const page = readFileSync(projectPath('dist/waldo.html'), 'utf8');
  if (out !== undefined) {
    writeDrawing(out, fillPage(page, session), 'HTML');
    return;
  }
  const home = stagePage(null, fillPage(page, emptySession()));
  const path = title === null ? home : stagePage(title, fillPage(page, session));
  print(safeText(path));
  if (!(await openInBrowser(path))) warn('found no browser to open the page with; open that file yourself');
}

/** The level with no solution, or with no level the page's start screen. */
async function viewEmpty(library: LevelLibrary, args: ViewArguments): Promise<ExitStatus> {
  const blank = library.chosen === undefined ? null : await readBlankDesign(library.chosen, library);
  const session = blank ? sessionOf([blank], args) : emptySession();
  await deliver({ ...session, opening: { ...session.opening, panel: 'edit' } }, blank?.level.name ?? null, args.out);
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
          describe: 'Open the page or --level without a solution, whatever is on the clipboard',
        },
        ...TICK_OPTION,
        ...REPLAY_OPTIONS,
      })
      .example('$0 view', 'The start screen, which opens saves, exports and levels')
      .example('$0 view mine.txt', 'Watch a run in the browser')
      .example('$0 view --level "Pinch of Salt"', 'An empty reactor, to build in')
      .example('$0 view mine.txt --tick end --out crash.html', 'A page to share, which opens at the crash')
      .example('$0 view bugged.txt --compare', 'Both rules, from where they part')
      .example('$0 view record.txt better.txt', 'Two solutions, with the edits marked'),

  async run(args) {
    const library = new LevelLibrary(args);
    const { paths, empty } = args;
    const hasNoPath = paths.length === 0;
    if (empty && !hasNoPath) throw new UsageError('--empty takes no path');
    if (hasNoPath && (empty || !(process.stdin.isTTY || (await hasPipedInput(EMPTY_HINT))))) {
      return viewEmpty(library, args);
    }
    // A clipboard may hold anything, so it is no fault if that is no export.
    const triesClipboard = hasNoPath && process.stdin.isTTY;
    const complain = triesClipboard ? (message: string): void => log.debug({}, message) : undefined;
    const reader = new ExportReader(paths, { complain });
    const designs: Design[] = [];
    for await (const { design } of readDesigns(reader, library)) {
      if (designs.push(design) > MOST_SOLUTIONS)
        throw new UsageError(`a page holds at most ${MOST_SOLUTIONS} solutions`);
    }
    if (designs.length === 0) return triesClipboard ? viewEmpty(library, args) : EXIT.usage;
    if (triesClipboard) warn(`showing the export on the clipboard; ${EMPTY_HINT}`);
    await deliver(sessionOf(designs, args), designs[0].level.name, args.out);
    return reader.status();
  },
});
