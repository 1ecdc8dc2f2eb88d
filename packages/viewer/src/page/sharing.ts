// The ways out of the page: an export, a link and a picture.
import { parseSolution, scoreName } from '@waldo/sim';
import { exportText } from '@waldo/sim/model';
import { grouped } from '@waldo/sim/text';
import { packParcel } from '../replay/parcel.js';
import type { Address } from './address.js';
import { byId, notify } from './dom.js';
import { openDialog } from './keys.js';
import type { Player } from './player.js';
import { ask } from './workers/hire.js';

function download(name: string, type: string, text: string): void {
  const anchor = document.createElement('a');
  anchor.href = `data:${type};charset=utf-8,${encodeURIComponent(text.toWellFormed())}`;
  anchor.download = name;
  anchor.click();
}

/** Returns whether the browser allowed it. */
async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** The export of the left solution. An edited one gets the score and flags that it earns. */
export async function shownExport({ show }: Player): Promise<string> {
  const { kind, design } = show.choice.solution;
  const plain = exportText(design);
  if (kind !== 'edited' || show.timelines[0].result?.outcome === 'unfinished') return plain;
  notify('Checking the score…');
  return (await ask<string>({ kind: 'sign', parcel: packParcel(design) }).catch(() => null)) ?? plain;
}

/** Such as `Pinch of Salt 79-1-20`. */
function titleOf(text: string): string {
  const solution = parseSolution(text);
  const { levelName = '', claimed = null } = solution.ok ? solution.value : {};
  return `${levelName} ${claimed ? scoreName(claimed) : '(no score)'}`.trim();
}

export async function copyExport(text: string): Promise<void> {
  if (await copyText(text)) notify(`Copied ${titleOf(text)}. The game's Community Edition can import it.`);
  else {
    openDialog('export');
    Object.assign(byId<HTMLTextAreaElement>('export-text'), { value: text }).select();
  }
}

export function downloadExport(text: string): void {
  const name = `${titleOf(text)
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-')
    .slice(-100)}.txt`;
  download(name, 'text/plain', text);
  notify(`Downloading ${name}.`);
}

export async function copyLink(player: Player, address: Address): Promise<void> {
  if (!address.write()) notify('This solution is too large for a link to carry. Send its export.', 'problem');
  else if (await copyText(location.href)) notify(`Copied a link to tick ${grouped(player.moment.tick)}.`);
  else notify('The address bar now holds a link to this moment.');
}

/** A picture states the verdict, so it waits for that. */
export function savePictures(player: Player): void {
  const { tick, phase } = player.moment;
  const { panes, show } = player;
  player.when(
    () => show.timelines.every((timeline) => timeline.survey()),
    () => {
      for (const [side, pane] of panes.entries()) {
        const name = `waldo-tick-${tick}${panes.length > 1 ? ['-left', '-right'][side] : ''}.svg`;
        download(name, 'image/svg+xml', pane.poster({ tick, phase }));
      }
    },
  );
}
