import { extname } from 'node:path';
import { bytesAt } from '../files/read.js';
import { writeAtomically } from '../files/write.js';
import { refuse } from '../status.js';
import { print } from '../terminal/terminal.js';
import { type DrawingFormat, isSealed, sealed } from './seal.js';

const PICTURE_ENDING = /^\.(png|jpe?g|gif|webp|pdf|mp4|webm)$/i;

/** Throws unless `writeDrawing` may write there. */
export function requireDrawable(path: string, format: DrawingFormat): void {
  const ending = extname(path).toUpperCase();
  if (PICTURE_ENDING.test(ending) && ending !== `.${format}`) {
    refuse(`cannot write ${path}: what this command draws is ${format === 'HTML' ? format : 'SVG, PNG or GIF'}`);
  }
  const old = path === '-' ? undefined : bytesAt(path);
  if (old === null || (old?.length && !isSealed(old, format))) {
    refuse(
      `cannot write ${path}: Waldo did not draw what is there, and it would be lost. Move it, or give another name`,
    );
  }
}

/** Writes a page or a picture, where `-` is standard output. It replaces nothing but another of Waldo's. */
export function writeDrawing(path: string, drawing: string | Uint8Array, format: DrawingFormat): void {
  requireDrawable(path, format);
  const contents = sealed(drawing, format);
  if (path === '-' && typeof contents === 'string') print(contents.trimEnd());
  else writeAtomically(path, contents);
}
