import { type Poster, posterOf } from '../art/poster.js';
import type { Moment } from '../replay/frame.js';
import type { Timeline } from '../replay/timeline.js';
import { type Change, Compositor } from './compositor.js';
import type { GifWriter } from './gif.js';
import type { Span } from './span.js';
import type { PictureOptions } from './still.js';

/** What chats and forums commonly take. */
export const MOST_CLIP_BYTES = 5_000_000;

export interface ClipOptions extends PictureOptions {
  /** The clip becomes smaller and quicker until it fits, as far as it can. `MOST_CLIP_BYTES` unless given. */
  readonly mostBytes?: number;
  /** Awaited after each frame. The count starts again when the clip turns out too large. */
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
/** A quality that takes more frames than this would not fit, and is not tried. */
const MOST_FRAMES = 1000;
/** A clip is given up once it is ahead of an even pace by this share of its bytes. The first frame needs that much. */
const HEAD_START = 0.08;
const PALETTE_SAMPLES = 16;
const SAMPLE_WIDTH = 640;

function momentsOf({ from, to }: Span, framesPerTick: number): Moment[] {
  return Array.from({ length: (to - from + 1) * framesPerTick }, (_, frame) => ({
    tick: from + Math.floor(frame / framesPerTick),
    phase: 'move',
    progress: ((frame % framesPerTick) + 1) / framesPerTick,
  }));
}

/** Ticks from all over the span, its last among them. */
async function samplesOf(poster: Poster, { from, to }: Span, { rasterize }: ClipOptions): Promise<Change[]> {
  const compositor = new Compositor(poster, rasterize, SAMPLE_WIDTH);
  const samples: Change[] = [];
  for (let sample = 1; sample <= PALETTE_SAMPLES; sample++) {
    const tick = from + Math.round(((to - from) * sample) / PALETTE_SAMPLES);
    samples.push(await compositor.changeTo({ tick, phase: 'move' }));
  }
  return samples;
}

/** The GIF file, or null as soon as it is on course to be too large. */
async function film(
  poster: Poster,
  span: Span,
  writer: GifWriter,
  { width, framesPerTick, mostBytes, rasterize, onProgress }: ClipOptions & Quality & { readonly mostBytes: number },
): Promise<Uint8Array | null> {
  const compositor = new Compositor(poster, rasterize, width);
  const moments = momentsOf(span, framesPerTick);
  const delay = Math.max(TIME.frame, TIME.shortestTick / framesPerTick);
  for (const [index, moment] of moments.entries()) {
    const done = index + 1;
    writer.add(await compositor.changeTo(moment), done === moments.length && !span.isLoop ? TIME.rest : delay);
    if (writer.size > mostBytes * (HEAD_START + done / moments.length)) return null;
    await onProgress?.(done, moments.length);
  }
  const gif = writer.finish();
  return gif.length <= mostBytes ? gif : null;
}

/** Some ticks as a GIF file, at the best quality that fits. A production level's reactors are shown within its map. */
export async function drawClip(timeline: Timeline, span: Span, options: ClipOptions): Promise<Clip> {
  const { GifWriter, paletteOf } = await import('./gif.js');
  const poster = posterOf(timeline, { tick: span.to, phase: 'move' }, { ...options, mapAlone: true });
  const palette = paletteOf(await samplesOf(poster, span, options));
  const ticks = span.to - span.from + 1;
  const qualities = QUALITIES.filter(({ framesPerTick }) => framesPerTick === 1 || ticks * framesPerTick <= MOST_FRAMES)
    .map(({ width, framesPerTick }) => ({ width: options.width ?? width, framesPerTick }))
    .filter((quality, index, all) => !options.width || quality.framesPerTick !== all[index - 1]?.framesPerTick);
  for (;;) {
    const [quality] = qualities.splice(0, 1);
    const mostBytes = qualities.length > 0 ? (options.mostBytes ?? MOST_CLIP_BYTES) : Infinity;
    const gif = await film(poster, span, new GifWriter(palette), { ...options, ...quality, mostBytes });
    if (gif) return { gif, ...quality };
  }
}
