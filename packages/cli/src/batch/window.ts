import { MEBIBYTE } from '../files/read.js';
import type { ExportText } from '../input/paths.js';

/** How far reading may run ahead of reporting. The whole leaderboard fits. */
const MAX_EXPORTS = 3000;
const MAX_TEXT = 16 * MEBIBYTE;
/** Costs are in reactor-cycles. Exports are handed out this much at a time, or alone if they cost more. */
const BATCH_COST = 250_000;

export interface Slot<Report> {
  readonly text: ExportText;
  readonly cost: number;
  reports: readonly Report[] | null;
}

/** The exports that are read and not yet reported. They leave in input order, whenever they were run. */
export class Window<Report> {
  private readonly slots: Slot<Report>[] = [];
  /** Those not handed out: the short in input order, and the long with the longest last. */
  private readonly short: Slot<Report>[] = [];
  private readonly long: Slot<Report>[] = [];
  private textLength = 0;

  /** With `longestFirst`, long runs start early, so that no worker is left with one at the end. */
  constructor(private readonly longestFirst: boolean) {}

  get isEmpty(): boolean {
    return this.slots.length === 0;
  }

  get hasRoom(): boolean {
    return this.slots.length < MAX_EXPORTS && this.textLength < MAX_TEXT;
  }

  add(text: ExportText, cost: number): void {
    const slot = { text, cost, reports: null };
    this.slots.push(slot);
    this.textLength += text.text.length;
    if (this.longestFirst && cost >= BATCH_COST) {
      this.long.splice(this.long.findLastIndex((other) => other.cost < cost) + 1, 0, slot);
    } else this.short.push(slot);
  }

  /** Empty if everything has been handed out. */
  nextBatch(): Slot<Report>[] {
    if (this.long.length > 0) return this.long.splice(-1);
    let count = 0;
    for (let cost = 0; count < this.short.length && cost < BATCH_COST; count++) cost += this.short[count].cost;
    return this.short.splice(0, count);
  }

  /** Removes the slots at the front that have their reports, and returns those. */
  takeFinished(): Report[] {
    const unfinished = this.slots.findIndex(({ reports }) => reports === null);
    const finished = this.slots.splice(0, unfinished < 0 ? this.slots.length : unfinished);
    for (const { text } of finished) this.textLength -= text.text.length;
    return finished.flatMap(({ reports }) => reports ?? []);
  }
}
