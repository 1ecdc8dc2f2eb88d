// Jobs carry levels and solutions as text, so that any pool can take them.

import { type Level, type Molecule, parseLevel, type Result } from '@waldo/sim';
import { parseMolecule } from '@waldo/sim/model';
import { cached } from './hash.js';

const MOST_LEVELS = 500;
const levels = new Map<string, Level>();

/** For text that a search wrote itself, where a refusal is a fault of ours. */
export function loaded<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(`a job does not load: ${result.problem.message}`);
  return result.value;
}

export function moleculeFrom(code: string): Molecule {
  return loaded(parseMolecule(code));
}

export function levelOf({ level: code }: { readonly level: string }): Level {
  if (levels.size > MOST_LEVELS) levels.clear();
  return cached(levels, code, () => loaded(parseLevel(code)));
}
