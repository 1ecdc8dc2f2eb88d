// What the router needs to know of each leg of a flowchart. It is worked out once, for all rounds of negotiation.
import { Op, opIn } from '@waldo/sim/engine';
import { type Area, areaOf } from '../reactor/area.js';
import type { Layout } from '../reactor/features.js';
import { has, isInput, type Ops, setOf } from '../reactor/ops.js';
import type { Floor } from '../synthesis/floor.js';
import { CarrySpace, quietOn } from './carry-space.js';
import type { Leg, Run } from './flowchart.js';

/** After these, a waldo still holds the atom in its cell. */
const HELD_THROUGH = setOf(Op.BondPlus, Op.BondMinus, Op.Fuse, Op.Split);

export interface Stage {
  readonly leg: Leg;
  /** Its place in its run. */
  readonly index: number;
  /** The carry whose molecule may be held: its own, or the next, if only inputs come before that. */
  readonly space: CarrySpace | null;
  /** The next carry of its run, and that carry's place. */
  readonly ahead: { readonly space: CarrySpace; readonly index: number } | null;
  /** The cells that may hold an atom, or null if that is not known. */
  readonly occupied: Area | null;
  /** The outputs and reactions that do nothing while the waldo is empty. */
  readonly quiet: Ops;
  /** Whether it is a reaction that a waldo can run while it holds the molecule that it has brought. */
  readonly mayHold: boolean;
}

/** For each run. */
export function stagesOf(runs: readonly Run[], layout: Layout, mayTurn: boolean): Stage[][] {
  return runs.map(({ legs }) => {
    const stages: Stage[] = [];
    let carried: Leg['step'] = null;
    for (const [index, leg] of [...legs.entries()].reverse()) {
      const { step, floors, word, isJoined } = leg;
      const next = stages.at(0);
      const own = step?.kind === 'carry' ? new CarrySpace(step, layout, mayTurn) : null;
      const isThere = (floor: Floor, pass: number): boolean =>
        carried?.kind === 'carry' &&
        carried.hauls.length === floors?.length &&
        floor.pieces.includes(carried.hauls[pass].from);
      const isOnTheWay = next?.space && step && isInput(opIn(word)) && !next.leg.isJoined && floors?.every(isThere);
      const previous = legs[index - 1]?.step;
      const mayBeEmpty = previous?.kind === 'carry' && previous.misses.length > 0;
      if (own !== null) carried = step;
      stages.unshift({
        leg,
        index,
        space: own ?? (isOnTheWay ? next.space : null),
        ahead: own === null ? (next?.ahead ?? null) : { space: own, index },
        occupied: floors && areaOf(floors),
        quiet: floors?.reduce((quiet, floor) => quiet & quietOn(floor, null, layout), -1) ?? 0,
        mayHold: has(HELD_THROUGH, opIn(word)) && !isJoined && !mayBeEmpty,
      });
    }
    return stages;
  });
}
