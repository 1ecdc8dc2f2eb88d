import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { EarlierFind, Find, LevelReport } from '@waldo/search';
import { AUTHOR } from '@waldo/search/internal';
import { type Level, parseLevel, parseSolution, sameName, validate, writeLevel } from '@waldo/sim';
import {
  donorPaths,
  EDIT_LIST_EXTENSION,
  type EditList,
  parseEditList,
  type WrittenEditList,
  writeEditList,
} from '@waldo/sim/edits';
import { compareStandings, covers, parseStandingName, sameStanding, standingName } from '@waldo/sim/leaderboard';
import { sameLevel } from '@waldo/sim/model';
import { frontierChart, isHistoryChart } from '@waldo/viewer';
import { statOf, textAt } from '../files/read.js';
import { freeStem, remove, writeAtomically, writeBesideOthers } from '../files/write.js';
import { causeOf, UsageError } from '../status.js';
import { log } from '../terminal/log.js';

const LEVEL_FILE = 'level.puzzle';
/** Beside the best find by a formula, it holds that formula. No later search removes such a find. */
const METRIC_EXTENSION = '.metric';
/** The series in a chart of `optimize`, and in one of `solve`. Either may replace the other. */
const LEGENDS = [['before', 'after'], ['found']];
/** `115-1-6.txt`, or `115-1-6.2.txt` where that name was taken. */
const FIND_NAME = /^(([^.]+)(?:\.\d+)?)\.txt$/;

function sourcesOf(list: WrittenEditList): string[] {
  return [list.parent, ...donorPaths(list)];
}

function listAt(path: string): WrittenEditList | null {
  const list = parseEditList(textAt(path) ?? '');
  return list.ok ? list.value : null;
}

/**
 * Where a search keeps one level's finds, with the level itself so that they can be verified anywhere. It replaces or
 * removes a file only while that holds just what a search wrote.
 */
export class FindFolder {
  /** The path, less its ending, of each export that is a search's own. */
  private readonly stems = new Map<string, string>();
  /** By the same path, its edit list as a search writes it. One of an earlier run must credit Waldo. */
  private readonly lists = new Map<string, string | undefined>();
  private followed: readonly Find[] = [];
  /** The file by which this search has marked its best find. */
  private mark: string | null = null;

  constructor(
    readonly path: string,
    private readonly level: Level,
  ) {}

  /** Whether the path is a file's, or another level's by the code that it holds, or with none by its first export. */
  isOthers(): boolean {
    if (typeof textAt(this.path) === 'string') return true;
    const code = textAt(join(this.path, LEVEL_FILE));
    if (code !== undefined) {
      const label = parseLevel(code ?? '');
      return !(label.ok && sameLevel(label.value, this.level));
    }
    for (const name of this.names().filter((each) => FIND_NAME.test(each))) {
      const solution = parseSolution(textAt(join(this.path, name)) ?? '');
      if (solution.ok)
        return !sameName(solution.value.levelName, this.level.name) || !validate(solution.value, this.level).ok;
    }
    return false;
  }

  fileOf({ text }: Find): string {
    return `${this.stems.get(text)}.txt`;
  }

  /** Returns the export's path. The edit list goes first, so that no export is ever without one. */
  keep(find: Find & { readonly edits?: EditList }): string {
    const list = find.edits && writeEditList(find.edits);
    const replaced = this.followed.find((earlier) => sameStanding(earlier, find));
    const stem = freeStem(join(this.path, standingName(find)), {
      '.txt': (text) => text === find.text || text === replaced?.text,
      [EDIT_LIST_EXTENSION]: (text) => text === list,
    });
    this.label();
    if (list !== undefined) writeAtomically(stem + EDIT_LIST_EXTENSION, list);
    writeAtomically(`${stem}.txt`, find.text);
    this.stems.set(find.text, stem);
    this.lists.set(stem, list);
    log.info({ level: this.level.name, score: standingName(find) }, 'found');
    return this.fileOf(find);
  }

  /** Marks a find that has been kept as the best by a formula, in place of this search's last. */
  markBest({ text }: Find, formula: string): void {
    const path = this.stems.get(text) + METRIC_EXTENSION;
    if (textAt(path) !== undefined) return;
    writeAtomically(path, `${formula}\n`);
    if (this.mark !== null) remove(this.mark);
    this.mark = path;
  }

  /** Removes a find that has been overtaken, unless it is the best by a formula or an edit list here is made from it. */
  drop(find: Find): void {
    const file = this.fileOf(find);
    const stem = `${this.stems.get(find.text)}`;
    if (textAt(file) !== find.text || textAt(stem + EDIT_LIST_EXTENSION) !== this.lists.get(stem)) return;
    if (statOf(stem + METRIC_EXTENSION)) return;
    const lists = this.names().filter((name) => name.endsWith(EDIT_LIST_EXTENSION));
    const needed = lists.flatMap((name) => listAt(join(this.path, name)) ?? []).flatMap(sourcesOf);
    const mayBeHere = (path: string): boolean => [basename(this.path), '.', undefined].includes(path.split('/').at(-2));
    if (needed.some((path) => basename(path) === basename(file) && mayBeHere(path))) return;
    for (const path of [file, stem + EDIT_LIST_EXTENSION]) {
      try {
        remove(path);
      } catch (error) {
        log.warn({ path, cause: causeOf(error) }, 'cannot remove an overtaken find');
      }
    }
  }

  /** Makes the files those of this frontier, in place of the last one's. Returns whether it has a new find. */
  follow(frontier: readonly Find[], best?: { readonly find: Find; readonly formula: string }): boolean {
    const isIn = (finds: readonly Find[], { text }: Find): boolean => finds.some((find) => find.text === text);
    const fresh = frontier.filter((find) => !isIn(this.followed, find));
    for (const find of fresh) this.keep(find);
    if (best && isIn(fresh, best.find)) this.markBest(best.find, best.formula);
    for (const find of this.followed) if (!isIn(frontier, find)) this.drop(find);
    this.followed = frontier;
    return fresh.length > 0;
  }

  /** The exports that are here already, worst first. Those with an edit list are the optimizer's own. */
  earlierFinds(): EarlierFind[] {
    const found = this.names().flatMap((name) => {
      const [, stem, score] = FIND_NAME.exec(name) ?? [];
      const standing = score && parseStandingName(score);
      const text = standing && textAt(join(this.path, name));
      if (!standing || !text) return [];
      const list = listAt(join(this.path, stem + EDIT_LIST_EXTENSION));
      if (list) this.stems.set(text, join(this.path, stem));
      return { standing, text, sources: list ? sourcesOf(list) : [], list, stem };
    });
    for (const { standing, list, stem } of found) {
      // If an earlier search kept this find beside a better one, something needs it, so it is never removed.
      const isSpared = found.some((other) => other.stem !== stem && other.list && covers(other.standing, standing));
      if (list?.author.endsWith(AUTHOR) && !isSpared) this.lists.set(join(this.path, stem), writeEditList(list));
    }
    return found.sort((a, b) => compareStandings(b.standing, a.standing));
  }

  /** The exports here that `solve` has written and signed. A checkpoint may be older than they are. */
  plannedFinds(): Pick<Find, 'text' | 'score'>[] {
    return this.earlierFinds().flatMap(({ text, sources }) => {
      const solution = parseSolution(text);
      const { author, claimed } = solution.ok ? solution.value : { author: null, claimed: null };
      return sources.length === 0 && author === AUTHOR && claimed ? { text, score: claimed } : [];
    });
  }

  writeChart(points: Pick<LevelReport, 'before' | 'after'> | { readonly found: readonly Find[] }): void {
    const series = Object.entries(points).map(([name, each]) => ({ name, points: each }));
    const isOwn = (text: string): boolean =>
      text.startsWith('<svg') && LEGENDS.some((names) => names.every((name) => text.includes(`>${name}</text>`)));
    this.label();
    writeBesideOthers(join(this.path, 'frontier'), '.svg', frontierChart(this.level.name, series), isOwn);
  }

  writeHistory(chart: string): void {
    this.label();
    writeBesideOthers(join(this.path, 'history'), '.svg', chart, isHistoryChart);
  }

  private label(): void {
    const path = join(this.path, LEVEL_FILE);
    if (!statOf(path)) writeAtomically(path, `${writeLevel(this.level)}\n`);
  }

  private names(): string[] {
    try {
      return statOf(this.path) ? readdirSync(this.path).sort() : [];
    } catch (error) {
      throw new UsageError(`cannot read ${this.path}: ${causeOf(error)}`);
    }
  }
}
