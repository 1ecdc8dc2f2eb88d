import { ZONE_SIZE } from '@waldo/sim/model';
import { fingerprint } from '../chemistry/graph.js';
import { bondWork } from '../chemistry/mapping.js';
import { MOST_ATOMS, type Packer } from '../chemistry/packing.js';
import type { NuclearOutlook, Products } from '../chemistry/products.js';
import type { Piece, Shape } from '../chemistry/shapes.js';
import { PACKING } from '../chemistry/tuning.js';
import { WORK } from '../chemistry/work.js';
import { cached, mix, sum } from '../core/hash.js';
import type { Chemist } from '../reactor/chemist.js';
import { Outlook } from './outlook.js';

/** Equal for molecules that leave the same to do, wherever they lie. */
export function mixtureKey({ task }: Chemist, pieces: readonly Piece[], held: Piece | null = null): number {
  let key = 0;
  for (let index = held === null ? 0 : -1; index < pieces.length; index++) {
    const piece = index < 0 ? (held as Piece) : pieces[index];
    key = sum(key, mix(piece.pose.shape.hash, task.isCutOff(piece) ? 1 : 0));
  }
  return key;
}

/** The molecules that are still to be drawn from the inputs, and their `mixtureKey`. */
export interface Undrawn {
  readonly pending: readonly Piece[];
  readonly pendingKey: number;
}

/** Some products, each to be built in one of a few drawings. */
export class Blueprint {
  readonly products: Products;
  private readonly outlooks = new Map<number, Outlook>();

  /** Equal products follow each other, and share their list of drawings. */
  constructor(
    private readonly drawings: readonly (readonly Shape[])[],
    private readonly chemist: Chemist,
    private readonly packerFor: (nuclear: NuclearOutlook) => Packer,
  ) {
    this.products = chemist.productsOf(drawings.map(([{ graph }]) => graph));
  }

  /** The outlook of the molecules at hand together with those to come. A known one is found without listing them. */
  outlookWith({ pending, pendingKey }: Undrawn, resting: readonly Piece[], held: Piece | null = null): Outlook {
    const key = sum(pendingKey, mixtureKey(this.chemist, resting, held));
    return this.outlooks.get(key) ?? this.outlook([...resting, ...(held ? [held] : []), ...pending], key);
  }

  /** Its distance is `Infinity` if the atoms cannot become the products. */
  outlook(pieces: readonly Piece[], key: number = mixtureKey(this.chemist, pieces)): Outlook {
    return cached(this.outlooks, key, () => {
      const { task, effort } = this.chemist;
      const elements = pieces.flatMap(({ pose }) => pose.shape.graph.elements);
      const nuclear = this.products.nuclearOutlook(elements);
      const unmade = [...this.drawings];
      const molecules: Shape[] = [];
      for (const { pose } of pieces.filter((piece) => !task.isCutOff(piece))) {
        const made = unmade.findLastIndex((drawings) => this.isProduct(pose.shape, drawings));
        if (made >= 0) unmade.splice(made, 1);
        else molecules.push(pose.shape);
      }
      molecules.sort((a, b) => b.colours.length - a.colours.length || a.hash - b.hash);
      if (nuclear.work === Infinity || molecules[0]?.colours.length > MOST_ATOMS)
        return new Outlook(task, Infinity, [], [], elements, this.products, nuclear);
      effort.evaluations += PACKING.outlookCost;
      const packings = this.packerFor(nuclear).pack(molecules, unmade, nuclear.changes);
      const cutting = molecules.reduce((work, { graph }) => work + bondWork(graph, WORK.cut), 0);
      const joining = unmade.reduce((work, [{ graph }]) => work + bondWork(graph, WORK.join), 0);
      const distance = nuclear.work + cutting + joining - packings[0].saving;
      return new Outlook(task, distance, molecules, packings, elements, this.products, nuclear);
    });
  }

  /** A product may be made in a drawing that was not foreseen, if that fits a zone and what it is to become part of. */
  private isProduct(shape: Shape, drawings: readonly Shape[]): boolean {
    const { products, zoneHeight } = this.chemist.task;
    if (shape.key !== drawings[0].key || drawings.includes(shape)) return shape.key === drawings[0].key;
    if (products.some((product) => product?.place && fingerprint(product.graph).key === shape.key)) return false;
    const fits = shape.poses.some(({ width, height }) => width <= ZONE_SIZE && height <= zoneHeight);
    return fits && (!products.some((product) => product?.within) || this.chemist.misplaced(shape) === 0);
  }
}
