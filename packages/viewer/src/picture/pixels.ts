/** As a canvas gives them: red, green, blue and alpha for each pixel, not premultiplied, in a buffer of their own. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** Draws a whole SVG file at the size that it states, on a transparent ground. */
export type Rasterize = (svg: string) => Promise<Pixels>;

/** Every PNG and GIF holds this text, by which it is told from a user's own pictures. */
export const SIGNATURE = 'Drawn by Waldo for SpaceChem';
