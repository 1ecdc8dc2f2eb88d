// A solution in the page's menus, and how editing changes it. Entries are plain data, and never change in place.

import type { Design } from '@waldo/sim';
import { claimOf, standingName } from '@waldo/sim/leaderboard';
import { sameLevel } from '@waldo/sim/model';
import { designIn, digestOf, packParcel } from './parcel.js';

/** The most solutions that one page is made with, or takes in at once. */
export const MOST_SOLUTIONS = 200;

/** One edit: the digest of the parcel that it led to, and the number of its reactor, or 0 for the overworld. */
export interface Step {
  readonly revision: string;
  readonly place: number;
}

export interface History {
  /** The only tab that may change the entry. Any other edits a copy. */
  readonly owner: string;
  /** The parcel that the first edit started from. */
  readonly original: string;
  readonly steps: readonly Step[];
  /** How many of the steps are in effect. The rest can be redone. */
  readonly done: number;
}

export interface Entry {
  readonly id: string;
  /** The page was made with a `given` one, and a `passing` one is only being looked at. The other two are stored. */
  readonly kind: 'given' | 'passing' | 'added' | 'edited';
  readonly parcel: string;
  /** When it last changed, in milliseconds since 1970. */
  readonly time: number;
  /** Of an edited one. */
  readonly history?: History;
}

/** Who makes a change and when, and the id for the copy if one is needed. */
export interface Hand {
  readonly tab: string;
  readonly time: number;
  readonly spareId: string;
}

/** Its id is its content, so tabs that add the same solution agree. */
export function entryFor(parcel: string, kind: Exclude<Entry['kind'], 'edited'>, time = 0): Entry {
  return { id: digestOf(parcel), kind, parcel, time };
}

export function designOf({ parcel }: Entry): Design {
  return designIn(parcel);
}

/** What its header claims, such as `115-1-6-B`. */
export function claimName({ solution }: Design): string | null {
  const claim = claimOf(solution);
  return claim && standingName(claim);
}

export function isStored({ kind }: Entry): boolean {
  return kind === 'added' || kind === 'edited';
}

/** Whether it is an edited copy, and has not been taken back to its original. */
export function isChanged({ parcel, history }: Entry): boolean {
  return history !== undefined && history.original !== parcel;
}

/** Whether two solutions can stand side by side. Different levels may share a name. */
export function arePair(a: Design, b: Design): boolean {
  return a !== b && sameLevel(a.level, b.level);
}

function changed(entry: Entry, parcel: string, history: Omit<History, 'owner'>, { tab, time, spareId }: Hand): Entry {
  const id = entry.history?.owner === tab ? entry.id : spareId;
  // A later version always has a later time, even if the clock is coarse or was set back.
  return { id, kind: 'edited', parcel, time: Math.max(time, entry.time + 1), history: { ...history, owner: tab } };
}

/** The entry after one more edit. What had been undone can no longer be redone. */
export function withEdit(entry: Entry, design: Design, place: number, hand: Hand): Entry {
  const parcel = packParcel(design);
  const { original, steps, done } = entry.history ?? { original: entry.parcel, steps: [], done: 0 };
  const step = { revision: digestOf(parcel), place };
  return changed(entry, parcel, { original, steps: [...steps.slice(0, done), step], done: done + 1 }, hand);
}

/** The step that undoing (-1) takes back, or that redoing (1) makes again. */
export function stepTowards({ history }: Entry, direction: 1 | -1): Step | undefined {
  return history?.steps[direction < 0 ? history.done - 1 : history.done];
}

/** The entry after undoing or redoing. Null if there is no such step, or if `revisions` lacks its parcel. */
export function travelled(
  entry: Entry,
  direction: 1 | -1,
  revisions: ReadonlyMap<string, string>,
  hand: Hand,
): Entry | null {
  if (!entry.history || !stepTowards(entry, direction)) return null;
  const { original, steps } = entry.history;
  const done = entry.history.done + direction;
  const parcel = done === 0 ? original : revisions.get(steps[done - 1].revision);
  return parcel === undefined ? null : changed(entry, parcel, { original, steps, done }, hand);
}
