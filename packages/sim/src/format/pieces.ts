import { LIMITS } from '../limits.js';

/**
 * A trimmed line of a text, or part of one where a paste has run lines together. A `fence` opens or closes a block of
 * code, and `other` is talk or damage.
 */
export interface Piece {
  readonly kind: 'header' | 'body' | 'fence' | 'other' | 'overlong';
  readonly text: string;
  /** From 1. */
  readonly line: number;
}

export const HEADER_KEYWORD = 'SOLUTION:';
export const SCORE_FIELD = /,(?:\d+|Incomplete)-\d+-\d+/;

const REST_OF_LINE = /[^\r\n\u0085\u2028\u2029]*/y;
/** Unicode's own line ends, which in a header or a note are part of its text unless a line of an export or a fence follows. */
export const SEPARATOR_BEFORE_LINE = /[\u0085\u2028\u2029](?=[\s\u0085]{0,20}(?:[A-Z]{4,10}:|```))/;
const LINE_WITH_TEXT = new RegExp(
  `[ \\t]{0,200}(?:SOLUTION|ANNOTATION):[^\\r\\n]{0,${LIMITS.lineLength}}?(?=[\\r\\n]|$|${SEPARATOR_BEFORE_LINE.source})`,
  'y',
);
/** A header up to its score. The level and the author may hold anything, even what looks like a fence or a keyword. */
const HEADER_OPENING = new RegExp(
  `^SOLUTION:(?:'(?:[^']|'')*'|[^',][^,]*|),(?:'(?:[^']|'')*'|[^,]*)${SCORE_FIELD.source}`,
);
/** A note from a save has real line ends, where an export writes `\n` and `\r`. */
const SPREAD_NOTE = new RegExp(
  `[ \\t]{0,200}ANNOTATION:[-\\d,]{1,60}'(?=[^'\\r\\n]*[\\r\\n])(?:(?![A-Z]{4}:)[^']){1,${LIMITS.lineLength}}'(?=[ \\t]*(?:[\\r\\n]|$))`,
  'y',
);
export const INVISIBLE = /[\u200b\u2060\ufeff]/g;
/** Nearly every line is like this, and needs no closer look. */
const PLAIN_BODY = /(?:MEMBER|PIPE|COMPONENT):[\w',-]{0,200}(?=[\r\n]|$)/y;
const BODY_KEYWORD = /^(?:MEMBER|PIPE|COMPONENT|ANNOTATION):/;
const BEFORE_BODY =
  /(?=COMPONENT:['‘’][\w-]+['‘’],|MEMBER:['‘’](?:instr|feature)-|PIPE:\d+,-?\d+,-?\d|ANNOTATION:\d+,)/;
const FENCE = /```|^~~~|\[\/?code\]/i;
const CLOSING_FENCE = /```|\[\/code\]/i;
/** The marks of a quotation or of inline code, a forum's or a page's tags, and a rule. */
const MARKUP = /^(?:[\s>`]|\[\/?[a-z]+\]|<\/?[a-z]+>)*(?:-{2,})?$/i;

/** Cuts a line wherever a line of an export starts within it. */
function unglue(text: string): string[] {
  if (!text.includes(':')) return [text];
  return text.split(BEFORE_BODY).flatMap((part) => {
    const start = part.indexOf(HEADER_KEYWORD);
    return start > 0 && SCORE_FIELD.test(part.slice(start)) ? [part.slice(0, start), part.slice(start)] : [part];
  });
}

function* piecesOfLine(whole: string, line: number): Generator<Piece> {
  const visible = whole.replace(INVISIBLE, '').trim();
  const text = visible.replace(/^`([^`]+)`$/, '$1');
  const opening = HEADER_OPENING.exec(text)?.[0] ?? '';
  // The comma stands in for the opening, so that the header's part comes first even if nothing is left of it.
  const parts = opening === '' ? unglue(text) : unglue(`,${text.slice(opening.length)}`);
  for (const [index, part] of parts.entries()) {
    const opens = index === 0 && opening !== '';
    const kind = opens || part.startsWith(HEADER_KEYWORD) ? 'header' : BODY_KEYWORD.test(part) ? 'body' : null;
    if (kind) {
      const [content, afterFence] = part.split(CLOSING_FENCE);
      yield { kind, text: (opens ? opening + content.slice(1) : content).trim(), line };
      if (afterFence !== undefined) yield { kind: 'fence', text: '', line };
    } else if (FENCE.test(part)) yield { kind: 'fence', text: part, line };
    else if (!MARKUP.test(part)) yield { kind: 'other', text: part.trim(), line };
  }
}

/** Where a sticky pattern's match at `start` ends, or `start` if there is none. */
function endOfMatch(pattern: RegExp, source: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(source) ? pattern.lastIndex : start;
}

function nextLineStart(source: string, lineEnd: number): number {
  return lineEnd + (source[lineEnd] === '\r' && source[lineEnd + 1] === '\n' ? 2 : 1);
}

export function hasMoreLinesThan(most: number, source: string): boolean {
  if (source.length <= most) return false;
  let start = 0;
  for (let line = 0; line < most && start < source.length; line++) {
    start = nextLineStart(source, endOfMatch(REST_OF_LINE, source, start));
  }
  return start < source.length;
}

/** Everything in a text but its blank lines. */
export function* piecesOf(source: string, firstLine: number): Generator<Piece> {
  for (let start = 0, line = firstLine; start < source.length; line++) {
    let end = endOfMatch(PLAIN_BODY, source, start);
    if (end > start) yield { kind: 'body', text: source.slice(start, end), line };
    else if (endOfMatch(SPREAD_NOTE, source, start) > start) {
      end = SPREAD_NOTE.lastIndex;
      const note = source.slice(start, end).trim();
      yield { kind: 'body', text: note.replaceAll('\n', '\\n').replaceAll('\r', '\\r'), line };
      line += note.match(/\r\n?|\n/g)?.length ?? 0;
    } else {
      end = Math.max(endOfMatch(REST_OF_LINE, source, start), endOfMatch(LINE_WITH_TEXT, source, start));
      if (end - start > LIMITS.lineLength) yield { kind: 'overlong', text: '', line };
      else if (end > start) yield* piecesOfLine(source.slice(start, end), line);
    }
    start = nextLineStart(source, end);
  }
}
