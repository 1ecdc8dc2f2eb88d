import type { Molecule } from '@waldo/sim';
import { canBond, stepTo } from '@waldo/sim/engine';
import { fingerprint, fragmentsOf, type Graph, graphOf, spareBondsOf, union } from '../chemistry/graph.js';
import type { Pose, Shapes } from '../chemistry/shapes.js';
import type { Area } from '../reactor/area.js';
import type { Placed } from '../reactor/placed.js';
import { siteAt } from '../reactor/sites.js';
import { FEWEST_COPIES, LONGEST_TURNABLE } from './tuning.js';

/**
 * A way in which copies of a molecule make a product: each is bonded to the one before, and then pushes the whole chain
 * on, to make room for the next. One loop of the track then builds a chain of any length.
 */
export interface Chain {
  readonly heading: number;
  /** The cells from one copy to the next. */
  readonly pitch: number;
  /** Where the bonders go, counted from the corner of the newest copy. */
  readonly sites: readonly number[];
  /** That of the bonds between two copies. */
  readonly order: number;
  readonly copies: number;
}

/** The ways in which so many copies of the pose, in a line, can be bonded into a molecule with this key, or for waste with any. */
export function chainsOf(pose: Pose, copies: number, key: number | null): Chain[] {
  const { atoms, offsets, shape } = pose;
  const chains: Chain[] = [];
  for (let heading = 0; heading < 4; heading++) {
    for (let pitch = 1; pitch <= (heading & 1 ? pose.height : pose.width); pitch++) {
      const length = (heading & 1 ? pose.height : pose.width) + pitch * (copies - 1);
      if (key !== null && (heading & 1) === 0 && length > LONGEST_TURNABLE) continue;
      const shifted = offsets.map((offset) => offset + pitch * stepTo(heading));
      if (shifted.some((offset) => offsets.includes(offset))) continue;
      const links = offsets.flatMap((offset, near) =>
        [0, 1, 2, 3].flatMap((side) => {
          const far = shifted.indexOf(offset + stepTo(side));
          if (far < 0 || !canBond(atoms[near], atoms[far], side)) return [];
          return { near, far, site: siteAt(Math.min(offset, shifted[far]), side & 1) };
        }),
      );
      for (const some of links.length > 1 ? [links, ...links.map((link) => [link])] : [links]) {
        const { elements, bonds } = union(new Array<Graph>(copies).fill(shape.graph));
        for (const order of [1, 2]) {
          const joints = Array.from({ length: copies - 1 }, (_, copy) =>
            some.map(({ near, far }) => ({ a: copy * atoms.length + near, b: (copy + 1) * atoms.length + far, order })),
          );
          const whole = { elements, bonds: [...bonds, ...joints.flat()] };
          if (
            key === null
              ? some.length !== 1 || order > 1 || spareBondsOf(whole).some((spare) => spare < 0)
              : fingerprint(whole).key !== key
          )
            continue;
          chains.push({ heading, pitch, sites: some.map(({ site }) => site), order, copies });
        }
      }
    }
  }
  return chains;
}

/** One of the equal slices of a product's drawing. */
export interface ChainLink {
  readonly molecule: Molecule;
  readonly copies: number;
  /** The lowest order of the bonds that can join it to the next. */
  readonly order: number;
}

/** The slices from which a chain can make the molecule. */
export function linksOf(molecule: Molecule, shapes: Shapes): ChainLink[] {
  const { key } = fingerprint(graphOf(molecule));
  const links = new Map<number, ChainLink>();
  for (const axis of ['row', 'column'] as const) {
    const lines = molecule.atoms.map((atom) => atom[axis]);
    const [first, extent] = [Math.min(...lines), new Set(lines).size];
    for (let pitch = 1; pitch * FEWEST_COPIES <= extent; pitch++) {
      const [slice, ...others] = fragmentsOf(molecule, (atom) => atom[axis] < first + pitch);
      if (extent % pitch !== 0 || others.length > 0) continue;
      const { shape } = shapes.piecesOf(slice, 0)[0].pose;
      const orders = shape.poses.flatMap((pose) => chainsOf(pose, extent / pitch, key)).map(({ order }) => order);
      if (orders.length > 0)
        links.set(shape.key, { molecule: slice, copies: extent / pitch, order: Math.min(...orders) });
    }
  }
  return [...links.values()];
}

/** Whether a chain that is fed here meets no wall, and stays out of the area. */
export function hasRoom({ heading, pitch, copies }: Chain, link: Placed, avoided: Area): boolean {
  let first: Placed | undefined = link;
  for (let step = 1; step <= pitch * (copies - 1); step++) {
    first = first.slide(heading)?.to;
    if (first === undefined || (step >= pitch && first.area.meets(avoided))) return false;
  }
  return true;
}
