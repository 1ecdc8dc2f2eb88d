import type { Features } from '@waldo/sim/engine';
import { mix, sum } from '../core/hash.js';

/** Stands for a solution's symbols and features, in 60 bits. */
export class ProgramHash {
  low = 0;
  high = 0;

  /** Puts in what stands at a place, or takes it out again. */
  toggle(place: number, content: number): void {
    this.low ^= mix(place, content);
    this.high ^= mix(content, ~place);
  }

  /** Features have the places below 0. Those that act alike count as the same. */
  toggleFeatures(features: Features): void {
    let place = 0;
    for (const list of Object.values(features)) {
      for (const entry of list) this.toggle(--place, entry);
      this.toggle(--place, 0);
    }
  }

  /** Goes on with another reactor's. */
  append({ low, high }: ProgramHash): void {
    this.low = sum(mix(this.low, 0), low);
    this.high = sum(mix(this.high, 0), high);
  }

  copy({ low, high }: ProgramHash): void {
    this.low = low;
    this.high = high;
  }
}
