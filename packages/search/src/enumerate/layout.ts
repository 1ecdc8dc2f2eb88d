import type { Feature, ReactorSpec } from '@waldo/sim';
import { bonderPair, CELLS, Direction, Grid, isInside, Op, stepTo, toCell } from '@waldo/sim/engine';
import { FEATURE_KINDS, type FeatureKind, isWide } from '@waldo/sim/model';
import { secondCell } from '../reactor/sites.js';

/**
 * Where a command could act. For Bond+ and Bond− it is a pair of cells, written as by `bonderPair`. For the others it
 * is the feature's one or left cell, doubled.
 */
export type Spot = number;

/** An index into `FEATURE_KINDS`. */
type Kind = number;

/** A feature: its kind, times `Grid.Size`, plus its cell. */
export type FeatureCode = number;

/** In `kindAt`: no feature, and the right half of a fuser or splitter. */
const FREE = -1;
const COVERED = -2;

const kindsOf = (...names: FeatureKind[]): Kind[] => names.map((name) => FEATURE_KINDS.indexOf(name));
const WIDE = kindsOf(...FEATURE_KINDS.filter(isWide));
/** For each command, the kinds of feature that serve it. */
const SERVERS: Kind[][] = Array.from({ length: Op.Control + 1 }, () => []);
SERVERS[Op.BondPlus] = kindsOf('bonder', 'bonder-plus');
SERVERS[Op.BondMinus] = kindsOf('bonder', 'bonder-minus');
SERVERS[Op.Fuse] = kindsOf('fuser');
SERVERS[Op.Split] = kindsOf('splitter');
SERVERS[Op.Swap] = kindsOf('tunnel');
SERVERS[Op.Sense] = kindsOf('sensor');
/** For each kind, the commands that it serves. */
const SERVED: Op[][] = FEATURE_KINDS.map((_, kind) => SERVERS.flatMap((kinds, op) => (kinds.includes(kind) ? op : [])));

export function usesPairs(op: Op): boolean {
  return op === Op.BondPlus || op === Op.BondMinus;
}

/**
 * What is decided about the features: those that are placed, the spots where a command was taken to do nothing, and
 * which priorities have mattered. Each decision holds while a callback runs.
 */
export class PartialLayout {
  /** Set by every change that the engine would notice. */
  changed = true;
  private readonly pieces: FeatureCode[] = [];
  private readonly kindAt = new Int8Array(Grid.Size).fill(FREE);
  private readonly stock: number[];
  /** For each spot, the commands that must not act there, as bits. */
  private readonly barred = new Int32Array(2 * Grid.Size);
  /** Pairs of cells, of which the first has the better priority. */
  private readonly rankings: [number, number][] = [];

  constructor(spec: ReactorSpec) {
    this.stock = FEATURE_KINDS.map((kind) => spec.features[kind]);
  }

  hasStock(op: Op): boolean {
    return SERVERS[op].some((kind) => this.stock[kind] > 0);
  }

  acts(op: Op, spot: Spot): boolean {
    return this.serves(op, spot >> 1) && (!usesPairs(op) || this.serves(op, secondCell(spot)));
  }

  /** The cells of the features that serve a command. */
  cellsServing(op: Op): number[] {
    return this.pieces.map((piece) => piece % Grid.Size).filter((cell) => this.serves(op, cell));
  }

  /** Each set of further features that would make the command act on the spot. */
  waysToAct(op: Op, spot: Spot): FeatureCode[][] {
    const ways: FeatureCode[][] = [];
    if (this.isBarred(op, spot)) return ways;
    const cell = spot >> 1;
    const completeWith = (first: FeatureCode[]): void => {
      const second = secondCell(spot);
      if (!usesPairs(op) || this.serves(op, second)) ways.push(first);
      else
        for (const kind of SERVERS[op]) if (this.fits(kind, second)) ways.push([...first, kind * Grid.Size + second]);
    };
    if (this.serves(op, cell)) completeWith([]);
    for (const kind of SERVERS[op]) {
      if (!this.fits(kind, cell)) continue;
      const piece = kind * Grid.Size + cell;
      this.put(piece);
      completeWith([piece]);
      this.takeBack();
    }
    return ways;
  }

  placing(pieces: readonly FeatureCode[], then: () => void): void {
    for (const piece of pieces) this.put(piece);
    this.changed = true;
    then();
    for (const _ of pieces) this.takeBack();
    this.changed = true;
  }

  barring(op: Op, spot: Spot, then: () => void): void {
    this.barred[spot] ^= 1 << op;
    then();
    this.barred[spot] ^= 1 << op;
  }

  ranking(better: number, worse: number, then: () => void): void {
    this.rankings.push([better, worse]);
    this.changed = true;
    then();
    this.rankings.pop();
    this.changed = true;
  }

  areRanked(cell: number, other: number): boolean {
    return this.outranks(cell, other) || this.outranks(other, cell);
  }

  /** The placed features, in an order that agrees with every ranking. */
  features(): Feature[] {
    const superiors = (piece: FeatureCode): number =>
      this.pieces.filter((other) => this.outranks(other % Grid.Size, piece % Grid.Size)).length;
    const ordered =
      this.rankings.length === 0 ? this.pieces : this.pieces.toSorted((a, b) => superiors(a) - superiors(b));
    return ordered.map((piece) => {
      const { column, row } = toCell(piece % Grid.Size);
      return { kind: FEATURE_KINDS[Math.floor(piece / Grid.Size)], column, row };
    });
  }

  /** All of the reactor's features, with those that the run never used out of its way. Null if they have no room. */
  completed(): Feature[] | null {
    const place = (previous: Kind, from: number): Feature[] | null => {
      // Bonders come last, since they are the easiest to put aside.
      const kind = this.stock.findLastIndex((count) => count > 0);
      if (kind < 0) return this.features();
      for (let index = kind === previous ? from : CELLS.length - 1; index >= 0; index--) {
        if (!this.fits(kind, CELLS[index])) continue;
        this.put(kind * Grid.Size + CELLS[index]);
        const features = place(kind, index - 1);
        this.takeBack();
        if (features !== null) return features;
      }
      return null;
    };
    return place(FREE, 0);
  }

  private outranks(cell: number, other: number): boolean {
    return this.rankings.some(([better, worse]) => better === cell && (worse === other || this.outranks(worse, other)));
  }

  private serves(op: Op, cell: number): boolean {
    const kind = this.kindAt[cell];
    return kind >= 0 && SERVERS[op].includes(kind);
  }

  private isBarred(op: Op, spot: Spot): boolean {
    return (this.barred[spot] & (1 << op)) !== 0;
  }

  /** Whether such a feature is left, has room, and would act on no barred spot. */
  private fits(kind: Kind, cell: number): boolean {
    if (this.stock[kind] === 0 || this.kindAt[cell] !== FREE) return false;
    if (WIDE.includes(kind) && (!isInside(cell + 1) || this.kindAt[cell + 1] !== FREE)) return false;
    for (const op of SERVED[kind]) {
      if (usesPairs(op) ? this.makesBarredPair(op, cell) : this.isBarred(op, 2 * cell)) return false;
    }
    return true;
  }

  private makesBarredPair(op: Op, cell: number): boolean {
    for (let side = Direction.Right; side <= Direction.Down; side++) {
      const step = stepTo(side);
      if (this.serves(op, cell + step) && this.isBarred(op, bonderPair(cell, side))) return true;
      if (this.serves(op, cell - step) && this.isBarred(op, bonderPair(cell - step, side))) return true;
    }
    return false;
  }

  private put(piece: FeatureCode): void {
    const kind = Math.floor(piece / Grid.Size);
    this.pieces.push(piece);
    this.stock[kind]--;
    this.kindAt[piece % Grid.Size] = kind;
    if (WIDE.includes(kind)) this.kindAt[(piece % Grid.Size) + 1] = COVERED;
  }

  private takeBack(): void {
    const cell = (this.pieces.pop() ?? 0) % Grid.Size;
    const kind = this.kindAt[cell];
    this.stock[kind]++;
    this.kindAt[cell] = FREE;
    if (WIDE.includes(kind)) this.kindAt[cell + 1] = FREE;
  }
}
