import { regionOf } from '../chemistry/shapes.js';
import { mix, sum } from '../core/hash.js';
import { Crowding } from '../synthesis/crowding.js';
import type { Draft } from './draft.js';
import { VARIETY } from './tuning.js';

/** A draft in the search tree. */
export interface DraftNode {
  readonly draft: Draft;
  readonly parent: DraftNode | null;
  /** Its progress, in units of work. */
  readonly reached: number;
  /** The most progress that it or a parent has made. */
  readonly peak: number;
  /** The moves since that peak. */
  readonly stalls: number;
  /** The number of its bucket. */
  readonly rank: number;
}

interface Contender {
  readonly node: DraftNode;
  readonly key: number;
  readonly value: number;
  /** Hashes of what it may share with others. */
  readonly chemistry: number;
  readonly places: number;
  /** Its value, with a charge for being like better entries. */
  standing: number;
}

/** Drafts with the same key differ only in how they got there. */
function keyOf({ floor, held, cell, heading, layout, counts, arriving }: Draft): number {
  const hand = (held === null ? 0 : held.hash) + (arriving ? 1 : 0);
  return mix(mix(mix(floor.hash, hand), layout.hash), mix(mix(counts[0], counts[1]), cell * 4 + heading));
}

/** Equal for drafts that have the same molecules, wherever those are. */
function chemistryOf({ floor, held, counts }: Draft): number {
  return floor.pieces.reduce(
    (key, { pose }) => sum(key, pose.shape.key),
    mix(held?.pose.shape.key ?? 0, counts[0] * 64 + counts[1]),
  );
}

function placesOf({ floor }: Draft): number {
  return floor.pieces.reduce((key, piece) => sum(key, mix(piece.pose.shape.key, regionOf(piece))), 0);
}

/** The best drafts of one rank. It favours variety, since the cheapest way to start is seldom one that can finish. */
export class Bucket {
  /** No draft with a higher value can get in. */
  private threshold = Infinity;
  private leastHeuristic = Infinity;
  private readonly entries = new Map<number, Contender>();

  constructor(private readonly capacity: number) {}

  /** Whether a draft with this outlay could get in, if its heuristic were as low as any so far. */
  mayWant(outlay: number): boolean {
    return this.threshold === Infinity || outlay + this.leastHeuristic + VARIETY.heuristicSlack < this.threshold;
  }

  offer(node: DraftNode, outlay: number, heuristic: number): void {
    const value = outlay + heuristic;
    if (value >= this.threshold) return;
    const key = keyOf(node.draft);
    if (value >= (this.entries.get(key)?.value ?? Infinity)) return;
    this.leastHeuristic = Math.min(this.leastHeuristic, heuristic);
    this.entries.set(key, {
      node,
      key,
      value,
      chemistry: chemistryOf(node.draft),
      places: placesOf(node.draft),
      standing: value,
    });
    if (this.entries.size < 2 * this.capacity) return;
    const kept = this.ranked();
    this.entries.clear();
    for (const entry of kept) this.entries.set(entry.key, entry);
    this.threshold = kept[kept.length - 1].standing;
  }

  best(): DraftNode[] {
    return this.ranked().map(({ node }) => node);
  }

  private ranked(): Contender[] {
    const entries = [...this.entries.values()].sort((a, b) => a.value - b.value);
    const [chemistries, places, layouts] = [new Crowding(), new Crowding(), new Crowding()];
    for (const entry of entries) {
      const { draft } = entry.node;
      const alike =
        VARIETY.sameChemistry * chemistries.add(entry.chemistry) +
        VARIETY.samePlaces * places.add(entry.places) +
        VARIETY.sameLayout * layouts.add(draft.layout.hash);
      entry.standing = entry.value + alike;
    }
    return entries.sort((a, b) => a.standing - b.standing).slice(0, this.capacity);
  }
}
