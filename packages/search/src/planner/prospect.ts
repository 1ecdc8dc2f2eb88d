import { opposite } from '@waldo/sim/engine';
import { type Piece, type Pose, portOf } from '../chemistry/shapes.js';
import type { Outlook } from '../synthesis/outlook.js';

/** What each possible reaction would gain, for some molecules whose atoms are numbered one after another. */
export class Prospect {
  /** For each atom, its molecule. */
  readonly owners: number[] = [];
  /** For each molecule, the number of its first atom. */
  readonly firsts: number[] = [];
  private readonly gains = new Map<number, number>();

  constructor(
    readonly outlook: Outlook,
    readonly pieces: readonly Piece[],
  ) {
    for (let piece = 0; piece < pieces.length; piece++) {
      this.firsts.push(this.owners.length);
      for (let atom = 0; atom < pieces[piece].pose.atoms.length; atom++) this.owners.push(piece);
    }
  }

  /**
   * The progress that the reaction makes on the first atom and the second, which lies beside it on this side. One
   * molecule may have been lifted and turned into another pose. Split and Swap name their atom twice.
   */
  gain(kind: number, first: number, second: number, side: number, lifted: number, pose: Pose | null): number {
    const { owners, pieces } = this;
    const port = portOf(first, side - ((owners[first] === lifted && pose) || pieces[owners[first]].pose).turn);
    const otherTurn = ((owners[second] === lifted && pose) || pieces[owners[second]].pose).turn;
    const otherPort = portOf(second, opposite(side) - otherTurn);
    const key = ((port * owners.length * 4 + otherPort) << 5) + kind;
    let gain = this.gains.get(key);
    if (gain === undefined) {
      gain = this.estimate(kind, port, otherPort);
      this.gains.set(key, gain);
    }
    return gain;
  }

  private estimate(kind: number, port: number, otherPort: number): number {
    const { owners, pieces, firsts } = this;
    const own = owners[port >> 2];
    const other = owners[otherPort >> 2];
    const [ownPort, theirPort] = [port - 4 * firsts[own], otherPort - 4 * firsts[other]];
    return this.outlook.gainBetween(kind, pieces[own], ownPort, pieces[other], theirPort, own === other);
  }
}
