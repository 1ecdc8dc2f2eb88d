// An address may turn up in any message, as when it was given in place of a path.
import { UsageError } from '../status.js';

const SCHEME = /\b(?:rediss?|https?):\/+/i;
/** In a message, only a space or a quotation mark tells where an address ends. */
const IN_MESSAGE = /(rediss?:\/+)(?:\\\S|[^\s"\\]){0,1000}@/gi;
const IN_ARGUMENT = /(?:rediss?:\/+|https?:\/+(?=[^/]*:))(.*@)/is;

let secrets: readonly string[] = [];

/** Notes the passwords in a command's arguments. Throws where the shell has cut one in two, as no message may show either half. */
export function guardPasswords(words: readonly string[]): void {
  const found = words.flatMap((word) => IN_ARGUMENT.exec(word)?.[1] ?? []);
  secrets = found.flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1)]);
  const isCutShort = (word: string, index: number): boolean => {
    const start = word.search(SCHEME);
    const goesOn = !word.includes('@') && words.slice(index + 1).some((later) => later.includes('@'));
    return start >= 0 && goesOn && !URL.canParse(word.slice(start));
  };
  if (words.some(isCutShort)) throw new UsageError('an address is split at a space; put the whole of it in quotes');
}

export function withoutPasswords(text: string): string {
  return secrets.reduce((rest, secret) => rest.replaceAll(secret, '***@'), text).replace(IN_MESSAGE, '$1***@');
}
