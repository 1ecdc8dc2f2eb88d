import { failure } from '@waldo/sim/model';
import { type LoadedExport, loadExports } from '../input/load-exports.js';
import type { ExportText } from '../input/paths.js';
import { LevelLibrary, type LevelOptions } from '../levels/library.js';
import { causeOf, UsageError } from '../status.js';
import { compareExport } from './compare.js';
import { validateExport } from './schem.js';
import { scoreExport } from './score.js';
import { verifyExport, verifySubmission } from './verify.js';

/** What a batch can do with each export. Options and reports are plain data, which can go to a worker. */
const TASKS = {
  verify: verifyExport,
  add: verifySubmission,
  compare: compareExport,
  score: scoreExport,
  schem: validateExport,
};

export type TaskName = keyof typeof TASKS;
export type OptionsOf<Task extends TaskName> = Parameters<(typeof TASKS)[Task]>[1] & LevelOptions;
export type ReportOf<Task extends TaskName> = ReturnType<(typeof TASKS)[Task]>;

/** The handler of a batch's jobs, the same on a worker and on the main thread. It gives the reports of each text. */
export function examiner<Task extends TaskName>(
  task: Task,
  options: OptionsOf<Task>,
  library = new LevelLibrary(options),
): (texts: readonly ExportText[]) => ReportOf<Task>[][] {
  const examine = TASKS[task] as (loaded: LoadedExport, options: OptionsOf<Task>) => ReportOf<Task>;
  const examineText = (text: ExportText): ReportOf<Task>[] => {
    try {
      return loadExports(text, library, { senseUnknown: task === 'schem' }).map((loaded) => examine(loaded, options));
    } catch (error) {
      // A fault that one export brings out must not cost the others their results.
      const message = error instanceof UsageError ? error.message : `Waldo failed on this export: ${causeOf(error)}`;
      const { file, folder } = text;
      return [examine({ file, folder, header: null, fits: failure(message) }, options)];
    }
  };
  return (texts) => texts.map(examineText);
}
