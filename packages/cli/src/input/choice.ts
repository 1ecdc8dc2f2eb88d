// Matching the exports that are read with their levels.

import type { LevelLibrary } from '../levels/library.js';
import { mayOffer, offer } from '../levels/offer.js';
import { UsageError } from '../status.js';
import { type ExportText, levelNameIn } from './paths.js';

/** Passes exports through, but of a save's only those that `--level` picks. Throws where it names nothing. */
export async function* ofChosenLevel(
  texts: AsyncIterable<ExportText>,
  library: LevelLibrary,
): AsyncGenerator<ExportText> {
  let picked = false;
  let passedOver: string | null = null;
  for await (const text of texts) {
    if (text.saved === undefined) library.requireChosen();
    if (text.saved === undefined || library.picks(text.saved)) {
      picked = true;
      yield text;
    } else passedOver = text.file;
  }
  if (picked) return;
  library.requireChosen();
  if (passedOver !== null) throw new UsageError(`${passedOver} holds nothing for the level "${library.chosen}"`);
}

/** The level that an export names, if the library lacks it. */
function missingLevel(text: ExportText, library: LevelLibrary): string | null {
  const name = levelNameIn(text);
  const { saved, rebuilt, file, folder } = text;
  if (rebuilt) return null;
  return name === '' || (saved ? library.findSaved(saved, file, folder) : library.find(name, folder)).ok ? null : name;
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
