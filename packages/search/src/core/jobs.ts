// Jobs carry levels and solutions as text, so that any pool can take them.
import { type Level, type Molecule, parseLevel, type Result } from '@waldo/sim';
import { parseMolecule } from '@waldo/sim/model';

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
  const level = levels.get(code) ?? loaded(parseLevel(code));
  levels.set(code, level);
  return level;
}
