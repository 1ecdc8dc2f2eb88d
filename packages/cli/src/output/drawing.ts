import { readFileSync, realpathSync } from 'node:fs';
import { extname } from 'node:path';
import { looksLikeExport } from '@waldo/sim/model';
import { SAVE_SIGNATURE } from '@waldo/sim/saves';
import { SIGNATURE } from '@waldo/viewer';
import { onDisk } from '../input/file-names.js';
import { statOf } from '../input/files.js';
import { UsageError } from '../status.js';
import { print } from '../terminal/terminal.js';
import { textAt, writeAtomically } from './files.js';

export type DrawingFormat = 'HTML' | 'SVG' | 'PNG' | 'GIF';

const PICTURE_ENDING = /^\.(png|jpe?g|gif|webp|pdf|mp4|webm)$/i;
const OWN_ENDINGS = /^\.(svg|html?)$/i;

/** What would be lost with the file: null for none, an empty one, or a page or picture by its text or its name. */
function contentsAtStake(path: string): string | null {
  const text = statOf(path)?.isFile() ? textAt(realpathSync(onDisk(path))) : '';
  if (text === '' || /^<(svg|!doctype html)/i.test(text ?? '')) return null;
  if (text && looksLikeExport(text)) return 'a solution';
  if (text?.startsWith(SAVE_SIGNATURE)) return 'a save';
  if (text && readFileSync(onDisk(path)).includes(SIGNATURE)) return null;
  return OWN_ENDINGS.test(extname(path)) ? null : 'something that Waldo did not draw';
}

/** Throws unless `writeDrawing` may write there. */
export function requireDrawable(out: string, format: DrawingFormat): void {
  const ending = extname(out).toUpperCase();
  if (PICTURE_ENDING.test(ending) && ending !== `.${format}`) {
    throw new UsageError(`--out ${out}: this command writes only ${format === 'HTML' ? format : 'SVG, PNG and GIF'}`);
  }
  const atStake = out === '-' ? null : contentsAtStake(out);
  if (atStake !== null) throw new UsageError(`--out ${out}: that file holds ${atStake}, which would be lost`);
}

/** Writes a page or a picture to `--out`, where `-` is standard output. It takes the place of nothing but another. */
export function writeDrawing(out: string, contents: string | Uint8Array, format: DrawingFormat): void {
  requireDrawable(out, format);
  if (out === '-' && typeof contents === 'string') print(contents.trimEnd());
  else writeAtomically(out, contents);
}
