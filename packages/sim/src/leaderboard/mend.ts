// Mends the faults of a level's folder that take no judgement. No export is ever deleted or rewritten.
import { listed } from '../text/words.js';
import { type Finding, type LevelFolder, listOrder, type NamedVerdict, rightHolder } from './audit.js';
import { CATEGORIES } from './categories.js';
import { isNewPoint, sameStanding } from './frontier.js';
import { type Listing, PSV_NAME, parseSolutionsPsv, writeSolutionsPsv } from './psv.js';
import { earnedStanding, whyRefused, whyUncleared } from './record.js';
import { exportFileName, parseExportFileName, type Standing, standingName } from './standing.js';

export interface Repairs {
  /** What is done, in words. */
  readonly fixes: readonly Finding[];
  readonly renames: readonly { readonly from: string; readonly to: string }[];
  /** The list's new text, if it changes. */
  readonly psv: string | null;
  /** The folder, once both are carried out. */
  readonly mended: LevelFolder;
}

/** An export that passes and has a file to itself, so that its standing is beyond doubt. */
interface SoundExport extends Standing {
  readonly file: string;
  readonly author: string;
}

type Say = (check: Finding['check'], message: string) => void;

function isInDoubt(verdict: NamedVerdict): boolean {
  return (whyRefused(verdict) ?? whyUncleared(verdict)) !== null;
}

function soundExports({ levels, verdicts }: LevelFolder): SoundExport[] {
  const isAlone = (verdict: NamedVerdict): boolean =>
    verdicts.every((other) => other === verdict || other.file !== verdict.file);
  return verdicts.flatMap((verdict) => {
    const standing = levels.length === 1 && !isInDoubt(verdict) && isAlone(verdict) ? earnedStanding(verdict) : null;
    return standing === null ? [] : [{ ...standing, file: verdict.file, author: verdict.author ?? '' }];
  });
}

/** In an order in which no file lands on another. */
function planRenames({ verdicts, strays }: LevelFolder, exports: readonly SoundExport[]): Map<string, string> {
  const taken = new Set([...verdicts.map(({ file }) => file), ...strays]);
  const renames = new Map<string, string>();
  for (;;) {
    const next = exports.find((each) => !renames.has(each.file) && !taken.has(exportFileName(each)));
    if (next === undefined) return renames;
    renames.set(next.file, exportFileName(next));
    taken.delete(next.file);
    taken.add(exportFileName(next));
  }
}

function withoutRepeats(list: readonly Listing[], say: Say): Listing[] {
  const textOf = (line: Listing): string => writeSolutionsPsv([{ ...line, categories: [] }]);
  const texts = list.map(textOf);
  return list.filter((line, index) => {
    const isFirst = texts.indexOf(texts[index]) === index;
    if (!isFirst) say('psv', `dropped a second line for ${standingName(line)}`);
    return isFirst;
  });
}

/** Gives each export a line: the one under its former name, or else a new one unless it is beaten. */
function withEveryExport(list: readonly Listing[], exports: readonly SoundExport[], say: Say): Listing[] {
  const lines = [...list];
  const lineOf = (standing: Standing | null): number =>
    lines.findIndex((line) => standing !== null && !line.videoOnly && sameStanding(line, standing));
  for (const sound of exports.filter((each) => lineOf(each) < 0)) {
    const { score, flags, author, file } = sound;
    const former = lineOf(parseExportFileName(file));
    if (former >= 0 && !exports.some((other) => sameStanding(other, lines[former]))) {
      say('psv', `corrected ${standingName(lines[former])} to ${standingName(sound)}`);
      lines[former] = { ...lines[former], score, flags };
    } else if (
      author.trim() !== '' &&
      isNewPoint(
        [...lines, ...exports].filter((other) => !sameStanding(other, sound)),
        sound,
      )
    ) {
      say('psv', `listed ${standingName(sound)}`);
      lines.push({ score, flags, author, video: null, videoOnly: false, categories: [] });
    }
  }
  return lines;
}

function withAuthors(list: readonly Listing[], exports: readonly SoundExport[], say: Say): Listing[] {
  return list.map((line) => {
    const author = line.videoOnly ? undefined : exports.find((each) => sameStanding(each, line))?.author;
    if (line.author.trim() !== '' || !author?.trim()) return line;
    say('psv', `credited ${standingName(line)} to "${author}", as its header does`);
    return { ...line, author };
  });
}

/** A category that would go to a line whose export is lost or in doubt stays where it is. */
function withRightCategories(
  place: LevelFolder,
  list: readonly Listing[],
  exports: readonly SoundExport[],
  say: Say,
): Listing[] {
  const isUnearned = (line: Listing): boolean => !line.videoOnly && !exports.some((each) => sameStanding(each, line));
  const holders = new Map(CATEGORIES.map((category) => [category, rightHolder(place, list, category)]));
  return list.map((line) => {
    const categories = CATEGORIES.filter((category) => {
      const holder = holders.get(category);
      return holder && isUnearned(holder) ? line.categories.includes(category) : holder === line;
    });
    const given = categories.filter((category) => !line.categories.includes(category));
    const taken = line.categories.filter((category) => !categories.includes(category));
    if (given.length > 0) say('category', `gave ${listed(given)} to ${standingName(line)}`);
    if (taken.length > 0) say('category', `took ${listed(taken)} from ${standingName(line)}`);
    return { ...line, categories };
  });
}

/** A folder whose list has a line that cannot be read is left alone, since rewriting the list would lose that line. */
export function mendFolder(place: LevelFolder): Repairs {
  const before = (place.psv ?? []).flatMap((line) => (line.ok ? [line.value] : []));
  if (before.length < (place.psv?.length ?? 0)) return { fixes: [], renames: [], psv: null, mended: place };

  const exports = soundExports(place);
  const renames = planRenames(place, exports);
  const finalName = (file: string): string => renames.get(file) ?? file;
  const fixes = [...renames].map(([file, to]): Finding => ({ check: 'file-name', file, message: `renamed to ${to}` }));
  const say: Say = (check, message) => fixes.push({ check, file: PSV_NAME, message });

  const distinct = withoutRepeats(before, say);
  if (distinct.toSorted(listOrder).some((line, index) => line !== distinct[index])) say('order', 'sorted the lines');
  const wellNamed = exports.filter((sound) => finalName(sound.file) === exportFileName(sound));
  const complete = withAuthors(withEveryExport(distinct, wellNamed, say), wellNamed, say).sort(listOrder);
  const list = withRightCategories(place, complete, wellNamed, say);
  if (place.misspellings?.length) say('psv', 'wrote it as the bot does');

  const psv = fixes.length > renames.size ? writeSolutionsPsv(list) : null;
  const verdicts = place.verdicts.map((verdict) => ({ ...verdict, file: finalName(verdict.file) }));
  return {
    fixes,
    renames: [...renames].map(([from, to]) => ({ from, to })),
    psv,
    mended: { ...place, verdicts, misspellings: [], psv: psv === null ? place.psv : parseSolutionsPsv(psv) },
  };
}
