import { declaredFlags, type Header, withFlags } from '../format/header.js';
import { hasMoreLinesThan } from '../format/pieces.js';
import { attempt, excerpt, refuse } from '../format/refusal.js';
import { parseStandingName, type Standing, standingName } from '../leaderboard/standing.js';
import { LIMITS } from '../limits.js';
import type { Result } from '../model/result.js';
import { flagLetters } from '../model/score.js';
import { type Edit, isTransform } from './edit.js';
import { describeEdit, QUOTED, readEdit } from './wording.js';

/** A solution, told as the edits that make it from another. */
export interface EditList {
  /** The path of the export that the edits start from. */
  readonly parent: string;
  readonly level: string;
  readonly standing: Standing;
  readonly author: string;
  readonly name: string | null;
  readonly edits: readonly Edit[];
}

/** A list as a file has it. One that is written by hand, to see what the edits do, needs no score. */
export type WrittenEditList = Omit<EditList, 'standing'> & { readonly standing: Standing | null };

export const EDIT_LIST_EXTENSION = '.edits';

/** Version 2 added the transforms. A list without one is written as version 1, which every Waldo reads. */
const VERSION = 2;
const FIRST_LINE = /^waldo edits\s+(\d{1,9})$/;
const HEADER_LINE = /^(level|parent|score|author|name):\s*(.*)$/s;
const QUOTED_TEXT = new RegExp(`^${QUOTED.pattern}$`);

/** Whatever a name holds, it must not make the list pass for an export. */
function disarmed(line: string): string {
  return line.replace(/(?<=SOLUTION|COMPONENT):/g, '\\u003a');
}

export function writeEditList({ parent, level, standing, author, name, edits }: WrittenEditList): string {
  const lines = [
    `waldo edits ${edits.some(isTransform) ? VERSION : 1}`,
    `level: ${QUOTED.write(level)}`,
    `parent: ${QUOTED.write(parent)}`,
    ...(standing === null ? [] : [`score: ${standingName(standing)}`]),
    `author: ${QUOTED.write(author)}`,
    ...(name === null ? [] : [`name: ${QUOTED.write(name)}`]),
    ...(edits.length === 0 ? [] : ['']),
    ...edits.map(describeEdit),
  ];
  return `${lines.map(disarmed).join('\n')}\n`;
}

interface Line {
  readonly text: string;
  readonly line: number;
}

/** Without blank lines, comments and a chat's code fences. */
function linesOf(source: string): Line[] {
  if (source.length > LIMITS.fileSize) refuse(`the list is over the limit of ${LIMITS.fileSize} characters`);
  if (hasMoreLinesThan(LIMITS.linesInExport, source))
    refuse(`the list is over the limit of ${LIMITS.linesInExport} lines`);
  return source.split(/\r*\n|\r/).flatMap((raw, index) => {
    if (raw.length > LIMITS.lineLength)
      refuse(`the line is over the limit of ${LIMITS.lineLength} characters`, index + 1);
    const text = raw.trim();
    return text === '' || text.startsWith('#') || text.startsWith('```') ? [] : [{ text, line: index + 1 }];
  });
}

function checkVersion(first: Line | undefined): void {
  const version = FIRST_LINE.exec(first?.text ?? '')?.[1];
  if (version === undefined) refuse(`an edit list starts with "waldo edits 1"`, first?.line);
  if (Number(version) >= 1 && Number(version) <= VERSION) return;
  refuse(`this list is of version ${version}, and this Waldo reads only up to version ${VERSION}`, first?.line);
}

function readText({ text, line }: Line): string {
  if (QUOTED_TEXT.test(text)) return QUOTED.read(text);
  if (/^".*\\.*"$/.test(text)) refuse(`a backslash in quotes must be doubled; in a path, write / for it`, line);
  return refuse(`expected text in double quotes, found ${excerpt(text)}`, line);
}

function readStanding({ text, line }: Line): Standing {
  const standing = text.startsWith('0-0-0') ? null : parseStandingName(text);
  return standing ?? refuse(`${excerpt(text)} is not a score such as 115-1-6 or 109-1-24-B`, line);
}

function readList(source: string): WrittenEditList {
  const [first, ...lines] = linesOf(source);
  checkVersion(first);
  const header = new Map<string, Line>();
  const edits: Edit[] = [];
  for (const { text, line } of lines) {
    const [, key, value] = HEADER_LINE.exec(text) ?? [];
    if (FIRST_LINE.test(text)) refuse('a second list starts here, and each needs a file of its own', line);
    if (key === undefined) {
      const edit = attempt(() => readEdit(text));
      edits.push(edit.ok ? edit.value : refuse(edit.problem.message, line));
    } else if (header.has(key)) refuse(`"${key}:" is given twice`, line);
    else header.set(key, { text: value, line });
  }
  const field = (key: string): Line => header.get(key) ?? refuse(`the list has no "${key}:" line`);
  return {
    level: readText(field('level')),
    parent: readText(field('parent')),
    standing: header.has('score') ? readStanding(field('score')) : null,
    author: readText(field('author')),
    name: header.has('name') ? readText(field('name')) : null,
    edits,
  };
}

export function looksLikeEditList(text: string): boolean {
  return /^[ \t]*waldo edits\s+\d/m.test(text);
}

export function parseEditList(text: string): Result<WrittenEditList> {
  return attempt(() => readList(text));
}

/** The paths of the other solutions that the list takes reactors from, each once. */
export function donorPaths({ edits }: Pick<EditList, 'edits'>): string[] {
  return [...new Set(edits.flatMap((edit) => (edit.kind === 'take-reactor' ? [edit.path] : [])))];
}

/**
 * The header of the solution that a list describes.
 * The score's flags count, whatever the name starts with. `diff` gives 0 cycles to what does not complete, which claims
 * nothing. Without a score or a name, the parent's flags stay.
 */
export function listedHeader({ level, author, name, standing }: WrittenEditList, parent?: Header): Header {
  const header = {
    levelName: level,
    author,
    name,
    claimed: standing?.score.cycles ? standing.score : null,
    components: [],
  };
  const flags = standing?.flags ?? declaredFlags({ name: name ?? parent?.name ?? null });
  const agrees = flagLetters(declaredFlags(header)) === flagLetters(flags);
  const { components: _none, ...flagged } = agrees ? header : withFlags(header, flags);
  return flagged;
}
