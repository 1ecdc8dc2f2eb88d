// How near the molecules are to a reaction that makes progress, with the features as they lie.
import { columnOf, Op, opposite, rowOf, spareBonds } from '@waldo/sim/engine';
import { atomIn, cornerFor, type Piece, portOf } from '../chemistry/shapes.js';
import { NOWHERE } from '../core/grid.js';
import { mix } from '../core/hash.js';
import type { Layout } from '../reactor/features.js';
import { secondCell } from '../reactor/sites.js';
import type { Draft } from './draft.js';
import type { Floor } from './floor.js';
import type { End, Outlook } from './outlook.js';

/** In symbols: a reaction that is further off than this is not near at all. */
export const OUT_OF_REACH = 6;
const CLEARING = 3;
export const JOININGS = [Op.BondPlus, Op.Fuse];

/** A molecule that lies on a bonder or a fuser, with room beside it for one that it should meet. */
export interface Staging {
  readonly hash: number;
  /** Where each molecule that would do must lie, if it is to be bonded. */
  readonly partners: readonly Piece[];
}

/** The molecule with this port in the cell, facing this way. Null if that is not inside the reactor. */
function placed({ shape, port }: End, cell: number, side: number): Piece | null {
  const pose = shape.poses[(side - port) & 3];
  const corner = cornerFor(pose, port >> 2, cell);
  return corner === NOWHERE ? null : { pose, corner };
}

export function stagingsOf(piece: Piece, layout: Layout, outlook: Outlook): Staging[] {
  const { shape, turn, atoms } = piece.pose;
  const stagings: Staging[] = [];
  for (const kind of JOININGS) {
    for (const site of layout.sites(kind)) {
      const first = atomIn(piece, site >> 1);
      const second = atomIn(piece, secondCell(site));
      if (first >= 0 === second >= 0) continue;
      const atom = Math.max(first, second);
      const side = first >= 0 ? site & 1 : opposite(site & 1);
      const port = portOf(atom, side - turn);
      const partners: Piece[] = [];
      for (const end of kind === Op.BondPlus && spareBonds(atoms[atom]) > 0 ? outlook.partnersOf(shape, port) : []) {
        const partner = placed(end, first >= 0 ? secondCell(site) : site >> 1, opposite(side));
        if (partner?.pose.offsets.every((offset) => atomIn(piece, partner.corner + offset) < 0)) partners.push(partner);
      }
      if (kind === Op.Fuse ? outlook.fuses(shape, atom, first >= 0) : partners.length > 0)
        stagings.push({ hash: mix(shape.ports[port], 4 * site + side), partners });
    }
  }
  return stagings;
}

/** About the turns and arrows that take a molecule from one place to another, where others may be in the way. */
export function symbolsBetween(from: Piece, to: Piece, { area }: Floor): number {
  const turns = from.pose.hash === to.pose.hash ? 0 : (to.pose.turn - from.pose.turn) & 1 ? 1 : 2;
  const arrows =
    Number(columnOf(from.corner) !== columnOf(to.corner)) + Number(rowOf(from.corner) !== rowOf(to.corner));
  for (const offset of to.pose.offsets) {
    if (area.has(to.corner + offset) && atomIn(from, to.corner + offset) < 0) return turns + arrows + CLEARING;
  }
  return turns + arrows;
}

/** The same, to where the bonders can make or cut one of the molecule's own bonds as is wanted. */
export function symbolsToBonders(piece: Piece, { layout, floor }: Draft, outlook: Outlook): number {
  let least = OUT_OF_REACH;
  for (const { kind, end } of outlook.changesWithin(piece.pose.shape)) {
    for (const site of layout.sites(kind)) {
      const there = placed(end, site >> 1, site & 1);
      if (there !== null) least = Math.min(least, symbolsBetween(piece, there, floor));
    }
  }
  return least;
}
