// From a save's rows to exports.
import { writeHeader } from '../format/header.js';
import { layerColour } from '../format/members.js';
import { attempt } from '../format/refusal.js';
import { parseLevel } from '../level/parse-level.js';
import type { Result } from '../model/result.js';
import type { Score } from '../model/score.js';
import { COLOURS } from '../model/solution.js';
import { type Query, requireSave, type SqlValue } from './database.js';
import { researchNetId, storyName } from './level-ids.js';

/** What a save says of one level's drawing. */
export interface SaveSlot {
  /** The level's id, with `!` and a number for an extra solution of the Community Edition. */
  readonly id: string;
  /** The level's name. For a ResearchNet level, which a save does not name, its id such as `1-8-2`. */
  readonly levelName: string;
  /** The code of a custom level. */
  readonly levelCode: string | null;
  /** The score of the latest completion. The drawing may have changed since. */
  readonly stored: Score | null;
  /** The level was opened, but has no symbol and no pipe. */
  readonly onlyOpened: boolean;
}

export interface SavedSolution extends SaveSlot {
  /** The drawing as an export, which claims no score. */
  readonly text: string;
}

type Row = readonly SqlValue[];

export const EXTRA_MARK = '!';
/** A save does not hold its player's name. */
const UNKNOWN_AUTHOR = 'Unknown';

/** Whether it is one of the Community Edition's extra solutions, and not the level's own drawing. */
export function isExtra({ id }: SaveSlot): boolean {
  return id.includes(EXTRA_MARK);
}

/** Whether its level is of ResearchNet, so that its `levelName` is an id such as `1-8-2`. */
export function isResearchNet({ id }: Pick<SaveSlot, 'id'>): boolean {
  return researchNetId(id.split(EXTRA_MARK)[0]) !== null;
}

/** The rows by their first column, without it. */
export function groupRows(rows: readonly Row[]): Map<SqlValue, Row[]> {
  const groups = new Map<SqlValue, Row[]>();
  for (const [key, ...row] of rows) {
    const group = groups.get(key);
    if (group) group.push(row);
    else groups.set(key, [row]);
  }
  return groups;
}

/** A cell of the wrong kind makes a line that the parser refuses, and never another line. */
function field(value: SqlValue): string {
  return String(value).replace(/[^\w-]/g, '?');
}

function isStart([type]: Row): boolean {
  return type === 'instr-start';
}

/**
 * On loading, a later member removes one in its place. The game can also leave a waldo a second Start elsewhere, and
 * goes on using the first: in the one real save that has this, only the first gives the stored score.
 */
function withoutReplaced(members: readonly Row[]): Row[] {
  const colourOf = (member: Row): unknown => layerColour(Number(member[3]));
  const placeOf = (member: Row): unknown => (colourOf(member) ? member.slice(3, 6).join() : member);
  const latest = new Map(members.map((member) => [placeOf(member), member]));
  const placed = members.filter((member) => latest.get(placeOf(member)) === member);
  const starts = COLOURS.map((colour) => placed.find((member) => isStart(member) && colourOf(member) === colour));
  return placed.filter((member) => !isStart(member) || starts.includes(member));
}

function memberLine([type, ...numbers]: Row): string {
  return `MEMBER:'${field(type)}',${numbers.map(field)}`;
}

function annotationLine(row: Row): string {
  const text = String(row[4]).replaceAll('\n', '\\n').replaceAll('\r', '\\r').replaceAll("'", "''");
  return `ANNOTATION:${row.slice(0, 4).map(field)},'${text.replace(/[\p{Cc}\u2028\u2029]/gu, ' ')}'`;
}

function storedScore([cycles, reactors, symbols]: Row): Score | null {
  const score = { cycles: Number(cycles), reactors: Number(reactors), symbols: Number(symbols) };
  return Object.values(score).every(Number.isSafeInteger) && score.cycles > 0 ? score : null;
}

function levelNameOf(id: string, code: string | null): string {
  if (code === null) return storyName(id) ?? researchNetId(id) ?? id;
  const level = parseLevel(code);
  return level.ok ? level.value.name : id;
}

function savedSolutions(query: Query, author: string): SavedSolution[] {
  requireSave(query);
  // The order of rowids is the features' priority, and the pipes' direction of flow.
  const grouped = (columns: string, table: string): Map<SqlValue, Row[]> =>
    groupRows(query(`SELECT ${columns} FROM ${table} ORDER BY rowid`));
  const components = grouped('level_id, rowid, type, x, y', 'Component');
  const members = grouped('component_id, type, arrow_dir, choice, layer, x, y, element_type, element', 'Member');
  const pipes = grouped('component_id, output_id, x, y', 'Pipe');
  const annotations = grouped('component_id, output_id, expanded, x, y, annotation', 'Annotation');
  const definitions = grouped('level_id, definition', 'ResearchNet');
  const levels = query('SELECT id, mastered, cycles, reactors, symbols FROM Level ORDER BY rowid');

  const linesOf = ([rowid, type, x, y]: Row): string[] => [
    `COMPONENT:'${field(type)}',${field(x)},${field(y)},''`,
    ...withoutReplaced(members.get(rowid) ?? []).map(memberLine),
    ...(pipes.get(rowid) ?? []).map((cell) => `PIPE:${cell.map(field)}`),
    ...(annotations.get(rowid) ?? []).map(annotationLine),
  ];
  const isDrawn = ([rowid]: Row): boolean =>
    (members.get(rowid) ?? []).some(([type]) => String(type).startsWith('instr-') && type !== 'instr-start') ||
    [...groupRows(pipes.get(rowid) ?? []).values()].some((cells) => cells.length > 1);

  return levels.map(([key, extraName, ...score]): SavedSolution => {
    const id = String(key);
    const [levelId, extra] = id.split(EXTRA_MARK);
    const levelCode = definitions.get(levelId)?.[0][0]?.toString() ?? null;
    const levelName = levelNameOf(levelId, levelCode);
    const drawing = components.get(key) ?? [];
    const name = extra === undefined ? null : String(extraName ?? '');
    const lines = [writeHeader({ levelName, author, claimed: null, name }), ...drawing.flatMap(linesOf)];
    const text = `${lines.join('\n')}\n`;
    return { id, levelName, levelCode, stored: storedScore(score), onlyOpened: !drawing.some(isDrawn), text };
  });
}

/** The drawing of every level in a save, in the order in which they were first opened. */
export function readSave(query: Query, author = UNKNOWN_AUTHOR): Result<SavedSolution[]> {
  return attempt(() => savedSolutions(query, author));
}
