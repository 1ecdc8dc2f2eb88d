import type { Molecule, ReactorSpec, Supply } from '@waldo/sim';
import { columnOf, compileWalls, rowOf, type Walls } from '@waldo/sim/engine';
import { COMMAND_KINDS, isSafeToWrite, REACTOR_COLUMNS, REACTOR_ROWS, ZONE_SIZE } from '@waldo/sim/model';
import { componentsOf, fingerprint, type Graph, graphOf } from '../chemistry/graph.js';
import type { NuclearTools } from '../chemistry/nuclear.js';
import { type Piece, type Pose, type Shape, Shapes } from '../chemistry/shapes.js';
import { cutOffCells, OUTPUT_COLUMN } from '../core/grid.js';
import type { ReactorJob } from './sub-level.js';

/** A balanced reaction: the molecules taken from α and β, then how many of each product are sent. */
export type Round = readonly number[];

/** In place of a zone: waste that stays in the reactor, bonded into a chain. */
export const STORED = 2;

export interface Product {
  readonly zone: number;
  readonly graph: Graph;
  /** Whether another reactor takes it, which needs every one to lie as the first did. */
  readonly steady: boolean;
  /** The molecule that it is to become part of, if its shape matters to that. */
  readonly within?: Graph;
  /** The input zone that it goes to, if it has to land as near to the middle of that reactor as it can. */
  readonly closeTo?: number;
  /** How it has to lie in its zone, if the reactor that takes it has been written already. */
  readonly place?: Molecule;
  /** If it is fed back: the input zone whose molecules only come once their share of it has been sent. */
  readonly precedes?: number;
}

/** How a step of a flowsheet, or a level with waste, is to be done. Its program must also work when a pipe keeps it waiting. */
export interface Recipe {
  readonly products: readonly Product[];
  /** One, or one for each kind of molecule that the input which varies can bring. */
  readonly reactions: readonly Round[];
  /** The products of one round that have a `place`, in the order in which they must be sent. */
  readonly order?: readonly number[];
  /** Where waste is stored, how many rounds meet the quotas. */
  readonly rounds?: number;
}

/** A molecule that an input can deliver, where it lands. */
export type Delivery = readonly Piece[];

export interface Feed {
  readonly kinds: readonly Delivery[];
  /** The kinds that come first, in order. */
  readonly opening: readonly number[];
  /** The kinds that then come again and again. */
  readonly bag: readonly number[];
  readonly shuffled: boolean;
}

/** A reactor's job, with its molecules as the shapes and graphs that the beams work on. */
export class Task {
  readonly shapes = new Shapes();
  readonly reactor: ReactorSpec;
  readonly sources: readonly (Feed | null)[];
  /** With no recipe, that of ψ and that of ω. */
  readonly products: readonly (Product | null)[];
  /** The products as the level draws them. */
  readonly givenShapes: readonly Shape[];
  private readonly keys: readonly (number | null)[];
  readonly walls: Walls;
  /** See `cutOffCells`, and whether there are any. */
  readonly cutOff: readonly boolean[];
  readonly isDivided: boolean;
  readonly tools: NuclearTools;
  readonly random: boolean;
  /** By `Op`. */
  readonly allowed: readonly boolean[];
  readonly zoneHeight: number;

  constructor(
    { reactor, supplies, targets }: ReactorJob,
    readonly recipe: Recipe | null = null,
  ) {
    this.reactor = reactor;
    this.sources = supplies.map((supply, zone) => (supply === null ? null : this.sourceOf(supply, zone)));
    this.products =
      recipe?.products ??
      targets.map((target, zone) => {
        const [graph] = target === null || target === 'anything' ? [] : componentsOf(graphOf(target.molecule));
        return graph === undefined ? null : { zone, graph, steady: false };
      });
    this.givenShapes = targets.flatMap((target) =>
      target === null || target === 'anything'
        ? []
        : this.shapes.piecesOf(target.molecule, 0).map(({ pose }) => pose.shape),
    );
    this.keys = this.products.map((product) => product && fingerprint(product.graph).key);
    this.walls = compileWalls(reactor.quantumWalls);
    this.cutOff = cutOffCells(this.walls);
    this.isDivided = this.cutOff.includes(true);
    this.allowed = [true, ...COMMAND_KINDS.map((kind) => isSafeToWrite(reactor, kind))];
    this.tools = { fuser: reactor.allowed.has('fuse'), splitter: reactor.allowed.has('split') };
    this.random = this.sources.some((source) => source?.shuffled);
    this.zoneHeight = reactor.largeOutput ? REACTOR_ROWS : ZONE_SIZE;
  }

  /** The output zone that the molecule lies wholly inside, or -1. */
  zoneOf(pose: Pose, corner: number): number {
    if (columnOf(corner) < OUTPUT_COLUMN) return -1;
    if (rowOf(corner) + pose.height <= this.zoneHeight) return 0;
    return rowOf(corner) >= this.zoneHeight && this.reactor.hasOmega ? 1 : -1;
  }

  /** Whether a molecule in an output zone would land at the right of that input zone, beside the other one. */
  landsClose({ pose, corner }: Piece, inlet: number): boolean {
    const row = rowOf(corner) % ZONE_SIZE;
    return (
      columnOf(corner) + pose.width === REACTOR_COLUMNS && (inlet === 0 ? row + pose.height === ZONE_SIZE : row === 0)
    );
  }

  /** Whether the molecule can only get to an output through the tunnels, an atom at a time. */
  isCutOff({ pose, corner }: Piece): boolean {
    return this.isDivided && this.cutOff[corner + pose.offsets[0]];
  }

  /** Which product a molecule of this shape is in the zone, or -1. */
  productIn(zone: number, { key }: Shape): number {
    for (let index = 0; index < this.keys.length; index++) {
      if (this.keys[index] === key && this.products[index]?.zone === zone) return index;
    }
    return -1;
  }

  isProduct({ key }: Shape): boolean {
    return this.keys.includes(key);
  }

  private sourceOf(supply: Supply, zone: number): Feed | null {
    const molecules =
      supply.kind === 'bag'
        ? supply.contents.map(({ molecule }) => molecule)
        : [...supply.starting, ...supply.repeating];
    const kinds = molecules.map((molecule) => this.shapes.piecesOf(molecule, zone * ZONE_SIZE));
    if (kinds.every((kind) => kind.length === 0)) return null;
    if (supply.kind === 'programme') {
      const all = kinds.map((_, kind) => kind);
      const first = supply.starting.length;
      return { kinds, opening: all.slice(0, first), bag: all.slice(first), shuffled: false };
    }
    const bag = supply.contents.flatMap(({ count }, kind) => new Array<number>(count).fill(kind));
    return { kinds, opening: [], bag, shuffled: new Set(bag).size > 1 };
  }
}
