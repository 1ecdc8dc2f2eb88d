import type { Memory } from '../memory.js';
import { Subtractive } from './random.js';

/** The draws of a random input. A *kind* is an index into its list of molecules. */
export class Bag {
  /** Kinds to draw first, whatever the generator says. */
  forced: readonly number[] = [];
  private readonly random: Subtractive;
  private readonly drawsWord: number;
  /** How many molecules are left in all, then how many of each kind. */
  private readonly left: number;

  constructor(
    private readonly memory: Memory,
    /** How many of each kind a full bag has. */
    readonly counts: readonly number[],
    mono: boolean,
  ) {
    this.random = new Subtractive(memory, mono);
    // The generator never repeats within a run, so a run can only repeat while nothing is drawn.
    this.drawsWord = memory.compared();
    this.left = memory.reserve(1 + counts.length);
  }

  get draws(): number {
    return this.memory.words[this.drawsWord];
  }

  begin(seed: number): void {
    this.random.seed(seed);
    this.memory.words[this.drawsWord] = 0;
    this.memory.words[this.left] = 0;
  }

  draw(): number {
    const { words } = this.memory;
    const { left, counts } = this;
    if (words[left] === 0) {
      for (let kind = 0; kind < counts.length; kind++) {
        words[left + 1 + kind] = counts[kind];
        words[left] += counts[kind];
      }
    }
    let kind = 0;
    for (let entry = this.random.below(words[left]); entry >= words[left + 1 + kind]; kind++) {
      entry -= words[left + 1 + kind];
    }
    const draws = words[this.drawsWord]++;
    if (draws < this.forced.length) kind = this.forced[draws];
    if (words[left + 1 + kind] > 0) {
      words[left + 1 + kind]--;
      words[left]--;
    }
    return kind;
  }
}
