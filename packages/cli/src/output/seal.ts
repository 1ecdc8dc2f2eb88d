// A drawing carries a digest of itself, which tells Waldo's own work from what anyone else has made or changed.

import { crc32 } from 'node:zlib';
import { hashOf } from '../files/hash.js';

export type DrawingFormat = 'HTML' | 'SVG' | 'PNG' | 'GIF';

const ROOT_TAG = /<(svg|html)\b[^>]*/;
const SEAL = / data-seal="\w+"/;

function digestOf(contents: string | Uint8Array): string {
  return hashOf(contents).slice(0, 16);
}

/** The digest is an attribute of the root element. */
function sealedText(text: string): string {
  return text.replace(ROOT_TAG, `$& data-seal="${digestOf(text)}"`);
}

function pngComment(text: string): Buffer {
  const chunk = Buffer.from(`....tEXtComment\0${text}....`);
  chunk.writeUInt32BE(chunk.length - 12);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

/** How each format holds a comment, and how many bytes close its file. */
const PICTURES = {
  PNG: { comment: pngComment, closing: 12 },
  GIF: {
    comment: (text: string): Buffer => Buffer.from([0x21, 0xfe, text.length, ...Buffer.from(text), 0]),
    closing: 1,
  },
};

/** The digest is a comment at the end. */
function sealedPicture(bytes: Uint8Array, format: keyof typeof PICTURES): Buffer {
  const { comment, closing } = PICTURES[format];
  return Buffer.concat([bytes.subarray(0, -closing), comment(digestOf(bytes)), bytes.subarray(-closing)]);
}

export function sealed(drawing: string | Uint8Array, format: DrawingFormat): string | Buffer {
  if (typeof drawing === 'string') return sealedText(`${drawing.trimEnd()}\n`);
  return sealedPicture(drawing, format === 'GIF' ? format : 'PNG');
}

/** Whether a file is just as Waldo drew it. */
export function isSealed(file: Buffer, format: DrawingFormat): boolean {
  if (format === 'HTML' || format === 'SVG') {
    const text = file.toString();
    return SEAL.test(text) && sealedText(text.replace(SEAL, '')) === text;
  }
  const { comment, closing } = PICTURES[format];
  const bare = Buffer.concat([file.subarray(0, -closing - comment(digestOf('')).length), file.subarray(-closing)]);
  return sealedPicture(bare, format).equals(file);
}
