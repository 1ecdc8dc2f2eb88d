import { once } from 'node:events';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { safeFileName } from '@waldo/sim/text';
import { STAGING } from '@waldo/viewer';
import { hashOf } from '../files/hash.js';
import { writeAtomically } from '../files/write.js';

/** An opener that is still running after this long is the browser itself, and has the page. */
const PATIENCE_MILLISECONDS = 1500;

/**
 * Writes a page where a browser can read it. Ubuntu's are snaps, which see neither /tmp nor hidden folders. Without a
 * title it is the ready-made page, which the others hand over to.
 */
export function stagePage(title: string | null, page: string): string {
  const folder = join(process.platform === 'linux' ? homedir() : tmpdir(), STAGING.folder);
  const digest = hashOf(page).slice(0, 8);
  const path = join(folder, title === null ? STAGING.home : `${safeFileName(title)}-${digest}.html`);
  writeAtomically(path, page);
  return path;
}

/** Opens a file with the program that `BROWSER` names, or else the desktop's own. Resolves to whether that worked. */
export async function openInBrowser(path: string): Promise<boolean> {
  const { default: open } = await import('open');
  const name = process.env.BROWSER;
  const opener = await open(path, name ? { app: { name } } : {}).catch(() => null);
  if (opener === null) return false;
  if (opener.exitCode === null) {
    const ended = new AbortController();
    await Promise.race([once(opener, 'exit'), setTimeout(PATIENCE_MILLISECONDS, null, { signal: ended.signal })]);
    ended.abort();
  }
  return !opener.exitCode;
}
