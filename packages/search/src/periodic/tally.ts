/** A number for each 30-bit hash, in a table of fixed size. A hash may push another out, which a beam can bear. */
export class Tally {
  /** Each hash, and then its number. */
  private readonly entries: Int32Array;
  /** Mixed into each hash, so that a new one forgets all entries at no cost. */
  private salt = 1;

  constructor(private readonly size: number) {
    this.entries = new Int32Array(2 * size);
  }

  clear(): void {
    this.salt = (Math.imul(this.salt, 0x2c1b3c6d) + 1) & 0x3fffffff;
  }

  get(hash: number, otherwise: number): number {
    const slot = 2 * (hash & (this.size - 1));
    return this.entries[slot] === (hash ^ this.salt) ? this.entries[slot + 1] : otherwise;
  }

  set(hash: number, number: number): void {
    const slot = 2 * (hash & (this.size - 1));
    this.entries[slot] = hash ^ this.salt;
    this.entries[slot + 1] = number;
  }

  /** Returns the new count. */
  count(hash: number): number {
    const count = this.get(hash, 0) + 1;
    this.set(hash, count);
    return count;
  }
}
