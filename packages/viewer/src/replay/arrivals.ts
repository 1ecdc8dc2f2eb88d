// Sorts what is pasted or dropped into levels and exports.
import { type Level, parseLevel, parseSolutions, type Solution } from '@waldo/sim';
import { looksLikeEditList } from '@waldo/sim/edits';
import { looksLikeExport } from '@waldo/sim/model';
import { SAVE_SIGNATURE } from '@waldo/sim/saves';

/** A pasted text, or a file with its name and media type. */
export interface Arrival {
  readonly text: string;
  readonly name?: string;
  readonly type?: string;
}

export interface Arrived {
  readonly levels: Level[];
  readonly solutions: Solution[];
  readonly problems: string[];
}

/** A level code goes on over long runs of Base64, and over a short one that ends a line. */
const LEVEL_CODE =
  /H4sIA[A-Za-z0-9+/=]{20}[A-Za-z0-9+/=]*(?:[\s>]+(?!H4sIA)(?:[A-Za-z0-9+/=]{20,}|[A-Za-z0-9+/=]+(?=[ \t]*(?:$|[`[])))){0,20000}/gm;
/** A level as plain JSON: on one line, or from a line that opens it to one that closes it. */
const LEVEL_JSON = /^\{ *".*\}(?=[ \t]*$)|^\{[ \t]*\r?\n(?:[ \t"].*\r?\n){1,20000}\}/gm;
const SNIFFED_CHARACTERS = 1000;

/** What a file is, where it is clearly neither an export nor a level. */
function whyForeign({ text, name = 'That', type = '' }: Arrival): string | null {
  if (text.startsWith(SAVE_SIGNATURE)) {
    return [
      `${name} is a save file, which the page cannot read. In a terminal:`,
      `waldo view "${name}" opens its levels in a page like this one, and`,
      `waldo save export "${name}" prints their exports.`,
    ].join('\n');
  }
  if (type.startsWith('image/')) return `${name} is a picture. The page takes the text of an export or a level code.`;
  if (looksLikeEditList(text) && !looksLikeExport(text)) {
    return `${name} is an edit list. In a terminal, waldo apply turns it into an export, and waldo view opens it.`;
  }
  const isBinary = /[^\P{Cc}\t\n\r]/u.test(text.slice(0, SNIFFED_CHARACTERS)) && !looksLikeExport(text);
  return isBinary ? `${name} is not text. The page takes an export or a level code.` : null;
}

function readText({ text, name }: Arrival, { levels, solutions, problems }: Arrived): void {
  const place = name === undefined ? '' : `${name}: `;
  const readLevel = (code: string, complaint: string): void => {
    const level = parseLevel(code);
    if (level.ok) levels.push(level.value);
    else problems.push(`${place}${complaint}: ${level.problem.message}`);
  };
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
  for (const solution of looksLikeExport(rest) ? parseSolutions(rest) : []) {
    if (solution.ok) solutions.push(solution.value);
    else problems.push(place + solution.problem.message);
  }
}

export function readArrivals(arrivals: readonly Arrival[]): Arrived {
  const arrived: Arrived = { levels: [], solutions: [], problems: [] };
  for (const arrival of arrivals) {
    const foreign = whyForeign(arrival);
    if (foreign === null) readText(arrival, arrived);
    else arrived.problems.push(foreign);
  }
  return arrived;
}
