// The flowsheets that a production level is being planned by, and what is known of their steps.
import type { Level } from '@waldo/sim';
import * as v from 'valibot';
import { cached } from '../core/hash.js';
import { AMOUNT, COUNT } from '../core/schemas.js';
import { FLOWSHEET, type Flowsheet } from '../flowsheet/flowsheet.js';
import type { Brief } from '../flowsheet/search.js';
import { type FedStep, feedSteps } from '../flowsheet/steps.js';
import { type ReactorMemory, untriedReactor } from './reactor-planning.js';
import { REPLAN } from './tuning.js';

/** A *venture* is a flowsheet that is being worked on. */
export const VENTURE = v.object({
  flowsheet: FLOWSHEET,
  /** Whether it can be laid out, once that has been tried. */
  fits: v.nullable(v.boolean()),
  /** The symbols of the programs that were last put together, and of the last that then ran. */
  tried: v.nullable(COUNT),
  built: v.nullable(COUNT),
  /** The evaluations given to it since the level's first solution. */
  invested: AMOUNT,
});
export type Venture = v.InferOutput<typeof VENTURE>;

export class Ventures {
  /** These hold until `refresh`. */
  private readonly fed = new Map<Venture, readonly (FedStep | null)[]>();

  constructor(
    private readonly level: Level,
    private readonly memory: { ventures: Venture[]; steps: Record<string, ReactorMemory> },
  ) {}

  get all(): readonly Venture[] {
    return this.memory.ventures;
  }

  /** Call it when a step has a new program, whose products may land elsewhere. */
  refresh(): void {
    this.fed.clear();
  }

  fedSteps(venture: Venture): readonly (FedStep | null)[] {
    return cached(this.fed, venture, () =>
      feedSteps(this.level, venture.flowsheet, (key) => this.memory.steps[key]?.solution),
    );
  }

  stepsOf(venture: Venture): (ReactorMemory | undefined)[] {
    return this.fedSteps(venture).map((step) => this.memory.steps[step?.key ?? '']);
  }

  memoryOf({ key, step }: FedStep): ReactorMemory {
    this.memory.steps[key] ??= untriedReactor(step.kind);
    return this.memory.steps[key];
  }

  /** Infinity until each step has a program. */
  symbolsOf(venture: Venture): number {
    return this.stepsOf(venture).reduce((total, step) => total + (step?.solution?.symbols ?? Infinity), 0);
  }

  /** See `Brief`. */
  costs(): Brief['costs'] {
    const costs: Record<string, readonly [number, number]> = {};
    const steps = Object.values(this.memory.steps);
    for (const { kind, given } of steps) costs[kind] = [1, (costs[kind]?.[1] ?? 0) + REPLAN.pessimism * given];
    for (const { kind, solution } of steps) if (solution !== null) costs[kind] = [REPLAN.familiarity, 0];
    return costs;
  }

  /**
   * Gives up the programs that may be why a flowsheet did not run. A player's may not cope with other waits,
   * and one that feeds back may wait for what its own product is to bring. Returns whether there were any.
   */
  dropSuspects(venture: Venture): boolean {
    const steps = this.fedSteps(venture).filter((fed) => fed !== null);
    this.refresh();
    venture.tried = null;
    const suspects = steps.flatMap((fed) => {
      const memory = this.memoryOf(fed);
      return memory.solution?.isGiven || fed.step.products.some(({ place }) => place) ? memory : [];
    });
    for (const step of suspects) {
      if (!step.solution?.isGiven) step.portfolio = null;
      step.solution = null;
    }
    return suspects.length > 0;
  }

  /** Past the limit, the oldest that have never run make room, and the steps that only they have are forgotten. */
  adopt(found: readonly Flowsheet[]): void {
    const { memory } = this;
    for (const flowsheet of found) {
      const index = memory.ventures.findIndex((each) => each.flowsheet.key === flowsheet.key);
      const fresh = { flowsheet, fits: null, tried: null, built: null, invested: 0 };
      memory.ventures.push(index < 0 ? fresh : memory.ventures.splice(index, 1)[0]);
    }
    const surplus = memory.ventures.length - REPLAN.mostVentures;
    if (surplus <= 0) return;
    const stale = memory.ventures
      .toSorted((a, b) => Number(a.built !== null) - Number(b.built !== null))
      .slice(0, surplus);
    memory.ventures = memory.ventures.filter((each) => !stale.includes(each));
    this.refresh();
    const kinds = new Set(memory.ventures.flatMap(({ flowsheet }) => flowsheet.steps.map(({ kind }) => kind)));
    memory.steps = Object.fromEntries(Object.entries(memory.steps).filter(([, { kind }]) => kinds.has(kind)));
  }
}
