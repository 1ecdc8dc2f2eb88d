import { counted } from '@waldo/sim/text';
import { type ExportText, levelNameIn } from '../input/paths.js';
import { UsageError } from '../status.js';
import { confirm, isInteractive, warn } from '../terminal/terminal.js';
import { isCatalogInstalled } from './catalog.js';
import type { LevelLibrary } from './library.js';

/** The level that an export names, if the library lacks it. */
function missingLevel(text: ExportText, library: LevelLibrary): string | null {
  const name = levelNameIn(text);
  const { saved, rebuilt, file, folder } = text;
  if (rebuilt) return null;
  return name === '' || (saved ? library.findSaved(saved, file, folder) : library.find(name, folder)).ok ? null : name;
}

function mayOffer(): boolean {
  return isInteractive() && !isCatalogInstalled();
}

async function offer(name: string): Promise<void> {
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

/** Passes exports through. On a terminal, the first whose level is unknown leads to an offer to install the catalog. */
export async function* offeringInstall(
  texts: AsyncIterable<ExportText>,
  library: LevelLibrary,
): AsyncGenerator<ExportText> {
  let watching = mayOffer();
  for await (const text of texts) {
    const name = watching ? missingLevel(text, library) : null;
    if (name !== null) {
      watching = false;
      await offer(name);
    }
    yield text;
  }
}
