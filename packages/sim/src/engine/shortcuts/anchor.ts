import type { Machine } from '../machine.js';
import type { Pipe } from '../overworld/pipe.js';
import { type Chamber, sameChamber } from '../reactor/chamber.js';

/** An earlier state of a run, to compare later ones with. No hash is involved, so a match proves that the run repeats. */
export class Anchor {
  readonly words: Int32Array;
  readonly chambers: readonly Chamber[];
  private readonly pipes: readonly Pipe[];

  constructor(private readonly machine: Machine) {
    this.words = machine.words.slice();
    this.chambers = machine.reactors.map((reactor) => reactor.chamberIn(this.words));
    this.pipes = machine.pipes;
  }

  moveHere(): void {
    this.words.set(this.machine.words);
  }

  isHere(): boolean {
    const { words: anchor, pipes } = this;
    const { words, reactors, stations, memory } = this.machine;
    const compared = memory.comparedWords;
    for (let index = 0; index < compared.length; index++) {
      if (words[compared[index]] !== anchor[compared[index]]) return false;
    }
    for (let index = 0; index < stations.length; index++) if (!stations[index].sameAs(anchor)) return false;
    for (let index = 0; index < reactors.length; index++) {
      if (!sameChamber(reactors[index].chamber, this.chambers[index])) return false;
    }
    for (let index = 0; index < pipes.length; index++) if (!pipes[index].sameAs(anchor)) return false;
    return true;
  }
}
