import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { Improvement, LevelReport, Subject } from '@waldo/search';
import { type Checkpoint, type EarlierFind, parseCheckpoint } from '@waldo/search/internal';
import { type Design, decodeText, exportDesign, type Level, parseLevel, writeLevel, writeSolution } from '@waldo/sim';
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
import { MEBIBYTE, readBounded, safeFileName, writeAtomically } from '../io/files.js';
import { frontierChart } from '../report/chart.js';
import { causeOf, UsageError } from '../status.js';

const CHECKPOINT_NAME = 'checkpoint.json';
const CHART_NAME = 'frontier.svg';
const LEVEL_NAME = 'level.puzzle';
/** Hidden, so that commands that read the whole folder see only the finds. */
const GIVEN_FOLDER = '.given';
const MAX_BYTES = 64 * MEBIBYTE;

function readText(path: string): string {
  return decodeText(readBounded(path, MAX_BYTES));
}

function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** The `--out` folder of a campaign: a checkpoint, and for each level its finds, their edit lists and a chart. */
export class Output {
  private readonly folders = new Map<Level, string>();
  private readonly labelled = new Set<Level>();
  /** Whether some input names this folder or a part of it, so that what it holds is meant as input. */
  private readonly isInput: boolean;

  constructor(
    private readonly root: string,
    inputs: readonly string[],
  ) {
    if (root === '') throw new UsageError('--out needs the name of a folder');
    this.isInput = inputs.some((path) => isWithin(root, path));
    try {
      mkdirSync(root, { recursive: true });
    } catch (error) {
      throw new UsageError(`cannot write to ${root}: ${causeOf(error)}`);
    }
  }

  /** Whether a file is an earlier find, which is only among the inputs because this folder lies inside them. */
  isOwn(file: string): boolean {
    return !this.isInput && isWithin(this.root, file);
  }

  /** Saves a solution that came from no file, so that edit lists can name it. Returns its path from a level's folder. */
  keepGiven(design: Design): string {
    const text = writeSolution(exportDesign(design));
    const name = `${createHash('sha256').update(text).digest('hex').slice(0, 12)}.txt`;
    writeAtomically(join(this.root, GIVEN_FOLDER, name), text);
    return `../${GIVEN_FOLDER}/${name}`;
  }

  /** Levels that share a name get numbered folders, and know their own again by the level code that each holds. */
  private folderOf(level: Level): string {
    for (let copy = 1; !this.folders.has(level); copy++) {
      const folder = join(this.root, safeFileName(level.name) + (copy === 1 ? '' : `-${copy}`));
      const label = existsSync(join(folder, LEVEL_NAME)) ? parseLevel(readText(join(folder, LEVEL_NAME))) : null;
      const isOthers = label?.ok && JSON.stringify(label.value.json) !== JSON.stringify(level.json);
      if (!isOthers && ![...this.folders.values()].includes(folder)) this.folders.set(level, folder);
    }
    return this.folders.get(level) as string;
  }

  private write(level: Level, path: string, text: string): void {
    if (!this.labelled.has(level)) writeAtomically(join(this.folderOf(level), LEVEL_NAME), `${writeLevel(level)}\n`);
    this.labelled.add(level);
    writeAtomically(path, text);
  }

  /** The finds that are there already, worst first. They always count, so that a second run loses and repeats none. */
  earlierFinds({ level, sources: given }: Subject): EarlierFind[] {
    const folder = this.folderOf(level);
    const spelling = new Map(given.map(({ path }) => [resolve(path), path]));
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
        return {
          text: readText(this.pathOf(level, standing, '.txt')),
          sources: sources.map((path) => spelling.get(resolve(path)) ?? path),
        };
      });
  }

  /** Returns the export's path. The edit list goes first, so that no export is ever without one. */
  writeFind(find: Improvement): string {
    const path = this.pathOf(find.level, find, '.txt');
    this.write(find.level, this.pathOf(find.level, find, EDIT_LIST_EXTENSION), writeEditList(find.edits));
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
    this.write(level, join(this.folderOf(level), CHART_NAME), frontierChart(level.name, series));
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
    return join(this.folderOf(level), standingName(standing) + ending);
  }
}
