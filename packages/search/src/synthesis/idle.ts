import type { ReactorSpec } from '@waldo/sim';
import { cellAt, commandWord, Direction, decompileProgram, Op } from '@waldo/sim/engine';
import { emptyGrid } from '../core/grid.js';
import { NO_AREA } from '../reactor/area.js';
import { Layout } from '../reactor/features.js';
import type { ReactorProgram } from '../reactor/sub-level.js';

/** The waldo walks into the corner, and stays on its command there. */
export function parkedTrack(parked: Op): number[] {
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
