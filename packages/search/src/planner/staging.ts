// How near the molecules are to a reaction that makes progress, with the features as they lie.
import { columnOf, Op, opposite, rowOf, spareBonds } from '@waldo/sim/engine';
import { atomIn, cornerFor, type Piece, portOf } from '../chemistry/shapes.js';
import { NOWHERE } from '../core/grid.js';
import { mix } from '../core/hash.js';
import type { Layout } from '../reactor/features.js';
import type { Placed } from '../reactor/placed.js';
import { secondCell } from '../reactor/sites.js';
import type { Floor } from '../synthesis/floor.js';
import type { End, Outlook } from '../synthesis/outlook.js';
import type { Draft } from './draft.js';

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

const NO_STAGINGS: readonly Staging[] = [];

/** The molecule with this port in the cell, facing this way. Null if that is not inside the reactor. */
function placed({ shape, port }: End, cell: number, side: number): Piece | null {
  const pose = shape.poses[(side - port) & 3];
  const corner = cornerFor(pose, port >> 2, cell);
  return corner === NOWHERE ? null : { pose, corner };
}

function partnersAt(piece: Piece, ends: readonly End[], cell: number, side: number): Piece[] {
  const partners: Piece[] = [];
  for (const end of ends) {
    const partner = placed(end, cell, side);
    if (partner !== null && !overlap(partner, piece)) partners.push(partner);
  }
  return partners;
}

function overlap({ pose: { offsets }, corner }: Piece, other: Piece): boolean {
  for (let atom = 0; atom < offsets.length; atom++) if (atomIn(other, corner + offsets[atom]) >= 0) return true;
  return false;
}

export function stagingsOf(piece: Placed, layout: Layout, outlook: Outlook): readonly Staging[] {
  let stagings = NO_STAGINGS;
  if (!piece.area.meets(layout.area)) return stagings;
  const { shape, turn, atoms } = piece.pose;
  for (const kind of JOININGS) {
    for (const site of layout.sites(kind)) {
      const isFirst = piece.area.has(site >> 1);
      if (isFirst === piece.area.has(secondCell(site))) continue;
      const atom = atomIn(piece, isFirst ? site >> 1 : secondCell(site));
      const side = isFirst ? site & 1 : opposite(site & 1);
      const port = portOf(atom, side - turn);
      if (kind === Op.Fuse ? !outlook.fuses(shape, atom, isFirst) : spareBonds(atoms[atom]) <= 0) continue;
      const beside = isFirst ? secondCell(site) : site >> 1;
      const partners =
        kind === Op.Fuse ? [] : partnersAt(piece, outlook.partnersOf(shape, port), beside, opposite(side));
      if (kind === Op.Fuse || partners.length > 0)
        stagings = stagings.toSpliced(stagings.length, 0, { hash: mix(shape.ports[port], 4 * site + side), partners });
    }
  }
  return stagings;
}

/** About the turns and arrows that take a molecule from one place to another, where others may be in the way. */
export function symbolsBetween(from: Piece, to: Piece, { area }: Floor): number {
  const turns = from.pose.hash === to.pose.hash ? 0 : (to.pose.turn - from.pose.turn) & 1 ? 1 : 2;
  const arrows =
    Number(columnOf(from.corner) !== columnOf(to.corner)) + Number(rowOf(from.corner) !== rowOf(to.corner));
  const { offsets } = to.pose;
  for (let atom = 0; atom < offsets.length; atom++) {
    if (area.has(to.corner + offsets[atom]) && atomIn(from, to.corner + offsets[atom]) < 0)
      return turns + arrows + CLEARING;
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
