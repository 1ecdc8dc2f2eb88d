/** As a canvas gives them: red, green, blue and alpha for each pixel, not premultiplied, in a buffer of their own. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** Draws a whole SVG file at the size that it states, on a transparent ground. */
export type Rasterize = (svg: string) => Promise<Pixels>;
