// Saves what is on show as pictures, one for each side.

import type { Profile } from '@waldo/sim/profile';
import { safeFileName } from '@waldo/sim/text';
import { drawPoster } from '../../art/poster.js';
import { chooseSpan, drawClip, drawStill, type Rasterize } from '../../picture/index.js';
import { isBlank } from '../../replay/blank.js';
import { notify } from './notice.js';
import { moment, when } from './player.js';
import { download } from './sharing.js';
import { focusOf, show } from './sight.js';

const rasterize: Rasterize = async (svg) => {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('this browser has no canvas');
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, image.width, image.height);
};

/** Of the pictures that are being drawn. */
let drawing: AbortController | undefined;

/** A picture states the verdict, so it waits for that. `heatOf` gives a side's profile, for a heat map. */
export function savePictures(format: 'svg' | 'png' | 'gif', heatOf?: (side: number) => Profile | undefined): void {
  const [{ tick, phase }, { timelines }] = [moment.value, show.value];
  const sides = timelines.map((timeline, side) => ({ timeline, focus: focusOf(side), profile: heatOf?.(side) }));
  drawing?.abort();
  const stop = new AbortController();
  drawing = stop;
  const onProgress = (done: number, frames: number): void => {
    stop.signal.throwIfAborted();
    notify(`Drawing frame ${done} of ${frames}…`, 'lasting', { label: 'Cancel', act: () => stop.abort() });
  };
  const draw = async ({ timeline, focus, profile }: (typeof sides)[number]): Promise<string | Uint8Array> => {
    const options = { rasterize, focus, profile };
    if (format === 'svg') return drawPoster(timeline, { tick, phase }, focus, profile);
    if (format === 'png') return drawStill(timeline, { tick, phase }, options);
    if (isBlank(timeline.design)) throw new Error('a clip needs a solution');
    return (await drawClip(timeline, chooseSpan(timeline, focus), { ...options, onProgress })).gif;
  };
  const drawAll = async (): Promise<void> => {
    for (const [index, side] of sides.entries()) {
      const name = `${safeFileName(side.timeline.design.level.name)}-${format === 'gif' ? 'clip' : `tick-${tick}`}${sides.length > 1 ? ['-left', '-right'][index] : ''}.${format}`;
      download(name, await draw(side));
      notify(`Downloading ${name}.`);
    }
  };
  when({
    ready: () => timelines.every((timeline) => timeline.survey()),
    fulfil: () =>
      void drawAll().catch(({ message }: Error) => {
        if (!stop.signal.aborted) notify(`Cannot draw that: ${message}.`, 'problem');
      }),
  });
}
