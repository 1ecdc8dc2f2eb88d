import type { Level } from '@waldo/sim';
import { cached } from '../core/hash.js';
import { Explorer, type SearchState, type Walker } from './explorer.js';
import { type Coverage, commandsMissing, Needs, nothing } from './needs.js';
import { redLeads, type Subtree } from './plan.js';
import { DROPS, GRABS, type Puzzle, puzzleOf, ROTATES } from './puzzle.js';
import { type Role, Routes, WHOLE } from './roles.js';
import type { Route } from './route.js';

interface RatedWalker extends Walker {
  /** Null for a timer. */
  readonly offer: Coverage | null;
}

/** Searches subtrees of one level, and keeps what they have in common. */
export class SubtreeSearch {
  private readonly puzzle: Puzzle;
  private readonly needs: Needs;
  private readonly routes: Routes;
  private readonly explorer: Explorer;
  private readonly tables = new Map<readonly Route[], readonly RatedWalker[]>();

  constructor(level: Level) {
    this.puzzle = puzzleOf(level);
    this.needs = new Needs(this.puzzle);
    this.routes = new Routes(this.puzzle.steering);
    this.explorer = new Explorer(this.puzzle, this.needs);
  }

  search(subtree: Subtree, state: SearchState): void {
    const { routes, needs } = this;
    const { cursor } = state;
    const redFirst = redLeads(subtree, this.puzzle);
    const [leader, follower] = redFirst ? [subtree.red, subtree.blue] : [subtree.blue, subtree.red];
    const commands = subtree.symbols - leader.turns - follower.turns;
    const partners = this.table(follower);
    const bestOffer = follower.job === 'carrier' && partners !== null ? bestOf(partners) : needs.bestOffer(follower);

    const pair = (red: RatedWalker, blue: RatedWalker): void => {
      const requirements = needs.requirementsFor(red.offer, blue.offer);
      if (commandsMissing(requirements, 0) <= commands) this.explorer.explore(state, red, blue, commands, requirements);
    };
    routes.each(leader, subtree.share, cursor, (route) => {
      const lead = this.walker(leader, route);
      // The colours make no difference to this bound.
      if (commandsMissing(needs.requirementsFor(lead.offer, bestOffer), 0) > commands) return;
      const meet = (partner: RatedWalker): void => (redFirst ? pair(lead, partner) : pair(partner, lead));
      if (partners !== null) cursor.branch(partners.length, (index) => meet(partners[index]));
      else routes.each(follower, WHOLE, cursor, (other) => meet(this.walker(follower, other)));
    });
  }

  private walker({ job }: Role, route: Route): RatedWalker {
    const { commands } = this.puzzle;
    return job === 'carrier'
      ? { route, commands, offer: this.needs.offerOf(route) }
      : { route, commands: commands & ~(GRABS | DROPS | ROTATES), offer: null };
  }

  private table(role: Role): readonly RatedWalker[] | null {
    const routes = this.routes.table(role);
    return routes && cached(this.tables, routes, () => routes.map((route) => this.walker(role, route)));
  }
}

/** An offer that is as good in every way as each of these. */
function bestOf(walkers: readonly RatedWalker[]): Coverage {
  const best = nothing();
  for (const { offer } of walkers) {
    if (offer === null) continue;
    best.met |= offer.met;
    best.fetches = Math.max(best.fetches, offer.fetches);
    best.psiDrops = Math.max(best.psiDrops, offer.psiDrops);
    best.omegaDrops = Math.max(best.omegaDrops, offer.omegaDrops);
  }
  return best;
}
