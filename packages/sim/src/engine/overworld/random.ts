import { LARGEST_SEED } from '../../model/level.js';
import type { Memory } from '../memory.js';

enum Knuth {
  Modulus = 0x7fffffff,
  TableSize = 55,
  /** The table is words 1 to 55. Word 0 is the first index; the second is a fixed distance ahead. */
  Words = 56,
}

function difference(a: number, b: number): number {
  return a < b ? a - b + Knuth.Modulus : a - b;
}

function wrapped(index: number): number {
  return index > Knuth.TableSize ? index - Knuth.TableSize : index;
}

/** Knuth's subtractive generator, as in .NET's seeded `System.Random`, kept in a machine's memory. */
export class Subtractive {
  private readonly base: number;
  private readonly lead: number;

  constructor(
    private readonly memory: Memory,
    /** Whether to behave as the old Linux and Mac builds did. */
    private readonly mono: boolean,
  ) {
    this.base = memory.reserve(Knuth.Words);
    this.lead = mono ? 31 : 21;
  }

  seed(seed: number): void {
    const { base } = this;
    const { words } = this.memory;
    let previous = LARGEST_SEED - seed;
    let next = 1;
    words[base] = 0;
    words[base + Knuth.TableSize] = previous;
    for (let index = 1; index < Knuth.TableSize; index++) {
      const entry = base + ((21 * index) % Knuth.TableSize);
      words[entry] = next;
      next = difference(previous, next);
      previous = words[entry];
    }
    for (let round = 0; round < 4; round++) {
      for (let index = 1; index <= Knuth.TableSize; index++) {
        words[base + index] = difference(words[base + index], words[base + wrapped(index + 31)]);
      }
    }
  }

  /** A whole number from 0 to one less than the size. */
  below(size: number): number {
    if (this.mono && size === 1) return 0;
    const { base } = this;
    const { words } = this.memory;
    const first = wrapped(words[base] + 1);
    const second = wrapped(first + this.lead);
    words[base] = first;
    words[base + first] = difference(words[base + first], words[base + second]);
    return Math.floor(words[base + first] * (1 / Knuth.Modulus) * size);
  }
}
