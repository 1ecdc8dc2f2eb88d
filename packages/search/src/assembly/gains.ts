import { Op, opposite, spareBonds, stepTo } from '@waldo/sim/engine';
import { atomIn, portOf } from '../chemistry/shapes.js';
import { cached, mix } from '../core/hash.js';
import type { Layout } from '../reactor/features.js';
import type { Placed } from '../reactor/placed.js';
import { acts, secondCell } from '../reactor/sites.js';
import type { Floor } from '../synthesis/floor.js';
import type { Outlook } from '../synthesis/outlook.js';

/** A reaction, with the first port on a site's first cell and facing its second. */
export interface PortPair {
  readonly op: Op;
  readonly port: number;
  /** That of another molecule, or -1 if the reaction needs none. */
  readonly otherPort: number;
  readonly gain: number;
}

const AT_FREE_PORT = [Op.Split, Op.Swap];
const AT_INNER_PORT = [Op.BondPlus, Op.BondMinus, Op.Fuse, Op.Swap];
const BETWEEN_MOLECULES = [Op.BondPlus, Op.Fuse];

const KNOWN = new WeakMap<Outlook, Map<number, readonly PortPair[]>>();

/** The ports of which no two are alike. */
function distinctPorts({ pose: { shape } }: Placed): number[] {
  return [...shape.ports.keys()].filter((port) => shape.ports.indexOf(shape.ports[port]) === port);
}

/** The molecule's atom beside the port, or -1. */
function atomBeside({ pose: { shape } }: Placed, port: number): number {
  const [{ offsets }] = shape.poses;
  return offsets.indexOf(offsets[port >> 2] + stepTo(port & 3));
}

/** Lists the reactions that some molecules could make wherever they lie, with what the outlook says that each gains. */
export class Gains {
  private readonly known: Map<number, readonly PortPair[]>;

  constructor(private readonly outlook: Outlook) {
    this.known = KNOWN.get(outlook) ?? new Map();
    KNOWN.set(outlook, this.known);
  }

  /** Those that make progress, within the molecule or between it and another. */
  useful(piece: Placed, other: Placed | null): readonly PortPair[] {
    return cached(this.known, mix(this.keyOf(piece), other === null ? 0 : this.keyOf(other)), () =>
      this.possible(piece, other).filter(({ gain }) => gain > 0),
    );
  }

  possible(piece: Placed, other: Placed | null): PortPair[] {
    const { outlook } = this;
    const { allowed } = outlook.task;
    const { atoms } = piece.pose.shape.poses[0];
    const otherPorts = other === null ? [] : distinctPorts(other).filter((port) => atomBeside(other, port) < 0);
    const pairs: PortPair[] = [];
    for (const port of distinctPorts(piece)) {
      const beside = atomBeside(piece, port);
      for (const op of other !== null ? [] : beside < 0 ? AT_FREE_PORT : AT_INNER_PORT) {
        if (!allowed[op] || !acts(op, atoms[port >> 2], atoms[beside] ?? 0, port & 3)) continue;
        const facing = op >= Op.Split ? port : portOf(beside, opposite(port & 3));
        pairs.push({ op, port, otherPort: -1, gain: outlook.gainBetween(op, piece, port, piece, facing, true) });
      }
      if (other === null || beside >= 0) continue;
      for (const otherPort of otherPorts) {
        const [atom, otherAtom] = [atoms[port >> 2], other.pose.atoms[otherPort >> 2]];
        for (const op of BETWEEN_MOLECULES) {
          const isPossible =
            op === Op.Fuse ? acts(op, atom, otherAtom, 0) : spareBonds(atom) > 0 && spareBonds(otherAtom) > 0;
          if (isPossible && allowed[op])
            pairs.push({ op, port, otherPort, gain: outlook.gainBetween(op, piece, port, other, otherPort, false) });
        }
      }
    }
    return pairs;
  }

  /** What the reaction gains at one site, roughly. */
  gainAt(op: Op, site: number, floor: Floor): number {
    const [cell, side] = [site >> 1, site & 1];
    const piece = floor.pieceAt(cell);
    if (piece === null || !floor.reactsAt(op, site, null)) return 0;
    const port = portOf(atomIn(piece, cell), side - piece.pose.turn);
    const other = op >= Op.Split ? null : floor.pieceAt(secondCell(site));
    const otherPort = other ? portOf(atomIn(other, secondCell(site)), opposite(side) - other.pose.turn) : port;
    return this.outlook.gainBetween(op, piece, port, other ?? piece, otherPort, (other ?? piece) === piece);
  }

  /** The same at all of a layout's sites. */
  netGain(op: Op, layout: Layout, floor: Floor): number {
    let total = 0;
    for (const site of floor.actingSites(op, layout.sites(op))) total += this.gainAt(op, site, floor);
    return total;
  }

  private keyOf(piece: Placed): number {
    return mix(piece.pose.shape.hash, Number(this.outlook.task.isCutOff(piece)));
  }
}
