// From designs to a save's rows.
import { writeLevel } from '../format/level-code.js';
import { componentLines } from '../format/write-solution.js';
import { levelKey } from '../level/identity.js';
import { parseLevel } from '../level/parse-level.js';
import type { Design } from '../model/design.js';
import type { Level } from '../model/level.js';
import type { Score } from '../model/score.js';
import type { Component } from '../model/solution.js';
import { exportDesign } from '../validate/export-design.js';
import { COLUMNS, type Query, type SqlValue, type Table } from './database.js';
import { officialId } from './level-ids.js';
import { EXTRA_MARK, groupRows } from './read.js';

const NO_BEST = 2 ** 31 - 1;
/** A new component's active, visible and locked layers. */
const LAYERS = [200, 255, 0];
/** A custom level's id counts .NET's ticks, of 100 ns since the year 1. */
const TICKS = { perMillisecond: 10_000n, before1970: 621_355_968_000_000_000n };
const NOTE = /^(\d+),(\w+),(-?\d+),(-?\d+),'(.*)'$/s;

function insert(query: Query, table: Table, row: readonly SqlValue[]): void {
  query(`INSERT OR ABORT INTO ${table} (${COLUMNS[table]}) VALUES (${row.map(() => '?')})`, row);
}

/** At most one for each output. */
function noteRows(annotations: readonly string[]): SqlValue[][] {
  const rows = annotations.flatMap((annotation): [number, SqlValue[]][] => {
    const [, output, expanded, x, y, text] = NOTE.exec(annotation) ?? [];
    if (text === undefined) return [];
    const note = text.replaceAll('\\n', '\n').replaceAll('\\r', '\r').replaceAll("''", "'");
    return [[Number(output), [Number(output), Number(/^(1|true)$/i.test(expanded)), Number(x), Number(y), note]]];
  });
  return [...new Map(rows).values()];
}

/** An export's lines hold the rows' very values, in the order that the game needs. */
function insertComponent(query: Query, id: string, component: Component): void {
  insert(query, 'Component', [null, id, component.type, component.x, component.y, null, ...LAYERS]);
  const [[rowid]] = query('SELECT last_insert_rowid()');
  for (const line of componentLines({ ...component, annotations: [] })) {
    const [keyword, ...fields] = line.replaceAll("'", '').split(/[:,]/);
    if (keyword === 'MEMBER') insert(query, 'Member', [null, rowid, fields[0], ...fields.slice(1).map(Number)]);
    if (keyword === 'PIPE') insert(query, 'Pipe', [rowid, ...fields.map(Number)]);
  }
  for (const row of noteRows(component.annotations)) insert(query, 'Annotation', [rowid, ...row]);
}

/**
 * Changes to an open save, which wait until `commit`. Each table is read once, so the time grows only with the number
 * of changes. A level's own row, with the player's bests, stays as it is: the game scores a solution when it is run.
 */
export class SaveWriter {
  private readonly steps: (() => void)[] = [];
  /** Those of the table Level. */
  private readonly ids: Set<SqlValue>;
  private readonly customIds = new Map<string, string>();
  private readonly takenCustomIds = new Set<SqlValue>();
  private readonly lastExtra = new Map<string, number>();
  private readonly components: Map<SqlValue, (readonly SqlValue[])[]>;
  private readonly erased: number[] = [];
  private ticks: bigint;

  /** A new custom level counts as made `now`. */
  constructor(
    private readonly query: Query,
    private readonly now: Date,
  ) {
    this.ids = new Set(query('SELECT id FROM Level').flat());
    this.components = groupRows(query('SELECT level_id, rowid FROM Component'));
    this.ticks = BigInt(now.getTime()) * TICKS.perMillisecond + TICKS.before1970;
    for (const [id, code] of query('SELECT level_id, definition FROM ResearchNet ORDER BY rowid DESC')) {
      const level = parseLevel(String(code));
      if (level.ok) this.customIds.set(levelKey(level.value), String(id));
      this.takenCustomIds.add(id);
    }
  }

  /** The save's id for a level, which is added if the save lacks it. */
  open(level: Level, researchNet: string | null): string {
    const id = officialId(level, researchNet) ?? this.customIds.get(levelKey(level)) ?? this.addCustom(level);
    if (!this.ids.has(id)) this.addLevelRow([id, 0, 0, 0, 0, 0, NO_BEST, NO_BEST, NO_BEST]);
    return id;
  }

  /** Makes room for one of the Community Edition's extra solutions, and returns its id. */
  addExtra(levelId: string, name: string | null, score: Score | null): string {
    let number = (this.lastExtra.get(levelId) ?? 0) + 1;
    while (this.ids.has(levelId + EXTRA_MARK + number)) number++;
    this.lastExtra.set(levelId, number);
    const id = levelId + EXTRA_MARK + number;
    const { cycles = 0, symbols = 0, reactors = 0 } = score ?? {};
    this.addLevelRow([id, 0, name ?? `Solution ${number}`, cycles, symbols, reactors, 0, 0, 0]);
    this.clear(id, null);
    return id;
  }

  /** Moves what the save held at `id` to `keptAs`, or else erases it. Its undo history goes, since it names the rows. */
  clear(id: string, keptAs: string | null): void {
    const rowids = (this.components.get(id) ?? []).map(([rowid]) => Number(rowid));
    if (keptAs === null) this.erased.push(...rowids);
    else this.later(`UPDATE OR ABORT Component SET level_id = ? WHERE rowid IN (${rowids})`, keptAs);
    for (const table of ['Undo', 'UndoPtr']) this.later(`DELETE FROM ${table} WHERE level_id = ?`, id);
  }

  draw(id: string, design: Design): void {
    this.steps.push(() => {
      for (const component of exportDesign(design).components) insertComponent(this.query, id, component);
    });
  }

  /** Makes all of the changes or none. */
  commit(): void {
    const { query, erased } = this;
    let ending = 'ROLLBACK';
    query('BEGIN');
    try {
      for (const table of ['Member', 'Pipe', 'Annotation'])
        query(`DELETE FROM ${table} WHERE component_id IN (${erased})`);
      query(`DELETE FROM Component WHERE rowid IN (${erased})`);
      for (const step of this.steps) step();
      ending = 'COMMIT';
    } finally {
      query(ending);
    }
  }

  private addCustom(level: Level): string {
    while (this.takenCustomIds.has(`custom-${this.ticks}`)) this.ticks++;
    const id = `custom-${this.ticks++}`;
    this.customIds.set(levelKey(level), id);
    const made = this.now.toISOString().slice(0, 19).replace('T', ' ');
    this.steps.push(() => insert(this.query, 'ResearchNet', [id, made, writeLevel(level)]));
    return id;
  }

  private addLevelRow(row: readonly SqlValue[]): void {
    this.ids.add(row[0]);
    this.steps.push(() => insert(this.query, 'Level', row));
  }

  private later(sql: string, value: SqlValue): void {
    this.steps.push(() => this.query(sql, [value]));
  }
}
