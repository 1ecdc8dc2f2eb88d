// A level's list in the archive: `score|author|link|video|categories`, quoted as CSV is.
import { parse } from 'csv-parse/browser/esm/sync';
import { stringify } from 'csv-stringify/browser/esm/sync';
import { attempt, excerpt, problemAt, refuse } from '../format/refusal.js';
import { decodeText } from '../format/text.js';
import type { Result } from '../model/result.js';
import { flagLetters } from '../model/score.js';
import { grouped } from '../text/words.js';
import { CATEGORIES, type Category } from './categories.js';
import { flagsFromLetters, type Standing } from './standing.js';

export const PSV_NAME = 'solutions.psv';

/** A line of a level's list. */
export interface Listing extends Standing {
  readonly author: string;
  readonly video: string | null;
  /** The archive has no export of it. */
  readonly videoOnly: boolean;
  readonly categories: readonly Category[];
}

/** The same, as read from a file. */
export interface ArchiveEntry extends Listing {
  readonly line: number;
}

const FIELDS = 5;
const STANDING = /^(\d{1,3}(?:,\d{3}){1,4}|\d{1,15})\/(\d{1,9})\/(\d{1,9})(?:\/(BP|B|P))?$/i;
/** Fewer cycles are written without commas. */
const LEAST_GROUPED = 100_000;

function isCategory(name: string): name is Category {
  return (CATEGORIES as readonly string[]).includes(name);
}

function parseEntry(fields: readonly string[], line: number): ArchiveEntry {
  if (fields.length !== FIELDS) refuse(`expected ${FIELDS} fields between "|" signs, found ${fields.length}`, line);
  const [standing, , video, kind, held] = fields.map((field) => field.trim());
  const match =
    STANDING.exec(standing) ??
    refuse(`${excerpt(standing)} is not cycles/reactors/symbols, with /B, /P or /BP if flagged`, line);
  const names: string[] = held.toUpperCase().match(/[^\s,]+/g) ?? [];
  const categories = names.map((name) =>
    isCategory(name) ? name : refuse(`there is no category ${excerpt(name)}`, line),
  );
  const [cycles, reactors, symbols] = match.slice(1, 4).map((count) => Number(count.replaceAll(',', '')));
  const flags = flagsFromLetters(match[4] ?? '');
  // The bot keeps the spaces around a name. Those around every field are only someone's layout.
  const author = fields[0] === standing ? fields[1] : fields[1].trim();
  const score = { cycles, reactors, symbols };
  return { score, flags, author, video: video || null, videoOnly: kind !== '', categories, line };
}

/** The fields of each line, and last a problem if the text breaks off. */
function records(text: string): Result<{ fields: string[]; line: number }>[] {
  const results: Result<{ fields: string[]; line: number }>[] = [];
  let line = 1;
  try {
    parse(text.replace(/\r*\n|\r/g, '\n'), {
      delimiter: '|',
      relax_quotes: true,
      relax_column_count: true,
      on_record(fields: string[], { lines }): null {
        results.push({ ok: true, value: { fields, line } });
        line = lines + 1;
        return null;
      },
    });
  } catch {
    results.push({ ok: false, problem: problemAt(line, 'a quotation mark is never closed') });
  }
  return results;
}

function isBlank(fields: readonly string[]): boolean {
  return fields.join('|').trim() === '';
}

/** A result for each line of a `solutions.psv` that is not blank. It forgives a hand's layout; see `misspellings`. */
export function parseSolutionsPsv(text: string): Result<ArchiveEntry>[] {
  return records(text).flatMap((record) => {
    if (!record.ok) return [record];
    const { fields, line } = record.value;
    return isBlank(fields) ? [] : [attempt(() => parseEntry(fields, line))];
  });
}

function misspellingsIn(fields: readonly string[]): string[] {
  if (isBlank(fields)) return ['it is blank'];
  if (fields.length !== FIELDS) return [];
  const [standing, , video, kind, held] = fields;
  const isPadded = [standing, video, kind].some((field) => field !== field.trim()) || /\s/.test(held);
  return [
    isPadded ? ['a field is padded with spaces'] : [],
    /[a-z]/.test(standing + held) ? ['flags and categories must be in capitals'] : [],
    /^,|,,|,$/.test(held) ? ['the categories have a comma too many'] : [],
  ].flat();
}

/** What `parseSolutionsPsv` forgives in a list's file, and the bot does not. Writing the list anew mends all of it. */
export function misspellings(bytes: Uint8Array): string[] {
  const text = decodeText(bytes);
  const isPlain = new TextEncoder().encode(text).length === bytes.length;
  return [
    ...(isPlain ? [] : ['it must be in UTF-8, without a byte-order mark']),
    ...(text.includes('\r\r\n') ? ['its line ends are doubled'] : []),
    ...records(text).flatMap((record) =>
      record.ok ? misspellingsIn(record.value.fields).map((cause) => problemAt(record.value.line, cause).message) : [],
    ),
  ];
}

/** As the list writes a standing: `115/1/6` or `109,000/1/24/B`. */
function listedScore({ score: { cycles, reactors, symbols }, flags }: Standing): string {
  const counts = `${cycles < LEAST_GROUPED ? cycles : grouped(cycles)}/${reactors}/${symbols}`;
  return [counts, flagLetters(flags)].filter(Boolean).join('/');
}

/** The text of a `solutions.psv`, as the bot writes it. */
export function writeSolutionsPsv(list: readonly Listing[]): string {
  const rows = list.map((entry) => [
    listedScore(entry),
    entry.author,
    entry.video ?? '',
    entry.videoOnly ? 'video' : '',
    CATEGORIES.filter((category) => entry.categories.includes(category)).join(','),
  ]);
  return stringify(rows, { delimiter: '|', quoted_match: '\r' });
}
