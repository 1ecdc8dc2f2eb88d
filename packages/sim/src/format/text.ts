import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding-lite.js';
import { windows1252fromString } from '@exodus/bytes/single-byte.js';
import { chardet } from 'jschardet';

/** Those that people save in. Given more to choose from, the detector takes a lone accent for another alphabet's. */
const includeEncodings = ['ascii', 'utf-8', 'utf-16-le', 'utf-16-be', 'windows-1252'];

/** A file's bytes as text, without any byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 });
  // The detector names the wrong byte order for one export in 25. The decoder goes by the mark, or else takes Windows's.
  return legacyHookDecode(bytes, normalizeEncoding(encoding?.replace(/-[lb]e$/, '') ?? '') ?? 'utf-8');
}

/** Undoes what word processors and forums do to quotes. */
export function straightenQuotes(text: string): string {
  return text.replace(/[‘’‚‛′]/g, "'").replace(/[“”„]/g, '"');
}

/** A Greek letter whose UTF-8 bytes were once read as Windows-1252. */
const GARBLED_GREEK = /[ÎÏ][\u0081-\u00bf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]/g;

/** Turns `Î²` back into `β`. Three official levels name their molecules so. */
export function mendGreek(text: string): string {
  return text.replace(GARBLED_GREEK, (pair) => new TextDecoder().decode(windows1252fromString(pair)));
}
