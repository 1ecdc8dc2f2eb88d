import { type LoadedExport, loadExports } from '../input/load.js';
import type { ExportText } from '../input/paths.js';
import { LevelLibrary, type LevelOptions } from '../levels/library.js';
import { causeOf, UsageError } from '../status.js';

/** What a batch does with each export. Options and reports are plain data. */
export type Examine<Options, Report> = (loaded: LoadedExport, options: Options) => Report;

/** The handler of a batch's jobs, the same on a worker and on the main thread. It gives the reports of each text. */
export function examiner<Options extends LevelOptions, Report>(
  examine: Examine<Options, Report>,
  options: Options,
  library = new LevelLibrary(options),
): (texts: readonly ExportText[]) => Report[][] {
  const examineText = (text: ExportText): Report[] => {
    try {
      return loadExports(text, library).map((loaded) => examine(loaded, options));
    } catch (error) {
      // A fault that one export brings out must not cost the others their results.
      const message = error instanceof UsageError ? error.message : `Waldo failed on this export: ${causeOf(error)}`;
      const { file, folder } = text;
      return [examine({ file, folder, header: null, fits: { ok: false, problem: { message } } }, options)];
    }
  };
  return (texts) => texts.map(examineText);
}
