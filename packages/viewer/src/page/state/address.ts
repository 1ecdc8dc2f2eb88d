// Keeps the address and the page in step, in both directions.
import { batch, effect } from '@preact/signals';
import { isBlank } from '../../replay/blank.js';
import { designOf, type Entry } from '../../shelf/entry.js';
import { type Link, parseLink, type Reference, TOO_LARGE, writeLink } from '../../shelf/link.js';
import { openParcel } from '../../shelf/parcel.js';
import { isUnsaved } from '../storage/database.js';
import { handOn, randomId } from '../storage/tab.js';
import { memory } from './memory.js';
import { notify } from './notice.js';
import { open, wantedMoment } from './player.js';
import { session } from './session.js';
import { add, recall, shelf } from './shelf.js';
import { atHome, design, look, opened, other, place, sight } from './sight.js';

/** Browsers limit how often a page may rewrite its address. */
const REWRITE_MILLISECONDS = { afterChange: 120, inPlay: 350 };

/** What the browser keeps with an address. It holds whole entries, so a reload loses nothing even without storage. */
interface Bookmark {
  /** The same for the addresses that the page writes between two links. */
  readonly visit: string;
  readonly atHome: boolean;
  readonly solution?: Entry;
  readonly versus?: Entry | null;
  readonly memory: Readonly<Record<string, unknown>>;
}

let visit = '';
/** The screen of the latest address, or null before the first of a visit. */
let screen: string | null = null;
let timer = 0;
let written = -Infinity;

function bookmark(): Bookmark | null {
  return history.state?.visit ? history.state : null;
}

function currentScreen(): string {
  if (atHome.value) return 'home';
  return place.value > 0 && design.value.level.kind !== 'research' ? 'reactor' : 'map';
}

function currentLink(): Link {
  const { solution, versus, rules, panel } = sight.value;
  const beside = versus === null || versus === 'rules' ? versus : { parcel: versus.parcel };
  const { tick, phase } = wantedMoment.value;
  return { tick, phase, reactor: place.value, panel, rules, solution: { parcel: solution.parcel }, versus: beside };
}

function currentAddress(): { state: Bookmark; address: string } {
  const entries = opened.value && { solution: opened.value.solution, versus: other.value };
  return {
    state: { visit, atHome: atHome.value, memory: memory.value, ...entries },
    address: opened.value ? writeLink(currentLink()) : location.pathname + location.search,
  };
}

/** Brings the address up to date, and returns whether it carries all that is on show. */
export function writeAddress(): boolean {
  clearTimeout(timer);
  [timer, written] = [0, performance.now()];
  const [{ state, address }, now] = [currentAddress(), currentScreen()];
  // A page that opens inside a reactor has its overworld to go back to as well.
  const opensInside = screen === null && now === 'reactor' && !bookmark();
  if (opensInside) history.replaceState(state, '', writeLink({ ...currentLink(), reactor: 0 }));
  if (opensInside || (screen !== null && screen !== now)) history.pushState(state, '', address);
  else history.replaceState(state, '', address);
  screen = now;
  return !address.includes(`=${TOO_LARGE}`);
}

function writeWithin(milliseconds: number): void {
  const wait = written + milliseconds - performance.now();
  clearTimeout(timer);
  if (wait <= 0 || screen !== currentScreen()) writeAddress();
  else timer = window.setTimeout(writeAddress, wait);
}

function whyMissing(reference: Reference): string {
  if (typeof reference === 'number') return `This link is to solution ${reference + 1}, which the page does not have.`;
  return reference.parcel === TOO_LARGE
    ? 'This link could not carry its solution, which is too large. Ask for the export.'
    : 'The solution in this link is damaged or cut short.';
}

/** A solution that a link carries is kept, like one that is pasted. */
function resolve(reference: Reference): Entry | undefined {
  if (typeof reference === 'number') return shelf.value.filter(({ kind }) => kind === 'given')[reference];
  const known = shelf.value.findLast(({ parcel }) => parcel === reference.parcel);
  return known ?? (openParcel(reference.parcel) ? add(reference.parcel) : undefined);
}

/** An empty level opens as it was last left. A solution opens as it is, and its edited copies are pointed out. */
export function resumed(entry: Entry): Entry {
  const copies = shelf.value.filter(({ history }) => history?.original === entry.parcel);
  const latest = copies.sort((a, b) => a.time - b.time).at(-1);
  if (!latest) return entry;
  const isEmpty = isBlank(designOf(entry));
  notify(isEmpty ? 'This is how you left it. Revert empties the level.' : 'Your edits are in the Solution menu.');
  return isEmpty ? latest : entry;
}

function follow(link: Partial<Link>, mark: Bookmark | null): void {
  const { solution: first, versus: second, tick, phase = 'move', reactor, rules, panel } = link;
  const given = shelf.value.find(({ kind }) => kind === 'given');
  const linked = mark?.solution ? recall(mark.solution) : first === undefined ? undefined : resolve(first);
  const solution = linked ?? opened.value?.solution ?? (given && resumed(given));
  if (first !== undefined && !linked) {
    notify(`${whyMissing(first)}${solution ? ' What you see is another solution.' : ''}`, 'lasting');
    if (!opened.value) open({ solution });
    return;
  }
  const isOther = second !== undefined && second !== null && second !== 'rules';
  const versus = mark?.versus ? recall(mark.versus) : isOther ? (resolve(second) ?? null) : second;
  if (isOther && !versus) notify(`${whyMissing(second)} Only its left side is shown.`, 'lasting');
  open({ solution, versus, rules, panel, place: reactor }, tick === undefined ? undefined : { tick, phase });
}

function arrive(defaults: Partial<Link> = {}): void {
  const mark = bookmark();
  clearTimeout(timer);
  screen = null;
  batch(() => {
    const link = parseLink(location.hash);
    // Within a visit, Back and Forward only lead from screen to screen. They undo neither an edit nor the passing of time.
    if (mark?.visit !== visit) follow({ ...(link.solution === undefined && defaults), ...link }, mark);
    else if (opened.value && !mark.atHome) look(link.reactor ?? 0);
    visit = mark?.visit ?? randomId();
    atHome.value = opened.value === null || mark?.atHome === true;
  });
  writeAddress();
}

/** Opens a link as the address bar would. */
export function goTo(hash: string): void {
  writeAddress();
  history.pushState(null, '', hash);
  arrive();
}

/**
 * Takes up what the tab had before a reload. The browser reloads the address as it stood when the player asked for that,
 * and drops a bookmark that is written later. So the page that leaves hands on its true address.
 */
export function recallAddress(): void {
  const left = handOn('address', () => (visit === '' ? '' : JSON.stringify(currentAddress())));
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (left && navigation?.type === 'reload') {
    const { state, address } = JSON.parse(left);
    history.replaceState(state, '', address);
  }
  memory.value = bookmark()?.memory ?? {};
}

export function startAddress(): void {
  arrive(session.value.opening);
  addEventListener('popstate', () => arrive());
  addEventListener('beforeunload', (event) => {
    if (timer !== 0) writeAddress();
    if (isUnsaved.value) event.preventDefault();
  });
  effect(() => {
    void [opened.value, atHome.value, memory.value];
    queueMicrotask(() => writeWithin(REWRITE_MILLISECONDS.afterChange));
  });
  effect(() => {
    void wantedMoment.value;
    timer ||= window.setTimeout(writeAddress, REWRITE_MILLISECONDS.inPlay);
  });
}
