// What `waldo frontier --against` prints for a save: the player's scores beside the records.
import { type Gap, gapsToRecords, type Standing, standingName } from '@waldo/sim/leaderboard';
import { counted } from '@waldo/sim/text';
import { levelTitle } from '../levels/entry.js';
import { markdownTable, type Row, table } from '../terminal/table.js';
import type { Placed } from './placings.js';

const HEADINGS = ['Level', 'Score', 'Cycles', 'Record', 'Ratio', 'Symbols', 'Record', 'Ratio', 'Note'];
const NOTES = { added: 'a record', updated: 'ties a record', present: 'ties a record', beaten: '' } as const;

/** A solution's placing, and the list that it was judged by. */
export interface Judged extends Placed {
  readonly list: readonly Standing[];
}

/** The geometric mean, in which half and double weigh the same. */
function typicalRatio(gaps: readonly (Gap | null)[]): string {
  const logs = gaps.flatMap((gap) => (gap ? [Math.log(gap.ratio)] : []));
  return Math.exp(logs.reduce((sum, log) => sum + log, 0) / logs.length).toFixed(2);
}

export function describeGaps(all: readonly Judged[], format: 'table' | 'markdown'): string {
  const gaps = all.map(({ entry, list }) => gapsToRecords(entry.score, list));
  const rows = all.map(({ entry, level, status, list }, index): Row => {
    const cells = (['cycles', 'symbols'] as const).flatMap((measure) => {
      const gap = gaps[index][measure];
      return [entry.score[measure], gap?.record[measure] ?? '-', gap?.ratio.toFixed(2) ?? '-'];
    });
    return [levelTitle(level), standingName(entry), ...cells, list.length > 0 ? NOTES[status] : 'not in the archive'];
  });
  const compared = gaps.filter(({ cycles, symbols }) => cycles && symbols);
  const [cycles, symbols] = [compared.map((each) => each.cycles), compared.map((each) => each.symbols)].map(
    typicalRatio,
  );
  const summary = `Over ${counted(compared.length, 'solution')}, the geometric mean is ${cycles} times the record's cycles and ${symbols} times its symbols.`;
  const shown = (format === 'table' ? table : markdownTable)(HEADINGS, rows);
  return compared.length > 0 ? `${shown}\n\n${summary} Records that need a bug do not count.` : shown;
}
