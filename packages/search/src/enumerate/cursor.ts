/** A place in the tree: which alternative was taken at each branching, from the root. */
export type Path = readonly number[];

/** A node takes about as long as this many ticks. */
const TICKS_PER_NODE = 32;

/** Walks a tree depth first, from a given place on and for a given amount of work. */
export class Cursor {
  nodes = 0;
  ticks = 0;
  /** The first node that was not entered, once the allowance is spent. */
  stoppedAt: Path | null = null;
  private readonly path: number[];
  private depth = 0;
  /** The length of the path that is being retraced, and 0 from its end on. */
  private retracing: number;

  constructor(
    from: Path = [],
    private readonly allowance = Infinity,
  ) {
    this.path = [...from];
    this.retracing = from.length;
  }

  /** Visits each alternative that is not yet done. Their number and order may depend on earlier choices only. */
  branch(count: number, visit: (alternative: number) => void): void {
    const depth = this.depth++;
    const first = depth < this.retracing ? this.path[depth] : 0;
    for (let alternative = first; alternative < count && this.stoppedAt === null; alternative++) {
      this.path[depth] = alternative;
      if (depth + 1 < this.retracing || this.enter(depth)) visit(alternative);
      this.retracing = 0;
    }
    this.depth--;
  }

  private enter(depth: number): boolean {
    this.retracing = 0;
    if (this.nodes > 0 && this.nodes + this.ticks / TICKS_PER_NODE >= this.allowance) {
      this.stoppedAt = this.path.slice(0, depth + 1);
      return false;
    }
    this.nodes++;
    return true;
  }
}
