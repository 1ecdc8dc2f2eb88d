import { gunzipSync } from 'node:zlib';
import { type Level, parseLevel, type Result } from '@waldo/sim';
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

/** Every official level unpacks to less. A larger one takes the slow way. */
const QUICK_LOOK_BYTES = 64 * 1024;

/** The name in a well-formed level code, for a fraction of the cost of loading the level. */
function quickName(code: string): string | null {
  try {
    const { name } = JSON.parse(
      gunzipSync(Buffer.from(code, 'base64'), { maxOutputLength: QUICK_LOOK_BYTES }).toString(),
    );
    return typeof name === 'string' ? name : null;
  } catch {
    return null;
  }
}

function levelOrThrow(code: string, place: string): Level {
  const level = levelFromCode(code);
  if (!level.ok) throw new UsageError(`${place}: ${level.problem.message}`);
  return level.value;
}

/** Throws where the code is too broken to have a name. */
export function levelEntry(code: string, origin: string, place = origin): LevelEntry {
  return { name: quickName(code) ?? levelOrThrow(code, place).name, id: null, origin, code: () => code };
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
  return levelOrThrow(entry.code(), entry.origin);
}

/** Tells apart the levels that share a name: `Pyridine (2-8-3)`. */
export function levelTitle({ name, id }: Pick<LevelEntry, 'name' | 'id'>): string {
  return id === null ? name : `${name} (${id})`;
}
