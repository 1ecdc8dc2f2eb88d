/**
 * Every budget is counted in *evaluations*. One is the time that the engine takes for this many cycles of one reactor,
 * which is also about what a beam takes to try one move. Unlike seconds, the count is the same in every run.
 */
export const CYCLES_PER_EVALUATION = 60;

/** What setting up one candidate costs, in cycles. */
const CANDIDATE_CYCLES = 8;

/** A job ends within so many evaluations of its first find, so that the find soon reaches the disk. */
const AFTER_FIND = 35_000;

/** The clock is read once in so many evaluations. */
const CLOCK_INTERVAL = 200;

/** Something that work is charged to. */
export interface Effort {
  evaluations: number;
}

/** What one job may spend, and has spent. */
export class Budget implements Effort {
  evaluations = 0;
  /** How many solutions or states it has tried. This limits nothing. */
  candidates = 0;
  private readonly deadline: number;
  private nextLook = 0;

  constructor(
    /** After so many evaluations, no more work is begun. */
    private readonly size: number,
    /** Work that would be wasted if it were broken off, such as a beam, may go on to this. */
    private most: number = size,
    seconds = Infinity,
  ) {
    this.deadline = performance.now() + 1000 * seconds;
  }

  /** Whether no new work should start. */
  get isSpent(): boolean {
    return this.evaluations >= this.size || this.isExhausted;
  }

  /** Whether work under way has to stop too. */
  get isExhausted(): boolean {
    if (this.evaluations >= this.nextLook) {
      this.nextLook = this.evaluations + CLOCK_INTERVAL;
      if (performance.now() >= this.deadline) this.end();
    }
    return this.evaluations >= this.most;
  }

  /** How much of it is spent, from 0 to 1. */
  get progress(): number {
    return Math.min(this.evaluations / this.size, 1);
  }

  /** For so many cycles of one reactor, or work that takes as long. */
  chargeCycles(cycles: number): void {
    this.evaluations += cycles / CYCLES_PER_EVALUATION;
  }

  chargeCandidate(cycles: number): void {
    this.candidates++;
    this.chargeCycles(cycles + CANDIDATE_CYCLES);
  }

  /** Stops all work now. */
  end(): void {
    this.most = 0;
  }

  noteFind(): void {
    this.most = Math.min(this.most, this.evaluations + AFTER_FIND);
  }
}
