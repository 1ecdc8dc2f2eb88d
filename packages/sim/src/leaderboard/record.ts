// Whether solutions are records, and what they change.
import { earnsPrecog, type Verdict } from '../analysis/claims.js';
import { flagLetters, type Score } from '../model/score.js';
import { type AddStatus, addOne } from './add.js';
import { type Category, categoryHolder, compareIn, leadingMeasures } from './categories.js';
import { compareStandings, dominates, isNewPoint, paretoFrontier, sameStanding } from './frontier.js';
import type { Listing } from './psv.js';
import type { Standing } from './standing.js';

/** The score and flags that a solution has earned, whatever it claims. Null if it does not complete. */
export function earnedStanding(verdict: Verdict): Standing | null {
  const score = verdict.outcome === 'complete' ? verdict.score : verdict.underLegacy?.score;
  if (score === undefined) return null;
  const bugged = verdict.outcome !== 'complete' || (verdict.bugs.length > 0 && !verdict.wrongClaims.includes('bugged'));
  return { score, flags: { bugged, precognitive: earnsPrecog(verdict.precog, verdict.flags) } };
}

/** Why an export does not belong in the archive. Null if it does. */
export function whyRefused({ ok, outcome, message, reachesPause }: Verdict): string | null {
  if (ok) return reachesPause ? "it reaches a Pause, at which the leaderboard's validator stops" : null;
  return outcome === 'complete' ? `${message}` : `${outcome}: ${message}`;
}

/** For a solution without a P that the check could not clear: why it has not earned the lack of one. Else null. */
export function whyUncleared({ precog, flags, precogExplanation }: Verdict): string | null {
  if (precog !== null || flags.precognitive || precogExplanation === undefined) return null;
  return `it has no P flag, and the check of precognition is ${precogExplanation}`;
}

/** A category that has changed hands. */
export interface Gain {
  readonly category: Category;
  /** Whether it is better in a leading measure of the category, wins only on a later one, or had no rival. */
  readonly by: 'lead' | 'tie-break' | 'default';
  readonly from: Standing | null;
}

/** How a newcomer has fared in a level's list. */
export interface Placing<Entry extends Listing = Listing> {
  readonly entry: Entry;
  readonly status: AddStatus;
  /** Those that it holds in the end. */
  readonly categories: readonly Category[];
  readonly gains: readonly Gain[];
  /** The lines that it takes off the frontier or out of the list. */
  readonly beats: readonly Entry[];
  /** The same, less those that an earlier newcomer accounts for. */
  readonly removed: readonly Entry[];
  /** Lines of the list, or else other newcomers. */
  readonly beatenBy: readonly Entry[];
  readonly ties: readonly Entry[];
}

interface Arrival<Entry> {
  readonly entry: Entry;
  readonly status: AddStatus;
}

export function isAccepted({ status }: { readonly status: string }): boolean {
  return status === 'added' || status === 'updated';
}

function gainsOf(entry: Standing, categories: readonly Category[], before: readonly Listing[]): Gain[] {
  return categories.flatMap((category): Gain[] => {
    const holder = categoryHolder(before, category);
    if (holder === null) return [{ category, by: 'default', from: null }];
    const isAhead = (measure: keyof Score): boolean => entry.score[measure] < holder.score[measure];
    const by = leadingMeasures(category).some(isAhead) ? 'lead' : 'tie-break';
    return sameStanding(holder, entry) ? [] : [{ category, by, from: { score: holder.score, flags: holder.flags } }];
  });
}

/** Tells each arrival's part in the change from one list to the next. */
function placings<Entry extends Listing>(
  arrivals: readonly Arrival<Entry>[],
  before: readonly Entry[],
  after: readonly Entry[],
): Placing<Entry>[] {
  const accepted = arrivals.filter(isAccepted).map(({ entry }) => entry);
  const [oldFrontier, frontier] = [paretoFrontier(before), paretoFrontier(after)];
  const isGone = (line: Entry): boolean => !after.some((other) => sameStanding(other, line));
  const atStake = before.filter((line) => oldFrontier.includes(line) || isGone(line));
  return arrivals.map(({ entry, status }) => {
    const isSame = (other: Standing): boolean => sameStanding(other, entry);
    const isBetter = (other: Standing): boolean => dominates(other, entry);
    const categories = accepted.findLast(isSame) === entry ? (after.find(isSame)?.categories ?? []) : [];
    const beats = atStake.filter((line) => dominates(entry, line));
    return {
      entry,
      status,
      categories,
      gains: gainsOf(entry, categories, before),
      beats,
      removed: beats.filter((line) => accepted.find((other) => dominates(other, line)) === entry),
      beatenBy: (oldFrontier.some(isBetter) ? oldFrontier : frontier).filter(isBetter),
      ties: status === 'present' ? frontier.filter(isSame) : before.filter(isSame),
    };
  });
}

/** As the list is ordered, but a B and a P of one score stay as they came, since the first keeps the category. */
function bestFirst(a: Standing, b: Standing): number {
  const flagCount = ({ flags }: Standing): number => flagLetters(flags).length;
  return compareIn('C', a, b) || flagCount(a) - flagCount(b);
}

/**
 * Adds a batch to a level's list. The best go first, so that one which another of the batch dominates is beaten in
 * whatever order they came. The placings are in the order given.
 */
export function addToList<Entry extends Listing>(
  before: readonly Entry[],
  newcomers: readonly Entry[],
  kept: readonly Category[],
): { list: readonly Entry[]; placings: Placing<Entry>[] } {
  let list = before;
  const statuses = new Map<Entry, AddStatus>();
  for (const entry of newcomers.toSorted(bestFirst)) {
    const added = addOne(list, entry, kept);
    statuses.set(entry, added.status);
    list = added.list;
  }
  const arrivals = newcomers.map((entry) => ({ entry, status: statuses.get(entry) as AddStatus }));
  return { list, placings: placings(arrivals, before, list) };
}

/** What changed between two states of a list. `withdrawn` lines are gone though nothing equals or beats them. */
export function listChanges<Entry extends Listing>(
  before: readonly Entry[],
  after: readonly Entry[],
): { placings: Placing<Entry>[]; withdrawn: Entry[] } {
  const arrivals = after.flatMap((entry): Arrival<Entry>[] => {
    const earlier = before.filter((line) => sameStanding(line, entry));
    const isKnown = earlier.some(
      ({ author, video, videoOnly }) =>
        author === entry.author && video === entry.video && (entry.videoOnly || !videoOnly),
    );
    return isKnown ? [] : [{ entry, status: earlier.length > 0 ? 'updated' : 'added' }];
  });
  return { placings: placings(arrivals, before, after), withdrawn: before.filter((line) => isNewPoint(after, line)) };
}

/** The lines with a video that a newcomer pushes off the frontier, or whose video it replaces. */
export function displacedVideos<Entry extends Listing>({ entry, status, removed, ties }: Placing<Entry>): Entry[] {
  const replaced = status === 'updated' && entry.video !== null ? ties : [];
  return [...removed, ...replaced].filter(({ video }) => video !== null && video !== entry.video);
}

/** A list's lines, and any of the exports that they leave out as if the bot had added it. */
export function wholeList<Entry extends Listing>(
  lines: readonly Entry[],
  exports: readonly Entry[],
  kept: readonly Category[],
): readonly Entry[] {
  const unlisted = exports.filter((entry) => !lines.some((line) => sameStanding(line, entry)));
  return addToList(lines.toSorted(compareStandings), unlisted, kept).list;
}
