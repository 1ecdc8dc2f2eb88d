import { type PosterOptions, posterOf } from '../art/poster.js';
import type { Moment } from '../replay/frame.js';
import type { Timeline } from '../replay/timeline.js';
import type { Rasterize } from './pixels.js';

export interface PictureOptions extends Pick<PosterOptions, 'focus' | 'profile'> {
  readonly rasterize: Rasterize;
  /** In pixels. */
  readonly width?: number;
}

/** One moment, as a PNG file. */
export async function drawStill(timeline: Timeline, moment: Moment, options: PictureOptions): Promise<Uint8Array> {
  const { encode } = await import('fast-png');
  const poster = posterOf(timeline, moment, options);
  const { width, height, data } = await options.rasterize(poster.file(poster.layers(moment), options.width));
  return encode({ width, height, data }, { zlib: { level: 9 } });
}
