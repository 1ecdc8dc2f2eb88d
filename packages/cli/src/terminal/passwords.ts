// An address may turn up in any message, as when it was given in place of a path.
import { existsSync } from 'node:fs';
import { UsageError } from '../status.js';

const SCHEME = /\b(?:rediss?|https?):\/+/i;
/** In a message, only a space or a quotation mark tells where an address ends. */
const IN_MESSAGE = /(rediss?:\/+)(?:\\\S|[^\s"\\]){0,1000}@/gi;
/** A login follows a scheme, or opens an address that has none. */
const IN_ARGUMENT = /(?:rediss?:\/+|[a-z]{2}:\/+(?=[^/]*:)|^(?:--[\w-]+=)?(?=[^\s/\\:]*:[^\s/\\]))(.*@)/is;

let secrets: readonly string[] = [];

/** Whether a word starts an address whose login ends in a later word, which is no file and no option's value. */
function isCutShort(word: string, index: number, words: readonly string[]): boolean {
  const start = word.search(SCHEME);
  const end = words.findIndex((later, place) => place > index && later.includes('@') && !SCHEME.test(later));
  if (start < 0 || end < 0) return false;
  if (!word.includes('@') && !URL.canParse(word.slice(start))) return true;
  return !existsSync(words[end]) && !words.slice(index + 1, end + 1).some((later) => later.startsWith('-'));
}

/** Notes the passwords in a command's arguments. Throws where the shell has cut one in two, as no message may show either half. */
export function guardPasswords(words: readonly string[]): void {
  const found = words.flatMap((word) => IN_ARGUMENT.exec(word)?.[1] ?? []);
  secrets = found.flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1)]);
  if (words.some(isCutShort)) throw new UsageError('an address is split at a space; put the whole of it in quotes');
}

export function withoutPasswords(text: string): string {
  return secrets.reduce((rest, secret) => rest.replaceAll(secret, '***@'), text).replace(IN_MESSAGE, '$1***@');
}
