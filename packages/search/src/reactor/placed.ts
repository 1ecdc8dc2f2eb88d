import type { BuildingSpec } from '@waldo/sim';
import { columnOf, Grid, isInside, type LiveReactor, Op, placedAtom, rowOf, stepTo } from '@waldo/sim/engine';
import { atomIn, cornerFor, loneAtom, type Piece, type Pose } from '../chemistry/shapes.js';
import { distance, emptyGrid, NOWHERE } from '../core/grid.js';
import { cached, mix } from '../core/hash.js';
import { Area } from './area.js';
import type { Layout } from './features.js';
import { Task } from './task.js';

/** What a quarter turn is taken to cost, with the room that it needs. */
export const TURN_TICKS = 1.5;

/** One tick's slide or turn of a molecule. */
export interface Displacement {
  readonly to: Placed;
  /** Every cell that must hold no other molecule. */
  readonly swept: Area;
}

export interface Approach {
  readonly to: Placed;
  readonly ticks: number;
}

/** A molecule where it lies. There is one object for each, so each of its moves is worked out once. */
export class Placed implements Piece {
  readonly cells: readonly number[];
  /** Its atoms, as the engine takes them. */
  readonly atoms: readonly number[];
  readonly area: Area;
  /** Equal for molecules that cover the same cells with the same atoms. */
  readonly hash: number;
  /** The sides of its box. */
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  /** The output zone that it lies in, or −1. */
  readonly zone: number;
  /** What a guide last made of it, and in which beam. */
  value = 0;
  valuedIn: object | null = null;
  /** The four slides, then each atom's two turns. */
  private readonly moves: (Displacement | null | undefined)[];
  private approaches: Map<number, Approach | null> | null = null;

  constructor(
    private readonly placements: Placements,
    readonly pose: Pose,
    readonly corner: number,
  ) {
    this.cells = pose.offsets.map((offset) => corner + offset);
    this.atoms = this.cells.map((cell, atom) => placedAtom(cell, pose.atoms[atom] & 0xffff));
    this.area = Area.of(this.cells);
    this.hash = mix(pose.hash, corner);
    this.left = columnOf(corner);
    this.right = this.left + pose.width - 1;
    this.top = rowOf(corner);
    this.bottom = this.top + pose.height - 1;
    this.zone = placements.task.zoneOf(pose, corner);
    this.moves = new Array(4 + 2 * this.cells.length).fill(undefined);
  }

  /** Null if it would meet a wall. */
  slide(heading: number): Displacement | null {
    if (this.moves[heading] === undefined) this.moves[heading] = this.findSlide(heading);
    return this.moves[heading];
  }

  turn(pivot: number, op: Op): Displacement | null {
    const atom = atomIn(this, pivot);
    const index = 4 + 2 * atom + op - Op.RotateClockwise;
    if (this.moves[index] === undefined) this.moves[index] = this.findTurn(atom, op);
    return this.moves[index];
  }

  /** The ticks that it takes to carry it onto another of its shape, by the best atom and with nothing in the way. */
  ticksTo(other: Placed, turnCost: number): number {
    const { cells } = this;
    const quarters = cells.length === 1 ? 0 : (other.pose.turn - this.pose.turn) & 3;
    if (quarters === 0) return distance(this.corner, other.corner);
    let least = distance(cells[0], other.cells[0]);
    for (let atom = 1; atom < cells.length; atom++) least = Math.min(least, distance(cells[atom], other.cells[atom]));
    // A turn is followed by a step.
    return quarters === 2 ? 2 * turnCost + Math.max(least, 2) : turnCost + Math.max(least, 1);
  }

  /**
   * The nearest place at which an atom is in a cell. With a step, the cell so far from there must then hold the partner
   * atom, or with −1 for that be free. Null if the walls leave no such place.
   */
  approach(atom: number, cell: number, step: number, partner: number): Approach | null {
    const key = ((atom * 33 + partner + 1) * Grid.Size + cell) * 128 + step + 64;
    this.approaches ??= new Map();
    let approach = this.approaches.get(key);
    if (approach === undefined) {
      approach = this.findApproach(atom, cell, step, partner);
      this.approaches.set(key, approach);
    }
    return approach;
  }

  private findApproach(atom: number, cell: number, step: number, partner: number): Approach | null {
    let best: Approach | null = null;
    for (const pose of this.cells.length === 1 ? [this.pose] : this.pose.shape.poses) {
      const corner = cornerFor(pose, atom, cell);
      if (corner === NOWHERE || (step !== 0 && atomIn({ pose, corner }, cell + step) !== partner)) continue;
      const to = this.placements.at(pose, corner);
      const ticks = this.ticksTo(to, TURN_TICKS);
      if (best === null || ticks < best.ticks) best = { to, ticks };
    }
    return best;
  }

  private findSlide(heading: number): Displacement | null {
    const { walls } = this.placements.task;
    if (this.cells.some((cell) => (walls[cell] >> heading) & 1)) return null;
    const to = this.placements.at(this.pose, this.corner + stepTo(heading));
    return { to, swept: this.area.with(to.area) };
  }

  private findTurn(atom: number, op: Op): Displacement | null {
    const pivot = this.cells[atom];
    const pose = this.pose.turned(op);
    if (cornerFor(pose, atom, pivot) === NOWHERE) return null;
    const { sweeps, touched } = this.pose.rotation(atom, op);
    if (sweeps.some((sweep) => sweep.meetsWall(this.placements.task.walls, pivot))) return null;
    const to = this.cells.length === 1 ? this : this.placements.at(pose, pivot - pose.offsets[atom]);
    return { to, swept: this.area.with(Area.of(touched.map((offset) => pivot + offset).filter(isInside))) };
  }
}

/** The placed molecules of one reactor. */
export class Placements {
  private readonly byPose = new Map<Pose, Map<number, Placed>>();
  private readonly board = emptyGrid();
  private readonly cells = new Int32Array(this.board.length);

  constructor(readonly task: Task) {}

  at(pose: Pose, corner: number): Placed {
    const byCorner = cached(this.byPose, pose, () => new Map<number, Placed>());
    return cached(byCorner, corner, () => new Placed(this, pose, corner));
  }

  /** The same molecule as one that was placed for another task. */
  adopt({ pose, cells }: Placed): Placed {
    const board = emptyGrid();
    for (const [atom, cell] of cells.entries()) board[cell] = pose.atoms[atom];
    const [piece] = this.task.shapes.piecesOn(board);
    return this.at(piece.pose, piece.corner);
  }

  /** The same atoms, numbered in each way that the shape's symmetry allows. */
  aliases({ pose, corner }: Placed): Placed[] {
    return pose.shape.poses.filter(({ hash }) => hash === pose.hash).map((alike) => this.at(alike, corner));
  }

  /** What a command makes of the molecules, or null if it crashes. The engine runs it, which spoils the scratch reactor. */
  react(scratch: LiveReactor, op: Op, layout: Layout, molecules: readonly Placed[]): Placed[] | null {
    scratch.setFeatures(layout.compiled);
    const atoms = molecules.map((molecule) => molecule.atoms);
    return scratch.perform(op, atoms) ? this.read(scratch) : null;
  }

  /** The molecules that a running reactor holds. */
  read(reactor: LiveReactor): Placed[] {
    const { board, cells } = this;
    const count = reactor.listAtoms(cells);
    for (let index = 0; index < count; index++) board[cells[index]] = loneAtom(reactor.bitsAt(cells[index]));
    const pieces = this.task.shapes.piecesOn(board);
    for (let index = 0; index < count; index++) board[cells[index]] = 0;
    return pieces.map(({ pose, corner }) => this.at(pose, corner));
  }
}

/** Null unless it is a reactor whose molecules leave by pipes. */
export function placementsFor(spec: BuildingSpec): Placements | null {
  if (spec.role !== 'reactor' || spec.reactor.superlaser) return null;
  return new Placements(new Task({ reactor: spec.reactor, supplies: [], targets: [] }));
}

export function moleculeAt(molecules: readonly Placed[], cell: number): number {
  for (let index = 0; index < molecules.length; index++) if (molecules[index].area.has(cell)) return index;
  return -1;
}

/** The bits of the atom in a cell, or −1. */
export function bitsAt(molecules: readonly Placed[], cell: number): number {
  const index = moleculeAt(molecules, cell);
  return index < 0 ? -1 : molecules[index].pose.atoms[atomIn(molecules[index], cell)];
}
