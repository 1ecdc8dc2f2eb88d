import type { Level } from '@waldo/sim';
import {
  type Category,
  earnedStanding,
  type Listing,
  levelCategories,
  type Standing,
  sameStanding,
  wholeList,
} from '@waldo/sim/leaderboard';
import { levelKey } from '@waldo/sim/model';
import type { FileVerdict } from '../batch/verify.js';
import { type LevelText, levelOf } from '../levels/fit.js';
import { warn } from '../terminal/terminal.js';
import { readList } from './records.js';

/** A solution's place on a leaderboard. */
export interface Entry extends Listing {
  /** Its export, or the `solutions.psv` that lists it. */
  readonly file: string;
}

/** What is known of one level. */
export interface Board {
  readonly level: Level;
  readonly id: string | null;
  /** Its exports, and those lines of its lists that were asked for. */
  readonly entries: Entry[];
  /** Every line of its lists. */
  readonly lines: Entry[];
  categories: readonly Category[];
  /** Where its exports lie. */
  readonly folders: Set<string>;
}

/** The score and flags that a solution has earned, whatever it claims. Null if it does not complete. */
export function earnedEntry(verdict: FileVerdict): Entry | null {
  const standing = earnedStanding(verdict);
  return standing && exportEntry(standing, verdict.author ?? '', verdict.file);
}

export function exportEntry({ score, flags }: Standing, author: string, file: string): Entry {
  return { score, flags, author, video: null, videoOnly: false, categories: [], file };
}

/** The board as one list, in which each line has its export's file where there is one. */
export function listOf({ entries, lines, categories }: Board): readonly Entry[] {
  const filed = lines.map((line) => ({
    ...line,
    file: entries.find((entry) => sameStanding(entry, line))?.file ?? line.file,
  }));
  return wholeList(filed, entries, categories);
}

function emptyBoard(level: Level, id: string | null): Board {
  return { level, id, entries: [], lines: [], categories: levelCategories(level), folders: new Set() };
}

/** Gathers entries by level. */
export class Boards {
  private readonly byLevel = new Map<string, Board>();
  /** Whether every `solutions.psv` could be read. */
  sound = true;

  get all(): Board[] {
    return [...this.byLevel.values()];
  }

  of(level: LevelText): Board {
    const key = levelKey(levelOf(level));
    const board = this.byLevel.get(key) ?? emptyBoard(levelOf(level), level.id);
    this.byLevel.set(key, board);
    return board;
  }

  add(level: LevelText, entry: Entry, folder: string | null): void {
    const { entries, folders } = this.of(level);
    entries.push(entry);
    if (folder !== null) folders.add(folder);
  }

  /** Adds the lines that `wanted` picks from each `solutions.psv` beside the exports. */
  addListed(wanted: (line: { readonly videoOnly: boolean }) => boolean): void {
    for (const board of this.all) {
      for (const folder of board.folders) {
        const { lines, problems } = readList(folder);
        for (const problem of problems) warn(problem);
        this.sound &&= problems.length === 0;
        board.lines.push(...lines);
        board.entries.push(...lines.filter(wanted));
      }
      board.categories = levelCategories(board.level, board.lines);
    }
  }
}
