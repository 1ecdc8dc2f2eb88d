// How far a player's solution is from the records.
import type { Score } from '../model/score.js';
import { type Category, categoryHolder } from './categories.js';
import type { Standing } from './standing.js';

/** A player's count over the record's. Below 1 beats it. */
export interface Gap {
  readonly record: Score;
  readonly ratio: number;
}

/** The gaps to the fewest cycles and the fewest symbols that today's game allows. Null where a level has no such record. */
export function gapsToRecords(score: Score, list: readonly Standing[]): Record<'cycles' | 'symbols', Gap | null> {
  const gap = (category: Category, measure: keyof Score): Gap | null => {
    const record = categoryHolder(list, category)?.score;
    return record?.[measure] ? { record, ratio: score[measure] / record[measure] } : null;
  };
  return { cycles: gap('CNB', 'cycles'), symbols: gap('SNB', 'symbols') };
}
