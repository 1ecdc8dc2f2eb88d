// A save is an SQLite database. The caller brings SQLite; this is what makes a stranger's file safe to query.

import { excerpt, refuse } from '../format/refusal.js';
import { LIMITS } from '../limits.js';
import { failure, type Result } from '../model/result.js';

export type SqlValue = string | number | Uint8Array | null;

/** Runs one statement on an open save, and gives its rows. It throws what SQLite throws. */
export type Query = (sql: string, parameters?: readonly SqlValue[]) => SqlValue[][];

/** The columns of each table that is read or written. */
export const COLUMNS = {
  Level: ['id', 'passed', 'mastered', 'cycles', 'symbols', 'reactors', 'best_cycles', 'best_symbols', 'best_reactors'],
  Component: ['rowid', 'level_id', 'type', 'x', 'y', 'name', 'active_layers', 'visible_layers', 'locked_layers'],
  Member: ['rowid', 'component_id', 'type', 'arrow_dir', 'choice', 'layer', 'x', 'y', 'element_type', 'element'],
  Pipe: ['component_id', 'output_id', 'x', 'y'],
  Annotation: ['component_id', 'output_id', 'expanded', 'x', 'y', 'annotation'],
  ResearchNet: ['level_id', 'when_created', 'definition'],
  Undo: ['level_id', 'id', 'log'],
  UndoPtr: ['level_id', 'ptr'],
} as const;
export type Table = keyof typeof COLUMNS;
const TABLES = Object.keys(COLUMNS) as Table[];

const SAVE_SIGNATURE = 'SQLite format 3';
const HEADER = { size: 100, pageSize: 16, pageCount: 28 } as const;
/** The header writes the largest page size as 1. */
const LARGEST_PAGE = 65_536;

/** Whether a file that starts with these bytes is an SQLite database, as saves are. */
export function isDatabase(bytes: Uint8Array): boolean {
  return [...`${SAVE_SIGNATURE}\0`].every((character, index) => bytes[index] === character.charCodeAt(0));
}

/** A copy of a save's bytes for SQLite to open. The game leaves the header's page count wrong, so it is cleared. */
function databaseImage(bytes: Uint8Array): Result<Uint8Array> {
  if (bytes.length === 0) return failure('it is empty');
  if (bytes.length > LIMITS.fileSize) return failure(`it is over the limit of ${LIMITS.fileSize / 2 ** 20} MiB`);
  if (!isDatabase(bytes)) return failure('it is not a SpaceChem save, which is an SQLite database');
  const written = (bytes[HEADER.pageSize] << 8) | bytes[HEADER.pageSize + 1];
  if (bytes.length < HEADER.size || bytes.length % (written === 1 ? LARGEST_PAGE : written) !== 0) {
    return failure('the save is cut short or damaged: it ends within a page');
  }
  return { ok: true, value: new Uint8Array(bytes).fill(0, HEADER.pageCount, HEADER.pageCount + 4) };
}

/** As much of sql.js as is used. */
interface Sqlite {
  readonly Database: new (
    bytes: Uint8Array,
  ) => { exec(sql: string, parameters: SqlValue[]): { values: SqlValue[][] }[]; export(): Uint8Array; close(): void };
}

/** Works on a copy of a database in memory, so its file is never changed or locked. `bytes` gives the copy as it stands. */
export function withCopy<Value>(
  { Database }: Sqlite,
  file: Uint8Array,
  work: (query: Query, bytes: () => Uint8Array) => Result<Value>,
): Result<Value> {
  const image = databaseImage(file);
  if (!image.ok) return image;
  const database = new Database(image.value);
  const query: Query = (sql, parameters = []) => database.exec(sql, [...parameters])[0]?.values ?? [];
  try {
    return work(query, () => database.export());
  } catch (error) {
    return failure(`the save is cut short or damaged (SQLite says: ${(error as Error).message ?? error})`);
  } finally {
    database.close();
  }
}

/** Refuses a view, a virtual table or a computed column in the table's place: reading one runs the file's own SQL. */
export function requireTable(query: Query, table: string, columns: readonly string[]): void {
  const [[type] = []] = query("SELECT type FROM sqlite_master WHERE name = ? AND type = 'table' AND rootpage > 0", [
    table,
  ]);
  if (type === undefined) refuse(`it is an SQLite database, but not a SpaceChem save: it has no table ${table}`);
  const found = query(`PRAGMA table_xinfo(${table})`).map(([, name, , , , , hidden]) => ({ name, hidden }));
  const missing = columns.find((column) => !found.some(({ name }) => name === column));
  if (missing) refuse(`it is not a SpaceChem save: its table ${table} has no column ${missing}`);
  if (found.some(({ hidden }) => hidden !== 0)) refuse(`its table ${table} has a computed column, as no save does`);
}

/** Refuses what is not a whole save. */
export function requireSave(query: Query): void {
  query('PRAGMA trusted_schema = OFF');
  query('PRAGMA ignore_check_constraints = ON');
  for (const table of TABLES) requireTable(query, table, COLUMNS[table]);
  for (const table of TABLES) {
    const [[verdict]] = query(`PRAGMA quick_check(${table})`);
    if (verdict !== 'ok') refuse(`the save is cut short or damaged: its table ${table} is not whole`);
  }
}

/** Refuses a save in which writing a row would run the file's own SQL: a trigger, a default, or an index's formula. */
export function requireWritable(query: Query): void {
  const [[trigger] = []] = query("SELECT name FROM sqlite_master WHERE type = 'trigger' COLLATE NOCASE");
  if (trigger !== undefined)
    refuse(`it holds the trigger ${excerpt(String(trigger))}, and Waldo runs no SQL from a save`);
  for (const table of TABLES) {
    if (query(`PRAGMA table_xinfo(${table})`).length > COLUMNS[table].length) {
      refuse(`its table ${table} has columns that Waldo does not know how to fill`);
    }
    const [[index] = []] = query(
      `SELECT list.name FROM pragma_index_list(?) list, pragma_index_xinfo(list.name) part
       WHERE list.partial OR part.cid = -2`,
      [table],
    );
    if (index !== undefined)
      refuse(`its index ${excerpt(String(index))} has a formula, and Waldo runs no SQL from a save`);
  }
}
