import { CELLS, decompileProgram } from '@waldo/sim/engine';
import { Area } from '../reactor/area.js';
import type { ReactorProgram } from '../reactor/sub-level.js';
import { parkedTrack } from '../synthesis/idle.js';
import type { Draft } from './draft.js';

export function programOf(draft: Draft): ReactorProgram | null {
  const { track, premises, layout, bars } = draft;
  const features = layout.completed(Area.of(CELLS.filter((cell) => track.at(cell) !== 0)), bars);
  if (features === null) return null;
  const other = parkedTrack(premises.parked);
  const words = premises.parkedFirst ? [...other, ...track.toGrid()] : [...track.toGrid(), ...other];
  return {
    features,
    instructions: decompileProgram(Int32Array.from(words)),
  };
}
