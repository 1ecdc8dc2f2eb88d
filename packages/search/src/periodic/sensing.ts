// Where the sensor goes, and which element a Sense looks for, so that the kinds of an input part as soon as they can.
import { CELLS, elementIn } from '@waldo/sim/engine';
import { canSense } from '@waldo/sim/model';
import type { Layout } from '../reactor/features.js';
import { bitsAt, type Placed } from '../reactor/placed.js';
import type { Follower, Parting } from './convoy.js';
import { PERIODIC } from './tuning.js';

const NOTHING = -1;

/** The element in a cell, or `NOTHING`. */
export function readingAt(molecules: readonly Placed[], cell: number): number {
  const bits = bitsAt(molecules, cell);
  return bits < 0 ? NOTHING : elementIn(bits);
}

/** How well the labels sort the kinds. Two kinds with different labels gain a point, or lose a little if they go the same way. */
function worthOf(kinds: readonly Follower[], labels: readonly (number | boolean)[]): number {
  let worth = 0;
  for (const [rank, { scenes }] of kinds.entries()) {
    for (let other = 0; other < rank; other++)
      if (labels[rank] !== labels[other])
        worth += scenes.way === kinds[other].scenes.way ? -PERIODIC.branches.needlessParting : 1;
  }
  return worth;
}

function readingsAt(kinds: readonly Follower[], cell: number): number[] {
  return kinds.map(({ state }) => readingAt(state.scene.molecules, cell));
}

/** The sensor is placed for the first Sense, in the free cell that tells the kinds apart best. */
export function withSensor(layout: Layout, kinds: readonly Follower[]): Layout | null {
  if (layout.sensors.length > 0) return layout;
  let best = { cell: CELLS[0], worth: 0 };
  for (const cell of new Set(kinds.flatMap(({ state }) => state.scene.area.cells))) {
    const worth = worthOf(kinds, readingsAt(kinds, cell));
    if (worth > best.worth && !layout.area.has(cell)) best = { cell, worth };
  }
  return best.worth > 0 ? layout.tryWith({ kind: 'sensor', cell: best.cell }) : null;
}

/** By the element that is best to look for. The leader comes first among the kinds. */
export function partingAt(tick: number, sensor: number, kinds: readonly Follower[]): Parting | null {
  const readings = readingsAt(kinds, sensor);
  let best = { element: NOTHING, worth: 0 };
  // Of two equal choices, it is better to look for a follower, since that one then leaves alone.
  for (const element of readings.toReversed()) {
    const worth = worthOf(
      kinds,
      readings.map((reading) => reading === element),
    );
    if (element !== NOTHING && canSense(element) && worth > best.worth) best = { element, worth };
  }
  const { element } = best;
  const isLeaderSensed = readings[0] === element;
  const followers = kinds.filter((_, kind) => (readings[kind] === element) !== isLeaderSensed);
  return element === NOTHING ? null : { tick, element, isLeaderSensed, followers };
}
