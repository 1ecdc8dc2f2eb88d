/** A number for each 30-bit hash, in a table of fixed size. A hash may push another out, which a beam can bear. */
export class Tally {
  private readonly hashes: Int32Array;
  private readonly numbers: Int32Array;
  /** Mixed into each hash, so that a new one forgets all entries at no cost. */
  private salt = 1;

  constructor(private readonly size: number) {
    this.hashes = new Int32Array(size);
    this.numbers = new Int32Array(size);
  }

  clear(): void {
    this.salt = Math.imul(this.salt, 0x2c1b3c6d) + 1;
  }

  get(hash: number, otherwise: number): number {
    const slot = hash & (this.size - 1);
    return this.hashes[slot] === (hash ^ this.salt) ? this.numbers[slot] : otherwise;
  }

  set(hash: number, number: number): void {
    const slot = hash & (this.size - 1);
    this.hashes[slot] = hash ^ this.salt;
    this.numbers[slot] = number;
  }

  /** Returns the new count. */
  count(hash: number): number {
    const count = this.get(hash, 0) + 1;
    this.set(hash, count);
    return count;
  }
}
