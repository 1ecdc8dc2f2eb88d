import { canSense } from '@waldo/sim/model';
import type { Layout } from '../reactor/features.js';
import type { Draft } from './draft.js';
import type { Stance } from './stances.js';

export interface Sense {
  readonly element: number;
  readonly layout: Layout;
}

/**
 * A Sense for this cell that fires now and never did before, with the sensor placed if it is still spare. Of several
 * that would do, `choice` picks one.
 */
export function senseFor(draft: Draft, cell: number, { floor, held }: Stance, choice: number): Sense | null {
  const { layout } = draft;
  const placed = layout.sensors.length > 0;
  const pieces = held === null ? floor.pieces : [...floor.pieces, held];
  const spots = placed ? layout.sensors : pieces.flatMap(({ cells }) => cells);
  const watched = spots.filter((spot) => floor.atomAt(spot, held) !== 0 && (placed || !layout.area.has(spot)));
  if (watched.length === 0) return null;
  const visits = draft.visitsTo(cell);
  const telling = watched.filter((spot) => {
    const element = floor.elementAt(spot, held);
    return canSense(element) && visits.every((visit) => visit.floor.elementAt(spot, visit.held) !== element);
  });
  if (telling.length === 0) return null;
  const spot = telling[(choice + cell) % telling.length];
  return {
    element: floor.elementAt(spot, held),
    layout: placed ? layout : layout.with({ kind: 'sensor', cell: spot }),
  };
}
