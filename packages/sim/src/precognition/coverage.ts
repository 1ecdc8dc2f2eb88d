import type { Dealer } from './chance.js';

/** One kind of molecule in one place of an input's sequence. Places count from 0. */
export interface Case {
  readonly place: number;
  readonly kind: number;
}

const STEPS_IN_A_CYCLE = 8;

/** Which kinds, in which places of one random input's sequence, some run has got past and completed. */
export class Coverage {
  /** How many molecules every completed run has consumed. */
  private places: number;
  private readonly survived: Uint8Array;
  private readonly bagSize: number;
  /** The kind that the real seed draws first, which a solution may assume. */
  readonly first: number;

  constructor(
    private readonly counts: readonly number[],
    /** What the run on the real seed consumed. */
    real: readonly number[],
    first: number,
  ) {
    this.places = real.length;
    this.first = first;
    this.bagSize = counts.reduce((sum, count) => sum + count);
    this.survived = new Uint8Array(real.length * counts.length);
    this.add(real);
  }

  /** How many cases there are to get past. */
  get size(): number {
    return this.places * this.counts.length;
  }

  /** About how many cycles could be run in the time that a deal takes. It matters only for huge bags. */
  get dealingCost(): number {
    return Math.floor((this.bagSize + this.size) / STEPS_IN_A_CYCLE);
  }

  add(consumed: readonly number[]): void {
    this.places = Math.min(this.places, consumed.length);
    for (let place = 0; place < this.places; place++) this.survived[place * this.counts.length + consumed[place]] = 1;
  }

  private isOpen(place: number, kind: number): boolean {
    const usedUp = place < this.bagSize && kind === this.first ? 1 : 0;
    return place < this.places && this.counts[kind] > usedUp && this.survived[place * this.counts.length + kind] === 0;
  }

  /** The earliest case that the bag can deliver and no completed run has met. */
  firstOpen(): Case | null {
    for (let place = 1; place < this.places; place++) {
      for (let kind = 0; kind < this.counts.length; kind++) if (this.isOpen(place, kind)) return { place, kind };
    }
    return null;
  }

  /**
   * Whole bags, as the input could deal them, that hold the wanted case and, but for `anyFirst`, start with the real
   * first molecule. The other places are random, or with `greedy` hold as many open cases as they can.
   */
  deal(dealer: Dealer, wanted: Case | null, { greedy, anyFirst }: { greedy: boolean; anyFirst: boolean }): number[] {
    const length = Math.ceil(Math.max(this.places, 1) / this.bagSize) * this.bagSize;
    const sequence = new Array<number>(length).fill(-1);
    if (!anyFirst) sequence[0] = this.first;
    if (wanted !== null) sequence[wanted.place] = wanted.kind;
    for (let start = 0; start < length; start += this.bagSize) this.fillBag(sequence, start, dealer, greedy);
    return sequence;
  }

  private fillBag(sequence: number[], start: number, dealer: Dealer, greedy: boolean): void {
    const left = [...this.counts];
    const vacant: number[] = [];
    for (let place = start; place < start + this.bagSize; place++) {
      if (sequence[place] >= 0) left[sequence[place]]--;
      else vacant.push(place);
    }
    for (let index = vacant.length - 1; index > 0; index--) {
      const other = dealer.below(index + 1);
      [vacant[index], vacant[other]] = [vacant[other], vacant[index]];
    }
    for (const place of greedy ? vacant.filter((each) => each < this.places) : []) {
      for (let kind = 0; kind < left.length; kind++) {
        const rarer = sequence[place] < 0 || this.counts[kind] < this.counts[sequence[place]];
        if (left[kind] > 0 && rarer && this.isOpen(place, kind)) sequence[place] = kind;
      }
      if (sequence[place] >= 0) left[sequence[place]]--;
    }
    let kind = 0;
    for (const place of vacant) {
      if (sequence[place] >= 0) continue;
      while (left[kind] === 0) kind++;
      sequence[place] = kind;
      left[kind]--;
    }
  }
}
