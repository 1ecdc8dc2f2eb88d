import { LIMITS } from '../limits.js';
import type { Problem } from '../model/result.js';
import { isBodyLine, type Line } from './export-body.js';
import { excerpt, problemAt } from './refusal.js';

/** The lines of one export, picked out of whatever surrounds them. */
export interface FoundExport {
  /** The text after `SOLUTION:`. Null where the header is missing. */
  readonly header: Line | null;
  readonly body: Line[];
  /** The first fault among its lines; the body stops there. */
  problem: Problem | null;
}

export function* findExports(source: string, firstLine = 1): Generator<FoundExport> {
  let found: FoundExport | null = null;
  let line = firstLine - 1;
  for (const raw of source.split(/\r\n|\r|\n/)) {
    line++;
    const text = raw.trim();
    if (text === '') continue;
    if (text.startsWith('SOLUTION:')) {
      if (found) yield found;
      found = { header: { text: text.slice('SOLUTION:'.length), line }, body: [], problem: null };
    } else if (found && isBodyLine(text) && found.body.length < LIMITS.linesInExport) found.body.push({ text, line });
    else if (found) found.problem ??= problemAt(line, `${excerpt(text)} is not a line of an export`);
  }
  if (found) yield found;
}

/** Whether a text holds an export, sound or damaged. It is cheap enough to ask of every file in a folder. */
export function looksLikeExport(text: string): boolean {
  return /^\s*SOLUTION:/m.test(text);
}
