import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Improvement, LevelReport, Subject } from '@waldo/search';
import { type Checkpoint, type EarlierFind, parseCheckpoint } from '@waldo/search/internal';
import { decodeText, type Level } from '@waldo/sim';
import {
  compareStandings,
  donorPaths,
  EDIT_LIST_EXTENSION,
  parseEditList,
  parseStandingName,
  type Standing,
  standingName,
  writeEditList,
} from '@waldo/sim/internal';
import { MEBIBYTE, readBounded, uniqueFileNames, writeAtomically } from '../io/files.js';
import { frontierChart } from '../report/chart.js';
import { causeOf, UsageError } from '../status.js';

const CHECKPOINT_NAME = 'checkpoint.json';
const CHART_NAME = 'frontier.svg';
const MAX_BYTES = 64 * MEBIBYTE;

function readText(path: string): string {
  return decodeText(readBounded(path, MAX_BYTES));
}

/** The `--out` folder of a campaign: a checkpoint, and for each level its finds, their edit lists and a chart. */
export class Output {
  private readonly folders = new Map<Level, string>();

  constructor(
    private readonly root: string,
    subjects: readonly Subject[],
  ) {
    const folderName = uniqueFileNames();
    for (const { level } of subjects) this.folders.set(level, join(root, folderName(level.name)));
  }

  /** The finds that are there already, worst first. They always count, so that a second run loses and repeats none. */
  earlierFinds(level: Level): EarlierFind[] {
    const folder = this.folders.get(level) as string;
    let names: string[];
    try {
      names = existsSync(folder) ? readdirSync(folder) : [];
    } catch (error) {
      throw new UsageError(`cannot read ${folder}: ${causeOf(error)}`);
    }
    const standings = names.flatMap((name) => (name.endsWith('.txt') && parseStandingName(name.slice(0, -4))) || []);
    return standings
      .sort((a, b) => compareStandings(b, a))
      .map((standing) => {
        const listPath = this.pathOf(level, standing, EDIT_LIST_EXTENSION);
        const list = existsSync(listPath) ? parseEditList(readText(listPath)) : null;
        const sources = list?.ok ? [list.value.parent, ...donorPaths(list.value)] : [];
        return { text: readText(this.pathOf(level, standing, '.txt')), sources };
      });
  }

  /** Returns the export's path. The edit list goes first, so that no export is ever without one. */
  writeFind(find: Improvement): string {
    const path = this.pathOf(find.level, find, '.txt');
    writeAtomically(this.pathOf(find.level, find, EDIT_LIST_EXTENSION), writeEditList(find.edits));
    writeAtomically(path, find.text);
    return path;
  }

  removeFind(find: Improvement): void {
    for (const ending of ['.txt', EDIT_LIST_EXTENSION]) rmSync(this.pathOf(find.level, find, ending), { force: true });
  }

  writeChart({ level, before, after }: LevelReport): void {
    const series = [
      { name: 'before', points: before },
      { name: 'after', points: after },
    ];
    writeAtomically(join(this.folders.get(level) as string, CHART_NAME), frontierChart(level.name, series));
  }

  /** Undefined if there is none. */
  readCheckpoint(): Checkpoint | undefined {
    const path = join(this.root, CHECKPOINT_NAME);
    if (!existsSync(path)) return undefined;
    const checkpoint = parseCheckpoint(readText(path));
    if (checkpoint.ok) return checkpoint.value;
    throw new UsageError(
      `cannot resume from ${path}: ${checkpoint.problem.message}; without --resume, the finds still count`,
    );
  }

  writeCheckpoint(checkpoint: Checkpoint): void {
    writeAtomically(join(this.root, CHECKPOINT_NAME), `${JSON.stringify(checkpoint)}\n`);
  }

  pathOf(level: Level, standing: Standing, ending: string): string {
    return join(this.folders.get(level) as string, standingName(standing) + ending);
  }
}
