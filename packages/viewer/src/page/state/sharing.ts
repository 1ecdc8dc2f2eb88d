// The ways out of the page for a solution: an export and a link.

import { type Design, declaredFlags } from '@waldo/sim';
import { bugsUsed } from '@waldo/sim/analysis';
import { exportText, sameScore } from '@waldo/sim/model';
import { grouped, safeFileName } from '@waldo/sim/text';
import { alterationsOf } from '../../replay/remarks.js';
import { claimName } from '../../shelf/entry.js';
import { designIn, packParcel } from '../../shelf/parcel.js';
import { hire } from '../workers/hire.js';
import { writeAddress } from './address.js';
import { dialog, dismissNotice, notify } from './notice.js';
import { result, wantedMoment } from './player.js';
import { handedSession } from './session.js';
import { design, show } from './sight.js';

const DOWNLOAD_MILLISECONDS = 60_000;

export function download(name: string, content: string | Uint8Array): void {
  const anchor = document.createElement('a');
  anchor.href = URL.createObjectURL(new Blob([content as BlobPart], { type: 'application/octet-stream' }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), DOWNLOAD_MILLISECONDS);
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

/** The left solution, with the score and the flags that it earns. A header that the run bears out is left as it is. */
export async function signedSolution(): Promise<Design> {
  const [shown, ending] = [design.value, result.value];
  const { claimed } = shown.solution;
  const usesBugs = ending !== null && bugsUsed(ending).length > 0;
  const isBorneOut =
    ending?.outcome === 'complete' &&
    claimed !== null &&
    sameScore(claimed, ending.score) &&
    declaredFlags(shown.solution).bugged === usesBugs;
  // Only the game can score a run with Controls.
  if (isBorneOut || ending?.outcome === 'control') return shown;
  // A run may take as long as its header claims, even past the usual limit.
  const hint = ending?.outcome === 'complete' ? ending.score : claimed;
  const parcel = packParcel({ ...shown, solution: { ...shown.solution, claimed: hint } });
  notify('Checking the score…', 'lasting');
  const signed = await hire((tasks) => tasks.sign(parcel)).catch(() => null);
  dismissNotice();
  return signed === null ? shown : designIn(signed);
}

export async function copyExport(shown: Design): Promise<void> {
  const [text, title] = [exportText(shown), `${shown.level.name} ${claimName(shown) ?? '(no score)'}`];
  if (await copyText(text)) notify(`Copied ${title}. The game's Community Edition can import it.`);
  else dialog.value = { text };
}

export function downloadExport(shown: Design): void {
  const name = `${safeFileName(shown.level.name)}-${claimName(shown) ?? 'no-score'}.txt`;
  download(name, exportText(shown));
  notify(`Downloading ${name}.`);
}

export async function copyLink(): Promise<void> {
  if (!writeAddress()) {
    notify('This solution is too large for a link to carry. Send its export.', 'problem');
    return;
  }
  const link = `a link to tick ${grouped(wantedMoment.value.tick)}`;
  const caveats = [
    location.protocol === 'file:' &&
      'It names a file on this computer. Anyone else needs that file, or can paste the link into any Waldo page.',
    handedSession.value !== null &&
      alterationsOf(show.value.timelines[0]).length > 0 &&
      "It shows the game's own run, without --seed or --inputs.",
  ].filter(Boolean);
  const done = (await copyText(location.href)) ? `Copied ${link}.` : `The address bar now holds ${link}.`;
  notify([done, ...caveats].join(' '), caveats.length > 0 ? 'problem' : 'news');
}
