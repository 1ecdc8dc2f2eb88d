/** Counts how many entries of a beam's bucket have had each key so far. They have to come best first. */
export class Crowding {
  private readonly counts = new Map<number, number>();

  /** Adds an entry. Returns 0 for the first with its key, and 1 more for each doubling of them. */
  add(key: number): number {
    const count = (this.counts.get(key) ?? 0) + 1;
    this.counts.set(key, count);
    return Math.log2(count);
  }
}
