import { join } from 'node:path';
import { type ClaimOptions, withTrueHeader } from '@waldo/sim/analysis';
import { standingName } from '@waldo/sim/leaderboard';
import { exportText } from '@waldo/sim/model';
import { type FileVerdict, verifyExport } from '../batch/verify.js';
import { isFolder } from '../files/read.js';
import { writeBesideOthers } from '../files/write.js';
import { readLists } from '../input/edit-lists.js';
import { sourceName } from '../input/paths.js';
import { type Rebuilt, rebuild } from '../input/rebuild.js';
import { LevelLibrary } from '../levels/library.js';
import { ARCHIVE_OPTION, IGNORED_JOBS_OPTION, JSON_OPTION, LEVEL_OPTIONS, PRECOG_OPTIONS } from '../options/common.js';
import { describeVerdict, Tally } from '../output/verdicts.js';
import { OutFolder } from '../search/out-folder.js';
import { EXIT, UsageError } from '../status.js';
import { outputDrained, print, printExport, printJson, safeText, warn } from '../terminal/terminal.js';
import { defineCommand } from './command.js';

/** For a list without a score: the header says whatever the run earns. */
function withEarnedScore(rebuilt: Rebuilt, { precog }: ClaimOptions): Rebuilt {
  if (!rebuilt.fits.ok) return rebuilt;
  const [{ design, level }] = rebuilt.fits.value;
  return { ...rebuilt, fits: { ok: true, value: [{ design: withTrueHeader(design, { precog }), level }] } };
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
    let folders: OutFolder | undefined;
    let allRead = true;
    const onUnreadable = (message: string): void => {
      allRead = false;
      warn(message);
    };
    for await (const list of readLists(args.paths, onUnreadable)) {
      const listed = await rebuild(list, library);
      const isTrial = listed.header?.claimed === null;
      const rebuilt = isTrial ? withEarnedScore(listed, args) : listed;
      const verify = (options: ClaimOptions): FileVerdict =>
        verifyExport(rebuilt, { ...options, rules: 'auto' }).verdict;
      // Only loop skipping can prove that a run never ends. A run that completes is then checked tick by tick.
      const quick = verify({ ...args, precog: false });
      const verdict = quick.outcome === 'complete' ? verify({ ...args, plain: true }) : quick;
      allRead &&= !rebuilt.unreadable;
      tally.add(verdict);
      let made: { export: string; written?: string } | undefined;
      if ((verdict.ok || isTrial) && rebuilt.fits.ok) {
        const [{ design }] = rebuilt.fits.value;
        const stem = verdict.outcome === 'complete' ? standingName(verdict) : verdict.outcome;
        made = { export: exportText(design) };
        if (out !== undefined) {
          folders ??= new OutFolder(out);
          made.written = writeBesideOthers(join(folders.of(design.level).path, stem), '.txt', made.export);
        }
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
