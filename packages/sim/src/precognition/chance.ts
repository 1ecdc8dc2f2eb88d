/** The risk of a wrong verdict that each test accepts. */
export const ERROR_RATE = 0.001;
/** A solution that completes for fewer seeds than this is precognitive. */
export const LEAST_SUCCESS_RATE = 0.2;

/** How many of a sample of runs completed. */
export class Sample {
  runs = 0;
  successes = 0;
  /** On which side of the least success rate the true rate lies, once a binomial test is sure. */
  side: 'above' | 'below' | null = null;

  add(succeeded: boolean): void {
    this.runs++;
    if (succeeded) this.successes++;
    if (this.side === null && (this.runs < 100 || this.runs % 50 === 0)) this.side = this.test();
  }

  get rate(): number {
    return this.runs === 0 ? 0 : this.successes / this.runs;
  }

  private test(): 'above' | 'below' | null {
    const { runs, successes } = this;
    const odds = LEAST_SUCCESS_RATE / (1 - LEAST_SUCCESS_RATE);
    let logChance = runs * Math.log(1 - LEAST_SUCCESS_RATE);
    let fewer = 0;
    for (let count = 0; count < successes; count++) {
      fewer += Math.exp(logChance);
      logChance += Math.log((odds * (runs - count)) / (count + 1));
    }
    if (1 - fewer < ERROR_RATE) return 'above';
    return fewer + Math.exp(logChance) < ERROR_RATE ? 'below' : null;
  }
}

/** A small generator of our own, so that a check always makes the same choices. */
export class Dealer {
  private state = 0;

  below(size: number): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return Math.floor((((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32) * size);
  }
}
