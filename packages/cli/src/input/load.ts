import type { Design, Header } from '@waldo/sim';
import { hasRandomBoss } from '@waldo/sim/model';
import type { LevelLibrary } from '../levels/library.js';
import { refuse } from '../status.js';
import { ofChosenLevel, offeringInstall } from './choice.js';
import { type LoadedDesign, loadExports } from './load-exports.js';
import { ExportReader, type ExportText, placeName, sourceName } from './paths.js';
import { rebuilding } from './rebuild.js';

/** What a reader gives, ready to be loaded: `--level` has picked from saves, and edit lists have become exports. */
export function readyToLoad(texts: AsyncIterable<ExportText>, library: LevelLibrary): AsyncGenerator<ExportText> {
  return offeringInstall(rebuilding(ofChosenLevel(texts, library), library), library);
}

/**
 * Every solution that loads. Those that do not go to `onInvalid`, which by default rejects them. A save's levels that
 * were only opened, and its random bosses, are left out, unless `--level` picks them.
 */
export async function* readDesigns(
  reader: ExportReader,
  library: LevelLibrary,
  onInvalid: (message: string, file: string, header: Header | null) => void = (message) => reader.reject(message),
): AsyncGenerator<LoadedDesign> {
  for await (const text of readyToLoad(reader, library)) {
    const isPassedOver = text.saved && (text.saved.onlyOpened || hasRandomBoss(text.saved.levelName));
    if (isPassedOver && library.chosen === undefined) continue;
    for (const { file, folder, saved, header, fits } of loadExports(text, library)) {
      if (fits.ok) yield { file, folder, saved, isRebuilt: text.rebuilt !== undefined, ...fits.value[0] };
      else onInvalid(`${placeName(text)}: ${fits.problem.message}`, file, header);
    }
  }
}

/** For a command that works on one solution. Throws unless the path, or the default input, holds just one that loads. */
export async function readOneDesign(path: string | undefined, library: LevelLibrary): Promise<Design> {
  const reader = new ExportReader(path === undefined ? [] : [path]);
  let only: Design | null = null;
  for await (const { design, file, folder, saved } of readDesigns(reader, library, refuse)) {
    const numbered = folder !== null && file === path ? `, such as ${file}#2` : '';
    const hint = saved ? `, such as with --level "${saved.id}"` : numbered;
    only =
      only === null ? design : refuse(`${sourceName(path ?? 'the input')} holds several exports; give just one${hint}`);
  }
  return only ?? refuse('there is no solution to work on');
}
