import { noSuchName } from './level/names.js';

/** Throws a `RangeError` for a name that is none of these: misspelt, it would quietly leave the default in force. */
export function requireKnownNames(given: object, names: readonly string[]): void {
  const unknown = Object.keys(given).find((name) => !names.includes(name));
  if (unknown !== undefined) throw new RangeError(noSuchName('option', unknown, names));
}
