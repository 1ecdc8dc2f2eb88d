import { type Level, parseLevel, type Result } from '@waldo/sim';
import { decodeLevelCode, levelFromJson } from '@waldo/sim/model';
import { UsageError } from '../status.js';

/** A level that is known by name and not yet loaded. */
export interface LevelEntry {
  readonly name: string;
  /** Its ResearchNet id, such as `1-8-2`. */
  readonly id: string | null;
  /** The file that holds it. */
  readonly origin: string;
  readonly code: () => string;
}

function must<T>(result: Result<T>, place: string): T {
  if (!result.ok) throw new UsageError(`${place}: ${result.problem.message}`);
  return result.value;
}

/** Throws where the code is too broken to have a name. */
export function levelEntry(code: string, origin: string, place = origin): LevelEntry {
  return { name: must(decodeLevelCode(code), place).name, id: null, origin, code: () => code };
}

const CACHED_LEVELS = 512;
const cache = new Map<string, Result<Level>>();

/** `parseLevel`, remembered: one code gives one `Level` object. */
export function levelFromCode(code: string): Result<Level> {
  const level = cache.get(code) ?? parseLevel(code);
  if (cache.size >= CACHED_LEVELS && !cache.has(code)) cache.clear();
  cache.set(code, level);
  return level;
}

export function loadLevel(entry: LevelEntry): Level {
  return must(levelFromCode(entry.code()), entry.origin);
}

/** As the game would load it: a misspelt key is passed over even in plain JSON. */
export function loadWithStrayKeys(entry: LevelEntry): Level {
  const decoded = decodeLevelCode(entry.code());
  return must(decoded.ok ? levelFromJson(decoded.value.json) : decoded, entry.origin);
}

/** Tells apart the levels that share a name: `Pyridine (2-8-3)`. */
export function levelTitle({ name, id }: Pick<LevelEntry, 'name' | 'id'>): string {
  return id === null ? name : `${name} (${id})`;
}
