import { REACTOR_COLUMNS, ZONE_SIZE } from '../../model/geometry.js';
import type { MoleculeCount } from '../../model/level.js';
import type { Molecule } from '../../model/molecule.js';
import { cellAt } from '../cells.js';
import { End } from '../ending.js';
import { removeMolecule, Slot } from '../reactor/chamber.js';
import type { Reactor } from '../reactor/reactor.js';
import { nextReady, shapeOf } from '../reactor/zones.js';
import { Target } from '../shapes.js';
import type { Boss } from './bosses.js';
import { Quota } from './quotas.js';
import { type Site, Station } from './station.js';

/** A weapon takes a turn in every tick. In a level without a boss it fires at nothing. */
abstract class Weapon extends Station {
  private readonly cooldownWord = this.context.memory.compared();

  constructor(
    site: Site,
    protected readonly boss: Boss | null,
  ) {
    super(site);
  }

  protected abstract operate(clock: number): void;

  override take(clock: number): number {
    const { words } = this.context.memory;
    if (words[this.cooldownWord] > 0) words[this.cooldownWord]--;
    this.operate(clock);
    return clock + 1;
  }

  /** Takes a molecule, if there is one and so many ticks have passed since it last took one this way. */
  protected reload(inlet: number, clock: number, interval: number): number {
    const { words } = this.context.memory;
    const shape = words[this.cooldownWord] === 0 ? this.inlets.take(inlet, clock) : -1;
    if (shape >= 0) words[this.cooldownWord] = interval;
    return shape;
  }
}

export class OxygenTank extends Weapon {
  private readonly filling = new Quota(this.context, { molecule: ANYTHING, count: 35 }, this.context.memory.compared());

  constructor(
    site: Site,
    boss: Boss | null,
    private readonly x: number,
  ) {
    super(site, boss);
    this.quotas.push(this.filling);
  }

  protected operate(clock: number): void {
    if (this.inlets.take(0, clock) < 0 || this.filling.met) return;
    this.filling.credit();
    if (this.filling.met) this.boss?.suffer(1, this.x);
  }
}

const ANYTHING: Molecule = { name: '', formula: '', atoms: [] };

export class Accelerator extends Weapon {
  private readonly voltage = this.context.memory.comparedReal();

  override begin(): void {
    this.context.memory.reals[this.voltage] = 10;
  }

  protected operate(clock: number): void {
    const { reals } = this.context.memory;
    let voltage = reals[this.voltage];
    if (this.inlets.take(0, clock) >= 0) voltage = Math.min(voltage + 20, 100);
    const damage = Math.floor(voltage / 15);
    voltage = 0.998 * voltage + 0.02;
    if (this.reload(1, clock, 25) >= 0) {
      voltage = 0.8 * voltage + 2;
      this.boss?.suffer(damage);
    }
    reals[this.voltage] = voltage;
  }
}

export class Missile extends Weapon {
  constructor(site: Site, boss: Boss | null, targets: readonly MoleculeCount[]) {
    super(site, boss);
    for (const target of targets) this.quotas.push(new Quota(site.context, target, site.context.memory.compared()));
  }

  protected operate(clock: number): void {
    const { quotas } = this;
    for (let inlet = 0; inlet < quotas.length && this.context.ending.kind === End.None; inlet++) {
      const shape = this.inlets.take(inlet, clock);
      if (shape < 0 || quotas[inlet].target.check(shape, this.building, inlet) < 0) continue;
      quotas[inlet].credit();
      if (quotas.every(({ met }) => met)) this.boss?.suffer(1);
    }
  }
}

export class ChemicalLaser extends Weapon {
  private readonly dyes: Target;

  constructor(site: Site, boss: Boss | null, dyes: readonly Molecule[]) {
    super(site, boss);
    this.dyes = new Target(site.context, dyes);
  }

  protected operate(clock: number): void {
    const shape = this.reload(0, clock, 200);
    const colour = shape < 0 ? -1 : this.dyes.check(shape, this.building, 0);
    if (colour >= 0) this.boss?.suffer(1, colour);
  }
}

/** The part of the superlaser reactor that acts after its waldos. */
export class Superlaser extends Weapon {
  private readonly discharge: Target;
  private readonly gain: Target;

  constructor(
    site: Site,
    boss: Boss | null,
    /** Null if the export leaves it empty. */
    private readonly reactor: Reactor | null,
    molecules: { readonly discharge: Molecule; readonly gain: Molecule },
  ) {
    super(site, boss);
    this.discharge = new Target(site.context, [molecules.discharge]);
    this.gain = new Target(site.context, [molecules.gain]);
  }

  protected operate(clock: number): void {
    const shape = this.reload(2, clock, 250);
    const { reactor } = this;
    if (shape < 0 || this.discharge.check(shape, this.building, 2) < 0 || reactor === null) return;
    const { chamber } = reactor;
    const corner = cellAt(0, ZONE_SIZE);
    for (;;) {
      const place = nextReady(chamber, Slot.Order, corner, ZONE_SIZE, REACTOR_COLUMNS);
      if (place === 0) return;
      if (this.gain.match(shapeOf(reactor, chamber[place], corner).id) >= 0) this.boss?.suffer(1);
      removeMolecule(chamber, chamber[place]);
    }
  }
}

/** Collapsar's: an output that stops at its quota, and completes the run 2,000 ticks later. */
export class Canister extends Station {
  private readonly filling: Quota;
  private readonly waitedWord = this.context.memory.compared();

  constructor(site: Site, target: MoleculeCount) {
    super(site);
    this.filling = new Quota(site.context, target, site.context.memory.compared());
    this.quotas.push(this.filling);
  }

  override take(clock: number): number {
    const { memory, ending } = this.context;
    if (this.filling.met) {
      if (++memory.words[this.waitedWord] === 2000) ending.complete(0);
    } else {
      const shape = this.inlets.take(0, clock);
      if (shape >= 0 && this.filling.target.check(shape, this.building, 0) >= 0) this.filling.credit();
    }
    return this.filling.met ? clock + 1 : this.inlets.nextArrival();
  }
}
