import { REACTOR_COLUMNS, REACTOR_ROWS } from '../../model/geometry.js';
import type { Rules } from '../../model/rules.js';
import { columnOf, Grid, rowOf, Side } from '../cells.js';
import { Wall } from './walls.js';

/** A move is looked at after each tenth of the tick. In a set of these samples, bit i stands for (i + 1) / 10. */
export enum Samples {
  Count = 10,
  Landing = 1 << 9,
  /** 1/5 to 4/5: all that the old game looked at. */
  Fifths = 0b0010101010,
  OddTenths = 0b0101010101,
}

export const ATOM_DIAMETER = 0.75;
/** How far an atom can be from the middle of its cell without touching a wall of that cell. */
const CLEARANCE = 0.5 - ATOM_DIAMETER / 2;

export function testedSamples(rules: Rules): number {
  const between = rules['sparse-collision-checks'] ? 0 : Samples.OddTenths;
  return Samples.Fifths | between | (rules['rotation-smash'] ? 0 : Samples.Landing);
}

/** The way of one atom through one move. Cells and places count from the moving waldo, or for a slide from the atom. */
export class Sweep {
  /** Pairs: a cell whose standing atom it would touch, and at which samples. */
  readonly cells: number[] = [];
  /** Triples: a cell that its centre passes, the bits of `Walls` that it would touch there, and at which samples. */
  readonly edges: number[] = [];
  readonly landing: number;
  /** The box that holds its centre at every sample. */
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  /** A bit for each column, and each row, that the pivot can be in without its touching an outer wall. */
  private readonly clearColumns: number;
  private readonly clearRows: number;

  constructor(
    /** Its place at each sample. */
    readonly x: Float64Array,
    readonly y: Float64Array,
  ) {
    for (let sample = 0; sample < Samples.Count; sample++) {
      this.addTouchedCells(sample);
      this.addTouchedEdges(sample);
    }
    this.landing = offset(Math.round(x[Samples.Count - 1]), Math.round(y[Samples.Count - 1]));
    this.left = Math.min(...x);
    this.right = Math.max(...x);
    this.top = Math.min(...y);
    this.bottom = Math.max(...y);
    this.clearColumns = clearLines(this.left, this.right, REACTOR_COLUMNS);
    this.clearRows = clearLines(this.top, this.bottom, REACTOR_ROWS);
  }

  fitsAbout(pivot: number): boolean {
    return ((this.clearColumns >> columnOf(pivot)) & (this.clearRows >> rowOf(pivot)) & 1) === 1;
  }

  private addTouchedCells(sample: number): void {
    const x = this.x[sample];
    const y = this.y[sample];
    for (const column of [Math.floor(x), Math.floor(x) + 1]) {
      for (const row of [Math.floor(y), Math.floor(y) + 1]) {
        if (Math.hypot(x - column, y - row) < ATOM_DIAMETER) record(this.cells, [offset(column, row)], sample);
      }
    }
  }

  private addTouchedEdges(sample: number): void {
    const column = Math.round(this.x[sample]);
    const row = Math.round(this.y[sample]);
    const x = this.x[sample] - column;
    const y = this.y[sample] - row;
    let bits = Wall.Outside;
    if (Math.abs(x) > CLEARANCE) bits |= 1 << (x > 0 ? Side.Right : Side.Left);
    if (Math.abs(y) > CLEARANCE) bits |= 1 << (y > 0 ? Side.Down : Side.Up);
    record(this.edges, [offset(column, row), bits], sample);
  }
}

function clearLines(low: number, high: number, count: number): number {
  let bits = 0;
  for (let line = 0; line < count; line++) {
    if (line + low > -CLEARANCE && line + high < count - 1 + CLEARANCE) bits |= 1 << line;
  }
  return bits;
}

function offset(column: number, row: number): number {
  return (row * Grid.Stride + column) | 0;
}

/** Adds a sample to the entry with this key, which it appends if there is none. */
function record(entries: number[], key: readonly number[], sample: number): void {
  let entry = 0;
  while (entry < entries.length && key.some((part, index) => entries[entry + index] !== part)) entry += key.length + 1;
  if (entry === entries.length) entries.push(...key, 0);
  entries[entry + key.length] |= 1 << sample;
}

function sweepAlong(x: (part: number) => number, y: (part: number) => number): Sweep {
  const parts = Float64Array.from({ length: Samples.Count }, (_, sample) => (sample + 1) / Samples.Count);
  return new Sweep(parts.map(x), parts.map(y));
}

function slideBy(x: number, y: number): Sweep {
  return sweepAlong(
    (part) => x * part,
    (part) => y * part,
  );
}

/** For each `Side`. */
export const SLIDES: readonly Sweep[] = [slideBy(1, 0), slideBy(0, 1), slideBy(-1, 0), slideBy(0, -1)];

/** Filled as they are needed, by direction and by the atom's place from the pivot. */
const turns: (Sweep | null)[] = Array.from({ length: 2 * 32 * 32 }, () => null);

/** The way of the atom in this cell as its molecule turns about the pivot. */
export function turnAbout(pivot: number, cell: number, clockwise: boolean): Sweep {
  const index = (clockwise ? 32 * 32 : 0) + cell - pivot + (REACTOR_ROWS + 1) * Grid.Stride + REACTOR_COLUMNS;
  return turns[index] ?? addTurn(index, columnOf(cell) - columnOf(pivot), rowOf(cell) - rowOf(pivot), clockwise);
}

function addTurn(index: number, x: number, y: number, clockwise: boolean): Sweep {
  const quarter = clockwise ? Math.PI / 2 : -Math.PI / 2;
  const sweep = sweepAlong(
    (part) => x * Math.cos(quarter * part) - y * Math.sin(quarter * part),
    (part) => x * Math.sin(quarter * part) + y * Math.cos(quarter * part),
  );
  turns[index] = sweep;
  return sweep;
}
