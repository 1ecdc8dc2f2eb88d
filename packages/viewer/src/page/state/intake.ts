// Takes whatever is pasted, dropped or opened: saves, the catalog, links, exports, edit lists and levels.
import { batch, signal } from '@preact/signals';
import { type Design, decodeText, LIMITS } from '@waldo/sim';
import { isCatalog } from '@waldo/sim/model';
import { isDatabase } from '@waldo/sim/saves';
import { counted } from '@waldo/sim/text';
import { isBlank } from '../../replay/blank.js';
import type { Arrival } from '../../shelf/arrivals.js';
import { designOf, type Entry } from '../../shelf/entry.js';
import { Inbox } from '../../shelf/inbox.js';
import { findLink, parseLink } from '../../shelf/link.js';
import { packParcel } from '../../shelf/parcel.js';
import { goTo, resumed } from './address.js';
import { catalog, downloadCatalog, installCatalog, isOfficialCatalog, levelsNamed } from './levels.js';
import { dismissNotice, notify } from './notice.js';
import { open, pause } from './player.js';
import { choose, openSave, savedLevels } from './save.js';
import { add, entryOf, shelf } from './shelf.js';
import { atHome, opened } from './sight.js';

const MOST_PROBLEMS_SHOWN = 5;

const inbox = new Inbox({
  levelsNamed: (name) => [...levelsNamed(name), ...savedLevels(name)],
  designs: () => shelf.value.map(designOf),
});

export const isDownloading = signal(false);

export function goHome(): void {
  pause();
  atHome.value = true;
}

export function putInSave(design: Design): void {
  choose(packParcel(design));
  goHome();
}

/** Shows a solution alone. An empty level opens for editing, as it was last left. */
function openEntry(entry: Entry): void {
  const isEmpty = isBlank(designOf(entry));
  const panel = isEmpty ? 'edit' : atHome.value ? 'watch' : opened.value?.panel;
  open({ solution: resumed(entry), versus: null, panel });
}

/** Shows a design without storing it. Its first edit is stored. */
export function openDesign(design: Design): void {
  dismissNotice();
  openEntry(entryOf(packParcel(design)));
}

/** `news` is what there is to say already, and `problems` what has gone wrong. */
function take(arrivals: readonly Arrival[], news: readonly string[] = [], earlier: readonly string[] = []): void {
  const { designs, problems: later, lacksLevel } = inbox.add(arrivals);
  const problems = [...earlier, ...later];
  batch(() => {
    const entries = designs.map(add);
    const what =
      entries.length > 1 ? `Opened the first of ${entries.length}. The rest are in the Solution menu.` : 'Opened.';
    if (entries.length > 0 || news.length > 0) notify([...news, ...(entries.length > 0 ? [what] : [])].join(' '));
    if (entries.length > 0) openEntry(entries[0]);
  });
  if (problems.length === 0) return;
  const more = problems.length > MOST_PROBLEMS_SHOWN ? [`…and ${problems.length - MOST_PROBLEMS_SHOWN} more.`] : [];
  const offer = { label: 'Get the official levels', act: getOfficialLevels };
  const text = [...problems.slice(0, MOST_PROBLEMS_SHOWN), ...more].join('\n');
  notify(text, 'problem', lacksLevel && catalog.value.length === 0 ? offer : undefined);
}

export async function getOfficialLevels(): Promise<void> {
  isDownloading.value = true;
  try {
    take([], [`This browser now keeps ${counted(await downloadCatalog(), 'official level')}.`]);
  } catch (error) {
    notify(
      `Cannot get the official levels: ${(error as Error).message}. You can drop a copy of levels.py here.`,
      'problem',
    );
  } finally {
    isDownloading.value = false;
  }
}

export async function takeFiles(files: readonly File[]): Promise<void> {
  const [arrivals, news, problems]: [Arrival[], string[], string[]] = [[], [], []];
  let saves = 0;
  const read = async (file: File): Promise<void> => {
    const { name, type, size } = file;
    if (size > LIMITS.fileSize) throw new Error(`it is over the limit of ${LIMITS.fileSize / 2 ** 20} MiB`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (isDatabase(bytes) || /\.user$/i.test(name)) {
      if (saves > 0) throw new Error('the page holds one save at a time');
      await openSave(name, bytes);
      saves++;
      goHome();
      return;
    }
    const text = decodeText(bytes);
    if (!isCatalog(text)) arrivals.push({ name, type, text });
    else {
      const caveat = isOfficialCatalog(bytes) ? '' : ' It is not the catalog that Waldo knows: its SHA-256 differs.';
      news.push(`This browser now keeps the ${counted(installCatalog(text, 'it'), 'level')} of ${name}.${caveat}`);
    }
  };
  dismissNotice();
  for (const file of files)
    await read(file).catch(({ message }: Error) => problems.push(`Cannot read ${file.name}: ${message}.`));
  take(arrivals, news, problems);
}

export function takeText(text: string): void {
  if (text.trim() === '') return;
  const link = findLink(text);
  const isForeign = link !== null && link.page !== '' && link.page !== location.href.split('#')[0];
  const { solution, versus } = parseLink(link?.hash ?? '');
  if (!link) take([{ text }]);
  else if (isForeign && (typeof solution !== 'object' || typeof versus === 'number')) {
    notify(
      'This link does not carry its solution. Open it in the address bar, with the page that it was made in.',
      'problem',
    );
  } else {
    dismissNotice();
    goTo(link.hash);
  }
}
