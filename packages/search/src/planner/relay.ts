// Two waldos can work in *relay*, one at a time. That gives a program twice the room, since each has its own track.
import { arrowWord, CELLS, commandWord, elementIn, Op, opposite } from '@waldo/sim/engine';
import { canSense } from '@waldo/sim/model';
import { atomIn, type Piece } from '../chemistry/shapes.js';
import { NEXT, NOWHERE } from '../core/grid.js';
import type { Rng } from '../core/rng.js';
import type { Delivery, Feed } from '../reactor/task.js';
import type { Draft, Partner } from './draft.js';
import { FAR, Reachability } from './reachability.js';
import { isFlipFlopOn, Track, VISITED, WAITS, withExit } from './track.js';
import { RELAY } from './tuning.js';

/** When the second waldo takes over: part of the way through each round, or for all rounds of one kind of molecule. */
export const RELAYS = ['midway', 'byKind'] as const;
export type Relay = (typeof RELAYS)[number];

const SYNCS = 4;
const reachability = new Reachability();

/** The cell so many steps along, or `NOWHERE`. */
function along(cell: number, heading: number, steps: number): number {
  return steps === 0 || cell === NOWHERE ? cell : along(NEXT[cell * 4 + heading], heading, steps - 1);
}

/** A second waldo that waits in line with one of the atoms. It starts between its two Syncs. */
function entrance(pieces: readonly Piece[], rng: Rng): Partner | null {
  const { pose, corner } = rng.pick(pieces);
  const towards = rng.below(4);
  const cell = along(corner + rng.pick(pose.offsets), opposite(towards), 1 + rng.below(2));
  // With no room behind, it comes from the side.
  const heading = along(cell, opposite(towards), 2) === NOWHERE ? (towards + 1 + 2 * rng.below(2)) & 3 : towards;
  const home = along(cell, opposite(heading), 2);
  if (home === NOWHERE) return null;
  const track = new Track();
  track.set(home, withExit(commandWord(Op.Sync, heading, 0) | VISITED, heading));
  track.set(along(home, heading, 1), withExit(commandWord(Op.Start, heading, 0) | VISITED, heading));
  track.set(cell, Op.Sync | WAITS | VISITED);
  return { track, cell, heading, length: 3, home, visits: null };
}

/** Ways for the waldo to hand the rest of the round to a second one, which has a whole grid to itself. */
export function relaysOf(draft: Draft, rng: Rng): Draft[] {
  if (draft.partner !== null || draft.held !== null || draft.floor.pieces.length === 0) return [];
  if (draft.track.words.some(isFlipFlopOn)) return [];
  const relays: Draft[] = [];
  for (let turn = 0; turn < 4 && relays.length === 0; turn++) {
    const heading = (draft.course() + turn) & 3;
    const [release, wait] = [1, 2].map((steps) => along(draft.cell, heading, steps));
    if (wait === NOWHERE || draft.track.at(release) !== 0 || draft.track.at(wait) !== 0) continue;
    const aside = draft.copy();
    if (!aside.leave(heading)) continue;
    aside.track.set(release, commandWord(Op.Sync, heading, 0));
    aside.track.set(wait, Op.Sync | WAITS);
    aside.symbols += SYNCS;
    const waiting = aside.copy();
    waiting.leave(heading);
    reachability.explore(waiting);
    for (let tries = 0; tries < RELAY.entrances && reachability.arrows[draft.home] < FAR; tries++) {
      const relay = aside.copy();
      relay.partner = entrance(draft.floor.pieces, rng);
      if (relay.coast()) relays.push(relay);
    }
  }
  return relays;
}

function elementAt(delivery: Delivery, cell: number): number | null {
  const piece = delivery.find((each) => atomIn(each, cell) >= 0);
  return piece === undefined ? null : elementIn(piece.pose.atoms[atomIn(piece, cell)]);
}

/** Each kind of a random input with each cell in which a sensor tells it from all the others, where it lands. */
export function tellsOf(source: Feed | null): { kind: Delivery; sensor: number; element: number }[] {
  const kinds = source?.shuffled ? [...new Set(source.bag)].map((kind) => source.kinds[kind]) : [];
  return kinds.flatMap((kind) =>
    CELLS.flatMap((sensor) => {
      const element = elementAt(kind, sensor);
      const isOwn = kinds.every((other) => other === kind || elementAt(other, sensor) !== element);
      return element !== null && canSense(element) && isOwn ? { kind, sensor, element } : [];
    }),
  );
}

/**
 * Leaves all rounds of one kind to the second waldo, in a draft that has just made its first call, of this input.
 * A Sense comes next, and sends the waldo round a square, past two Syncs and back to the Input. False if there is no room.
 */
export function delegate(draft: Draft, zone: number, rng: Rng): boolean {
  const tells = tellsOf(draft.premises.task.sources[zone]);
  if (tells.length === 0) return false;
  const { kind, sensor, element } = rng.pick(tells);
  const { cell: input, heading, track } = draft;
  const side = (heading + 1 + 2 * rng.below(2)) & 3;
  const sense = along(input, heading, 1);
  const release = along(sense, side, 1);
  draft.partner = entrance(kind, rng);
  if (release === NOWHERE || draft.partner === null || !draft.adopt([{ kind: 'sensor', cell: sensor }])) return false;
  track.mark(input, arrowWord(heading));
  track.set(sense, commandWord(Op.Sense, side, element));
  track.set(release, commandWord(Op.Sync, opposite(heading), 0) | arrowWord(opposite(heading)));
  track.set(along(input, side, 1), Op.Sync | WAITS | arrowWord(opposite(side)));
  // The Sense and three arrows.
  draft.symbols += SYNCS + 4;
  return true;
}
