// Reads and writes saves, on a copy in memory. SQLite comes with each order, and is started only then.
import type { Result } from '@waldo/sim';
import { failure } from '@waldo/sim/model';
import {
  databaseImage,
  importSolutions,
  type Placement,
  type Query,
  readSave,
  type SavedSolution,
} from '@waldo/sim/saves';
import startSqlite from 'sql.js';
import { designIn } from '../../shelf/parcel.js';

export interface SaveOrder {
  readonly file: Uint8Array;
  /** SQLite's WebAssembly. */
  readonly sqlite: ArrayBuffer;
}

export interface NewSave {
  readonly bytes: Uint8Array;
  readonly placements: readonly Placement[];
}

async function withDatabase<Value>(
  { file, sqlite }: SaveOrder,
  work: (query: Query, bytes: () => Uint8Array) => Result<Value>,
): Promise<Result<Value>> {
  const image = databaseImage(file);
  if (!image.ok) return image;
  const database = new (await startSqlite({ wasmBinary: sqlite })).Database(image.value);
  try {
    const query: Query = (sql, parameters = []) => database.exec(sql, [...parameters])[0]?.values ?? [];
    return work(query, () => database.export());
  } catch (error) {
    return failure(`the save is cut short or damaged (SQLite says: ${(error as Error).message})`);
  }
}

export function readDrawings(order: SaveOrder): Promise<Result<SavedSolution[]>> {
  return withDatabase(order, (query) => readSave(query));
}

export function importInto(
  order: SaveOrder,
  chosen: readonly { readonly parcel: string; readonly researchNet: string | null }[],
  replace: boolean,
): Promise<Result<NewSave>> {
  return withDatabase(order, (query, bytes) => {
    const imports = chosen.map(({ parcel, researchNet }) => ({ design: designIn(parcel), researchNet }));
    const steps = importSolutions(query, imports, { replace, now: new Date() });
    for (;;) {
      const { done, value } = steps.next();
      if (done) return value.ok ? { ok: true, value: { bytes: bytes(), placements: value.value } } : value;
    }
  });
}
