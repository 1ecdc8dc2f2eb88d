import { join } from 'node:path';
import { declaredFlags, exportDesign, parseSolution, sameName, writeSolution } from '@waldo/sim';
import { type ClaimOptions, countingRun } from '@waldo/sim/analysis';
import { standingName } from '@waldo/sim/leaderboard';
import { withFlags } from '@waldo/sim/model';
import { type FileVerdict, verifyExport } from '../batch/verify.js';
import { readLists } from '../input/edit-lists.js';
import { isFolder, statOf } from '../input/files.js';
import { ExportReader, sourceName } from '../input/paths.js';
import { type Rebuilt, rebuild } from '../input/rebuild.js';
import { fitSolution, type LevelText } from '../levels/fit.js';
import { LevelLibrary } from '../levels/library.js';
import { numberedFileName, writeBesideOthers } from '../output/files.js';
import { describeVerdict, Tally } from '../output/verdicts.js';
import { EXIT, UsageError } from '../status.js';
import { longWork } from '../terminal/interrupt.js';
import { outputDrained, print, printExport, printJson, safeText, warn } from '../terminal/terminal.js';
import { defineCommand } from './command.js';
import { ARCHIVE_OPTION, IGNORED_JOBS_OPTION, JSON_OPTION, LEVEL_OPTIONS, PRECOG_OPTIONS } from './options.js';

/** Whether a folder is free for a level: no export in it names another, or is illegal in this one. */
async function isFreeFor(folder: string, level: LevelText): Promise<boolean> {
  if (!statOf(folder)) return true;
  for await (const { text } of new ExportReader([folder], { mayBeEmpty: true })) {
    const solution = parseSolution(text);
    if (solution.ok) return sameName(solution.value.levelName, level.name) && fitSolution(solution.value, [level]).ok;
  }
  return true;
}

/** Different levels whose names would give one folder get numbered ones. */
async function folderFor(level: LevelText, out: string): Promise<string> {
  for (let copy = 1; ; copy++) {
    const folder = join(out, numberedFileName(level.name, copy));
    if (await isFreeFor(folder, level)) return folder;
  }
}

/** For a list without a score: the header says whatever the run earns. */
function withEarnedScore(rebuilt: Rebuilt): Rebuilt {
  if (!rebuilt.fits.ok) return rebuilt;
  const [{ design, level }] = rebuilt.fits.value;
  const { result, bugged } = countingRun(design);
  if (result.outcome !== 'complete') return rebuilt;
  const solution = withFlags(
    { ...design.solution, claimed: result.score },
    { ...declaredFlags(design.solution), bugged },
  );
  return { ...rebuilt, fits: { ok: true, value: [{ design: { ...design, solution }, level }] } };
}

export default defineCommand({
  options: (yargs) =>
    yargs
      .positional('paths', {
        type: 'string',
        array: true,
        default: [] as string[],
        defaultDescription: 'piped input',
        describe: 'Edit lists, folders of .edits files, or - for standard input',
      })
      .options({
        ...ARCHIVE_OPTION,
        out: {
          type: 'string',
          requiresArg: true,
          defaultDescription: 'standard output',
          describe: 'Write the exports here, in a folder for each level',
        },
        ...PRECOG_OPTIONS,
        ...LEVEL_OPTIONS,
        ...IGNORED_JOBS_OPTION,
        ...JSON_OPTION,
      })
      .example('$0 apply faster.edits', 'Print the export that a list describes')
      .example('$0 apply gains --archive archive --out found', 'Rebuild and verify a folder of lists'),

  async run(args) {
    const { archive, out } = args;
    if (archive !== undefined && !isFolder(archive)) throw new UsageError(`--archive: ${archive} is not a folder`);
    const library = new LevelLibrary(args);
    const tally = new Tally();
    let allRead = true;
    const onUnreadable = (message: string): void => {
      allRead = false;
      warn(message);
    };
    for await (const list of readLists(args.paths, onUnreadable)) {
      const listed = await rebuild(list, library);
      const isTrial = listed.header?.claimed === null;
      const rebuilt = isTrial ? await longWork(() => withEarnedScore(listed)) : listed;
      const verify = (options: ClaimOptions): FileVerdict =>
        verifyExport(rebuilt, { ...options, rules: 'auto' }).verdict;
      // Only shortcuts can show that a run never ends. One that does is then stepped through.
      const quick = await longWork(() => verify({ ...args, precog: false }));
      const verdict = quick.outcome === 'complete' ? await longWork(() => verify({ ...args, plain: true })) : quick;
      allRead &&= !rebuilt.unreadable;
      tally.add(verdict);
      let made: { export: string; written?: string } | undefined;
      if ((verdict.ok || isTrial) && rebuilt.fits.ok) {
        const { design, level } = rebuilt.fits.value[0];
        const stem = verdict.outcome === 'complete' ? standingName(verdict) : verdict.outcome;
        made = { export: writeSolution(exportDesign(design)) };
        if (out !== undefined)
          made.written = writeBesideOthers(join(await folderFor(level, out), stem), '.txt', made.export);
      }
      if (args.json) printJson({ ...verdict, parent: rebuilt.parent, ...made });
      else if (out !== undefined) {
        print(describeVerdict(verdict));
        if (isTrial && made?.written) print(`      written to ${safeText(made.written)}`);
      } else {
        if (made) printExport(made.export.trimEnd());
        if (!verdict.ok) warn(`${sourceName(list.file)}: ${verdict.message}`);
      }
      await outputDrained();
    }
    if (out !== undefined && !args.json && tally.total > 0) print(`\n${tally.summary(process.uptime())}`);
    return allRead ? (tally.passed === tally.total ? EXIT.ok : EXIT.failed) : EXIT.usage;
  },
});
