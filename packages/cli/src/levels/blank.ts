import type { Design } from '@waldo/sim';
import { blankDesign } from '@waldo/viewer';
import { refuse } from '../status.js';
import { loadLevel } from './entry.js';
import type { LevelLibrary } from './library.js';
import { offerInstallFor } from './offer.js';

/** A level with no solution. */
export async function readBlankDesign(level: string, library: LevelLibrary): Promise<Design> {
  await offerInstallFor(level, library);
  const blank = blankDesign(loadLevel(library.resolve(level)));
  return blank.ok ? blank.value : refuse(blank.problem.message);
}
