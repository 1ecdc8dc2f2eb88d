import { LIMITS } from '../limits.js';
import { failure, type Problem } from '../model/result.js';
import type { Solution } from '../model/solution.js';
import { parseBody } from './export-body.js';
import { type FoundExport, findExports } from './find-exports.js';
import { type Header, parseHeader } from './header.js';
import { HEADER_KEYWORD, hasMoreLinesThan, type Piece } from './pieces.js';
import { attempt } from './refusal.js';
import { straightenQuotes } from './text.js';

/** A `Result` whose failure still carries the export's header, where that could be read. */
export type ParsedSolution =
  | { readonly ok: true; readonly value: Solution }
  | { readonly ok: false; readonly problem: Problem; readonly header?: Header };

/** Curly quotes where only straight ones can stand show that an editor has changed them all. */
function hasCurledQuotes({ header, body }: FoundExport): boolean {
  const unquoted = header?.text.replace(/(?<=[:,])'(?:[^']|'')*'(?=,|$)/g, '') ?? '';
  return /[:,][‘’]/.test(unquoted) || body.some(({ text }) => /^(?:COMPONENT|MEMBER):[‘’]/.test(text));
}

function straighten(piece: Piece): Piece {
  return { ...piece, text: straightenQuotes(piece.text) };
}

function parseExport(first: Piece, body: readonly Piece[], problem: Problem | null): ParsedSolution {
  const header = attempt(() => parseHeader(first.text.slice(HEADER_KEYWORD.length), first.line));
  if (!header.ok) return header;
  const components = attempt(() => parseBody(body));
  if (!components.ok) return { ...components, header: header.value };
  if (problem) return { ok: false, problem, header: header.value };
  return { ok: true, value: { ...header.value, components: components.value } };
}

function parseFound(found: FoundExport, mayBeCurled: boolean): ParsedSolution {
  if (!found.header) return { ok: false, problem: found.problem };
  const { header, body, problem } = found;
  if (!mayBeCurled || !hasCurledQuotes(found)) return parseExport(header, body, problem);
  return parseExport(straighten(header), body.map(straighten), problem);
}

function limitPassed(text: string): string | null {
  if (text.length > LIMITS.fileSize) return `${LIMITS.fileSize} characters`;
  return hasMoreLinesThan(LIMITS.linesInText, text) ? `${LIMITS.linesInText} lines` : null;
}

/** Reads every export in a text, each by itself. A text with none gives one failure that says so. */
export function parseSolutions(text: string, firstLine = 1): ParsedSolution[] {
  const limit = limitPassed(text);
  if (limit) return [failure(`the text is over the limit of ${limit}`)];
  const results: ParsedSolution[] = [];
  const mayBeCurled = /[‘’]/.test(text);
  for (const found of findExports(text, firstLine)) {
    if (results.length === LIMITS.exportsInText) {
      return [
        ...results,
        failure(`the text is over the limit of ${LIMITS.exportsInText} exports; the rest were not read`),
      ];
    }
    results.push(parseFound(found, mayBeCurled));
  }
  if (results.length > 0) return results;
  const hint = text.includes('H4sI') ? 'this looks like a level code' : 'no line starts with SOLUTION:';
  return [failure(`no export found: ${hint}`)];
}

/** Reads a text that holds exactly one export. */
export function parseSolution(text: string): ParsedSolution {
  const results = parseSolutions(text);
  return results.length === 1 ? results[0] : failure(`expected one export, found ${results.length}`);
}
