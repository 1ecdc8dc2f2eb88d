import type { BossName } from '../../model/level.js';
import type { Context } from '../context.js';

function within(value: number, low: number, high: number): boolean {
  return value >= low && value <= high;
}

/** A boss acts first in each tick. Weapons tell it when they fire, and it decides what hurts. */
export abstract class Boss {
  abstract readonly health: number;
  /** The cycles that it takes to die. */
  protected abstract readonly animation: number;
  private readonly tickWord: number;
  private readonly damageWord: number;

  constructor(protected readonly context: Context) {
    // As a compared word, its own count of ticks rules out any proof that the run repeats.
    this.tickWord = context.memory.compared();
    this.damageWord = context.memory.compared();
  }

  get damage(): number {
    return this.context.memory.words[this.damageWord];
  }

  protected get tick(): number {
    return this.context.memory.words[this.tickWord];
  }

  act(): boolean {
    this.context.memory.words[this.tickWord]++;
    return this.wins() && this.context.ending.defeat();
  }

  /** Its turn. Returns whether the player has now lost. */
  protected abstract wins(): boolean;

  /** The `aim` is the x of an oxygen tank or the colour of a chemical laser's shot. */
  protected abstract isHit(aim: number): boolean;

  suffer(damage: number, aim = 0): void {
    if (!this.isHit(aim)) return;
    this.context.memory.words[this.damageWord] += damage;
    if (this.damage >= this.health) this.context.ending.complete(this.animation);
  }
}

class Isambard extends Boss {
  readonly health = 3;
  protected readonly animation = 701;
  private readonly steps = this.context.memory.compared();
  private readonly lastStep = this.context.memory.compared();

  protected wins(): boolean {
    const { words } = this.context.memory;
    if (this.tick - words[this.lastStep] >= 10 + 5 * this.damage) {
      words[this.lastStep] = this.tick;
      words[this.steps]++;
    }
    return words[this.steps] >= 260;
  }

  /** It walks leftwards, six columns in 64 steps, and passes the tank at x = 24 from step 24 to step 103. */
  protected isHit(x: number): boolean {
    return within(this.context.memory.words[this.steps] - ((24 - x) * 64) / 6, 24, 103);
  }
}

class Quororque extends Boss {
  readonly health = 100;
  protected readonly animation = 701;

  protected wins(): boolean {
    return this.tick >= 5105;
  }

  protected isHit(): boolean {
    return within(this.tick % 1051, 634, 983);
  }
}

class Gorgathar extends Boss {
  readonly health = 1;
  protected readonly animation = 1452;

  protected wins(): boolean {
    return this.tick >= 6979;
  }

  protected isHit(): boolean {
    return true;
  }
}

class Yarugolek extends Boss {
  readonly health = 5;
  protected readonly animation = 701;

  protected wins(): boolean {
    return this.tick >= 5446;
  }

  protected isHit(): boolean {
    return within(this.tick % 1821, 184, 419) || within(this.tick % 1821, 847, 1377);
  }
}

class Xothothor extends Boss {
  readonly health = 5;
  protected readonly animation = 702;
  private readonly attacks = this.context.memory.compared();
  /** The tick from which its routine counts. */
  private readonly recovered = this.context.memory.compared();

  private get routine(): number {
    return Math.max(this.tick - this.context.memory.words[this.recovered], 0) % 851;
  }

  protected wins(): boolean {
    return this.routine === 701 && ++this.context.memory.words[this.attacks] >= 5;
  }

  protected isHit(colour: number): boolean {
    if (!within(this.routine, 551, 800) || colour !== this.damage % 3) return false;
    this.context.memory.words[this.recovered] = this.tick + 201;
    return true;
  }
}

const BOSS_KINDS: Readonly<Record<BossName, new (context: Context) => Boss>> = {
  'Isambard MMD': Isambard,
  Quororque,
  Gorgathar,
  Yarugolek,
  Xothothor,
};

export function summon(name: BossName, context: Context): Boss {
  return new BOSS_KINDS[name](context);
}
