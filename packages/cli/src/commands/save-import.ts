import { LIMITS, scoreName } from '@waldo/sim';
import { describePlacement, type Import, importSolutions, type Placement } from '@waldo/sim/saves';
import { counted } from '@waldo/sim/text';
import { readBounded, statOf } from '../files/read.js';
import { writeAtomically } from '../files/write.js';
import { readDesigns } from '../input/load.js';
import type { LoadedDesign } from '../input/load-exports.js';
import { ExportReader, sourceName } from '../input/paths.js';
import { LevelLibrary } from '../levels/library.js';
import { IGNORED_JOBS_OPTION, JSON_OPTION, LEVEL_OPTIONS, PATHS } from '../options/common.js';
import { requireSettled, withDatabase } from '../saves/sqlite.js';
import { causeOf, UsageError } from '../status.js';
import { startProgress } from '../terminal/progress.js';
import { table } from '../terminal/table.js';
import { print, printJson, safeText, warn } from '../terminal/terminal.js';
import { defineCommand } from './command.js';

function requireNew(out: string): void {
  if (statOf(out)) throw new UsageError(`--out ${out}: that file exists, and a save is never written over`);
}

/** The bytes of a copy of the save that holds the solutions. */
async function copyWith(
  save: string,
  imports: readonly Import[],
  { extra, replace }: { readonly extra?: boolean; readonly replace?: boolean },
): Promise<{ bytes: Uint8Array; placements: Placement[] }> {
  const original = readBounded(save, LIMITS.fileSize);
  const progress = await startProgress();
  try {
    requireSettled(save);
    return await withDatabase(original, (query, bytes) => {
      const onProgress = (done: number): void => progress.update(done, imports.length, `${done} of ${imports.length}`);
      const placed = importSolutions(query, imports, { extra, replace, now: new Date(), onProgress });
      return placed.ok ? { ok: true, value: { bytes: bytes(), placements: placed.value } } : placed;
    });
  } catch (error) {
    throw new UsageError(`cannot import into ${save}: ${causeOf(error)}`);
  } finally {
    progress.stop();
  }
}

export default defineCommand({
  options: (yargs) =>
    yargs
      .positional('paths', PATHS)
      .options({
        into: { type: 'string', requiresArg: true, demandOption: true, describe: 'The save, which is never changed' },
        out: { type: 'string', requiresArg: true, demandOption: true, describe: 'The copy to write: a new file' },
        extra: {
          type: 'boolean',
          describe: "Keep the save's drawings, and add these as the Community Edition's extra solutions",
        },
        replace: {
          type: 'boolean',
          describe: "Make a level's best given solution its drawing, even if it is slower, bugged or failing",
        },
        ...LEVEL_OPTIONS,
        ...IGNORED_JOBS_OPTION,
        ...JSON_OPTION,
      })
      .example('$0 save import best.txt --into 000.user --out new.user', 'A copy of a profile, with this solution'),

  async run(args) {
    const { into, out } = args;
    if (args.extra && args.replace) throw new UsageError('give --extra or --replace, not both');
    requireNew(out);
    const reader = new ExportReader(args.paths);
    const given: LoadedDesign[] = [];
    for await (const loaded of readDesigns(reader, new LevelLibrary(args))) given.push(loaded);
    if (given.length === 0) {
      warn(`there is no solution to import, so ${out} was not written`);
      return reader.status(false);
    }
    const imports = given.map(({ design, level }) => ({ design, researchNet: level.id }));
    const { bytes, placements } = await copyWith(into, imports, args);
    requireNew(out);
    writeAtomically(out, bytes);

    if (args.json) {
      for (const [index, { id, ...placement }] of placements.entries()) {
        printJson({ file: given[index].file, level: given[index].level.name, saveId: id, ...placement });
      }
    } else {
      const rows = placements.map((placement, index) => {
        const { id, status, score } = placement;
        const { file, level } = given[index];
        return [level.name, score ? scoreName(score) : '-', status, id, sourceName(file), describePlacement(placement)];
      });
      print(table(['Level', 'Score', 'Drawing', 'Id', 'From', 'Note'], rows));
      print(`\nWrote ${counted(rows.length, 'solution')} to ${safeText(out)}.`);
      print('With the game closed, back up the save and put this file in its place.');
    }
    if (!args.extra && placements.some(({ status }) => status === 'extra')) {
      const hint = args.replace ? '' : '. To make another the drawing, give it alone with --replace';
      warn(`a level's drawing is its best solution, and only the Community Edition shows the extra ones${hint}`);
    }
    return reader.status(placements.every(({ condition }) => condition !== 'fails'));
  },
});
