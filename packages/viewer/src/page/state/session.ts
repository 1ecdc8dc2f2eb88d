// What the page was made with.
import { signal } from '@preact/signals';
import { gzipSync, strFromU8, strToU8 } from 'fflate';
import { readySession, type Session, STAGING } from '../../session.js';
import { unzipBase64 } from '../storage/attachments.js';
import { remembered } from './memory.js';

const HANDED = '#session=';
/** Firefox refuses an address of more than a mebibyte. */
const LONGEST_HANDED = 1_000_000;

export const session = signal<Session>(readySession());

/** The session that another page handed over, packed. */
export const handedSession = remembered<string | null>('session', null);

/** Returns false if the page is leaving for the ready-made page beside it. */
export function loadSession(): boolean {
  session.value = JSON.parse(document.getElementById('session')?.textContent ?? '');
  const [file, folder] = location.pathname.split('/').reverse();
  if (location.protocol !== 'file:' || folder !== STAGING.folder) return true;
  if (file !== STAGING.home) {
    const packed = btoa(strFromU8(gzipSync(strToU8(JSON.stringify(session.value))), true));
    if (packed.length > LONGEST_HANDED) return true;
    location.replace(`${STAGING.home}${HANDED}${packed}${location.hash.replace('#', '&')}`);
    return false;
  }
  if (location.hash.startsWith(HANDED)) handedSession.value = location.hash.slice(HANDED.length).split('&')[0];
  if (handedSession.value === null) return true;
  try {
    // The catalog's address and hash are only ever the file's own.
    session.value = { ...JSON.parse(strFromU8(unzipBase64(handedSession.value))), catalog: session.value.catalog };
  } catch {
    handedSession.value = null;
  }
  return true;
}
