import { exportDesign, parseSolution, writeSolution } from '@waldo/sim';
import { withTrueHeader } from '@waldo/sim/analysis';
import { readyToLoad } from '../input/load.js';
import { type LoadedExport, loadExports } from '../input/load-exports.js';
import { ExportReader, type ExportText, placeName } from '../input/paths.js';
import { LevelLibrary } from '../levels/library.js';
import { IGNORED_JOBS_OPTION, JSON_OPTION, LEVEL_OPTIONS } from '../options/common.js';
import { UsageError } from '../status.js';
import { outputDrained, printExport, printJson, warn } from '../terminal/terminal.js';
import { defineCommand } from './command.js';

/** With the score that the drawing gets today. One that does not load is given as it is stored, so that none is lost. */
function exportOf({ text }: ExportText, { fits }: LoadedExport, author: string | undefined): string {
  const signed = author === undefined ? {} : { author };
  if (!fits.ok) {
    const parsed = parseSolution(text);
    return parsed.ok ? writeSolution({ ...parsed.value, ...signed }) : text;
  }
  return writeSolution({ ...exportDesign(withTrueHeader(fits.value[0].design)), ...signed });
}

export default defineCommand({
  options: (yargs) =>
    yargs
      .positional('save', { type: 'string', demandOption: true, describe: 'A .user file' })
      .options({
        author: { type: 'string', requiresArg: true, defaultDescription: "the profile's name", describe: 'Sign them' },
        ...LEVEL_OPTIONS,
        ...IGNORED_JOBS_OPTION,
        ...JSON_OPTION,
      })
      .example('$0 save export 000.user > mine.txt', 'Every solution of a profile')
      .example('$0 save export 000.user --level "Under the Ice"', 'One of them'),

  async run(args) {
    const reader = new ExportReader([args.save]);
    const library = new LevelLibrary(args);
    for await (const text of readyToLoad(reader, library)) {
      const { file, saved } = text;
      if (saved === undefined) throw new UsageError(`${file} holds exports already, and is not a save`);
      if (saved.onlyOpened) continue;
      const [loaded] = loadExports(text, library);
      if (!loaded.fits.ok) warn(`${placeName(text)} is exported unchecked: ${loaded.fits.problem.message}`);
      const made = exportOf(text, loaded, args.author);
      const level = loaded.fits.ok ? loaded.fits.value[0].level.name : saved.levelName;
      const { id: saveId, stored, levelCode } = saved;
      if (args.json) printJson({ file, level, saveId, stored, levelCode, export: made });
      else printExport(made);
      await outputDrained();
    }
    return reader.status();
  },
});
