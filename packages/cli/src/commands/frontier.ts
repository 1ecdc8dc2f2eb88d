import { join } from 'node:path';
import {
  addToList,
  gapsToRecords,
  paretoFrontier,
  sameStanding,
  whyRefused,
  whyUncleared,
} from '@waldo/sim/leaderboard';
import { isJudged } from '@waldo/sim/saves';
import { counted, listed } from '@waldo/sim/text';
import { frontierChart, type Series } from '@waldo/viewer';
import { type Board, Boards, type Entry, earnedEntry, listOf } from '../archive/boards.js';
import { changesSince } from '../archive/history.js';
import { readList } from '../archive/records.js';
import { readRivals } from '../archive/rivals.js';
import type { FileVerdict } from '../batch/verify.js';
import { verifyAll } from '../batch/verify-all.js';
import { uniqueFileNames } from '../files/write.js';
import { ExportReader, sourceName } from '../input/paths.js';
import type { LevelText } from '../levels/fit.js';
import { LevelLibrary } from '../levels/library.js';
import { FORMAT_OPTIONS, formatOf, JOBS_OPTION, LEVEL_OPTIONS, PATHS, PRECOG_OPTIONS } from '../options/common.js';
import { writeDrawing } from '../output/drawing.js';
import { type Format, type Printable, printAll } from '../output/formats.js';
import { boardTitle, FRONTIER_COLUMNS, frontierView } from '../output/frontiers.js';
import { describeGaps, type Judged } from '../output/gaps.js';
import {
  AS_ADDED,
  AS_JUDGED,
  PLACING_COLUMNS,
  type Placed,
  placingTotals,
  placingView,
  withdrawalView,
} from '../output/placings.js';
import { EXIT, UsageError } from '../status.js';
import { print, safeText, warn } from '../terminal/terminal.js';
import { defineCommand } from './command.js';

interface Output {
  readonly format: Format;
  readonly chart: string | undefined;
}

/** A solution that completes, with the standing that it has earned. */
interface Earned {
  readonly entry: Entry;
  readonly level: LevelText;
  readonly folder: string | null;
  readonly isSaved: boolean;
}

function writeCharts(target: string, charts: readonly { board: Board; series: Series[] }[]): void {
  const oneFile = /\.svg$/i.test(target);
  if (oneFile && charts.length > 1) {
    throw new UsageError(`there are charts of ${counted(charts.length, 'level')}, so give --chart a folder`);
  }
  const fileName = uniqueFileNames();
  for (const { board, series } of charts) {
    const title = boardTitle(board);
    writeDrawing(oneFile ? target : join(target, `${fileName(title)}.svg`), frontierChart(title, series), 'SVG');
  }
  warn(`wrote ${counted(charts.length, 'chart')} to ${target}`);
}

/**
 * The entry that a solution has earned, or null. It warns where that differs from the header's claim. If the check of
 * precognition is undecided, the solution counts as P unless a `solutions.psv` beside it lists it without one.
 */
function countedEntry(verdict: FileVerdict, folder: string | null, isSubmitted: boolean): Entry | null {
  const entry = isSubmitted && verdict.reachesPause ? null : earnedEntry(verdict);
  const place = sourceName(verdict.file) + (verdict.saveId === undefined ? '' : ` (${verdict.level})`);
  const fault = entry === null ? whyRefused(verdict) : verdict.message;
  if (fault) warn(safeText(`${place} ${entry === null ? 'is left out' : 'counts as it ran'}: ${fault}`));
  const doubt = whyUncleared(verdict);
  if (entry === null || doubt === null) return entry;
  const vouched = { ...entry, flags: { ...entry.flags, precognitive: false } };
  const lines = folder === null || isSubmitted ? [] : readList(folder).lines;
  if (lines.some((line) => sameStanding(line, vouched))) return vouched;
  warn(safeText(`${place} counts as precognitive: ${doubt}`));
  return entry;
}

function gather(solutions: readonly Earned[]): Boards {
  const boards = new Boards();
  for (const { level, entry, folder } of solutions) boards.add(level, entry, folder);
  return boards;
}

function seriesOf(name: string, { entries }: Board): Series {
  return { name, points: paretoFrontier(entries) };
}

/** Returns whether every list beside the exports could be read. */
function showFrontiers(solutions: readonly Earned[], { format, chart }: Output): boolean {
  const boards = gather(solutions);
  boards.addListed(({ videoOnly }) => videoOnly);
  printAll(boards.all.map(frontierView), format, FRONTIER_COLUMNS);
  const charts = boards.all.map((board) => ({ board, series: [seriesOf('frontier', board)] }));
  if (chart !== undefined) writeCharts(chart, charts);
  return boards.sound;
}

/** Returns whether the archive had an answer for every solution. */
async function judge(
  solutions: readonly Earned[],
  archive: string,
  library: LevelLibrary,
  { format, chart }: Output,
): Promise<boolean> {
  const given = gather(solutions);
  const levels = [...new Map(solutions.map(({ level }) => [given.of(level), level])).values()];
  const { boards, unplaced, sound } = await readRivals(archive, levels, library);
  if (!sound) return false;
  const isInDoubt = (level: LevelText): boolean => unplaced.length > 0 && boards.of(level).entries.length === 0;
  for (const { name } of levels.filter(isInDoubt)) {
    const where = `${listed(unplaced, 'or')}, where no export tells the level`;
    warn(safeText(`cannot judge "${name}": its records may be in ${where}. Name such a folder after its level`));
  }
  const placed = new Map<Entry, Judged>();
  for (const level of levels.filter((each) => !isInDoubt(each))) {
    const board = boards.of(level);
    const list = listOf(board);
    const { placings } = addToList(list, given.of(level).entries, board.categories);
    for (const placing of placings) placed.set(placing.entry, { ...placing, level, board, list });
  }
  const judged = solutions.flatMap(({ entry }) => placed.get(entry) ?? []);
  const isSave = judged.length > 0 && solutions.every(({ isSaved }) => isSaved);
  if (isSave && (format === 'table' || format === 'markdown')) print(describeGaps(judged, format));
  else {
    const views = judged.map((each) => {
      const view = placingView(each, AS_JUDGED);
      return { ...view, json: { ...view.json, records: gapsToRecords(each.entry.score, each.list) } };
    });
    printAll(views, format, PLACING_COLUMNS, placingTotals(judged, AS_JUDGED));
  }
  const charts = levels.map((level) => ({
    board: given.of(level),
    series: [seriesOf('archive', boards.of(level)), seriesOf('given', given.of(level))],
  }));
  if (chart !== undefined) writeCharts(chart, charts);
  return judged.length === solutions.length;
}

/** Returns whether every list could be read. */
async function showChanges(older: string, newer: string, format: Format): Promise<boolean> {
  const views: Printable[] = [];
  const all: Placed[] = [];
  let allRead = true;
  const onUnreadable = (message: string): void => {
    allRead = false;
    warn(message);
  };
  for await (const changes of changesSince(older, newer, onUnreadable)) {
    const level = { name: changes.level, id: null };
    const placed = changes.placings.map((placing) => ({ ...placing, level, board: changes.folder }));
    all.push(...placed);
    views.push(...placed.map((each) => placingView(each, AS_ADDED)));
    views.push(...changes.withdrawn.map((entry) => withdrawalView(changes, entry)));
  }
  printAll(views, format, PLACING_COLUMNS, placingTotals(all, AS_ADDED, { withdrawn: views.length - all.length }));
  return allRead;
}

export default defineCommand({
  options: (yargs) =>
    yargs
      .positional('paths', PATHS)
      .options({
        against: { type: 'string', requiresArg: true, describe: 'Say how each solution stands against this archive' },
        since: {
          type: 'string',
          requiresArg: true,
          conflicts: ['against', 'chart'],
          describe: 'Say what has changed since this older state of the archive',
        },
        ...FORMAT_OPTIONS,
        chart: { type: 'string', requiresArg: true, describe: 'Also write SVG charts, to a folder or one .svg file' },
        ...PRECOG_OPTIONS,
        precog: { ...PRECOG_OPTIONS.precog, defaultDescription: 'with --against; else only a missing P is checked' },
        ...LEVEL_OPTIONS,
        ...JOBS_OPTION,
      })
      .example('$0 frontier archive --csv', "Every level's frontier, for a spreadsheet")
      .example('$0 frontier mine.txt --against archive', 'Is it a record, and what does it beat?')
      .example('$0 frontier archive --since old-archive --format markdown', 'What has changed, as a table to post'),

  async run(args) {
    const format = formatOf(args);
    if (args.since !== undefined) {
      if (args.paths.length !== 1) throw new UsageError('--since compares one archive with an older state of it');
      return (await showChanges(args.since, args.paths[0], format)) ? EXIT.ok : EXIT.usage;
    }
    const library = new LevelLibrary(args);
    const reader = new ExportReader(args.paths, { holdsEntries: true });
    const solutions: Earned[] = [];
    let allComplete = true;
    const precog = args.precog ?? (args.against === undefined ? undefined : true);
    for await (const { verdict, level, folder } of verifyAll(reader, library, { ...args, rules: 'auto', precog })) {
      if (!isJudged(verdict)) continue;
      const entry = countedEntry(verdict, folder, args.against !== undefined);
      allComplete &&= entry !== null;
      if (entry === null || level === null) continue;
      solutions.push({ entry, level, folder, isSaved: verdict.saveId !== undefined });
    }

    const output = { format, chart: args.chart } as const;
    const allRead =
      args.against === undefined
        ? showFrontiers(solutions, output)
        : await judge(solutions, args.against, library, output);
    return allRead ? reader.status(allComplete) : EXIT.usage;
  },
});
