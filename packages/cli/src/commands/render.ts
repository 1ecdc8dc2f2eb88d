import { extname } from 'node:path';
import type { Design } from '@waldo/sim';
import { profile } from '@waldo/sim/profile';
import { grouped } from '@waldo/sim/text';
import {
  chooseSpan,
  drawClip,
  drawPoster,
  drawStill,
  isBlank,
  MOST_CLIP_BYTES,
  MOST_CLIP_TICKS,
  optionsOf,
  PHASES,
  type PictureOptions,
  type Span,
  Timeline,
} from '@waldo/viewer';
import { readDesigns, readOneDesign } from '../input/load.js';
import { ExportReader } from '../input/paths.js';
import { hasPipedInput } from '../input/piped.js';
import { readBlankDesign } from '../levels/blank.js';
import { LevelLibrary } from '../levels/library.js';
import { wholeNumber } from '../options/common.js';
import { landmarkAt, ONE_PATH, REPLAY_OPTIONS, requireTick, setupFrom, TICK_OPTION } from '../options/replay.js';
import { requireDrawable, writeDrawing } from '../output/drawing.js';
import { rasterize } from '../output/rasterize.js';
import { EXIT, refuse } from '../status.js';
import { heedSignals } from '../terminal/interrupt.js';
import { log } from '../terminal/log.js';
import { startProgress } from '../terminal/progress.js';
import { print, safeText, warn } from '../terminal/terminal.js';
import { defineCommand } from './command.js';

type PictureFormat = 'SVG' | 'PNG' | 'GIF';

const FORMATS: Readonly<Record<string, PictureFormat>> = { '.png': 'PNG', '.gif': 'GIF' };
/** The options that do not suit every format, and the formats that they suit. */
const SUITED = {
  tick: ['SVG', 'PNG'],
  from: ['GIF'],
  to: ['GIF'],
  width: ['PNG', 'GIF'],
} as const satisfies Record<string, PictureFormat[]>;
const EMPTY_HINT = '--empty draws the level without a solution';

function requireSuited(args: { readonly [option in keyof typeof SUITED]?: unknown }, format: PictureFormat): void {
  for (const option of Object.keys(SUITED) as (keyof typeof SUITED)[]) {
    const formats: readonly PictureFormat[] = SUITED[option];
    if (args[option] === undefined || formats.includes(format)) continue;
    const hint =
      option === 'tick' ? 'a GIF takes --from and --to' : `give --out a name that ends in .${formats[0].toLowerCase()}`;
    refuse(`--${option} is for ${formats.join(' and ')}; ${hint}`);
  }
}

/** A clipboard may hold anything, so it is no fault if that is no solution of the level. */
async function copiedDesign(library: LevelLibrary): Promise<Design | null> {
  const complain = (message: string): void => log.debug({}, message);
  for await (const { design } of readDesigns(new ExportReader([], { complain }), library, complain)) {
    warn(`drawing the export on the clipboard; ${EMPTY_HINT}`);
    return design;
  }
  return null;
}

/** With `--level`, and no solution from a path, a pipe or the clipboard, that is the level alone. */
async function readSubject(path: string | undefined, library: LevelLibrary, empty = false): Promise<Design> {
  const level = path === undefined ? library.chosen : undefined;
  if (level === undefined) return empty ? refuse('--empty takes --level, and no path') : readOneDesign(path, library);
  if (empty) return readBlankDesign(level, library);
  if (process.stdin.isTTY) return (await copiedDesign(library)) ?? readBlankDesign(level, library);
  return (await hasPipedInput(EMPTY_HINT)) ? readOneDesign(path, library) : readBlankDesign(level, library);
}

function spanFrom(timeline: Timeline, focus: number | null, asked: Partial<Span>): Span {
  if (asked.from === undefined && asked.to === undefined) return chooseSpan(timeline, focus);
  const { from = 1, to = Infinity } = asked;
  if (from > to) refuse(`--from ${from} is after --to ${to}`);
  requireTick(timeline, from);
  const last = Math.min(to, timeline.lastTick);
  if (last - from < MOST_CLIP_TICKS) return { from, to: last };
  return refuse(`a GIF holds at most ${grouped(MOST_CLIP_TICKS)} ticks, and ticks ${from} to ${last} are more`);
}

async function writeClip(out: string, timeline: Timeline, span: Span, options: PictureOptions): Promise<void> {
  const progress = await startProgress();
  const onProgress = (done: number, frames: number): Promise<void> => {
    progress.update(done, frames, `${frames} frames`);
    return heedSignals();
  };
  const { gif, width } = await drawClip(timeline, span, { ...options, onProgress }).finally(progress.stop);
  writeDrawing(out, gif, 'GIF');
  const ticks = `${span.isLoop ? 'one loop, ' : ''}ticks ${span.from} to ${span.to}`;
  print(`${safeText(out)}: ${ticks}, ${width} pixels wide, ${(gif.length / 1e6).toFixed(1)} MB`);
  if (gif.length > MOST_CLIP_BYTES)
    warn('that is too large for some sites; show fewer ticks, or give a smaller --width');
}

export default defineCommand({
  options: (yargs) =>
    yargs
      .positional('path', ONE_PATH)
      .options({
        out: {
          type: 'string',
          requiresArg: true,
          defaultDescription: 'SVG on standard output',
          describe: 'The file: a still as .svg or .png, or a clip as .gif',
        },
        heat: { type: 'boolean', describe: 'Show the cycles that the waldos spend in each cell' },
        ...TICK_OPTION,
        phase: { choices: PHASES, implies: 'tick', describe: "After red's command, blue's, or the move (the default)" },
        from: { ...wholeNumber('from', 1), defaultDescription: 'one steady loop', describe: "A clip's first tick" },
        to: { ...wholeNumber('to', 1), describe: "A clip's last tick" },
        width: { ...wholeNumber('width', 200, 2600), describe: 'The width of a PNG or GIF, in pixels' },
        empty: { type: 'boolean', describe: 'Draw --level without a solution, whatever is on the clipboard' },
        ...REPLAY_OPTIONS,
      })
      .example('$0 render mine.txt --out mine.gif', 'A clip of one steady loop')
      .example('$0 render mine.txt --from 1 --to 60 --out start.gif', 'A clip of some ticks')
      .example('$0 render mine.txt --out mine.png', 'The solution, before it starts')
      .example('$0 render --level "Pinch of Salt" --out level.png', 'A level with no solution')
      .example('$0 render mine.txt --heat --out heat.svg', 'Where its cycles go')
      .example('$0 render mine.txt --tick end --out crash.svg', 'The crash, with the atoms at fault')
      .example('$0 render mine.txt --reactor 2 --tick 40 --phase red --out red.svg', 'One moment of one reactor'),

  async run(args) {
    const { out = '-', tick = 0, width } = args;
    const format = FORMATS[extname(out).toLowerCase()] ?? 'SVG';
    requireSuited(args, format);
    requireDrawable(out, format);
    const design = await readSubject(args.path, new LevelLibrary(args), args.empty);
    if (format === 'GIF' && isBlank(design)) refuse('a GIF needs a solution; a level alone is drawn as PNG or SVG');
    const horizon = args.to ?? args.from ?? (tick === 'end' ? undefined : tick);
    const timeline = new Timeline(design, setupFrom(design, args, horizon));
    const focus = timeline.reactorIndex(args.reactor ?? 0);
    const heat = args.heat ? profile(design, optionsOf(timeline.setup)) : undefined;
    const options = { rasterize, focus, profile: heat, width };
    timeline.finish();
    if (format === 'GIF') {
      await writeClip(out, timeline, spanFrom(timeline, focus, args), options);
      return EXIT.ok;
    }
    const landmark = landmarkAt(timeline, tick);
    const moment = { tick: landmark.tick, phase: args.phase ?? landmark.phase };
    const still =
      format === 'SVG' ? drawPoster(timeline, moment, focus, heat) : await drawStill(timeline, moment, options);
    writeDrawing(out, still, format);
    return EXIT.ok;
  },
});
