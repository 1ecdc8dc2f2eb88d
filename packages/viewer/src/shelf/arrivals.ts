// Sorts what is pasted or dropped into levels, exports and edit lists.
import { type Level, parseLevel, parseSolutions, type Solution } from '@waldo/sim';
import { looksLikeEditList, parseEditList, type WrittenEditList } from '@waldo/sim/edits';
import { looksLikeExport } from '@waldo/sim/model';

/** A pasted text, or a file with its name and media type. */
export interface Arrival {
  readonly text: string;
  readonly name?: string;
  readonly type?: string;
}

/** An export or an edit list. It cannot open without its level, or its parent. */
export type Letter = ({ readonly solution: Solution } | { readonly list: WrittenEditList }) & {
  /** The name of its file, and its number there from 1. */
  readonly file?: string;
  readonly number: number;
};

export interface Arrived {
  readonly levels: Level[];
  readonly letters: Letter[];
  readonly problems: string[];
}

/** A level code goes on over long runs of Base64, and over a short one that ends a line. */
const LEVEL_CODE =
  /H4sIA[A-Za-z0-9+/=]{20}[A-Za-z0-9+/=]*(?:[\s>]+(?!H4sIA)(?:[A-Za-z0-9+/=]{20,}|[A-Za-z0-9+/=]+(?=[ \t]*(?:$|[`[])))){0,20000}/gm;
/** A level as plain JSON: on one line, or from a line that opens it to one that closes it. */
const LEVEL_JSON = /^\{ *".*\}(?=[ \t]*$)|^\{[ \t]*\r?\n(?:[ \t"].*\r?\n){1,20000}\}/gm;
const SNIFFED_CHARACTERS = 1000;
const WANTED = 'The page takes a save, an export, an edit list or a level code.';

/** What a file is, where it is clearly neither an export nor a level. */
function whyForeign({ text, name = 'That', type = '' }: Arrival): string | null {
  if (text.trim() === '') return `${name} is empty.`;
  if (type.startsWith('image/')) return `${name} is a picture. ${WANTED}`;
  const isBinary = /[^\P{Cc}\t\n\r]/u.test(text.slice(0, SNIFFED_CHARACTERS)) && !looksLikeExport(text);
  return isBinary ? `${name} is not text. ${WANTED}` : null;
}

function readText({ text, name }: Arrival, { levels, letters, problems }: Arrived): void {
  const place = name === undefined ? '' : `${name}: `;
  const readLevel = (code: string, complaint: string): void => {
    const level = parseLevel(code);
    if (level.ok) levels.push(level.value);
    else problems.push(`${place}${complaint}: ${level.problem.message}`);
  };
  if (looksLikeEditList(text) && !looksLikeExport(text)) {
    const list = parseEditList(text);
    if (list.ok) letters.push({ list: list.value, file: name, number: 1 });
    else problems.push(place + list.problem.message);
    return;
  }
  if (!looksLikeExport(text) && (text.match(LEVEL_CODE)?.length ?? 0) < 2) {
    readLevel(text, 'This is no export, and does not load as a level');
    return;
  }
  // A level's lines are left blank, so that an export's keep their numbers.
  const takeLevel = (code: string): string => {
    readLevel(code, 'A level in it does not load');
    return code.replace(/.+/g, '');
  };
  const rest = text.replace(LEVEL_JSON, takeLevel).replace(LEVEL_CODE, takeLevel);
  for (const [index, solution] of [...(looksLikeExport(rest) ? parseSolutions(rest) : [])].entries()) {
    if (solution.ok) letters.push({ solution: solution.value, file: name, number: index + 1 });
    else problems.push(place + solution.problem.message);
  }
}

export function readArrivals(arrivals: readonly Arrival[]): Arrived {
  const arrived: Arrived = { levels: [], letters: [], problems: [] };
  for (const arrival of arrivals) {
    const foreign = whyForeign(arrival);
    if (foreign === null) readText(arrival, arrived);
    else arrived.problems.push(foreign);
  }
  return arrived;
}
