import { realpathSync, statSync } from 'node:fs';
import type { Result } from '@waldo/sim';
import { type Query, withCopy } from '@waldo/sim/saves';
import type { SqlJsStatic } from 'sql.js';

let loading: Promise<SqlJsStatic> | undefined;

/** See `withCopy`. This throws the cause where the work fails. */
export async function withDatabase<Value>(
  file: Uint8Array,
  work: (query: Query, bytes: () => Uint8Array) => Result<Value>,
): Promise<Value> {
  loading ??= import('sql.js').then(({ default: start }) => start());
  const result = withCopy(await loading, file, work);
  if (!result.ok) throw new Error(result.problem.message);
  return result.value;
}

/** Throws where a program is, or was, in the middle of changing the database: its file alone is then not the whole. */
export function requireSettled(path: string): void {
  // SQLite keeps a journal beside the file itself, and before version 3.10 beside the link that it was opened by.
  const places = statSync(path).isFile() ? [path, realpathSync(path)] : [];
  const journals = places.flatMap((place) => [`${place}-journal`, `${place}-wal`]);
  const journal = journals.find((each) => statSync(each, { throwIfNoEntry: false })?.size);
  if (journal === undefined) return;
  throw new Error(
    `it is locked: ${journal} shows a change under way. Close the game, or if it crashed, start and close it once`,
  );
}
