// The levels that the page knows by name: the examples, and the official ones once the player has asked for them.
import { computed, signal } from '@preact/signals';
import { type Level, parseLevel, sameName } from '@waldo/sim';
import { catalogLevels, sameLevel } from '@waldo/sim/model';
import { strFromU8 } from 'fflate';
import { designOf } from '../../shelf/entry.js';
import { digestOf } from '../../shelf/parcel.js';
import { attachment } from '../storage/attachments.js';
import { type CatalogLevel, withStorage, write } from '../storage/database.js';
import { session } from './session.js';
import { shelf } from './shelf.js';

const DOWNLOAD_MILLISECONDS = 30_000;

export const catalog = signal<readonly CatalogLevel[]>([]);

export interface Example {
  readonly level: Level;
  /** An export that solves it. */
  readonly text: string;
}

export const examples = computed(() => {
  const listed: { code: string; text: string }[] = JSON.parse(strFromU8(attachment('examples')));
  return listed.flatMap(({ code, text }): Example[] => levelsOf({ code }).map((level) => ({ level, text })));
});

export function levelsOf({ code }: Pick<CatalogLevel, 'code'>): Level[] {
  const level = parseLevel(code);
  return level.ok ? [level.value] : [];
}

/** The name may be a ResearchNet id. */
export function officialLevels(name: string): Level[] {
  return catalog.value.filter((each) => sameName(name, each.name) || each.researchNet === name).flatMap(levelsOf);
}

/** The levels of the player's own solutions come first. */
export function levelsNamed(name: string): Level[] {
  const isNamed = (level: Level): boolean => sameName(name, level.name);
  return [
    ...shelf.value.map((entry) => designOf(entry).level).filter(isNamed),
    ...officialLevels(name),
    ...examples.value.map(({ level }) => level).filter(isNamed),
  ];
}

export function researchNetIdOf(level: Level): string | null {
  const isIt = (each: CatalogLevel): boolean =>
    each.name === level.name && levelsOf(each).some((known) => sameLevel(known, level));
  return catalog.value.find(isIt)?.researchNet ?? null;
}

export async function loadCatalog(): Promise<void> {
  catalog.value = (await withStorage((database) => database.getAll('levels'))) ?? [];
}

export function isOfficialCatalog(bytes: Uint8Array): boolean {
  return digestOf(bytes) === session.value.catalog.sha256;
}

/** Keeps a catalog's levels beside any that are here, and returns how many it has. Throws unless all of them load. */
export function installCatalog(text: string, origin: string): number {
  const found = catalogLevels(text, origin);
  if (!found.ok) throw new Error(found.problem.message);
  const levels = found.value.map(({ name, id, code }, index): CatalogLevel => {
    const level = parseLevel(code);
    if (!level.ok) throw new Error(`level ${index + 1} of ${origin}: ${level.problem.message}`);
    return { id: digestOf(code), name, researchNet: id, code };
  });
  for (const level of levels) write('levels', level);
  catalog.value = [...new Map([...catalog.value, ...levels].map((level) => [level.id, level])).values()];
  return levels.length;
}

/** Throws the cause where it fails. */
export async function downloadCatalog(): Promise<number> {
  const signal = AbortSignal.timeout(DOWNLOAD_MILLISECONDS);
  const response = await fetch(session.value.catalog.url, {
    signal,
    credentials: 'omit',
    referrerPolicy: 'no-referrer',
  });
  if (!response.ok) throw new Error(`the server answered HTTP ${response.status}`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (!isOfficialCatalog(bytes)) throw new Error('what came is not the catalog, since its SHA-256 is wrong');
  return installCatalog(strFromU8(bytes), 'the catalog');
}
