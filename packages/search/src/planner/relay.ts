import { commandWord, Op, opposite } from '@waldo/sim/engine';
import { NEXT, NOWHERE } from '../core/grid.js';
import type { Rng } from '../core/rng.js';
import type { Draft, Partner } from './draft.js';
import { FAR, Reachability } from './reachability.js';
import { isFlipFlopOn, Track, VISITED, WAITS, withExit } from './track.js';
import { RELAY } from './tuning.js';

const SYNCS = 4;
const reachability = new Reachability();

/** The cell so many steps along, or `NOWHERE`. */
function along(cell: number, heading: number, steps: number): number {
  return steps === 0 || cell === NOWHERE ? cell : along(NEXT[cell * 4 + heading], heading, steps - 1);
}

/** A second waldo that waits in line with one of the atoms. It starts between its two Syncs. */
function entrance({ floor }: Draft, rng: Rng): Partner | null {
  const { pose, corner } = rng.pick(floor.pieces);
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
      relay.partner = entrance(draft, rng);
      if (relay.coast()) relays.push(relay);
    }
  }
  return relays;
}
