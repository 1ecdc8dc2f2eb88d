import type { ReactorSpec } from '@waldo/sim';
import { CELLS, cellAt, commandWord, Direction, decompileProgram, Op } from '@waldo/sim/engine';
import { emptyGrid } from '../core/grid.js';
import { Area, NO_AREA } from '../reactor/area.js';
import { Layout } from '../reactor/features.js';
import type { ReactorProgram } from '../reactor/sub-level.js';
import type { Draft } from './draft.js';

/** The waldo walks into the corner, and stays on its command there. */
function parkedTrack(parked: Op): number[] {
  return emptyGrid()
    .with(cellAt(0, 0), parked)
    .with(cellAt(1, 0), commandWord(Op.Start, Direction.Left, 0));
}

/** A program that does nothing, with all of the reactor's features somewhere. */
export function idleProgram({ features }: ReactorSpec): ReactorProgram {
  return {
    features: new Layout(features).completed(NO_AREA) ?? [],
    instructions: decompileProgram(Int32Array.from([...parkedTrack(Op.None), ...parkedTrack(Op.None)])),
  };
}

export function programOf(draft: Draft): ReactorProgram | null {
  const { track, partner, relieving, premises, layout, bars } = draft;
  const features = layout.completed(Area.of(CELLS.filter((cell) => track.at(cell) !== 0)), bars);
  if (features === null) return null;
  const other = partner?.track.toGrid() ?? parkedTrack(premises.parked);
  const words = relieving !== premises.parkedFirst ? [...other, ...track.toGrid()] : [...track.toGrid(), ...other];
  return {
    features,
    instructions: decompileProgram(Int32Array.from(words)),
  };
}
