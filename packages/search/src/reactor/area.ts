import { CELLS, columnOf, Grid, isInside, rowOf } from '@waldo/sim/engine';
import { REACTOR_COLUMNS } from '@waldo/sim/model';

const ROWS_IN_WORD = 3;

/** A set of cells, as a bitboard: three words of three rows each. */
export class Area {
  constructor(
    readonly top: number,
    readonly middle: number,
    readonly bottom: number,
  ) {}

  static of(cells: readonly number[]): Area {
    let [top, middle, bottom] = [0, 0, 0];
    for (const cell of cells) {
      const area = CELL_AREAS[cell] ?? NO_AREA;
      top |= area.top;
      middle |= area.middle;
      bottom |= area.bottom;
    }
    return new Area(top, middle, bottom);
  }

  get cells(): number[] {
    const cells: number[] = [];
    for (const [word, all] of [this.top, this.middle, this.bottom].entries()) {
      for (let bits = all; bits !== 0; bits &= bits - 1)
        cells.push(CELLS[word * ROWS_IN_WORD * REACTOR_COLUMNS + 31 - Math.clz32(bits & -bits)]);
    }
    return cells;
  }

  has(cell: number): boolean {
    return this.meets(CELL_AREAS[cell]);
  }

  meets(other: Area): boolean {
    return ((this.top & other.top) | (this.middle & other.middle) | (this.bottom & other.bottom)) !== 0;
  }

  equals(other: Area): boolean {
    return this.top === other.top && this.middle === other.middle && this.bottom === other.bottom;
  }

  with(other: Area): Area {
    return new Area(this.top | other.top, this.middle | other.middle, this.bottom | other.bottom);
  }

  withCell(cell: number): Area {
    return this.with(CELL_AREAS[cell]);
  }

  within(other: Area): Area {
    return new Area(this.top & other.top, this.middle & other.middle, this.bottom & other.bottom);
  }

  without(other: Area): Area {
    return new Area(this.top & ~other.top, this.middle & ~other.middle, this.bottom & ~other.bottom);
  }
}

export const NO_AREA = new Area(0, 0, 0);

/** The cells that any of them covers. */
export function areaOf(things: readonly { readonly area: Area }[]): Area {
  let cells = NO_AREA;
  for (const { area } of things) cells = cells.with(area);
  return cells;
}

const CELL_AREAS: readonly Area[] = Array.from({ length: Grid.Size }, (_, cell) => {
  if (!isInside(cell)) return NO_AREA;
  const bit = 1 << ((rowOf(cell) % ROWS_IN_WORD) * REACTOR_COLUMNS + columnOf(cell));
  const word = Math.floor(rowOf(cell) / ROWS_IN_WORD);
  return new Area(word === 0 ? bit : 0, word === 1 ? bit : 0, word === 2 ? bit : 0);
});
