// The one rule for sharing time, among levels, a level's strategies and its solutions alike.

/** How well something has been paying, and how much time it is owed. Old results fade. */
export class Account {
  /** Jobs that found something. */
  wins = 0;
  /** The time spent, in jobs of the usual size. */
  tries = 0;
  /** The evaluations that it should have had by its weight, less those that it has had. */
  credit = 0;

  /** `horizon` is about how many tries a result counts for. */
  record(won: boolean, tries: number, horizon: number): void {
    this.wins = this.wins * Math.exp(-tries / horizon) + (won ? 1 : 0);
    this.tries += tries;
  }

  /** The chance of a win in one more try, starting from a guess that is worth so many tries. */
  rate({ guess, confidence, horizon }: { guess: number; confidence: number; horizon: number }): number {
    const recent = horizon * (1 - Math.exp(-this.tries / horizon));
    return (guess * confidence) / (confidence + this.tries) + this.wins / (confidence + recent);
  }
}

/** One of those that compete for a job: its share of the time, and about how long its job would be. */
interface Bid<Bidder> {
  readonly bidder: Bidder;
  readonly account: Account;
  readonly weight: number;
  readonly size: number;
}

export interface Award<Bidder> {
  readonly bidder: Bidder;
  /** Moves credit for so many evaluations from the winner to all, by their weights. It may be negative, to correct a guess. */
  charge(evaluations: number): void;
}

/** Weighted round robin: the job goes to the bidder that will soonest be owed half of it. Null if none has weight. */
export function award<Bidder>(all: readonly Bid<Bidder>[]): Award<Bidder> | null {
  const bids = all.filter(({ weight }) => weight > 0);
  if (bids.length === 0) return null;
  const due = ({ account, weight, size }: Bid<Bidder>): number => (size / 2 - account.credit) / weight;
  const winner = bids.reduce((best, bid) => (due(bid) < due(best) ? bid : best));
  const total = bids.reduce((sum, { weight }) => sum + weight, 0);
  return {
    bidder: winner.bidder,
    charge(evaluations): void {
      for (const { account, weight } of bids) account.credit += (evaluations * weight) / total;
      winner.account.credit -= evaluations;
    },
  };
}
