import { join } from 'node:path';
import { paretoFrontier } from '@waldo/sim/internal';
import { type Board, Boards, type Entry, earnedEntry, readArchive } from '../archive/boards.js';
import {
  boardTitle,
  CHALLENGE_COLUMNS,
  challengeView,
  FRONTIER_COLUMNS,
  frontierView,
  type Printable,
} from '../archive/views.js';
import { defineCommand } from '../command.js';
import { ExportReader, sourceName } from '../input/paths.js';
import { uniqueFileNames, writeAtomically } from '../io/files.js';
import { print, printJson, safeText, warn } from '../io/terminal.js';
import type { LevelText } from '../levels/fit.js';
import { LevelLibrary } from '../levels/library.js';
import { JOBS_OPTION, JSON_OPTION, LEVEL_OPTIONS, PATHS, PRECOG_OPTIONS } from '../options.js';
import { frontierChart, type Series } from '../report/chart.js';
import { csvLine } from '../report/table.js';
import { counted } from '../report/words.js';
import { EXIT, UsageError } from '../status.js';
import { verifyAll } from '../verify/verify-all.js';

type Format = 'table' | 'json' | 'csv';

function printAll(views: readonly Printable[], format: Format, columns: readonly string[]): void {
  if (format === 'csv') print(csvLine(columns));
  for (const { json, csv, text } of views) {
    if (format === 'json') printJson(json);
    else print(format === 'csv' ? csv.map(csvLine).join('\n') : text);
  }
}

function writeCharts(target: string, charts: readonly { board: Board; series: Series[] }[]): void {
  const oneFile = /\.svg$/i.test(target);
  if (oneFile && charts.length > 1) {
    throw new UsageError(`there are charts of ${counted(charts.length, 'level')}, so give --chart a folder`);
  }
  const fileName = uniqueFileNames();
  for (const { board, series } of charts) {
    const title = boardTitle(board);
    writeAtomically(oneFile ? target : join(target, `${fileName(title)}.svg`), frontierChart(title, series));
  }
  warn(`wrote ${counted(charts.length, 'chart')} to ${target}`);
}

export default defineCommand({
  options: (yargs) =>
    yargs
      .positional('paths', PATHS)
      .options({
        against: { type: 'string', requiresArg: true, describe: 'Say how each solution stands against this archive' },
        format: { choices: ['table', 'json', 'csv'] as const, default: 'table' as Format, describe: 'How to print' },
        ...JSON_OPTION,
        csv: { type: 'boolean', describe: 'Print CSV' },
        chart: { type: 'string', requiresArg: true, describe: 'Also write SVG charts, to a folder or one .svg file' },
        ...PRECOG_OPTIONS,
        precog: { ...PRECOG_OPTIONS.precog, defaultDescription: 'with --against' },
        ...LEVEL_OPTIONS,
        ...JOBS_OPTION,
      })
      .example('$0 frontier archive --csv', "Every level's frontier, for a spreadsheet")
      .example('$0 frontier mine.txt --against archive', 'Is it a record, and what does it beat?'),

  async run(args) {
    const format = args.json ? 'json' : args.csv ? 'csv' : args.format;
    const library = new LevelLibrary(args);
    const reader = new ExportReader(args.paths);
    const given = new Boards();
    const solutions: { entry: Entry; level: LevelText }[] = [];
    let allComplete = true;
    const precog = args.precog ?? args.against !== undefined;
    for await (const { verdict, level, folder } of verifyAll(reader, library, { ...args, rules: 'auto', precog })) {
      const entry = earnedEntry(verdict);
      const fate = entry === null ? 'is left out' : 'counts as it ran';
      if (!verdict.ok) warn(safeText(`${sourceName(verdict.file)} ${fate}: ${verdict.message}`));
      if (entry !== null && verdict.precog === null) {
        warn(safeText(`${sourceName(verdict.file)} keeps the P flag of its header: ${verdict.precogExplanation}`));
      }
      allComplete &&= entry !== null;
      if (entry === null || level === null) continue;
      given.add(level, entry, folder);
      if (args.against !== undefined) solutions.push({ entry, level });
    }

    const seriesOf = (name: string, { entries }: Board): Series => ({ name, points: paretoFrontier(entries) });
    if (args.against === undefined) {
      given.addListed(({ videoOnly }) => videoOnly);
      printAll(given.all.map(frontierView), format, FRONTIER_COLUMNS);
      const charts = given.all.map((board) => ({ board, series: [seriesOf('frontier', board)] }));
      if (args.chart !== undefined) writeCharts(args.chart, charts);
      return given.sound ? reader.status(allComplete) : EXIT.usage;
    }

    const archiveReader = new ExportReader([args.against]);
    const names = given.all.map(({ level }) => level.name);
    const archive = await readArchive(archiveReader, library, names);
    // Against an archive that could not be read in full, anything might pass for a record.
    if (archiveReader.status() !== EXIT.ok || !archive.sound) return EXIT.usage;
    const views = solutions.map(({ entry, level }) => challengeView(entry, archive.of(level)));
    printAll(views, format, CHALLENGE_COLUMNS);
    const pairs = new Map(solutions.map(({ level }) => [given.of(level), archive.of(level)]));
    const charts = [...pairs].map(([board, known]) => ({
      board,
      series: [seriesOf('archive', known), seriesOf('given', board)],
    }));
    if (args.chart !== undefined) writeCharts(args.chart, charts);
    return reader.status(allComplete);
  },
});
