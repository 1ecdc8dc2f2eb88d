/// <reference path="./gifenc.d.ts" />

import { concatBytes } from '@noble/hashes/utils.js';
import { GIFEncoder, nearestColorIndex, type Palette, quantize } from 'gifenc/dist/gifenc.esm.js';
import type { Repaint } from './compositor.js';

/** The index that lets the frame before show through. The colours take the others. */
const UNCHANGED = 0;
const COLOURS = 255;
/** The disposal method by which a frame stays under the next. */
const KEEP = 1;

/** The colours that best stand for those of some frames. */
export function paletteOf(samples: readonly Repaint[]): Palette {
  return quantize(concatBytes(...samples.map(({ colours }) => new Uint8Array(colours.buffer))), COLOURS);
}

/** A GIF that repeats for ever. It has one palette and no dithering, so that a frame stores only what has moved. */
export class GifWriter {
  private readonly encoder = GIFEncoder();
  private readonly indices = new Map<number, number>();
  private shown: Uint8Array | null = null;

  constructor(private readonly palette: Palette) {}

  get size(): number {
    return this.encoder.bytesView().length;
  }

  add({ width, height, places, colours }: Repaint, milliseconds: number): void {
    const isFirst = this.shown === null;
    const frame = new Uint8Array(width * height).fill(UNCHANGED);
    this.shown ??= frame.slice();
    for (let pixel = 0; pixel < places.length; pixel++) {
      const index = this.indexOf(colours[pixel]);
      if (this.shown[places[pixel]] !== index) frame[places[pixel]] = index;
      this.shown[places[pixel]] = index;
    }
    this.encoder.writeFrame(frame, width, height, {
      palette: isFirst ? [[0, 0, 0], ...this.palette] : undefined,
      delay: milliseconds,
      transparent: !isFirst,
      transparentIndex: UNCHANGED,
      dispose: KEEP,
    });
  }

  finish(): Uint8Array {
    this.encoder.finish();
    return this.encoder.bytesView().slice();
  }

  private indexOf(colour: number): number {
    let index = this.indices.get(colour);
    if (index === undefined) {
      index = 1 + nearestColorIndex(this.palette, [colour & 255, (colour >> 8) & 255, (colour >> 16) & 255]);
      this.indices.set(colour, index);
    }
    return index;
  }
}
