import { INK } from '../art/palette.js';
import type { Poster } from '../art/poster.js';
import type { Moment } from '../replay/frame.js';
import type { Rasterize } from './pixels.js';

/** The pixels that may differ from the frame before. A colour has red in its low byte, and is opaque. */
export interface Repaint {
  readonly width: number;
  readonly height: number;
  readonly places: Uint32Array;
  readonly colours: Uint32Array;
}

const [GROUND_RED, GROUND_GREEN, GROUND_BLUE] = [1, 3, 5].map((at) => Number.parseInt(INK.page.slice(at, at + 2), 16));

function blended(layers: readonly Int32Array[], place: number): number {
  let [red, green, blue] = [GROUND_RED, GROUND_GREEN, GROUND_BLUE];
  for (const layer of layers) {
    const colour = layer[place];
    const alpha = (colour >>> 24) / 255;
    red += ((colour & 255) - red) * alpha;
    green += (((colour >> 8) & 255) - green) * alpha;
    blue += (((colour >> 16) & 255) - blue) * alpha;
  }
  return Math.round(red) | (Math.round(green) << 8) | (Math.round(blue) << 16) | (255 << 24);
}

/** Lists the places where a layer's pixels differ. */
function markDifferences(old: Int32Array, fresh: Int32Array, places: number[]): void {
  for (let place = 0; place < fresh.length; place++) if (old[place] !== fresh[place]) places.push(place);
}

/** Draws a poster moment after moment. Rasterizing is slow, so only the layers that have changed are drawn again. */
export class Compositor {
  private readonly texts: string[] = [];
  private readonly layers: Int32Array[] = [];
  private size: { readonly width: number; readonly height: number } = { width: 0, height: 0 };

  constructor(
    private readonly poster: Poster,
    private readonly rasterize: Rasterize,
    private readonly width: number,
  ) {}

  /** The first change covers every pixel. */
  async changeTo(moment: Moment): Promise<Repaint> {
    const isFirst = this.layers.length === 0;
    const changed: number[] = [];
    for (const [index, layer] of this.poster.layers(moment).entries()) {
      if (layer.text === this.texts[index]) continue;
      const { width, height, data } = await this.rasterize(this.poster.file([layer], this.width));
      const pixels = new Int32Array(data.buffer, data.byteOffset, width * height);
      if (!isFirst) markDifferences(this.layers[index], pixels, changed);
      this.texts[index] = layer.text;
      this.layers[index] = pixels;
      this.size = { width, height };
    }
    const places = isFirst ? new Uint32Array(this.layers[0].length).map((_, place) => place) : new Uint32Array(changed);
    return { ...this.size, places, colours: places.map((place) => blended(this.layers, place)) };
  }
}
