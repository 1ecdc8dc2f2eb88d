import { LIMITS } from '../limits.js';
import type { Problem } from '../model/result.js';
import type { Solution } from '../model/solution.js';
import { parseBody } from './export-body.js';
import { type FoundExport, findExports } from './find-exports.js';
import { type Header, parseHeader } from './header.js';
import { attempt, refuse } from './refusal.js';

/** A `Result` whose failure still carries the export's header, where that could be read. */
export type ParsedSolution =
  | { readonly ok: true; readonly value: Solution }
  | { readonly ok: false; readonly problem: Problem; readonly header?: Header };

function failure(message: string): ParsedSolution {
  return { ok: false, problem: { message } };
}

function parseExport({ header: first, body, problem }: FoundExport): ParsedSolution {
  const header = attempt(() => (first ? parseHeader(first.text, first.line) : refuse('the SOLUTION: line is missing')));
  if (!header.ok) return { ok: false, problem: first ? header.problem : (problem ?? header.problem) };
  const components = attempt(() => parseBody(body));
  if (!components.ok) return { ok: false, problem: components.problem, header: header.value };
  if (problem) return { ok: false, problem, header: header.value };
  return { ok: true, value: { ...header.value, components: components.value } };
}

/** Reads every export in a text, each by itself. A text with none gives one failure that says so. */
export function parseSolutions(text: string, firstLine = 1): ParsedSolution[] {
  if (text.length > LIMITS.fileSize) return [failure(`the text is over the limit of ${LIMITS.fileSize} characters`)];
  const results: ParsedSolution[] = [];
  for (const found of findExports(text, firstLine)) {
    if (results.length === LIMITS.exportsInText) {
      return [
        ...results,
        failure(`the text is over the limit of ${LIMITS.exportsInText} exports; the rest were not read`),
      ];
    }
    results.push(parseExport(found));
  }
  return results.length > 0 ? results : [failure('no export found: no line starts with SOLUTION:')];
}

/** Reads a text that holds exactly one export. */
export function parseSolution(text: string): ParsedSolution {
  const results = parseSolutions(text);
  return results.length === 1 ? results[0] : failure(`expected one export, found ${results.length}`);
}
