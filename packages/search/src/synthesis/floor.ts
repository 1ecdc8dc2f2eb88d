import { elementIn, Op, spareBonds } from '@waldo/sim/engine';
import { atomIn } from '../chemistry/shapes.js';
import { sum } from '../core/hash.js';
import { type Area, NO_AREA } from '../reactor/area.js';
import type { Displacement, Placed } from '../reactor/placed.js';
import { acts, secondCell } from '../reactor/sites.js';

/** The molecules that no waldo holds, oldest first. */
export class Floor {
  static readonly EMPTY = new Floor([], NO_AREA, 0);

  private constructor(
    readonly pieces: readonly Placed[],
    readonly area: Area,
    readonly hash: number,
  ) {}

  static of(pieces: readonly Placed[]): Floor {
    let area = NO_AREA;
    let hash = 0;
    for (const piece of pieces) {
      area = area.with(piece.area);
      hash = sum(hash, piece.hash);
    }
    return new Floor(pieces, area, hash);
  }

  with(piece: Placed): Floor {
    return new Floor(
      this.pieces.toSpliced(this.pieces.length, 0, piece),
      this.area.with(piece.area),
      sum(this.hash, piece.hash),
    );
  }

  without(piece: Placed): Floor {
    const others = this.pieces.toSpliced(this.pieces.indexOf(piece), 1);
    return new Floor(others, this.area.without(piece.area), sum(this.hash, -piece.hash));
  }

  /** Where a held molecule ends up after the move. Null if it would meet a wall or another molecule. */
  after(move: Displacement | null): Placed | null {
    return move === null || move.swept.meets(this.area) ? null : move.to;
  }

  /** Whether a molecule lies just so. */
  has({ hash }: Placed): boolean {
    return this.pieces.some((piece) => piece.hash === hash);
  }

  pieceAt(cell: number): Placed | null {
    const { pieces } = this;
    if (!this.area.has(cell)) return null;
    let index = 0;
    while (!pieces[index].area.has(cell)) index++;
    return pieces[index];
  }

  /** Whether the reaction would change anything at the site. */
  reactsAt(kind: number, site: number, held: Placed | null): boolean {
    const first = this.atomAt(site >> 1, held);
    return first !== 0 && acts(kind, first, this.atomAt(secondCell(site), held), site & 1);
  }

  /** Those of the sites at which it would. A bond is not made to an atom that an earlier site has left no room. */
  actingSites(kind: number, sites: readonly number[]): number[] {
    const bonded: number[] = [];
    const hasRoom = (cell: number): boolean =>
      bonded.filter((each) => each === cell).length < spareBonds(this.atomAt(cell, null));
    return sites.filter((site) => {
      if (!this.reactsAt(kind, site, null)) return false;
      const cells = [site >> 1, secondCell(site)];
      if (kind !== Op.BondPlus) return true;
      if (!cells.every(hasRoom)) return false;
      bonded.push(...cells);
      return true;
    });
  }

  /** The element in the cell, or -1. */
  elementAt(cell: number, held: Placed | null = null): number {
    const atom = this.atomAt(cell, held);
    return atom === 0 ? -1 : elementIn(atom);
  }

  /** The atom in the cell, or 0, counting a held molecule too. */
  atomAt(cell: number, held: Placed | null): number {
    const atom = held === null ? -1 : atomIn(held, cell);
    if (held !== null && atom >= 0) return held.pose.atoms[atom];
    const piece = this.pieceAt(cell);
    return piece === null ? 0 : piece.pose.atoms[atomIn(piece, cell)];
  }
}
