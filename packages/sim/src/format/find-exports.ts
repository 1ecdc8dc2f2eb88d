import { LIMITS } from '../limits.js';
import type { Problem } from '../model/result.js';
import { type Piece, piecesOf, SCORE_FIELD } from './pieces.js';
import { excerpt, problemAt } from './refusal.js';

/** The lines of one export, picked out of whatever surrounds them. `problem` is the first fault; the body stops there. */
export type FoundExport =
  | { readonly header: Piece; readonly body: Piece[]; problem: Problem | null }
  | { readonly header: null; readonly body: Piece[]; problem: Problem };

/** What is left of a line of an export, however it was damaged, is unlike talk. */
const DAMAGED_LINE =
  /^(?:[A-Z]{3,}:\S|(?:MEM|PIP|COMP|ANNO|SOLU)[A-Z]*$)|,-?\d+,-?\d+$|(?:instr|feature)-[a-z]+['’]|\ufffd/;
/** A capitalised word, a word in a sentence or at its end, or a face. No line of an export decays into these. */
const PROSE = /^\P{L}*(?:\p{Lu}\p{Ll}|\p{Lo})|\p{Ll}(?:[,;:]?\s+[\p{L}:]|[.!?:)]$)|\p{Extended_Pictographic}/u;
const MISCASED_KEYWORD = /^(?:member|pipe|component|annotation):/i;
const EXPORT_LINE =
  /^[ \t\ufeff]{0,80}SOLUTION:|(?:^[ \t>`\u00a0\ufeff]{0,80}|```|\[code\])(?:SOLUTION:[^,\r\n]{0,200},|COMPONENT:['‘’])/m;

function strayProblem({ kind, text, line }: Piece): Problem {
  if (kind === 'overlong') return problemAt(line, `the line is over the limit of ${LIMITS.lineLength} characters`);
  return problemAt(line, `${excerpt(text)} is not a line of an export`);
}

/** Away from an export, anything is talk but the remains of a line. Up against one, it must read as prose. */
function isTalk({ kind, text }: Piece, touchesExport: boolean): boolean {
  if (kind === 'overlong' || DAMAGED_LINE.test(text)) return false;
  return !touchesExport || (PROSE.test(text) && !MISCASED_KEYWORD.test(text) && !SCORE_FIELD.test(text));
}

function isDamagedHeader({ kind, text }: Piece): boolean {
  return kind === 'other' && SCORE_FIELD.test(text);
}

/** What has come since the latest line of an export. */
interface Interlude {
  /** Whether a fence has ended that export. */
  closed: boolean;
  /** The first stray line before such a fence that cannot pass for talk. */
  damage: Piece | null;
  first: Piece | null;
  last: Piece | null;
}

function noteStray(gap: Interlude, stray: Piece, touchesExport: boolean): void {
  gap.first ??= stray;
  gap.last = stray;
  if (!gap.closed && !isTalk(stray, touchesExport)) gap.damage ??= stray;
}

function addLine(found: FoundExport, piece: Piece): void {
  if (found.body.length === LIMITS.linesInExport) {
    found.problem ??= problemAt(piece.line, `the export is over the limit of ${LIMITS.linesInExport} lines`);
  }
  if (!found.problem) found.body.push(piece);
}

function blame(found: FoundExport, stray: Piece | null | undefined): FoundExport {
  if (stray) found.problem ??= strayProblem(stray);
  return found;
}

function withoutHeader(first: Piece, before: Piece | null | undefined): FoundExport {
  const problem =
    before && isDamagedHeader(before)
      ? problemAt(before.line, `${excerpt(before.text)} is not a header, which starts with SOLUTION:`)
      : problemAt(first.line, `${excerpt(first.text)} belongs to no export: a SOLUTION: line must come first`);
  return { header: null, body: [], problem };
}

/** Whether the export's lines that follow a gap are another export's, whose header was lost. */
function startsAnother({ closed, last }: Interlude): boolean {
  return last !== null && (closed || isDamagedHeader(last));
}

/** Talk may stand before and after an export. Any other stray line is damage, and fails the export that it touches. */
export function* findExports(source: string, firstLine: number): Generator<FoundExport> {
  let found: FoundExport | null = null;
  let gap: Interlude | null = null;
  let inFence = false;
  let latestLine = 0;
  for (const piece of piecesOf(source, firstLine)) {
    if (piece.kind === 'header') {
      if (found) yield blame(found, gap?.damage);
      found = { header: piece, body: [], problem: null };
    } else if (piece.kind !== 'body') {
      gap ??= { closed: false, damage: null, first: null, last: null };
      if (piece.kind === 'fence') {
        inFence = !inFence;
        gap.closed = true;
      } else noteStray(gap, piece, inFence || piece.line <= latestLine + 1);
      continue;
    } else if (!found || (gap && startsAnother(gap))) {
      if (found) yield blame(found, gap?.damage && !isDamagedHeader(gap.damage) ? gap.damage : null);
      found = withoutHeader(piece, gap?.last);
    } else addLine(blame(found, gap?.first), piece);
    gap = null;
    latestLine = piece.line;
  }
  if (found) yield blame(found, gap?.damage);
}

/** Whether a text holds an export, sound or damaged. It is cheap enough to ask of every file in a folder. */
export function looksLikeExport(text: string): boolean {
  return EXPORT_LINE.test(text);
}
