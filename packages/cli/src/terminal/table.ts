import { grouped } from '@waldo/sim/text';
import { stringify } from 'csv-stringify/sync';
import stringWidth from 'string-width';
import { paint, safeText } from './terminal.js';

export type Row = readonly (string | number)[];

/** Aligned columns for a terminal, with numbers to the right. Cells may hold users' text. */
export function table(headings: readonly string[], rows: readonly Row[]): string {
  const lines = [headings, ...rows].map((row) =>
    row.map((cell) => (typeof cell === 'number' ? grouped(cell) : safeText(cell))),
  );
  const columns = headings.map((_, column) => ({
    width: lines.reduce((width, line) => Math.max(width, stringWidth(line[column])), 0),
    numeric: rows.some((row) => typeof row[column] === 'number'),
  }));
  const [head, ...body] = lines.map((line) =>
    columns
      .map(({ width, numeric }, column) => {
        const padding = ' '.repeat(width - stringWidth(line[column]));
        return numeric ? padding + line[column] : line[column] + padding;
      })
      .join('  ')
      .trimEnd(),
  );
  return [paint('bold', head), ...body].join('\n');
}

/** A line of CSV. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function csvLine(row: Row): string {
  const cells = row.map((cell) => (typeof cell === 'number' ? cell : safeText(cell).replace(/^(?=\s*[=+\-@])/, "'")));
  return stringify([cells], { eof: false, quoted_match: ';' });
}

/** Users' text, such that it makes no markup, link or mention. */
export function markdownText(text: string): string {
  return safeText(text)
    .replace(/[\\`*_[\]<>|~^&$#]|:(?=\/\/)|(?<=www)\./g, '\\$&')
    .replaceAll('@', '@\u200b');
}

/** A table for GitHub or Reddit, with numbers to the right. */
export function markdownTable(headings: readonly string[], rows: readonly Row[]): string {
  const cell = (value: string | number): string => (typeof value === 'number' ? grouped(value) : markdownText(value));
  const rule = headings.map((_, column) => (rows.some((row) => typeof row[column] === 'number') ? '--:' : '---'));
  const [head, ...body] = [headings, ...rows].map((row) => row.map(cell));
  return [head, rule, ...body].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
