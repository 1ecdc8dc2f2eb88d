import { type Memory, World } from '../memory.js';

/** The words of a queue. Entries are pairs, a shape and the time from which it can leave, in a ring. */
enum Field {
  Front,
  Length,
  Entries,
}

/** Molecules in line, first in and first out, kept in a machine's memory. */
export class Queue {
  private readonly base: number;

  constructor(
    private readonly memory: Memory,
    readonly capacity: number,
  ) {
    this.base = memory.reserve(Field.Entries + 2 * capacity);
  }

  get length(): number {
    return this.memory.words[this.base + Field.Length];
  }

  push(shape: number, arrival: number): void {
    const { words } = this.memory;
    const entry = this.entryIn(words, words[this.base + Field.Length]++);
    words[entry] = shape;
    words[entry + 1] = arrival;
  }

  shift(): number {
    const { words } = this.memory;
    const front = words[this.base + Field.Front];
    words[this.base + Field.Front] = front + 1 === this.capacity ? 0 : front + 1;
    words[this.base + Field.Length]--;
    return words[this.base + Field.Entries + 2 * front];
  }

  /** The rank is 0 at the front. */
  shapeAt(rank: number): number {
    return this.memory.words[this.entryIn(this.memory.words, rank)];
  }

  arrivalAt(rank: number): number {
    return this.memory.words[this.entryIn(this.memory.words, rank) + 1];
  }

  /** Whether it held the same in an earlier copy of the memory, each molecule as far from arriving. */
  sameAs(earlier: Int32Array): boolean {
    const { words } = this.memory;
    if (earlier[this.base + Field.Length] !== this.length) return false;
    for (let rank = this.length - 1; rank >= 0; rank--) {
      const now = this.entryIn(words, rank);
      const then = this.entryIn(earlier, rank);
      if (words[now] !== earlier[then] || waitUntil(words, now + 1) !== waitUntil(earlier, then + 1)) return false;
    }
    return true;
  }

  private entryIn(words: Int32Array, rank: number): number {
    const slot = words[this.base + Field.Front] + rank;
    return this.base + Field.Entries + 2 * (slot < this.capacity ? slot : slot - this.capacity);
  }
}

/** How long it is until the time that a word holds; 0 for any time that has passed. */
export function waitUntil(words: Int32Array, word: number): number {
  return Math.max(words[word] - words[World.Clock], 0);
}
