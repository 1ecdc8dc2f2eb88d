// The rules that a level's folder in the archive must keep.
import type { Verdict } from '../analysis/claims.js';
import type { Level } from '../model/level.js';
import type { Result } from '../model/result.js';
import { flagLetters, sameScore, scoreName } from '../model/score.js';
import { counted, listed } from '../text/words.js';
import { CATEGORIES, type Category, categoryHolder, levelCategories } from './categories.js';
import { compareStandings, dominates } from './frontier.js';
import { type ArchiveEntry, type Listing, PSV_NAME } from './psv.js';
import { whyRefused, whyUncleared } from './record.js';
import { exportFileName, parseExportFileName, standingName } from './standing.js';

export type Check =
  'verify' | 'file-name' | 'level' | 'psv' | 'order' | 'dominated' | 'category' | 'author' | 'old-video' | 'undecided';

/**
 * Worth a look, but no fault: players are listed under other names than the game's, old videos may be kept, and a keeper
 * may vouch for a solution that the check of precognition cannot decide.
 */
export function isNote({ check }: Finding): boolean {
  return check === 'author' || check === 'old-video' || check === 'undecided';
}

export interface Finding {
  readonly check: Check;
  /** A name within the folder, or nothing for the folder itself. */
  readonly file: string;
  readonly message: string;
}

export type NamedVerdict = Verdict & { readonly file: string };

/** One level's folder. Files go by their names within it. */
export interface LevelFolder {
  /** The different levels that its exports are legal in, which should be one. */
  readonly levels: readonly Level[];
  readonly verdicts: readonly NamedVerdict[];
  /** Its `.txt` files that hold no export. */
  readonly strays: readonly string[];
  readonly psv: readonly Result<ArchiveEntry>[] | null;
  /** What Waldo can read in that list and the bot cannot. See `misspellings`. */
  readonly misspellings?: readonly string[];
}

function* checkExport(verdict: NamedVerdict): Generator<Finding> {
  const { file, outcome, claimed, flags } = verdict;
  const misnamed = (text: string): Finding => ({ check: 'file-name', file, message: text });
  const message = whyRefused(verdict);
  if (message !== null) yield { check: 'verify', file, message };
  const doubt = whyUncleared(verdict);
  if (doubt !== null) yield { check: 'undecided', file, message: doubt };
  const named = parseExportFileName(file);
  if (named === null) {
    yield misnamed('the name is not cycles-reactors-symbols[-B|-P|-BP].txt');
    return;
  }
  if (claimed === null ? outcome !== 'invalid' : !sameScore(claimed, named.score)) {
    yield misnamed(
      `the name says ${scoreName(named.score)}, but the header ${claimed ? scoreName(claimed) : 'no score'}`,
    );
  }
  const [inName, inHeader] = [named.flags, flags].map((each) => flagLetters(each) || 'no flag');
  if (inName !== inHeader) yield misnamed(`the name has ${inName}, but the header has ${inHeader}`);
}

function* checkFiles({ levels, verdicts, strays }: LevelFolder): Generator<Finding> {
  for (const [index, verdict] of verdicts.entries()) {
    const { file } = verdict;
    if (file !== verdicts[index - 1]?.file) yield* checkExport(verdict);
    else if (file !== verdicts[index - 2]?.file)
      yield { check: 'file-name', file, message: 'it holds several exports' };
  }
  for (const file of strays) {
    if (parseExportFileName(file) !== null) yield { check: 'verify', file, message: 'it holds no export' };
  }
  if (levels.length > 1) {
    const names = listed(levels.map(({ name }) => `"${name}"`));
    yield { check: 'level', file: '', message: `it mixes exports of ${counted(levels.length, 'level')}: ${names}` };
  }
}

function* checkListing(place: LevelFolder, entries: readonly ArchiveEntry[]): Generator<Finding> {
  const unlisted = new Map(place.verdicts.map((verdict) => [verdict.file, verdict]));
  const lines = new Map<string, number>();
  for (const entry of entries) {
    const name = standingName(entry);
    const fault = (check: Check, text: string): Finding => ({
      check,
      file: PSV_NAME,
      message: `line ${entry.line}: ${text}`,
    });
    if (entry.author.trim() === '') yield fault('psv', `${name} has no author`);
    // An export that ties a video leaves both lines, its own first.
    const kind = entry.videoOnly ? `${name} video` : name;
    if (lines.has(kind)) {
      yield fault('psv', `${name} is already on line ${lines.get(kind)}`);
      continue;
    }
    lines.set(kind, entry.line);
    const isTiedVideo = entry.videoOnly && entries.some((other) => !other.videoOnly && standingName(other) === name);
    const verdict = isTiedVideo ? undefined : unlisted.get(exportFileName(entry));
    if (!isTiedVideo) unlisted.delete(exportFileName(entry));
    if (entry.videoOnly && entry.video === null) yield fault('psv', `${name} is marked "video", but has no link`);
    if (entry.videoOnly && verdict) yield fault('psv', `${name} is marked "video", but has an export`);
    if (!entry.videoOnly && !verdict) yield fault('psv', `${name} has no export ${name}.txt`);
    if (
      verdict &&
      verdict.author !== null &&
      verdict.author.trim().toLowerCase() !== entry.author.trim().toLowerCase()
    ) {
      yield fault('author', `${name} is by "${entry.author}" here, but by "${verdict.author}" in its header`);
    }
  }
  for (const { file } of unlisted.values()) yield { check: 'psv', file, message: `it has no line in ${PSV_NAME}` };
}

/** By standing, and an export before the video that it ties. */
export function listOrder(a: Listing, b: Listing): number {
  return compareStandings(a, b) || Number(a.videoOnly) - Number(b.videoOnly);
}

function* checkOrder(entries: readonly ArchiveEntry[]): Generator<Finding> {
  for (const [index, entry] of entries.entries()) {
    const previous = entries[Math.max(index - 1, 0)];
    if (listOrder(previous, entry) <= 0) continue;
    const message = `line ${entry.line}: ${standingName(entry)} belongs before ${standingName(previous)}`;
    yield { check: 'order', file: PSV_NAME, message };
  }
}

/** The archive keeps a beaten entry for the sake of its video, until one that beats it has a video too. */
function* checkFrontier(entries: readonly ArchiveEntry[]): Generator<Finding> {
  for (const entry of entries) {
    const better = entries.find((other) => dominates(other, entry) && (!entry.videoOnly || other.video !== null));
    if (better === undefined) continue;
    const message = `line ${entry.line}: ${standingName(entry)} is dominated by ${standingName(better)}`;
    yield { check: entry.videoOnly ? 'old-video' : 'dominated', file: PSV_NAME, message };
  }
}

/** The line that should hold a category. Where the folder's level is unknown, the list says which it keeps. */
export function rightHolder<Entry extends Listing>(
  { levels }: LevelFolder,
  entries: readonly Entry[],
  category: Category,
): Entry | null {
  const kept = levels.length === 1 ? levelCategories(levels[0], entries) : entries.flatMap((each) => each.categories);
  return kept.includes(category) ? categoryHolder(entries, category) : null;
}

function* checkCategories(place: LevelFolder, entries: readonly ArchiveEntry[]): Generator<Finding> {
  for (const category of CATEGORIES) {
    const given = entries.filter(({ categories }) => categories.includes(category));
    const holder = rightHolder(place, entries, category);
    if (holder === null ? given.length === 0 : given.length === 1 && given[0] === holder) continue;
    const right = holder === null ? 'has no holder on this level' : `belongs to ${standingName(holder)}`;
    const message = `${category} ${right}, but is given to ${listed(given.map(standingName)) || 'nobody'}`;
    yield { check: 'category', file: PSV_NAME, message };
  }
}

/** Everything that is amiss in a level's folder. */
export function auditFolder(place: LevelFolder): Finding[] {
  if (place.psv === null) return [...checkFiles(place), { check: 'psv', file: PSV_NAME, message: 'it is missing' }];
  const entries = place.psv.flatMap((line) => (line.ok ? [line.value] : []));
  return [
    ...checkFiles(place),
    ...place.psv.flatMap((line): Finding[] => (line.ok ? [] : [{ check: 'psv', file: PSV_NAME, ...line.problem }])),
    ...(place.misspellings ?? []).map((message): Finding => ({ check: 'psv', file: PSV_NAME, message })),
    ...checkListing(place, entries),
    ...checkOrder(entries),
    ...checkFrontier(entries),
    ...checkCategories(place, entries),
  ];
}
