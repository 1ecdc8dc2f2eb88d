export interface Score {
  readonly cycles: number;
  readonly reactors: number;
  readonly symbols: number;
}

export const MEASURES = ['cycles', 'reactors', 'symbols'] as const;

/** The leaderboard's two flags. */
export interface Flags {
  /** B: needs legacy bugs. */
  readonly bugged: boolean;
  /** P: leans on the fixed random sequence. */
  readonly precognitive: boolean;
}

/** As in a header: `115-1-6`. */
export function scoreName({ cycles, reactors, symbols }: Score): string {
  return `${cycles}-${reactors}-${symbols}`;
}

/** `B`, `P`, `BP` or nothing. */
export function flagLetters({ bugged, precognitive }: Flags): string {
  return (bugged ? 'B' : '') + (precognitive ? 'P' : '');
}

export function sameScore(a: Score, b: Score): boolean {
  return a.cycles === b.cycles && a.reactors === b.reactors && a.symbols === b.symbols;
}
