import { atomIn, type Piece, paint } from '../chemistry/shapes.js';
import { emptyGrid } from '../core/grid.js';
import { mix, sum } from '../core/hash.js';

/** The molecules that no waldo holds, oldest first. */
export class Scene {
  readonly board: readonly number[];
  readonly hash: number;

  constructor(readonly pieces: readonly Piece[]) {
    const board = emptyGrid();
    let hash = 0;
    for (const piece of pieces) {
      paint(board, piece);
      hash = sum(hash, mix(piece.pose.hash, piece.corner));
    }
    this.board = board;
    this.hash = hash;
  }

  pieceAt(cell: number): Piece | null {
    if (this.board[cell] !== 0) for (const piece of this.pieces) if (atomIn(piece, cell) >= 0) return piece;
    return null;
  }

  without(piece: Piece): Scene {
    return new Scene(this.pieces.filter((other) => other !== piece));
  }

  /** The atom in the cell, or 0, counting a held molecule too. */
  atomAt(cell: number, held: Piece | null): number {
    if (held === null || this.board[cell] !== 0) return this.board[cell];
    const atom = atomIn(held, cell);
    return atom < 0 ? 0 : held.pose.atoms[atom];
  }

  boardWith(held: Piece | null): number[] {
    const board = this.board.slice();
    if (held !== null) paint(board, held);
    return board;
  }
}
