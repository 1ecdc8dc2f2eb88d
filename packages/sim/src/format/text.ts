/** What Windows-1252 has at bytes 0x80 to 0x9f. Some versions of Node decode these as Latin-1. */
const WINDOWS_1252 = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';
const SNIFFED_BYTES = 512;

/** By its byte-order mark, or else by the zero byte that goes with each ASCII character. */
function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const length = Math.min(bytes.length, SNIFFED_BYTES);
  let oddZerosOverEven = 0;
  for (let index = 0; index < length; index++) {
    if (bytes[index] === 0) oddZerosOverEven += index % 2 === 1 ? 1 : -1;
  }
  if (Math.abs(oddZerosOverEven) <= length / 4) return null;
  return oddZerosOverEven > 0 ? 'utf-16le' : 'utf-16be';
}

/** Reads a file's bytes as UTF-8, UTF-16 or Windows-1252, whichever they are, without any byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    if (marked) return new TextDecoder().decode(bytes);
    return new TextDecoder('windows-1252')
      .decode(bytes)
      .replace(/[\u0080-\u009f]/g, (character) => WINDOWS_1252[character.charCodeAt(0) - 0x80]);
  }
}

/** Undoes what word processors and forums do to quotes. */
export function straightenQuotes(text: string): string {
  return text.replace(/[‘’‚‛′]/g, "'").replace(/[“”„]/g, '"');
}
