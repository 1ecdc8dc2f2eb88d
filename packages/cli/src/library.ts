// The entry `spacechem-waldo/node`: finding levels as the command does, for a script.

import { type Design, type Level, parseSolutions, type Result } from '@waldo/sim';
import { failure, requireKnownNames } from '@waldo/sim/model';
import { loadExports } from './input/load-exports.js';
import type { ExportText } from './input/paths.js';
import { loadLevel } from './levels/entry.js';
import { LevelLibrary } from './levels/library.js';
import { solutionsIn } from './saves/profiles.js';
import { causeOf, UsageError } from './status.js';

export interface LookupOptions {
  /** Places to look first, as with `--levels`. */
  readonly levels?: readonly string[];
}

function lookUp<Value>(options: LookupOptions, work: (library: LevelLibrary) => Result<Value>): Result<Value> {
  requireKnownNames(options, ['levels']);
  const { levels } = options;
  if (levels !== undefined && !Array.isArray(levels)) throw new TypeError('levels must be a list of paths');
  try {
    return work(new LevelLibrary({ levels }));
  } catch (error) {
    if (error instanceof UsageError) return failure(error.message);
    throw error;
  }
}

function designsIn(source: ExportText, library: LevelLibrary): Result<Design>[] {
  return loadExports(source, library).map(({ fits }) => (fits.ok ? { ok: true, value: fits.value[0].design } : fits));
}

/** The level with this name or ResearchNet id, or in this file. */
export function findLevel(name: string, options: LookupOptions = {}): Result<Level> {
  return lookUp(options, (library) => ({ ok: true, value: loadLevel(library.resolve(name)) }));
}

/** Parses one export, finds its level, and validates it. */
export function loadDesign(text: string, options: LookupOptions = {}): Result<Design> {
  const count = parseSolutions(text).length;
  if (count !== 1) return failure(`expected one export, found ${count}`);
  return lookUp(options, (library) => designsIn({ file: '-', folder: null, text, firstLine: 1 }, library)[0]);
}

/** The design of each level that has a drawing in a save. */
export async function loadSave(bytes: Uint8Array, options: LookupOptions = {}): Promise<Result<Result<Design>[]>> {
  const saved = await solutionsIn(bytes, null).catch((error) => failure(causeOf(error)));
  if (!Array.isArray(saved)) return saved;
  const sources = saved.flatMap(({ text, ...slot }) =>
    slot.onlyOpened ? [] : { file: 'the save', folder: null, text, firstLine: 1, saved: slot },
  );
  return lookUp(options, (library) => ({ ok: true, value: sources.flatMap((source) => designsIn(source, library)) }));
}
