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

const LINE = /([^\r\n\u0085\u2028\u2029]*)(?:\r\n|[\s\S]|$)/y;
const INVISIBLE = /[\u200b\u2060\ufeff]/g;
/** Nearly every line is like this, and needs no closer look. */
const PLAIN_BODY = /^(?:MEMBER|PIPE|COMPONENT):[\w',-]*$/;
const BODY_KEYWORD = /^(?:MEMBER|PIPE|COMPONENT|ANNOTATION):/;
const BEFORE_BODY =
  /(?=COMPONENT:['‘’][\w-]+['‘’],|MEMBER:['‘’](?:instr|feature)-|PIPE:\d+,-?\d+,-?\d|ANNOTATION:\d+,)/;
const FENCE = /```|^~~~|\[\/?code\]/i;
const CLOSING_FENCE = /```|\[\/code\]/i;
/** The marks of a quotation or of inline code, before a line of an export. */
const MARKUP = /^[\s>`]*$/;

/** Cuts a line wherever a line of an export starts within it. */
function unglue(text: string): string[] {
  return text.split(BEFORE_BODY).flatMap((part) => {
    const start = part.indexOf(HEADER_KEYWORD);
    return start > 0 && SCORE_FIELD.test(part.slice(start)) ? [part.slice(0, start), part.slice(start)] : [part];
  });
}

function* piecesOfLine(whole: string, line: number): Generator<Piece> {
  const visible = whole.replace(INVISIBLE, '').trim();
  const text = visible.replace(/^`([^`]+)`$/, '$1');
  for (const part of unglue(text)) {
    const kind = part.startsWith(HEADER_KEYWORD) ? 'header' : BODY_KEYWORD.test(part) ? 'body' : null;
    if (kind) {
      const [content, afterFence] = part.split(CLOSING_FENCE);
      yield { kind, text: content.trim(), line };
      if (afterFence !== undefined) yield { kind: 'fence', text: '', line };
    } else if (FENCE.test(part)) yield { kind: 'fence', text: part, line };
    else if (!MARKUP.test(part)) yield { kind: 'other', text: part.trim(), line };
  }
}

/** Everything in a text but its blank lines. */
export function* piecesOf(source: string, firstLine: number): Generator<Piece> {
  for (let start = 0, line = firstLine; start < source.length; line++) {
    LINE.lastIndex = start;
    const text = LINE.exec(source)?.[1] ?? '';
    start = LINE.lastIndex;
    if (text.length > LIMITS.lineLength) yield { kind: 'overlong', text, line };
    else if (PLAIN_BODY.test(text)) yield { kind: 'body', text, line };
    else if (text !== '') yield* piecesOfLine(text, line);
  }
}
