import { CELLS, decompileProgram } from '@waldo/sim/engine';
import { Area } from '../reactor/area.js';
import type { ReactorProgram } from '../reactor/sub-level.js';
import { parkedTrack } from '../synthesis/idle.js';
import type { Draft } from './draft.js';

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
