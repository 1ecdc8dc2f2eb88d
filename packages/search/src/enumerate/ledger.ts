import { NO_FLAGS, paretoFrontier } from '@waldo/sim/leaderboard';
import { BadCheckpoint, CHECKPOINT_VERSION, type EnumerationCheckpoint, type Space } from './checkpoint.js';
import type { Path } from './cursor.js';
import { isFirstTree, treeDigest } from './digest.js';
import type { Hit } from './hit.js';
import type { EnumerationJob, EnumerationReply } from './job.js';
import type { PlannedSector } from './plan.js';

type Entry = EnumerationCheckpoint['finds'][number];

/** The account of which subtrees are done and what they held. A subtree stays open until a reply says that it is done. */
export class Ledger {
  /** The nodes visited in each sector that has been begun. */
  readonly nodes: number[] = [];
  private next = 0;
  private readonly open = new Map<number, Path>();
  private finds: Entry[] = [];
  private gaveUpWith: number | null = null;
  private readonly total: number;
  private readonly tree: string;

  constructor(
    private readonly space: Space,
    private readonly sectors: readonly PlannedSector[],
  ) {
    this.total = sectors.reduce((sum, { shares }) => sum + shares, 0);
    this.tree = treeDigest(sectors);
  }

  get finished(): boolean {
    return this.next === this.total && this.open.size === 0;
  }

  /** Whether a run that was given up might yet have joined the frontier. Every find is faster than such a run. */
  get undecided(): boolean {
    const { gaveUpWith } = this;
    return gaveUpWith !== null && !this.finds.some(({ score }) => score.symbols <= gaveUpWith);
  }

  /** Of equal scores, the one from the earliest subtree stands. */
  frontier(): Hit[] {
    const points = this.finds.toSorted((a, b) => a.subtree - b.subtree).map((find) => ({ ...find, flags: NO_FLAGS }));
    return paretoFrontier(points).map(({ score, text }) => ({ score, text }));
  }

  /** The first subtree that has work left and is wanted. It is open from then on. */
  take(wanted: (subtree: number) => boolean): number | null {
    for (const subtree of this.open.keys()) if (wanted(subtree)) return subtree;
    if (this.next === this.total) return null;
    this.open.set(this.next, []);
    this.nodes[this.sectorOf(this.next)] ??= 0;
    return this.next++;
  }

  /** Later subtrees set no bound, so which of several equal solutions is kept never depends on who finishes first. */
  assignment(subtree: number): Pick<EnumerationJob, 'subtree' | 'from' | 'cyclesToBeat'> {
    const { symbols, red, blue, first, shares } = this.sectors[this.sectorOf(subtree)];
    const rivals = this.finds.filter((find) => find.subtree <= subtree && find.score.symbols <= symbols);
    return {
      subtree: { symbols, red, blue, share: { index: subtree - first, of: shares } },
      from: this.open.get(subtree) ?? [],
      cyclesToBeat: rivals.length === 0 ? null : Math.min(...rivals.map(({ score }) => score.cycles)),
    };
  }

  enter(subtree: number, { find, stoppedAt, gaveUp, nodes }: EnumerationReply): void {
    const sector = this.sectorOf(subtree);
    this.nodes[sector] += nodes;
    if (gaveUp) this.gaveUpWith = Math.min(this.sectors[sector].symbols, this.gaveUpWith ?? Infinity);
    if (stoppedAt === null) this.open.delete(subtree);
    else this.open.set(subtree, stoppedAt);
    if (find === null) return;
    const entry = { subtree, score: find.score, text: find.text };
    if (this.finds.some((other) => supersedes(other, entry))) return;
    this.finds = [...this.finds.filter((other) => !supersedes(entry, other)), entry];
  }

  /** How many of a sector's subtrees are done, and how many are open. */
  progressIn({ first, shares }: PlannedSector): { done: number; open: number } {
    const begun = Math.min(shares, Math.max(0, this.next - first));
    const open = [...this.open.keys()].filter((subtree) => subtree >= first && subtree < first + shares).length;
    return { done: begun - open, open };
  }

  checkpoint(): EnumerationCheckpoint {
    const { space, tree, next, finds, gaveUpWith } = this;
    const open = [...this.open].map(([subtree, from]) => ({ subtree, from: [...from] }));
    return { version: CHECKPOINT_VERSION, space, tree, next, open, finds, gaveUpWith, nodes: [...this.nodes] };
  }

  /** Returns false if the tree has changed. Only the finds are then kept, and they bound every subtree. */
  resume({ space, tree, next, open, finds, gaveUpWith, nodes }: EnumerationCheckpoint): boolean {
    if (space.level !== this.space.level) throw new BadCheckpoint('it is for another level');
    if (space.maxSymbols !== this.space.maxSymbols) throw new BadCheckpoint(`it is for ${space.maxSymbols} symbols`);
    if (space.family !== this.space.family) throw new BadCheckpoint('it is for another family');
    if (space.maxCycles !== this.space.maxCycles)
      throw new BadCheckpoint(`it is for a limit of ${space.maxCycles} cycles`);
    if (tree === undefined ? !isFirstTree() : tree !== this.tree) {
      this.finds = finds.map((find) => ({ ...find, subtree: 0 }));
      return false;
    }
    const begun = this.sectors.filter(({ first }) => first < next).length;
    const isAhead = open.some(({ subtree }) => subtree >= next) || finds.some(({ subtree }) => subtree > next);
    if (next > this.total || nodes.length !== begun || isAhead) {
      throw new BadCheckpoint('its subtrees are not those of this search');
    }
    this.next = next;
    for (const { subtree, from } of open) this.open.set(subtree, from);
    this.finds = finds;
    this.gaveUpWith = gaveUpWith;
    for (const count of nodes) this.nodes.push(count);
    return true;
  }

  private sectorOf(subtree: number): number {
    return this.sectors.findIndex(({ first, shares }) => subtree < first + shares);
  }
}

function supersedes(a: Entry, b: Entry): boolean {
  return a.subtree <= b.subtree && a.score.cycles <= b.score.cycles && a.score.symbols <= b.score.symbols;
}
