// Each level's finds, which outlast a search and the page.
import { declaredFlags, type Level, parseSolution, writeLevel } from '@waldo/sim';
import { levelKey } from '@waldo/sim/model';
import { worthKeeping } from '../../replay/finds.js';
import { readStored, writeStored } from '../store.js';
import type { Found } from '../workers/messages.js';

/** The number is the version of the records. The level's code follows. */
const PREFIX = 'waldo/1/finds/';

type StoredFind = Pick<Found, 'text' | 'metric'>;

/** A find's header says what it scores. */
function restored(stored: StoredFind[] | null): Found[] {
  return (Array.isArray(stored) ? stored : []).flatMap((find) => {
    const solution = parseSolution(String(find?.text));
    if (!solution.ok || solution.value.claimed === null) return [];
    return { ...find, score: solution.value.claimed, flags: declaredFlags(solution.value) };
  });
}

export class FindStore {
  private readonly byLevel = new Map<string, Found[]>();

  of(level: Level): Found[] {
    const finds = this.byLevel.get(levelKey(level)) ?? restored(readStored(PREFIX + writeLevel(level)));
    this.byLevel.set(levelKey(level), finds);
    return finds;
  }

  /** Joins it with what is stored too, which another tab may have added to. */
  add(level: Level, find: Found): void {
    const stored = restored(readStored(PREFIX + writeLevel(level)));
    const byText = new Map([...stored, ...this.of(level), find].map((each) => [each.text, each]));
    this.set(level, worthKeeping([...byText.values()]));
  }

  clear(level: Level): void {
    this.set(level, []);
  }

  private set(level: Level, finds: Found[]): void {
    this.byLevel.set(levelKey(level), finds);
    const stored = finds.map(({ text, metric }): StoredFind => ({ text, metric }));
    writeStored(PREFIX + writeLevel(level), stored.length > 0 ? stored : null);
  }
}
