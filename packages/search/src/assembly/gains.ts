import { Op, opposite, spareBonds, stepTo } from '@waldo/sim/engine';
import { atomIn, portOf } from '../chemistry/shapes.js';
import { cached, mix } from '../core/hash.js';
import type { Layout } from '../reactor/features.js';
import type { Placed } from '../reactor/placed.js';
import { acts, secondCell } from '../reactor/sites.js';
import type { Task } from '../reactor/task.js';
import type { Floor } from '../synthesis/floor.js';
import type { Outlook } from '../synthesis/outlook.js';
import { gainBetween } from '../synthesis/reaction-gain.js';

/** A reaction that would make progress, with the first port on a site's first cell and facing its second. */
export interface UsefulPair {
  readonly op: Op;
  readonly port: number;
  /** That of another molecule, or -1 if the reaction needs none. */
  readonly otherPort: number;
  readonly gain: number;
}

const KNOWN = new WeakMap<Outlook, Map<number, readonly UsefulPair[]>>();

/** The ports of which no two are alike. */
function distinctPorts({ pose: { shape } }: Placed): number[] {
  return [...shape.ports.keys()].filter((port) => shape.ports.indexOf(shape.ports[port]) === port);
}

/** The molecule's atom beside the port, or -1. */
function atomBeside({ pose: { shape } }: Placed, port: number): number {
  const [{ offsets }] = shape.poses;
  return offsets.indexOf(offsets[port >> 2] + stepTo(port & 3));
}

/** Which reactions are worth making, for one set of molecules wherever they lie. */
export class Gains {
  private readonly known: Map<number, readonly UsefulPair[]>;

  constructor(
    private readonly task: Task,
    private readonly outlook: Outlook,
  ) {
    this.known = KNOWN.get(outlook) ?? new Map();
    KNOWN.set(outlook, this.known);
  }

  within(piece: Placed): readonly UsefulPair[] {
    return cached(this.known, this.keyOf(piece), () => {
      const [{ atoms }] = piece.pose.shape.poses;
      return distinctPorts(piece).flatMap((port) => {
        const other = atomBeside(piece, port);
        const ops = other < 0 ? [Op.Split, Op.Swap] : [Op.BondPlus, Op.BondMinus, Op.Fuse, Op.Swap];
        return ops.flatMap((op) => {
          if (!this.task.allowed[op] || !acts(op, atoms[port >> 2], atoms[other] ?? 0, port & 3)) return [];
          const otherPort = op >= Op.Split ? port : portOf(other, opposite(port & 3));
          const gain = gainBetween(this.task, this.outlook, op, piece, port, piece, otherPort, true);
          return gain > 0 ? { op, port, otherPort: -1, gain } : [];
        });
      });
    });
  }

  between(piece: Placed, other: Placed): readonly UsefulPair[] {
    return cached(this.known, mix(this.keyOf(piece), this.keyOf(other)), () => {
      const [ports, otherPorts] = [piece, other].map((each) =>
        distinctPorts(each).filter((port) => atomBeside(each, port) < 0),
      );
      const gains: UsefulPair[] = [];
      for (const port of ports) {
        for (const otherPort of otherPorts) {
          const [atom, otherAtom] = [piece.pose.atoms[port >> 2], other.pose.atoms[otherPort >> 2]];
          for (const op of [Op.BondPlus, Op.Fuse]) {
            const isPossible =
              op === Op.Fuse ? acts(op, atom, otherAtom, 0) : spareBonds(atom) > 0 && spareBonds(otherAtom) > 0;
            if (!isPossible || !this.task.allowed[op]) continue;
            const gain = gainBetween(this.task, this.outlook, op, piece, port, other, otherPort, false);
            if (gain > 0) gains.push({ op, port, otherPort, gain });
          }
        }
      }
      return gains;
    });
  }

  /** What the reaction gains at one site, roughly. */
  gainAt(op: Op, site: number, floor: Floor): number {
    const [cell, side] = [site >> 1, site & 1];
    const piece = floor.pieceAt(cell);
    if (piece === null || !floor.reactsAt(op, site, null)) return 0;
    const port = portOf(atomIn(piece, cell), side - piece.pose.turn);
    const other = op >= Op.Split ? null : floor.pieceAt(secondCell(site));
    const otherPort = other ? portOf(atomIn(other, secondCell(site)), opposite(side) - other.pose.turn) : port;
    return gainBetween(this.task, this.outlook, op, piece, port, other ?? piece, otherPort, (other ?? piece) === piece);
  }

  /** The same at all of a layout's sites. */
  netGain(op: Op, layout: Layout, floor: Floor): number {
    let total = 0;
    for (const site of layout.sites(op)) total += this.gainAt(op, site, floor);
    return total;
  }

  private keyOf(piece: Placed): number {
    return mix(piece.pose.shape.poses[0].hash, Number(this.task.isCutOff(piece)));
  }
}
