import { decode } from 'fast-png';
import { GifReader } from 'omggif';
import { describe, expect, it } from 'vitest';
import { describeWithData, recordDesign, records } from '../../../test/support/shared-data.js';
import { rasterize } from '../../cli/src/output/rasterize.js';
import { research } from '../../sim/test/support/build.js';
import { label } from '../src/art/markup.js';
import { FONT } from '../src/art/palette.js';
import { posterOf } from '../src/art/poster.js';
import { chooseSpan, drawClip, drawStill, MOST_CLIP_BYTES } from '../src/index.js';
import { crashing, example, examplePaths, PRODUCTION, RESEARCH, shuttle, timelineOf } from './support.js';

const SMALL = { rasterize, focus: null, width: 400 };

/** Each frame as a viewer shows it, by a decoder that shares no code with the encoder. */
function framesOf(gif: Uint8Array) {
  const reader = new GifReader(gif);
  const screen = new Uint8Array(reader.width * reader.height * 4);
  return Array.from({ length: reader.numFrames() }, (_, index) => {
    reader.decodeAndBlitFrameRGBA(index, screen);
    return { data: screen.slice(), milliseconds: reader.frameInfo(index).delay * 10 };
  });
}

/** How many opaque pixels of `expected` have a plainly different colour. */
function wrongPixels(actual, expected): number {
  let wrong = 0;
  for (let at = 0; at < expected.length; at += 4) {
    if (expected[at + 3] === 255 && [0, 1, 2].some((step) => Math.abs(actual[at + step] - expected[at + step]) > 48))
      wrong++;
  }
  return wrong;
}

const reactorsAt = (timeline, tick) => timeline.view(tick).buildings.map(({ reactor }) => reactor);
const countsAt = (timeline, tick) =>
  timeline.view(tick).buildings.flatMap(({ quotas }) => quotas.map(({ count }) => count));

describe('the ticks of a clip', () => {
  it('are one period, after the start-up', () => {
    const { from, to, isLoop } = chooseSpan(timelineOf(shuttle(10)), null);
    expect([to - from + 1, isLoop]).toEqual([12, true]);
  });

  it.each([RESEARCH, PRODUCTION, 'nearly-gold/115-1-14.txt'])(
    'end as they begin, with every product made: %s',
    (path) => {
      const timeline = timelineOf(example(path));
      const { from, to } = chooseSpan(timeline, null);
      expect(reactorsAt(timeline, to)).toEqual(reactorsAt(timeline, from - 1));
      const [before, after, atLast] = [from - 1, to, timeline.lastTick].map((tick) => countsAt(timeline, tick));
      expect(after.map((count, index) => count > before[index])).toEqual(atLast.map((count) => count > 0));
    },
  );

  it('are the loop of the reactor in focus', () => {
    const timeline = timelineOf(example(PRODUCTION));
    const focus = timeline.reactorIndex(3);
    const { from, to, isLoop } = chooseSpan(timeline, focus);
    expect([isLoop, reactorsAt(timeline, to)[focus]]).toEqual([true, reactorsAt(timeline, from - 1)[focus]]);
  });

  it('lead up to a failure', () => {
    const timeline = timelineOf(crashing());
    expect(chooseSpan(timeline, null)).toEqual({ from: 1, to: timeline.lastTick });
  });

  it('are the start of a run that makes one product, or comes to a standstill', () => {
    const once = timelineOf(shuttle(1));
    expect(chooseSpan(once, null)).toEqual({ from: 1, to: once.lastTick });
    const stuck = timelineOf(research({ alpha: 'H', red: '0,1→ . sync' }));
    expect(chooseSpan(stuck, null)).toEqual({ from: 1, to: 150 });
  });

  it('lie within the run, in every example', () => {
    for (const path of examplePaths()) {
      const timeline = timelineOf(example(path));
      const { from, to } = chooseSpan(timeline, null);
      expect(from >= 1 && from <= to && to <= timeline.lastTick, path).toBe(true);
    }
  });
});

describe('a clip', () => {
  it.each([
    ['a reactor', () => example(RESEARCH), 13],
    ['a map', () => example(PRODUCTION), 45],
    ['a crash', crashing, null],
  ])('of %s shows in each frame what the whole SVG of that moment does', async (_, design, tick) => {
    const timeline = timelineOf(design());
    const to = tick ?? timeline.lastTick;
    const { gif, framesPerTick } = await drawClip(timeline, { from: to - 1, to }, SMALL);
    const frames = framesOf(gif);
    expect(frames.map(({ milliseconds }) => milliseconds)).toEqual([...Array(9).fill(40), 2000]);
    const poster = posterOf(timeline, { tick: to, phase: 'move' }, { focus: null, mapAlone: true });
    for (const index of [0, 2, 4, 9]) {
      const progress = ((index % framesPerTick) + 1) / framesPerTick;
      const moment = { tick: to - 1 + Math.floor(index / framesPerTick), phase: 'move', progress };
      const { data } = await rasterize(poster.file(poster.layers(moment), SMALL.width));
      expect(wrongPixels(frames[index].data, data), `frame ${index}`).toBeLessThan(10);
    }
    expect(wrongPixels(frames[0].data, frames[2].data)).toBeGreaterThan(50);
  });

  it('of a loop repeats for ever, without a rest', async () => {
    const { gif } = await drawClip(timelineOf(shuttle(10)), { from: 3, to: 3, isLoop: true }, SMALL);
    expect([new GifReader(gif).loopCount(), framesOf(gif).at(-1).milliseconds]).toEqual([0, 40]);
  });

  it.each([2, 25])('of %i ticks gives up frames to fit its bytes', async (to) => {
    const timeline = timelineOf(example(RESEARCH));
    const options = { ...SMALL, width: 200 };
    const best = await drawClip(timeline, { from: 1, to }, options);
    const { gif, framesPerTick } = await drawClip(
      timeline,
      { from: 1, to },
      { ...options, mostBytes: best.gif.length - 1 },
    );
    expect(gif.length).toBeLessThan(best.gif.length);
    expect([best.framesPerTick, framesPerTick, framesOf(gif).length]).toEqual([5, 4, to * 4]);
  });

  it('is cancelled by its listener', async () => {
    const onProgress = () => Promise.reject(new Error('cancelled'));
    await expect(drawClip(timelineOf(shuttle(10)), { from: 1, to: 2 }, { ...SMALL, onProgress })).rejects.toThrow(
      'cancelled',
    );
  });
});

describe('a still', () => {
  it('is a PNG of the given width, with round corners', async () => {
    const { width, data } = decode(await drawStill(timelineOf(shuttle(10)), { tick: 3, phase: 'red' }, SMALL));
    expect([width, data[3], ...data.slice(4 * 200, 4 * 201)]).toEqual([400, 0, 0x0d, 0x12, 0x1b, 255]);
  });

  it.each([false, true])('has a shape of its own for each letter that drawings use (bold: %s)', async (bold) => {
    // The last two are a blank, and the box that stands for a letter which the font lacks.
    const letters = [...'AαβψωΔΘΣΩ−·…₂éЖ \ue000'];
    const shapes = letters.map(async (letter) => {
      const { text } = label(letter, 15, 15, { size: 20, fill: '#fff', bold });
      const file = `<svg xmlns="http://www.w3.org/2000/svg" width="30" height="30" font-family="${FONT}">${text}</svg>`;
      return (await rasterize(file)).data.join();
    });
    expect(new Set(await Promise.all(shapes)).size).toBe(letters.length);
  });
});

describeWithData('the longest research record', () => {
  it('makes a clip that is small enough to post', async () => {
    const [longest] = records()
      .filter(({ level }) => level.kind === 'research')
      .sort((a, b) => b.score.cycles - a.score.cycles);
    const timeline = timelineOf(recordDesign(longest));
    const { gif } = await drawClip(timeline, chooseSpan(timeline, null), { rasterize, focus: null });
    expect(gif.length).toBeLessThanOrEqual(MOST_CLIP_BYTES);
  });
});
