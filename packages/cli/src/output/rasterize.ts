import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Pixels, Rasterize } from '@waldo/viewer';
import { causeOf, UsageError } from '../status.js';

/** Arimo has Arial's widths, and Greek and Cyrillic letters. The machine's own fonts are never used. */
const FONTS = ['400Regular/Arimo_400Regular.ttf', '700Bold/Arimo_700Bold.ttf'];

function packaged(file: string): Uint8Array {
  return readFileSync(createRequire(import.meta.url).resolve(file));
}

/** resvg gives each colour multiplied by its alpha. */
function unmultiply(data: Uint8Array): Uint8Array {
  const words = new Int32Array(data.buffer, data.byteOffset, data.length / 4);
  for (let pixel = 0; pixel < words.length; pixel++) {
    const alpha = words[pixel] >>> 24;
    if (alpha === 0 || alpha === 255) continue;
    for (let byte = 4 * pixel; byte < 4 * pixel + 3; byte++) data[byte] = Math.round((data[byte] * 255) / alpha);
  }
  return data;
}

async function load(): Promise<(svg: string) => Pixels> {
  const { initWasm, Resvg } = await import('@resvg/resvg-wasm');
  await initWasm(packaged('@resvg/resvg-wasm/index_bg.wasm')).catch((error: unknown) => {
    throw new UsageError(`PNG and GIF need WebAssembly, which did not start (${causeOf(error)}); SVG does not`);
  });
  const fontBuffers = FONTS.map((font) => packaged(`@expo-google-fonts/arimo/${font}`));
  return (svg) => {
    const drawing = new Resvg(svg, { font: { fontBuffers, sansSerifFamily: 'Arimo' } });
    const image = drawing.render();
    const pixels = { width: image.width, height: image.height, data: unmultiply(image.pixels) };
    image.free();
    drawing.free();
    return pixels;
  };
}

let loading: ReturnType<typeof load> | undefined;

export const rasterize: Rasterize = async (svg) => {
  loading ??= load();
  return (await loading)(svg);
};
