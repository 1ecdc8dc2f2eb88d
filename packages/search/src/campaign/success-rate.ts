/** How well something has been paying: a solution, a level or a strategy. Old results fade. */
export class SuccessRate {
  /** Jobs that found something. */
  wins = 0;
  /** Work spent, in jobs of the usual size. */
  tries = 0;

  /** `memory` is about how many tries a result counts for. */
  record(won: boolean, tries: number, memory: number): void {
    this.wins = this.wins * Math.exp(-tries / memory) + (won ? 1 : 0);
    this.tries += tries;
  }

  /** The chance of a win in one more try, starting from a guess that is worth so many tries. */
  rate({ guess, confidence, memory }: { guess: number; confidence: number; memory: number }): number {
    const recent = memory * (1 - Math.exp(-this.tries / memory));
    return (guess * confidence) / (confidence + this.tries) + this.wins / (confidence + recent);
  }
}
