import type { MoleculeCount } from '../../model/level.js';
import type { Context } from '../context.js';
import { type Memory, World } from '../memory.js';
import { Target } from '../shapes.js';

/** A molecule that an in-pipe must deliver so many times. */
export class Quota {
  readonly target: Target;
  readonly quota: number;
  private readonly memory: Memory;

  /** With null, nothing is accepted and nothing is owed. The word holds the count. */
  constructor(
    context: Context,
    wanted: MoleculeCount | null,
    readonly word: number,
  ) {
    this.memory = context.memory;
    this.target = new Target(context, wanted === null ? [] : [wanted.molecule]);
    this.quota = wanted?.count ?? 0;
  }

  get count(): number {
    return this.memory.words[this.word];
  }

  get met(): boolean {
    return this.count >= this.quota;
  }

  credit(): void {
    this.memory.words[this.word]++;
    this.memory.words[World.Deliveries]++;
  }
}

/** The quotas of a level's outputs and counters. */
export class Goal {
  readonly quotas: Quota[] = [];

  constructor(
    private readonly context: Context,
    /** False where meeting them completes nothing: in a sandbox, and where a weapon decides. */
    readonly completes: boolean,
  ) {}

  add(wanted: MoleculeCount | null): Quota {
    const quota = new Quota(this.context, wanted, this.context.memory.tally());
    this.quotas.push(quota);
    return quota;
  }

  /** Counts a molecule that was accepted, which may complete the run. */
  deliver(quota: Quota): void {
    quota.credit();
    if (quota.met && this.completes && this.quotas.every(isMet)) this.context.ending.complete(0);
  }
}

function isMet(quota: Quota): boolean {
  return quota.met;
}
