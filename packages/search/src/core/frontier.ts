import { compareStandings, covers, isNewPoint, type Standing } from '@waldo/sim/leaderboard';

/** The finds of one level that nothing known and no other find covers. Of two equal ones, the first stays. */
export class Frontier<Find extends Standing> {
  /** Fastest first. */
  finds: readonly Find[] = [];

  constructor(private readonly known: readonly Standing[] = []) {}

  isNew(standing: Standing): boolean {
    return isNewPoint([...this.known, ...this.finds], standing);
  }

  /** Keeps it if it is new. Returns the finds that it has pushed off. */
  add(find: Find): Find[] {
    if (!this.isNew(find)) return [];
    const overtaken = this.finds.filter((earlier) => covers(find, earlier));
    this.finds = [...this.finds.filter((earlier) => !overtaken.includes(earlier)), find].sort(compareStandings);
    return overtaken;
  }
}
