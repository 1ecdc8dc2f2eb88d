// The geometry of moving atoms. Each sweep is tabulated when it is first needed.
import { REACTOR_COLUMNS, REACTOR_ROWS } from '../../model/constants.js';
import { columnOf, Direction, Grid, opposite, rowOf, stepTo } from '../cells.js';
import { SWEEPS, Sweep, Touch } from '../layout.js';
import { Bug, hasBug } from '../legacy.js';
import { floor, quotient, real, realAt, setReal } from '../platform.js';
import { Wall } from './walls.js';

/**
 * A move is looked at after each tenth of the tick. In a set of these samples, bit i stands for a touch at (i + 1) / 10.
 * The higher bits are for what is no touch here, but may be one in the game: the next ten for overlapping the free end
 * of a quantum wall at each sample.
 */
export enum Samples {
  Count = 10,
  Landing = 1 << 9,
  /** 1/5 to 4/5: all that the old game looked at. */
  Fifths = 0b0010101010,
  OddTenths = 0b0101010101,
  All = 0b1111111111,
  /** A touch between two samples, or one of atoms as wide as the records allow. */
  NearMiss = 1 << 20,
}

const ATOM_DIAMETER = 0.75;
const WIDEST_DIAMETER = 0.76;
/** To find near misses, a move is followed through more moments than it has samples. */
const MOMENTS_IN_A_SAMPLE = 4;
const MOMENTS = 40;
/** Moving atoms that are this far apart at every sample cannot meet in between. */
const OUT_OF_REACH = 1.25;
const QUARTER_TURN = Math.PI / 2;

/** The table holds the four slides, and then for each place from the pivot a turn in either direction. */
const FIRST_TURN = 4;
const FARTHEST = (REACTOR_ROWS + 1) * Grid.Stride + REACTOR_COLUMNS;

export function testedSamples(): i32 {
  const between = hasBug(Bug.SparseCollisionChecks) ? 0 : Samples.OddTenths;
  return Samples.Fifths | between | (hasBug(Bug.RotationSmash) ? 0 : Samples.Landing);
}

/**
 * The way of the atom in this cell as its molecule turns about the pivot.
 * @inline
 */
export function turnAbout(pivot: i32, cell: i32, clockwise: bool): Sweep {
  const sweep = SWEEPS + Sweep.SIZE * (FIRST_TURN + 2 * (cell - pivot + FARTHEST) + (clockwise ? 1 : 0));
  if (Sweep.cellsEnd[sweep] === 0) tabulateTurn(sweep, pivot, cell, clockwise);
  return sweep;
}

export function slideTowards(direction: Direction): Sweep {
  const sweep = SWEEPS + Sweep.SIZE * direction;
  if (Sweep.cellsEnd[sweep] !== 0) return sweep;
  for (let moment = 0; moment < MOMENTS; moment++) {
    const way = direction < Direction.Left ? partAt(moment) : -partAt(moment);
    setPlace(sweep, moment, (direction & 1) === 0 ? way : 0, (direction & 1) === 0 ? 0 : way);
  }
  tabulate(sweep);
  return sweep;
}

export function fitsAbout(sweep: Sweep, pivot: i32): bool {
  return ((Sweep.clearColumns[sweep] >> columnOf(pivot)) & (Sweep.clearRows[sweep] >> rowOf(pivot)) & 1) === 1;
}

/**
 * When two moving atoms touch, if the second's way counts from a cell so far across and down from the first's.
 * @inline
 */
export function samplesInTouch(first: Sweep, second: Sweep, across: i32, down: i32): i32 {
  if (
    realAt(second + Sweep.LEFT) + real(across) - realAt(first + Sweep.RIGHT) >= WIDEST_DIAMETER ||
    realAt(first + Sweep.LEFT) - realAt(second + Sweep.RIGHT) - real(across) >= WIDEST_DIAMETER ||
    realAt(second + Sweep.TOP) + real(down) - realAt(first + Sweep.BOTTOM) >= WIDEST_DIAMETER ||
    realAt(first + Sweep.TOP) - realAt(second + Sweep.BOTTOM) - real(down) >= WIDEST_DIAMETER
  ) {
    return 0;
  }
  let closest = OUT_OF_REACH * OUT_OF_REACH;
  for (let moment = MOMENTS_IN_A_SAMPLE - 1; moment < MOMENTS; moment += MOMENTS_IN_A_SAMPLE) {
    const apart = squaredGap(first, second, across, down, moment);
    if (apart < closest) closest = apart;
  }
  return closest < OUT_OF_REACH * OUT_OF_REACH ? touchesOfMovers(first, second, across, down) : 0;
}

function touchesOfMovers(first: Sweep, second: Sweep, across: i32, down: i32): i32 {
  let samples = 0;
  for (let moment = 0; moment < MOMENTS; moment++) {
    samples |= touchAt(moment, squaredGap(first, second, across, down, moment));
  }
  return samples;
}

/** @inline */
function squaredGap(first: Sweep, second: Sweep, across: i32, down: i32, moment: i32): f64 {
  const x = xAt(second, moment) + real(across) - xAt(first, moment);
  const y = yAt(second, moment) + real(down) - yAt(first, moment);
  return x * x + y * y;
}

/**
 * What it means that two centres are so far apart at a moment: a sample's bit, a near miss, or 0.
 * @inline
 */
function touchAt(moment: i32, squaredDistance: f64): i32 {
  if (squaredDistance >= WIDEST_DIAMETER * WIDEST_DIAMETER) return 0;
  const touches = squaredDistance < ATOM_DIAMETER * ATOM_DIAMETER;
  if ((moment + 1) % MOMENTS_IN_A_SAMPLE !== 0) return touches ? Samples.NearMiss : 0;
  return touches ? 1 << quotient(moment, MOMENTS_IN_A_SAMPLE) : Samples.NearMiss;
}

/** An atom touches a wall, or a wall's end, when it would touch its own mirror image there. */
function wallTouchAt(moment: i32, across: f64, down: f64): i32 {
  return touchAt(moment, 4 * (across * across + down * down));
}

function partAt(moment: i32): f64 {
  return real(moment + 1) / real(MOMENTS);
}

function xAt(sweep: Sweep, moment: i32): f64 {
  return realAt(sweep + Sweep.X + 2 * moment);
}

function yAt(sweep: Sweep, moment: i32): f64 {
  return realAt(sweep + Sweep.Y + 2 * moment);
}

function setPlace(sweep: Sweep, moment: i32, x: f64, y: f64): void {
  setReal(sweep + Sweep.X + 2 * moment, x);
  setReal(sweep + Sweep.Y + 2 * moment, y);
}

function tabulateTurn(sweep: Sweep, pivot: i32, cell: i32, clockwise: bool): void {
  const x = real(columnOf(cell) - columnOf(pivot));
  const y = real(rowOf(cell) - rowOf(pivot));
  for (let moment = 0; moment < MOMENTS; moment++) {
    const angle = (clockwise ? QUARTER_TURN : -QUARTER_TURN) * partAt(moment);
    setPlace(sweep, moment, x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle));
  }
  tabulate(sweep);
}

/** Works out all else from the places at the moments. */
function tabulate(sweep: Sweep): void {
  Sweep.cellsEnd[sweep] = sweep + Sweep.CELLS;
  Sweep.edgesEnd[sweep] = sweep + Sweep.EDGES;
  // The samples go first, so that a crash names what the first of them meets.
  for (let phase = MOMENTS_IN_A_SAMPLE - 1; phase >= 0; phase--) {
    for (let moment = phase; moment < MOMENTS; moment += MOMENTS_IN_A_SAMPLE) {
      listTouchedCells(sweep, moment);
      listTouchedEdges(sweep, moment);
    }
  }
  Sweep.landing[sweep] = offset(nearest(xAt(sweep, MOMENTS - 1)), nearest(yAt(sweep, MOMENTS - 1)));
  Sweep.clearColumns[sweep] = bound(sweep + Sweep.X, sweep + Sweep.LEFT, sweep + Sweep.RIGHT, REACTOR_COLUMNS);
  Sweep.clearRows[sweep] = bound(sweep + Sweep.Y, sweep + Sweep.TOP, sweep + Sweep.BOTTOM, REACTOR_ROWS);
}

/** Stores the least and the greatest of one coordinate, and returns the lines from which they stay clear of the walls. */
function bound(places: i32, least: i32, greatest: i32, lines: i32): i32 {
  let low = realAt(places);
  let high = low;
  let clear = (1 << lines) - 1;
  for (let moment = 0; moment < MOMENTS; moment++) {
    const place = realAt(places + 2 * moment);
    if (place < low) low = place;
    if (place > high) high = place;
    for (let line = 0; line < lines; line++) {
      const before = real(line) + place + 0.5;
      const gap = before + before < real(lines) ? before : real(lines) - before;
      if (gap < 0 || wallTouchAt(moment, gap, 0) !== 0) clear &= ~(1 << line);
    }
  }
  setReal(least, low);
  setReal(greatest, high);
  return clear;
}

function listTouchedCells(sweep: Sweep, moment: i32): void {
  const x = xAt(sweep, moment);
  const y = yAt(sweep, moment);
  for (let column = floor(x); column <= floor(x) + 1; column++) {
    for (let row = floor(y); row <= floor(y) + 1; row++) {
      const across = x - real(column);
      const down = y - real(row);
      const samples = touchAt(moment, across * across + down * down);
      Sweep.cellsEnd[sweep] = list(sweep + Sweep.CELLS, Sweep.cellsEnd[sweep], offset(column, row), 0, samples);
    }
  }
}

/** Lists the atom's own cell, the two edges of it that are nearest, and the corner where those meet. */
function listTouchedEdges(sweep: Sweep, moment: i32): void {
  const cell = offset(nearest(xAt(sweep, moment)), nearest(yAt(sweep, moment)));
  const x = xAt(sweep, moment) - real(nearest(xAt(sweep, moment)));
  const y = yAt(sweep, moment) - real(nearest(yAt(sweep, moment)));
  const side = x > 0 ? Direction.Right : Direction.Left;
  const end = y > 0 ? Direction.Down : Direction.Up;
  const across = x > 0 ? 0.5 - x : 0.5 + x;
  const down = y > 0 ? 0.5 - y : 0.5 + y;
  listEdge(sweep, cell, Wall.Outside, touchAt(moment, 0));
  listEdge(sweep, cell, 1 << side, wallTouchAt(moment, across, 0));
  listEdge(sweep, cell, 1 << end, wallTouchAt(moment, 0, down));
  // The other two walls that can end in that corner are edges of the cell across it.
  const corner = wallTouchAt(moment, across, down);
  const samples = corner === Samples.NearMiss ? corner : corner << Samples.Count;
  listEdge(sweep, cell + stepTo(side) + stepTo(end), (1 << opposite(side)) | (1 << opposite(end)), samples);
}

function listEdge(sweep: Sweep, cell: i32, walls: i32, samples: i32): void {
  Sweep.edgesEnd[sweep] = list(sweep + Sweep.EDGES, Sweep.edgesEnd[sweep], cell, walls, samples);
}

/** Adds samples to the touch of this cell and these walls, which it appends if there is none. Returns the new end. */
function list(start: i32, end: i32, cell: i32, walls: i32, samples: i32): i32 {
  if (samples === 0) return end;
  let entry = start;
  while (entry < end && (Touch.cell[entry] !== cell || Touch.walls[entry] !== walls)) entry += Touch.SIZE;
  Touch.cell[entry] = cell;
  Touch.walls[entry] = walls;
  Touch.samples[entry] |= samples;
  return entry === end ? end + Touch.SIZE : end;
}

function nearest(place: f64): i32 {
  return floor(place + 0.5);
}

function offset(column: i32, row: i32): i32 {
  return row * Grid.Stride + column;
}
