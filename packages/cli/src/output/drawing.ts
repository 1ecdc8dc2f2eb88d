import { createHash } from 'node:crypto';
import { extname } from 'node:path';
import { SIGNATURE } from '@waldo/viewer';
import { bytesAt, writeAtomically } from '../files/write.js';
import { refuse } from '../status.js';
import { print } from '../terminal/terminal.js';

export type DrawingFormat = 'HTML' | 'SVG' | 'PNG' | 'GIF';

const PICTURE_ENDING = /^\.(png|jpe?g|gif|webp|pdf|mp4|webm)$/i;
const ROOT_TAG = /<(svg|html)\b[^>]*/;
const SEAL = / data-seal="\w+"/;

/** Gives the root element a digest of the text, which tells Waldo's own work from what anyone has made or changed. */
function sealed(text: string): string {
  return text.replace(ROOT_TAG, `$& data-seal="${createHash('sha256').update(text).digest('hex').slice(0, 16)}"`);
}

/** Whether a file is Waldo's own drawing. A PNG or GIF is signed in a comment. */
function isOwn(old: Buffer, format: DrawingFormat): boolean {
  if (format === 'PNG' || format === 'GIF') return old.includes(SIGNATURE);
  const text = old.toString();
  return SEAL.test(text) && sealed(text.replace(SEAL, '')) === text;
}

/** Throws unless `writeDrawing` may write there. */
export function requireDrawable(path: string, format: DrawingFormat): void {
  const ending = extname(path).toUpperCase();
  if (PICTURE_ENDING.test(ending) && ending !== `.${format}`) {
    refuse(`cannot write ${path}: what this command draws is ${format === 'HTML' ? format : 'SVG, PNG or GIF'}`);
  }
  const old = path === '-' ? undefined : bytesAt(path);
  if (old === null || (old?.length && !isOwn(old, format))) {
    refuse(
      `cannot write ${path}: Waldo did not draw what is there, and it would be lost. Move it, or give another name`,
    );
  }
}

/** Writes a page or a picture, where `-` is standard output. It replaces nothing but another of Waldo's. */
export function writeDrawing(path: string, drawing: string | Uint8Array, format: DrawingFormat): void {
  requireDrawable(path, format);
  const contents = typeof drawing === 'string' ? sealed(`${drawing.trimEnd()}\n`) : drawing;
  if (path === '-' && typeof contents === 'string') print(contents.trimEnd());
  else writeAtomically(path, contents);
}
