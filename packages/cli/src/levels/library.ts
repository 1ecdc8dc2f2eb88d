import { delimiter, parse } from 'node:path';
import type { Result } from '@waldo/sim';
import { failure, hasRandomBoss, nameKey, sameLevel, sameName, suggestNames } from '@waldo/sim/model';
import { isResearchNet, type SaveSlot } from '@waldo/sim/saves';
import { listed } from '@waldo/sim/text';
import { isFolder, statOf } from '../files/read.js';
import { projectPath } from '../project.js';
import { UsageError } from '../status.js';
import { installedCatalog, isCatalogInstalled } from './catalog.js';
import { type LevelEntry, levelTitle, loadLevel } from './entry.js';
import { fileShelf, folderShelf, hasLevelEnding, joinShelves, pathShelf, type Shelf } from './sources.js';

export interface LevelOptions {
  /** `--levels` */
  readonly levels?: readonly string[];
  /** `--level`: the one level to use, whatever an export names, and the one to pick from a save. */
  readonly level?: string;
  /** `--archive`: where to look first for the exports that edit lists name. */
  readonly archive?: string;
  /** Looks nowhere but in `levels`. */
  readonly onlyGiven?: boolean;
  /** Leaves out the project's own levels. */
  readonly withoutOwn?: boolean;
}

/** One step of the lookup order. It is read when first asked. */
class LevelSource {
  private shelf: Shelf | null = null;
  private byKey = new Map<string, LevelEntry[]>();
  private trustIndex = true;

  constructor(private readonly read: (trustIndex: boolean) => Shelf) {}

  get contents(): Shelf {
    if (this.shelf !== null) return this.shelf;
    this.shelf = this.read(this.trustIndex);
    this.byKey = new Map();
    for (const entry of this.shelf.entries) {
      const key = nameKey(entry.name);
      this.byKey.set(key, [...(this.byKey.get(key) ?? []), entry]);
    }
    return this.shelf;
  }

  /** Those spelt exactly so come first. */
  named(name: string): LevelEntry[] {
    if (this.contents.entries.length === 0) return [];
    const entries = this.byKey.get(nameKey(name)) ?? [];
    return entries.toSorted((a, b) => Number(b.name === name) - Number(a.name === name));
  }

  withId(id: string): LevelEntry[] {
    const key = nameKey(id);
    return this.contents.entries.filter((entry) => entry.id === key);
  }

  /** An index can be out of date. From now on, names come from the levels themselves. */
  distrustIndex(): void {
    if (this.trustIndex) this.shelf = null;
    this.trustIndex = false;
  }

  rereadIfEmpty(): void {
    if (this.shelf?.entries.length === 0) this.shelf = null;
  }
}

function pathsSource(paths: readonly string[]): LevelSource {
  return new LevelSource((trustIndex) => joinShelves(paths.map((path) => pathShelf(path, trustIndex))));
}

export function isLevelFile(argument: string): boolean {
  return statOf(argument) ? !isFolder(argument) : hasLevelEnding(argument);
}

/**
 * Finds levels by name or ResearchNet id: in `--levels`, `WALDO_LEVELS`, beside the export, in the installed catalog,
 * and among the project's own. The first of these that has the name settles it. A name goes before an id that looks the
 * same, but for a save's drawing, which has only its id.
 */
export class LevelLibrary {
  private readonly given: LevelSource;
  private readonly onlyGiven: boolean;
  private readonly environment = pathsSource((process.env.WALDO_LEVELS ?? '').split(delimiter).filter(Boolean));
  private beside: { readonly folder: string; readonly source: LevelSource } | null = null;
  private readonly installed = new LevelSource(() => ({ entries: installedCatalog(), problems: [] }));
  private readonly own: LevelSource;
  /** Suggestions are slow to find, and the exports of one level tend to come together. */
  private lastMiss: { readonly name: string; readonly folder: string | null; readonly message: string } | null = null;
  /** `--level`. It may name a level that only a save holds. */
  readonly chosen: string | undefined;
  readonly archive: string | undefined;
  private forced: readonly LevelEntry[] | null = null;

  /** Throws where `--levels` names nothing that can be read. */
  constructor({ levels = [], level, archive, onlyGiven = false, withoutOwn = false }: LevelOptions) {
    this.own = pathsSource(withoutOwn ? [] : [projectPath('solutions/examples')]);
    this.onlyGiven = onlyGiven;
    this.given = pathsSource(levels);
    const { entries, problems } = this.given.contents;
    if (levels.length > 0 && entries.length === 0) {
      throw new UsageError(problems[0] ?? `there are no .puzzle files or .json levels in ${listed(levels, 'or')}`);
    }
    this.chosen = level;
    this.archive = archive;
  }

  /** The levels that `--level` means, if it is given. Throws where it names none that can be read. */
  requireChosen(): readonly LevelEntry[] | null {
    if (this.chosen !== undefined) this.forced ??= this.resolveAll(this.chosen);
    return this.forced;
  }

  /** Whether `--level` is absent, or means this drawing of a save: by its id there, or by its level. */
  picks({ id, levelName, levelCode }: SaveSlot): boolean {
    if (this.chosen === undefined || this.chosen === id || sameName(this.chosen, levelName)) return true;
    const entries = this.knows(this.chosen) ? (this.requireChosen() ?? []) : [];
    return entries.some((entry) =>
      isResearchNet({ id })
        ? entry.id === levelName
        : (entry.id === null || levelCode !== null) && entry.name === levelName,
    );
  }

  /** The level of a save's drawing. The save itself holds a custom one. */
  findSaved(
    { id, levelName, levelCode }: SaveSlot,
    file: string,
    folder: string | null,
  ): Result<readonly LevelEntry[]> {
    if (levelCode !== null)
      return { ok: true, value: [{ name: levelName, id: null, origin: file, code: () => levelCode }] };
    return this.chosen !== undefined && isLevelFile(this.chosen)
      ? this.find(levelName, folder)
      : this.lookUp(levelName, folder, isResearchNet({ id }));
  }

  /** The levels that an export may be for: more than one where they share the name. `folder` is where it lies. */
  find(name: string, folder: string | null): Result<readonly LevelEntry[]> {
    const forced = this.requireChosen();
    if (forced === null) return this.lookUp(name, folder);
    const named = forced.filter((entry) => sameName(entry.name, name));
    return { ok: true, value: named.length > 0 ? named : forced };
  }

  private lookUp(name: string, folder: string | null, isId = false): Result<readonly LevelEntry[]> {
    const sources = this.sources(folder);
    const found = name.trim() === '' ? this.onlyLevel(sources) : this.search(name, sources, isId);
    if (found.length > 0) return { ok: true, value: found };
    if (this.lastMiss?.name !== name || this.lastMiss.folder !== folder) {
      this.lastMiss = { name, folder, message: notFoundMessage(name, sources) };
    }
    return failure(this.lastMiss.message);
  }

  /** The levels that a LEVEL argument may mean: it is a name, a ResearchNet id or a file. Throws if there are none. */
  resolveAll(argument: string): readonly LevelEntry[] {
    if (isLevelFile(argument)) return fileShelf(argument).entries;
    const sources = this.sources(null);
    const found = this.search(argument, sources);
    if (found.length === 0) throw new UsageError(notFoundMessage(argument, sources));
    return found;
  }

  knows(argument: string): boolean {
    return isLevelFile(argument) || this.search(argument, this.sources(null)).length > 0;
  }

  /** The one level that a LEVEL argument means. Throws if it is unknown or shared. See `loadLevel`. */
  resolve(argument: string): LevelEntry {
    const found = this.resolveAll(argument);
    if (found.every((entry) => entry === found[0] || sameLevel(loadLevel(entry), loadLevel(found[0])))) return found[0];
    if (isLevelFile(argument)) {
      const names = listed(
        found.slice(0, 4).map(({ name }) => `"${name}"`),
        'or',
      );
      throw new UsageError(
        `${argument} holds ${found.length} levels; give it with --levels, and name one, such as ${names}`,
      );
    }
    const choices = found.slice(0, 4).map((entry) => (entry.id === null ? entry.origin : levelTitle(entry)));
    throw new UsageError(`"${argument}" could be ${listed(choices, 'or')}; give its id or its file`);
  }

  /** Every level that a name can reach, and the files that could not be read. */
  all(): Shelf {
    const sources = this.sources(null);
    const shelves = sources.map(({ contents }, index) => ({
      entries: contents.entries.filter(({ name }) =>
        sources.slice(0, index).every((earlier) => earlier.named(name).length === 0),
      ),
      problems: contents.problems,
    }));
    return joinShelves(shelves);
  }

  private sources(folder: string | null): LevelSource[] {
    if (this.onlyGiven) return [this.given];
    if (folder === null) return [this.given, this.environment, this.installed, this.own];
    if (this.beside?.folder !== folder) {
      const source = new LevelSource((trustIndex) => folderShelf(folder, { recursive: false, trustIndex }));
      this.beside = { folder, source };
    }
    return [this.given, this.environment, this.beside.source, this.installed, this.own];
  }

  private search(name: string, sources: readonly LevelSource[], isId = false): LevelEntry[] {
    const named = (source: LevelSource): LevelEntry[] => (isId ? [] : source.named(name));
    const withId = (source: LevelSource): LevelEntry[] => source.withId(name);
    const firstBy = (find: typeof named): LevelEntry[] | undefined => {
      const source = sources.find((each) => find(each).length > 0);
      return source && find(source);
    };
    const first = (): LevelEntry[] => firstBy(named) ?? firstBy(withId) ?? [];
    const found = first();
    if (found.length > 0) return found;
    for (const source of sources) source.distrustIndex();
    // The catalog may have been installed on an offer, since this library last looked.
    this.installed.rereadIfEmpty();
    const fresh = first();
    if (fresh.length > 0) return fresh;
    // SpaceChemTool puts the name of the level's file in a header.
    const inFile = (source: LevelSource): LevelEntry[] =>
      source.contents.entries.filter(({ origin }) => source !== this.installed && sameName(parse(origin).name, name));
    return isId ? [] : (firstBy(inFile) ?? []);
  }

  /** An export with no level name is for the level that was given with it, if there is just one. */
  private onlyLevel(sources: readonly LevelSource[]): readonly LevelEntry[] {
    const nearby = sources.filter((source) => source !== this.installed && source !== this.own);
    const entries = nearby.find(({ contents }) => contents.entries.length > 0)?.contents.entries ?? [];
    return entries.length === 1 ? entries : entries.filter(({ name }) => name.trim() === '');
  }
}

/** Empty where no level's name is near the one that is wanted. */
export function didYouMean(wanted: string, entries: readonly LevelEntry[]): string {
  const names = entries.map(({ name }) => name);
  const near = suggestNames(wanted, names).map((name) => `"${name}"`);
  return near.length > 0 ? `Did you mean ${listed(near, 'or')}?` : '';
}

/** Why a level was not found, and what to do about it. */
function notFoundMessage(name: string, sources: readonly LevelSource[]): string {
  if (name.trim() === '') return 'no level is named; give one with --level';
  if (hasRandomBoss(name)) return `the boss of "${name}" is random, so no solution of it can be verified`;
  const { entries, problems } = joinShelves(sources.map(({ contents }) => contents));
  const suggestion = didYouMean(name, entries);
  return [
    `unknown level "${name}".`,
    suggestion,
    isCatalogInstalled() ? '' : 'For the official levels, run "waldo levels install".',
    suggestion ? '' : 'For a custom level, give its .puzzle file with --levels.',
    problems.length > 0 ? `One level file was passed over: ${problems[0]}` : '',
  ]
    .filter(Boolean)
    .join(' ');
}
