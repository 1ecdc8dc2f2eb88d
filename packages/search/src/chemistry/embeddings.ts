import { bondOn, CELLS, cellAt, columnOf, Direction, elementIn, rowOf, stepTo } from '@waldo/sim/engine';
import { ZONE_SIZE } from '@waldo/sim/model';
import type { Effort } from '../core/budget.js';
import { emptyGrid, NEXT, NOWHERE } from '../core/grid.js';
import { mix, sum } from '../core/hash.js';
import { type Graph, neighboursOf } from './graph.js';
import {
  type CanBecome,
  mapAtoms,
  mappingCost,
  type Skeleton,
  skeletonOf,
  type TargetSkeleton,
  targetSkeletonOf,
} from './mapping.js';
import { changeBond, loneAtom, type Pose, type Shape } from './shapes.js';

const EMBEDDINGS = {
  /** Past these, a product is taken to be so flexible that any part of it can be completed. */
  mostSteps: 200_000,
  mostDrawings: 1500,
} as const;

/** One way to draw a product inside its zone. */
interface Drawing {
  readonly board: readonly number[];
  readonly cells: readonly number[];
}

/** The drawings of a connected graph in a zone of this height: all, or some if there are too many to list. */
export function drawingsOf({ elements, bonds }: Graph, height: number): { drawings: Drawing[]; areAll: boolean } {
  const links = neighboursOf({ elements, bonds });
  const reached = new Set([
    links.reduce((best, others, atom) => (others.length > links[best].length ? atom : best), 0),
  ]);
  for (const atom of reached) for (const other of links[atom]) reached.add(other);
  const order = [...reached];
  const zone = CELLS.filter((cell) => columnOf(cell) < ZONE_SIZE && rowOf(cell) < height);
  const around = emptyGrid().map((_, cell) =>
    [...NEXT.slice(cell * 4, cell * 4 + 4)].filter((next) => zone.includes(next)),
  );
  const earlier = order.map((atom, index) => links[atom].filter((other) => order.indexOf(other) < index));
  const bondAt = (atom: number): number | undefined => bonds.find(({ a, b }) => a === atom || b === atom)?.order;
  const alike = (a: number, b: number): boolean =>
    links[a].length + links[b].length === 2 &&
    links[a][0] === links[b][0] &&
    elements[a] === elements[b] &&
    bondAt(a) === bondAt(b);
  // Interchangeable end atoms are placed in the order of their cells only.
  const twins = order.map((atom, index) => order.slice(0, index).findLast((other) => alike(atom, other)));
  const cells = elements.map(() => NOWHERE);
  const taken = emptyGrid();
  const drawings = new Map<number, Drawing>();
  let steps = 0;

  const record = (): void => {
    if (!cells.some((cell) => columnOf(cell) === 0) || !cells.some((cell) => rowOf(cell) === 0)) return;
    const board = emptyGrid();
    for (const [atom, cell] of cells.entries()) board[cell] = loneAtom(elements[atom]);
    for (const { a, b, order } of bonds) changeBond(board, cells[a], NEXT.indexOf(cells[b], cells[a] * 4) & 3, order);
    drawings.set(
      cells.reduce((hash, cell) => sum(hash, mix(board[cell], cell)), 0),
      { board, cells: [...cells] },
    );
  };
  const place = (index: number): boolean => {
    if (index === order.length) record();
    if (++steps > EMBEDDINGS.mostSteps || drawings.size > EMBEDDINGS.mostDrawings) return false;
    if (index === order.length) return true;
    const twin = twins[index];
    for (const cell of index === 0 ? zone : around[cells[earlier[index][0]]]) {
      if (taken[cell] === 1 || (twin !== undefined && cell < cells[twin])) continue;
      if (!earlier[index].every((other) => around[cell].includes(cells[other]))) continue;
      cells[order[index]] = cell;
      taken[cell] = 1;
      if (!place(index + 1)) return false;
      taken[cell] = 0;
    }
    return true;
  };
  const areAll = place(0);
  return { drawings: [...drawings.values()], areAll };
}

/** The pose as it lies, and upside down. */
export function mirrorImages({ atoms, columns, rows, height }: Pose): Drawing[] {
  return [false, true].map((mirrored) => {
    const cells = atoms.map((_, atom) => cellAt(columns[atom], mirrored ? height - 1 - rows[atom] : rows[atom]));
    const board = emptyGrid();
    for (const [atom, cell] of cells.entries()) board[cell] = loneAtom(elementIn(atoms[atom]));
    for (const [atom, cell] of cells.entries()) {
      changeBond(board, cell, Direction.Right, bondOn(atoms[atom], Direction.Right));
      changeBond(board, cell, mirrored ? Direction.Up : Direction.Down, bondOn(atoms[atom], Direction.Down));
    }
    return { board, cells };
  });
}

/** How well a molecule suits a product. */
export interface Fit {
  /** See `Mapping`. */
  readonly saving: number;
  /** How many of the bonds that it could keep must go all the same, because they point the wrong way. */
  readonly misplaced: number;
}

/** Judges whether a molecule's shape can grow into a product that fits its zone. */
export class Embedding {
  private readonly skeleton: TargetSkeleton;
  /** Null if there are too many. */
  private readonly drawings: readonly Drawing[] | null;
  /** How many ways a part has to be turned. The drawings include each other's turns, as far as those fit the zone. */
  private readonly turns: number;

  constructor(
    product: Graph,
    zoneHeight: number,
    private readonly canBecome: CanBecome,
  ) {
    const { drawings, areAll } = drawingsOf(product, zoneHeight);
    this.skeleton = targetSkeletonOf(product);
    this.drawings = areAll ? drawings : null;
    this.turns = zoneHeight === ZONE_SIZE ? 1 : 2;
  }

  fit(shape: Shape, effort: Effort): Fit {
    const skeleton = skeletonOf(shape.graph);
    const { saving, places } = mapAtoms(skeleton, this.skeleton, this.canBecome);
    effort.evaluations += mappingCost(skeleton, this.skeleton) + ((this.drawings?.length ?? 0) >> 4);
    const anchor = skeleton.atoms.find((_, core) => places[core] >= 0);
    if (this.drawings === null || anchor === undefined) return { saving, misplaced: 0 };
    const part = this.keptPart(shape, skeleton, places, anchor);
    let misplaced = part.length - 1;
    for (const { board, cells } of this.drawings) {
      for (const cell of cells) {
        if (elementIn(board[cell]) !== part[0].element) continue;
        for (let turn = 0; turn < this.turns; turn++) {
          misplaced = Math.min(misplaced, misplacedOn(board, cell, part, turn, misplaced));
          if (misplaced === 0) return { saving, misplaced };
        }
      }
    }
    return { saving, misplaced };
  }

  /** The atoms that stay joined to the anchor under the mapping, as a tree, with the elements that they will have. */
  private keptPart(shape: Shape, skeleton: Skeleton, places: readonly number[], anchor: number): Link[] {
    const [pose] = shape.poses;
    const target = this.skeleton;
    const placeOf = (atom: number): number => places[skeleton.atoms.indexOf(atom)] ?? -1;
    const part: Link[] = [{ atom: anchor, parent: -1, heading: 0, element: target.elements[placeOf(anchor)] }];
    for (const [parent, { atom }] of part.entries()) {
      const place = placeOf(atom);
      for (let heading = 0; heading < 4 && place >= 0; heading++) {
        const other = bondOn(pose.atoms[atom], heading) > 0 ? neighbourIn(pose, atom, heading) : anchor;
        if (part.some((link) => link.atom === other)) continue;
        const element = shape.graph.elements[other];
        if (skeleton.atoms.includes(other)) {
          const there = placeOf(other);
          if (there >= 0 && target.orders[place * target.atoms.length + there] > 0)
            part.push({ atom: other, parent, heading, element: target.elements[there] });
        } else {
          // Where some tips must go, any of them may be the ones.
          const count = (tips: readonly number[]): number => tips.filter((tip) => tip === element).length;
          if (count(skeleton.tips[skeleton.atoms.indexOf(atom)]) <= count(target.tips[place]))
            part.push({ atom: other, parent, heading, element });
        }
      }
    }
    return part;
  }
}

interface Link {
  readonly atom: number;
  /** The link that it hangs from, and the heading from there. */
  readonly parent: number;
  readonly heading: number;
  readonly element: number;
}

function neighbourIn({ offsets }: Pose, atom: number, heading: number): number {
  return offsets.indexOf(offsets[atom] + stepTo(heading));
}

const landed: number[] = [];

/** Lays the part on a drawing and counts the bonds at which it leaves it, up to `enough`. */
function misplacedOn(
  board: readonly number[],
  cell: number,
  part: readonly Link[],
  turn: number,
  enough: number,
): number {
  let misplaced = 0;
  landed[0] = cell;
  for (let index = 1; index < part.length && misplaced < enough; index++) {
    const { parent, heading, element } = part[index];
    const from = landed[parent];
    landed[index] = NOWHERE;
    if (from === NOWHERE) continue;
    const turned = (heading + turn) & 3;
    const next = NEXT[from * 4 + turned];
    if (bondOn(board[from], turned) > 0 && elementIn(board[next]) === element) landed[index] = next;
    else misplaced++;
  }
  return misplaced;
}
