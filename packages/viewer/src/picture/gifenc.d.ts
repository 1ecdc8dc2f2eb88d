// gifenc comes with no types. Node cannot see the names that its main file exports, so its ES module is named instead.
declare module 'gifenc/dist/gifenc.esm.js' {
  export type Palette = number[][];

  export interface Encoder {
    writeFrame(
      indices: Uint8Array,
      width: number,
      height: number,
      options: { palette?: Palette; delay: number; transparent: boolean; transparentIndex: number; dispose: number },
    ): void;
    finish(): void;
    bytesView(): Uint8Array;
  }

  export function GIFEncoder(): Encoder;
  export function quantize(rgba: Uint8Array, colours: number): Palette;
  export function nearestColorIndex(palette: Palette, rgb: readonly number[]): number;
}
