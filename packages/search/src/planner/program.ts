import { CELLS, cellAt, commandWord, Direction, decompileProgram, Op } from '@waldo/sim/engine';
import { emptyGrid } from '../core/grid.js';
import { Area } from '../reactor/area.js';
import type { ReactorProgram } from '../reactor/sub-level.js';
import type { Draft } from './draft.js';
import { withoutHistory } from './track.js';

/** The waldo walks into the corner, and stays on its command there. */
function parkedTrack(parked: Op): number[] {
  return emptyGrid()
    .with(cellAt(0, 0), parked)
    .with(cellAt(1, 0), commandWord(Op.Start, Direction.Left, 0));
}

export function programOf(draft: Draft): ReactorProgram | null {
  const { track, partner, relieving, setting, layout, bars } = draft;
  const features = layout.completed(Area.of(CELLS.filter((cell) => track[cell] !== 0)), bars);
  if (features === null) return null;
  const other = partner?.track ?? parkedTrack(setting.parked);
  const words = relieving || setting.parkedFirst ? [...other, ...track] : [...track, ...other];
  return {
    features,
    instructions: decompileProgram(Int32Array.from(words, withoutHistory)),
  };
}
