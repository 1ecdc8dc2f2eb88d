import type { MoleculeCount } from '../../model/level.js';
import { Time } from '../memory.js';
import type { Pipe } from './pipe.js';
import type { Goal, Quota } from './quotas.js';
import { type Site, Station } from './station.js';

export class Output extends Station {
  private readonly quota: Quota;

  constructor(
    site: Site,
    private readonly goal: Goal,
    wanted: MoleculeCount | null,
  ) {
    super(site);
    this.quota = goal.add(wanted);
    if (wanted !== null) this.quotas.push(this.quota);
  }

  override take(clock: number): number {
    const shape = this.inlets.take(0, clock);
    if (shape >= 0 && this.quota.target.check(shape, this.building, 0) >= 0) this.goal.deliver(this.quota);
    return this.inlets.nextArrival();
  }
}

export class Recycler extends Station {
  override take(clock: number): number {
    for (let inlet = 0; inlet < this.inlets.count; inlet++) this.inlets.take(inlet, clock);
    return this.inlets.nextArrival();
  }
}

/**
 * Takes in the move phase, what lay in its pipe's last cell before the pipes advanced. One with an out-pipe takes only
 * what it can pass on at once.
 */
export class Printer extends Station {
  private readonly outlet: Pipe | null;

  constructor(site: Site) {
    super(site);
    this.outlet = site.outlets[0] ?? null;
  }

  override emit(clock: number): number {
    if (this.outlet === null || this.outlet.freeAt <= clock) {
      const shape = this.inlets.take(0, clock - 1);
      if (shape >= 0) this.outlet?.put(shape, clock);
    }
    return this.inlets.isFed ? clock + 1 : Time.Never;
  }
}
