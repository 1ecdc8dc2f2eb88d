import { type Memory, Time } from '../memory.js';
import { Queue, waitUntil } from './queue.js';
import type { Alarm } from './station.js';

/**
 * Molecules in a pipe never overtake and never wait but for the one ahead, so it is enough to know when each could
 * reach the last cell. Advancing the pipe then costs nothing. Times are on `World.Clock`.
 */
export class Pipe {
  /** Of the stations at its ends, which sleep until it has a molecule or room for them. */
  consumer: Alarm | null = null;
  producer: Alarm | null = null;
  private readonly queue: Queue;
  private readonly readyWord: number;
  private readonly freeWord: number;

  constructor(
    private readonly memory: Memory,
    readonly length: number,
  ) {
    this.queue = new Queue(memory, length);
    this.readyWord = memory.reserve(1);
    this.freeWord = memory.reserve(1);
  }

  begin(): void {
    this.memory.words[this.readyWord] = Time.Never;
  }

  /** From when the last cell holds a molecule. */
  get readyAt(): number {
    return this.memory.words[this.readyWord];
  }

  /** From when the first cell is empty. */
  get freeAt(): number {
    return this.memory.words[this.freeWord];
  }

  get count(): number {
    return this.queue.length;
  }

  /** The rank is 0 at the front. */
  shapeAt(rank: number): number {
    return this.queue.shapeAt(rank);
  }

  put(shape: number, clock: number): void {
    const { words } = this.memory;
    const { queue } = this;
    const arrival = clock + this.length - 1;
    queue.push(shape, arrival);
    words[this.freeWord] = queue.length === this.length ? Time.Never : clock + 1;
    if (queue.length > 1) return;
    words[this.readyWord] = arrival;
    this.consumer?.ringBy(arrival);
  }

  take(clock: number): number {
    const { words } = this.memory;
    const { queue } = this;
    const shape = queue.shift();
    words[this.readyWord] = queue.length === 0 ? Time.Never : Math.max(queue.arrivalAt(0), clock + 1);
    if (words[this.freeWord] === Time.Never) {
      words[this.freeWord] = this.length === 1 ? clock : clock + 1;
      this.producer?.ringBy(clock + 1);
    }
    return shape;
  }

  /** The shape in each cell, or null. */
  cells(clock: number): (number | null)[] {
    const cells = new Array<number | null>(this.length).fill(null);
    let limit = this.length - 1 - Math.max(this.readyAt - clock, 0);
    for (let rank = 0; rank < this.queue.length; rank++) {
      const cell = Math.min(limit, this.length - 1 - (this.queue.arrivalAt(rank) - clock));
      cells[cell] = this.queue.shapeAt(rank);
      limit = cell - 1;
    }
    return cells;
  }

  sameAs(earlier: Int32Array): boolean {
    return (
      this.sameTime(earlier, this.readyWord) && this.sameTime(earlier, this.freeWord) && this.queue.sameAs(earlier)
    );
  }

  private sameTime(earlier: Int32Array, word: number): boolean {
    const { words } = this.memory;
    if (words[word] === Time.Never || earlier[word] === Time.Never) return words[word] === earlier[word];
    return waitUntil(words, word) === waitUntil(earlier, word);
  }
}
