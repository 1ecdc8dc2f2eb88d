const MAX_NAME_LETTERS = 60;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/** One harmless path segment on any system: `Sacré Bleu!` gives `sacré-bleu`. Two names may give the same. */
export function safeFileName(name: string): string {
  const words = name
    .normalize('NFC')
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}]+/gu) ?? ['unnamed'];
  const joined = [...words.join('-')].slice(0, MAX_NAME_LETTERS).join('').replace(/-$/, '');
  return WINDOWS_DEVICE.test(joined) ? `${joined}-level` : joined;
}
