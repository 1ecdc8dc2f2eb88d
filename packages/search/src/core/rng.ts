import seedrandom from 'seedrandom';

/** The random choices of a search. The same seed gives the same choices. */
export class Rng {
  private readonly generate: () => number;
  /** The generator cannot be inlined, so it is called for a block of numbers at a time. */
  private readonly block = new Int32Array(16);
  private used = this.block.length;

  constructor(seed: string) {
    // xor128 is the fastest of the family but stirs its seed poorly, so it gets one from the default generator.
    const stirred = seedrandom(seed);
    this.generate = seedrandom.xor128(`${stirred()}${stirred()}`).int32;
  }

  private int32(): number {
    if (this.used === this.block.length) this.refill();
    return this.block[this.used++];
  }

  private refill(): void {
    for (let index = 0; index < this.block.length; index++) this.block[index] = this.generate();
    this.used = 0;
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return (this.int32() >>> 2) / 2 ** 30;
  }

  below(size: number): number {
    return (this.fraction() * size) | 0;
  }

  /** Both ends included. */
  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  /** 1 half of the time, 2 a quarter of the time, and so on. */
  few(): number {
    return 1 + Math.clz32(this.int32() | 1);
  }

  /** Even on a logarithmic scale. */
  magnitude(least: number, most: number): number {
    return least * (most / least) ** this.fraction();
  }

  /** How much worse a step of annealing may be at this temperature. */
  slack(temperature: number): number {
    return -temperature * Math.log(1 - this.fraction());
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  /** An early item, whose mean place is about `spread`. */
  favouring<T>(items: readonly T[], spread: number): T | undefined {
    return items[Math.min(Math.floor(this.slack(spread)), items.length - 1)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.map(() => left.splice(this.below(left.length), 1)[0]);
  }

  weighted<T>(items: readonly T[], weightOf: (item: T) => number): T {
    const weights = items.map(weightOf);
    let left = this.fraction() * weights.reduce((sum, weight) => sum + weight, 0);
    for (let index = 0; index < items.length - 1; index++) {
      left -= weights[index];
      if (left < 0) return items[index];
    }
    return items[items.length - 1];
  }
}
