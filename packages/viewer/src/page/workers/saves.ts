// Reads and writes saves, on a copy in memory. SQLite comes with each order, and is started only then.
import type { Result } from '@waldo/sim';
import { importSolutions, type Placement, readSave, type SavedSolution, withCopy } from '@waldo/sim/saves';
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

export async function readDrawings({ file, sqlite }: SaveOrder): Promise<Result<SavedSolution[]>> {
  return withCopy(await startSqlite({ wasmBinary: sqlite }), file, (query) => readSave(query));
}

export async function importInto(
  { file, sqlite }: SaveOrder,
  chosen: readonly { readonly parcel: string; readonly researchNet: string | null }[],
  replace: boolean,
): Promise<Result<NewSave>> {
  return withCopy(await startSqlite({ wasmBinary: sqlite }), file, (query, bytes) => {
    const imports = chosen.map(({ parcel, researchNet }) => ({ design: designIn(parcel), researchNet }));
    const placed = importSolutions(query, imports, { replace, now: new Date() });
    return placed.ok ? { ok: true, value: { bytes: bytes(), placements: placed.value } } : placed;
  });
}
