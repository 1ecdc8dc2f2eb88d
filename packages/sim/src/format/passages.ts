// A quick look at a text of exports, for a program that hands them out one by one before it parses them.
import type { Header } from './header.js';
import { parseSolution } from './parse-solution.js';
import { HEADER_KEYWORD } from './pieces.js';

/** A stretch of text from one header to the next, which can be parsed by itself. */
export interface Passage {
  readonly text: string;
  readonly firstLine: number;
}

const AT_LINE_START = new RegExp(`(?:^|[\\r\\n])[^\\S\\r\\n]{0,200}${HEADER_KEYWORD}`, 'g');
const HEADER_LINE = new RegExp(`${HEADER_KEYWORD}[^\\r\\n]*`);
const LINE_END = /\r\n?|\n/g;

/** Cuts a passage before each header but its first. The last part may go on in text that has not been read yet. */
export function cutAtHeaders({ text, firstLine }: Passage): Passage[] {
  const cuts = Array.from(text.matchAll(AT_LINE_START), ({ index }) => index + 1).slice(1);
  let line = firstLine;
  return [0, ...cuts].map((start, index) => {
    const passage = { text: text.slice(start, cuts[index]), firstLine: line };
    line += passage.text.match(LINE_END)?.length ?? 0;
    return passage;
  });
}

/** Whether a text has what was meant as a header, however damaged. */
export function mentionsHeader(text: string): boolean {
  return text.includes(HEADER_KEYWORD);
}

/** The first header of a text, without parsing the rest. Null if it cannot be read. */
export function peekHeader(text: string): Header | null {
  const header = parseSolution(HEADER_LINE.exec(text)?.[0] ?? '');
  return header.ok ? header.value : null;
}
