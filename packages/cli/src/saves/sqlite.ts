import { realpathSync, statSync } from 'node:fs';
import type { Result } from '@waldo/sim';
import { databaseImage, type Query } from '@waldo/sim/saves';
import type { Database, SqlJsStatic } from 'sql.js';
import { causeOf } from '../status.js';

let loading: Promise<SqlJsStatic> | undefined;

function queryOf(database: Database): Query {
  return (sql, parameters = []) => database.exec(sql, [...parameters])[0]?.values ?? [];
}

/**
 * Works on a copy of a database in memory, so that its file is never changed or locked. `bytes` gives the copy as it
 * then stands. Throws the cause where the work fails.
 */
export async function withDatabase<Value>(
  file: Uint8Array,
  work: (query: Query, bytes: () => Uint8Array) => Result<Value>,
): Promise<Value> {
  const image = databaseImage(file);
  if (!image.ok) throw new Error(image.problem.message);
  loading ??= import('sql.js').then(({ default: start }) => start());
  const database = new (await loading).Database(image.value);
  let result: Result<Value>;
  try {
    result = work(queryOf(database), () => database.export());
  } catch (error) {
    throw new Error(`the save is cut short or damaged (SQLite says: ${causeOf(error)})`);
  } finally {
    database.close();
  }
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
