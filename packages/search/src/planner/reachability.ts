import { branches, CELLS, Grid, headingAfterArrow, headingIn, Op, opIn } from '@waldo/sim/engine';
import { NEXT, NOWHERE } from '../core/grid.js';
import { isInput } from '../reactor/ops.js';
import type { Draft } from './draft.js';
import { arrowOf, FLIPPED, REVISITED, takesArrow, VISITED, withoutHistory } from './track.js';

/** Where a waldo can still go by adding arrows, whatever it carries and without calling in a molecule. */
export class Reachability {
  /** For each cell, the arrows that it takes to get there, or `FAR`. */
  readonly arrows = new Uint8Array(Grid.Size);
  /** The unvisited cells within one arrow. */
  nearCells = 0;
  /** The unvisited cells in reach. */
  cells = 0;
  /** The cells in reach where a flip-flop could still be added. */
  forks = 0;
  private readonly seen = new Uint8Array(Grid.Size * 4);
  /** Ways out of cells, as cell × 4 + heading: those that take as many arrows as now, and those that take one more. */
  private ring = new Int16Array(CELLS.length * 16);
  private outer = new Int16Array(CELLS.length * 16);
  private outerSize = 0;

  explore(draft: Draft): void {
    const { track } = draft;
    this.seen.fill(0);
    this.arrows.fill(FAR);
    this.cells = 0;
    this.forks = 0;
    this.outerSize = 0;
    this.ring[0] = draft.cell * 4 + draft.course();
    if (!draft.branched && arrowOf(track.at(draft.cell)) < 0)
      this.turn(track.at(draft.cell), draft.cell, draft.heading);
    for (let arrows = 0, size = 1; arrows < FAR; arrows++) {
      for (let index = 0; index < size; index++) {
        for (let exit = this.ring[index]; this.seen[exit] === 0 && NEXT[exit] !== NOWHERE; ) {
          this.seen[exit] = 1;
          const cell = NEXT[exit];
          const word = track.at(cell);
          const first = this.arrows[cell] === FAR;
          if (first) this.arrows[cell] = arrows;
          if (first && (word & VISITED) === 0) this.cells++;
          else if (first && opIn(word) === Op.None && (word & REVISITED) === 0) this.forks++;
          const op = opIn(word);
          if (op >= Op.Sync) {
            if (op === Op.Sync || isInput(op)) break;
            // One more pass would leave a flip-flop on, and so spoil the next round.
            if (op === Op.FlipFlop && (word & FLIPPED) === 0 && !draft.hasChain) break;
            if (branches(word)) this.ring[size++] = cell * 4 + headingIn(word);
          }
          if (first && arrows < FAR - 1 && arrowOf(word) < 0) this.turn(word, cell, exit & 3);
          exit = cell * 4 + headingAfterArrow(withoutHistory(word), exit & 3);
        }
      }
      if (arrows === 1) this.nearCells = this.cells;
      const { ring } = this;
      this.ring = this.outer;
      this.outer = ring;
      size = this.outerSize;
      this.outerSize = 0;
    }
  }

  private turn(word: number, cell: number, heading: number): void {
    for (let other = 0; other < 4; other++) {
      if (other !== heading && takesArrow(word, other)) this.outer[this.outerSize++] = cell * 4 + other;
    }
  }
}

export const FAR = 4;
