import { whyRefused, whyUncleared } from '@waldo/sim/leaderboard';
import { counted } from '@waldo/sim/text';
import { type Board, Boards, earnedEntry } from '../archive/boards.js';
import { addToFolder, folderFor, type Submission } from '../archive/keep.js';
import { whileLocked } from '../archive/lock.js';
import { readRivals } from '../archive/rivals.js';
import type { ReportOf } from '../batch/examiner.js';
import { PRECOG_PASSES, runBatch } from '../batch/run-batch.js';
import type { FileVerdict } from '../batch/verify.js';
import { isFolder } from '../files/read.js';
import { ExportReader, sourceName } from '../input/paths.js';
import type { LevelText } from '../levels/fit.js';
import { LevelLibrary } from '../levels/library.js';
import { FORMAT_OPTIONS, formatOf, JOBS_OPTION, LEVEL_OPTIONS, PATHS, PRECOG_OPTIONS } from '../options/common.js';
import { printAll } from '../output/formats.js';
import { AS_ADDED, PLACING_COLUMNS, type Placed, placingTotals, placingView, refusalView } from '../output/placings.js';
import { EXIT, UsageError } from '../status.js';
import { heedSignals } from '../terminal/interrupt.js';
import { safeText, warn } from '../terminal/terminal.js';
import { defineCommand } from './command.js';

/** How each export has fared: its placing, or why it is refused. */
type Fates = Map<FileVerdict, Placed | string>;

interface Credit {
  readonly author?: string;
  readonly video?: string;
}

interface LevelBatch {
  readonly level: LevelText;
  readonly submissions: (Submission & { readonly verdict: FileVerdict })[];
}

function checkCredit({ author, video }: Credit): void {
  if (author !== undefined && (author.trim() === '' || /\p{Cc}/u.test(author))) {
    throw new UsageError('--author takes a name, on one line');
  }
  if (video !== undefined && !/^https?:\/\/\S+$/i.test(video)) {
    throw new UsageError(`--video takes a link that starts with https://, not "${video}"`);
  }
}

function whyNotTaken(verdict: FileVerdict, author: string | null = verdict.author): string | null {
  const doubt = whyUncleared(verdict);
  const advice = 'Flag it P, try a higher --max-precog-cycles, or vouch for it with --no-precog';
  const anonymous = author?.trim() ? null : 'its header names no author; give one with --author';
  return whyRefused(verdict) ?? (doubt && `${doubt}. ${advice}`) ?? anonymous;
}

/** Sorts the exports that the archive would take by level, and notes why it would refuse the others. */
function byLevel(reports: readonly ReportOf<'add'>[], { author, video }: Credit, fates: Fates): LevelBatch[] {
  const boards = new Boards();
  const batches = new Map<Board, LevelBatch>();
  for (const { verdict, level, stored } of reports) {
    const fault = whyNotTaken(verdict, author);
    const earned = earnedEntry(verdict);
    fates.set(verdict, fault ?? '');
    if (fault !== null || earned === null || level === null || stored === null) continue;
    const batch = batches.get(boards.of(level)) ?? { level, submissions: [] };
    batches.set(boards.of(level), batch);
    const entry = { ...earned, author: author ?? earned.author, video: video ?? null };
    batch.submissions.push({ verdict, entry, text: stored });
  }
  return [...batches.values()];
}

async function enterAll(
  batches: readonly LevelBatch[],
  { to, dryRun }: { readonly to: string; readonly dryRun: boolean },
  library: LevelLibrary,
  fates: Fates,
): Promise<void> {
  const levels = batches.map(({ level }) => level);
  const rivals = await readRivals(to, levels, library, true);
  for (const { level, submissions } of batches) {
    await heedSignals();
    try {
      const folder = folderFor(level, to, rivals);
      for (const [index, placing] of addToFolder(folder, level, submissions, dryRun).entries()) {
        fates.set(submissions[index].verdict, { ...placing, level, board: folder });
      }
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      for (const { verdict } of submissions) fates.set(verdict, error.message);
    }
  }
}

/** For the formats that have no place for a reason. */
function explainRefusals(fates: Fates): void {
  for (const [{ file }, fate] of fates) {
    if (typeof fate === 'string') warn(safeText(`${sourceName(file)} is refused: ${fate}`));
  }
}

export default defineCommand({
  options: (yargs) =>
    yargs
      .positional('paths', PATHS)
      .options({
        to: { type: 'string', requiresArg: true, demandOption: true, describe: "The leaderboard's archive" },
        'dry-run': { type: 'boolean', default: false, describe: 'Report the same, and change nothing' },
        author: { type: 'string', requiresArg: true, describe: 'Credit this player, whatever the headers say' },
        video: { type: 'string', requiresArg: true, describe: 'A link to a video of the one solution given' },
        ...FORMAT_OPTIONS,
        ...PRECOG_OPTIONS,
        precog: { type: 'boolean', default: true, describe: 'With --no-precog, believe the P flags on random levels' },
        ...LEVEL_OPTIONS,
        ...JOBS_OPTION,
      })
      .example('$0 add mine.txt --to archive', 'Verify a solution, and enter it as the bot would')
      .example(
        '$0 add finds --to archive --dry-run --format markdown',
        'What a batch would change, as a table to post',
      ),

  async run(args) {
    const { to, levels, level, author, precog, maxPrecogCycles, jobs, dryRun } = args;
    checkCredit(args);
    if (!isFolder(to)) throw new UsageError(`--to: ${to} is not a folder`);
    const library = new LevelLibrary(args);
    const reader = new ExportReader(args.paths, { holdsEntries: true });
    const options = { levels, level, author, precog, maxPrecogCycles };
    const passes = precog ? PRECOG_PASSES : undefined;
    const reports: ReportOf<'add'>[] = [];
    for await (const report of runBatch(reader, { task: 'add', options, library, jobs, passes })) {
      reports.push(report);
    }
    if (reports.length === 0) return EXIT.usage;
    if (args.video !== undefined && reports.length > 1) {
      throw new UsageError(`--video goes with one solution, and there are ${counted(reports.length, 'solution')}`);
    }

    const fates: Fates = new Map();
    const batches = byLevel(reports, args, fates);
    const enter = (): Promise<void> => enterAll(batches, args, library, fates);
    await (dryRun ? enter() : whileLocked(to, enter));

    const views = [...fates].map(([verdict, fate]) =>
      typeof fate === 'string' ? refusalView(verdict, fate) : placingView(fate, AS_ADDED),
    );
    const placed = [...fates.values()].filter((fate) => typeof fate !== 'string');
    const refused = fates.size - placed.length;
    const format = formatOf(args);
    printAll(views, format, PLACING_COLUMNS, placingTotals(placed, AS_ADDED, { refused }));
    if (format === 'markdown' || format === 'csv') explainRefusals(fates);
    if (dryRun) warn('a dry run: nothing was changed');
    return reader.status(refused === 0);
  },
});
