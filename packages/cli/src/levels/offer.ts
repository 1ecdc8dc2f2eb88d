import { counted } from '@waldo/sim/text';
import { UsageError } from '../status.js';
import { confirm, isInteractive, warn } from '../terminal/terminal.js';
import { isCatalogInstalled } from './catalog.js';
import type { LevelLibrary } from './library.js';

export function mayOffer(): boolean {
  return isInteractive() && !isCatalogInstalled();
}

export async function offer(name: string): Promise<void> {
  if (!(await confirm(`There is no level "${name}" here. Download the catalog of official levels?`))) return;
  const { installFrom, catalogAddress } = await import('./install.js');
  try {
    warn(`installed ${counted((await installFrom(catalogAddress())).levels, 'level')}`);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    warn(error.message);
  }
}

/** For a LEVEL argument: on a terminal, offers to install the catalog if the level is unknown without it. */
export async function offerInstallFor(argument: string, library: LevelLibrary): Promise<void> {
  if (mayOffer() && !library.knows(argument)) await offer(argument);
}
