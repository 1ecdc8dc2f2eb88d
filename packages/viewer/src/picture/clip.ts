import { type Poster, posterOf } from '../art/poster.js';
import type { Moment } from '../replay/frame.js';
import type { Timeline } from '../replay/timeline.js';
import { Compositor, type Repaint } from './compositor.js';
import type { GifWriter } from './gif.js';
import type { Span } from './span.js';
import type { PictureOptions } from './still.js';

/** What chats and forums commonly take. */
export const MOST_CLIP_BYTES = 5_000_000;

export interface ClipOptions extends PictureOptions {
  /** The clip becomes smaller and quicker until it fits, as far as it can. `MOST_CLIP_BYTES` unless given. */
  readonly mostBytes?: number;
  /** Awaited after each frame, and cancels the clip by throwing. The count starts again if the clip turns out too large. */
  readonly onProgress?: (done: number, frames: number) => void | Promise<void>;
}

export interface Clip {
  readonly gif: Uint8Array;
  readonly width: number;
  readonly framesPerTick: number;
}

type Quality = Omit<Clip, 'gif'>;

/** From best to least. */
const QUALITIES: readonly Quality[] = [
  { width: 1268, framesPerTick: 5 },
  { width: 1024, framesPerTick: 4 },
  { width: 900, framesPerTick: 3 },
  { width: 800, framesPerTick: 2 },
  { width: 640, framesPerTick: 2 },
  { width: 640, framesPerTick: 1 },
  { width: 480, framesPerTick: 1 },
  { width: 320, framesPerTick: 1 },
];

/** In milliseconds. A clip that is no loop rests on its last frame. */
const TIME = { frame: 40, shortestTick: 120, rest: 2000 };
/** A quality that takes more frames than this would seldom fit, and is not tried. */
const MOST_FRAMES = 1000;
/** The palette and the size of a clip are judged by so many frames from all over it. */
const SAMPLES = 16;
const PALETTE_SAMPLE_WIDTH = 640;
/** A quality is tried if it is forecast to take no more than this share of the bytes. */
const SAFE_SHARE = 0.9;

/** A clip of so few frames nearly always fits, so a forecast would only take time. */
const SURE_FRAMES = 120;

/** What every attempt at a clip has in common. */
interface Shoot extends ClipOptions {
  readonly poster: Poster;
  readonly span: Span;
  newWriter(): GifWriter;
}

function momentsOf({ from, to }: Span, framesPerTick: number): Moment[] {
  return Array.from({ length: (to - from + 1) * framesPerTick }, (_, frame) => ({
    tick: from + Math.floor(frame / framesPerTick),
    phase: 'move',
    progress: ((frame % framesPerTick) + 1) / framesPerTick,
  }));
}

/** Evenly spread indices into a list, its last among them. */
function sampled({ length }: readonly Moment[]): number[] {
  return Array.from({ length: SAMPLES }, (_, sample) => Math.ceil((length * (sample + 1)) / SAMPLES) - 1);
}

async function colourSamples(poster: Poster, span: Span, { rasterize }: ClipOptions): Promise<Repaint[]> {
  const compositor = new Compositor(poster, rasterize, PALETTE_SAMPLE_WIDTH);
  const moments = momentsOf(span, 1);
  const samples: Repaint[] = [];
  for (const index of sampled(moments)) samples.push(await compositor.changeTo(moments[index]));
  return samples;
}

/** The clip's likely size in bytes, from what some frames add to the one before. */
async function forecast(shoot: Shoot, { width, framesPerTick }: Quality): Promise<number> {
  const compositor = new Compositor(shoot.poster, shoot.rasterize, width);
  const writer = shoot.newWriter();
  const moments = momentsOf(shoot.span, framesPerTick);
  const costOf = async (moment: Moment): Promise<number> => {
    const before = writer.size;
    writer.add(await compositor.changeTo(moment), 0);
    await shoot.onProgress?.(0, moments.length);
    return writer.size - before;
  };
  let bytes = await costOf(moments[0]);
  for (const index of sampled(moments)) {
    await costOf(moments[Math.max(0, index - 1)]);
    bytes += ((await costOf(moments[index])) * moments.length) / SAMPLES;
  }
  return bytes;
}

async function film(shoot: Shoot, { width, framesPerTick }: Quality): Promise<Uint8Array> {
  const compositor = new Compositor(shoot.poster, shoot.rasterize, width);
  const writer = shoot.newWriter();
  const moments = momentsOf(shoot.span, framesPerTick);
  const delay = Math.max(TIME.frame, TIME.shortestTick / framesPerTick);
  for (const [index, moment] of moments.entries()) {
    const rests = index === moments.length - 1 && !shoot.span.isLoop;
    writer.add(await compositor.changeTo(moment), rests ? TIME.rest : delay);
    await shoot.onProgress?.(index + 1, moments.length);
  }
  return writer.finish();
}

/** From best to least. Where the width is given, they differ only in their frames. */
function qualitiesFor({ from, to }: Span, width?: number): Quality[] {
  const fitting = QUALITIES.filter(
    ({ framesPerTick }) => framesPerTick === 1 || (to - from + 1) * framesPerTick <= MOST_FRAMES,
  );
  if (width === undefined) return fitting;
  return [...new Set(fitting.map(({ framesPerTick }) => framesPerTick))].map((framesPerTick) => ({
    width,
    framesPerTick,
  }));
}

/** Some ticks as a GIF file, at the best quality that fits. A production level's reactors are shown within its map. */
export async function drawClip(timeline: Timeline, span: Span, options: ClipOptions): Promise<Clip> {
  const { GifWriter, paletteOf } = await import('./gif.js');
  const { mostBytes = MOST_CLIP_BYTES } = options;
  const poster = posterOf(timeline, { tick: span.to, phase: 'move' }, { ...options, mapAlone: true });
  const palette = paletteOf(await colourSamples(poster, span, options));
  const shoot: Shoot = { ...options, poster, span, newWriter: () => new GifWriter(palette) };
  const qualities = qualitiesFor(span, options.width);
  for (const quality of qualities.slice(0, -1)) {
    const isShort = momentsOf(span, quality.framesPerTick).length <= SURE_FRAMES;
    if (!isShort && (await forecast(shoot, quality)) > mostBytes * SAFE_SHARE) continue;
    const gif = await film(shoot, quality);
    if (gif.length <= mostBytes) return { gif, ...quality };
  }
  const least = qualities[qualities.length - 1];
  return { gif: await film(shoot, least), ...least };
}
