// What is on show. The address, the storage and the screen all follow from this, the shelf and the playhead.
import { computed, signal } from '@preact/signals';
import { placeNumber } from '../../replay/places.js';
import type { RunSettings } from '../../replay/setup.js';
import { Show } from '../../replay/show.js';
import { designOf, type Entry } from '../../shelf/entry.js';
import { designIn } from '../../shelf/parcel.js';
import { session } from './session.js';
import { shelf } from './shelf.js';

export interface Sight {
  readonly solution: Entry;
  /** What stands beside it: itself under the other rules, another solution, or nothing. */
  readonly versus: 'rules' | Entry | null;
  /** They hold for both sides. */
  readonly rules: RunSettings['rules'];
  /** The number of one of the show's places; 0 is the overworld. */
  readonly place: number;
  readonly panel: string;
  /** A run that never finishes is shown at least this far. */
  readonly horizon: number;
}

/** Null until a solution is first opened. Nothing else in this file may be read before then. */
export const opened = signal<Sight | null>(null);
/** Whether the start screen stands in front. */
export const atHome = signal(true);

export const sight = computed(() => opened.value as Sight);
export const solution = computed(() => sight.value.solution);
export const panelName = computed(() => sight.value.panel);

/** The solution beside it, if it is another. */
export const other = computed(() => (sight.value.versus === 'rules' ? null : sight.value.versus));

export function entriesOnShow(): Entry[] {
  return opened.value ? [solution.value, other.value ?? []].flat() : [];
}

/** As one text, so that the runs are made again only when one of these really changes. */
const runs = computed(() => {
  const { solution, versus, rules, horizon } = sight.value;
  const besideOriginal = other.value !== null && solution.history?.original === other.value.parcel;
  return JSON.stringify([solution.parcel, other.value?.parcel ?? versus, rules, horizon, besideOriginal]);
});

export const show = computed(() => {
  const [left, right, rules, tick, besideOriginal] = JSON.parse(runs.value);
  const { settings } = session.value;
  const design = designIn(left);
  const versus = right === null || right === 'rules' ? right : designIn(right);
  const first = shelf.peek().find(({ kind }) => kind === 'given');
  const horizon = Math.max(settings.horizon ?? 0, tick);
  return new Show(
    { design, versus, rules, besideOriginal },
    { ...settings, horizon },
    first ? designOf(first) : design,
  );
});

/** The left solution. */
export const design = computed(() => show.value.choice.design);

/** A research level has no overworld to show, and a reactor may have been removed. */
export const place = computed(() => {
  if (design.value.level.kind === 'research') return 1;
  return sight.value.place <= show.value.places.length ? sight.value.place : 0;
});

/** The index among one side's buildings of the reactor on show, or null where that side shows its overworld. */
export function focusOf(side: number): number | null {
  const { timelines, places } = show.value;
  return timelines[side].reactorIndex(places[place.value - 1]?.[side] ?? 0);
}

/** For what leaves the runs as they are. The player's `open` changes the rest. */
export function see(changes: Partial<Pick<Sight, 'place' | 'panel'>>): void {
  opened.value = { ...sight.value, ...changes };
}

/** Enters the place of that number, or with 0 goes out to the overworld. */
export function look(place: number): void {
  if (place <= show.value.places.length) see({ place });
}

/** Enters a reactor by its number on one side. */
export function enter(side: number, reactor: number): void {
  look(placeNumber(show.value.places, side, reactor));
}
