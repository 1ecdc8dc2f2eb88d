import { realpathSync } from 'node:fs';
import { extname } from 'node:path';
import { looksLikeExport } from '@waldo/sim/model';
import { SAVE_SIGNATURE } from '@waldo/sim/saves';
import { onDisk } from '../input/file-names.js';
import { statOf } from '../input/files.js';
import { UsageError } from '../status.js';
import { print } from '../terminal/terminal.js';
import { textAt, writeAtomically } from './files.js';

const OTHER_PICTURES = /^\.(png|jpe?g|gif|webp|pdf)$/i;
const OWN_ENDINGS = /^\.(svg|html?)$/i;

/** What would be lost with the file: null for none, an empty one, or a page or picture by its text or its name. */
function contentsAtStake(path: string): string | null {
  const text = statOf(path)?.isFile() ? textAt(realpathSync(onDisk(path))) : '';
  if (text === '' || /^<(svg|!doctype html)/i.test(text ?? '')) return null;
  if (text && looksLikeExport(text)) return 'a solution';
  if (text?.startsWith(SAVE_SIGNATURE)) return 'a save';
  return OWN_ENDINGS.test(extname(path)) ? null : 'something other than a drawing';
}

/** Writes a page or a picture to `--out`, where `-` is standard output. It takes the place of nothing but another. */
export function writeDrawing(out: string, text: string, format: 'HTML' | 'SVG'): void {
  if (OTHER_PICTURES.test(extname(out))) throw new UsageError(`--out ${out}: this command writes only ${format}`);
  const atStake = out === '-' ? null : contentsAtStake(out);
  if (atStake !== null) throw new UsageError(`--out ${out}: that file holds ${atStake}, which would be lost`);
  if (out === '-') print(text.trimEnd());
  else writeAtomically(out, text);
}
