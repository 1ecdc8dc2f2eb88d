// What the page asks of a worker, and what comes back. All of it is plain data.
import type { Find, Goal } from '@waldo/search/browser';
import type { RulesName } from '@waldo/sim';
import type { RunSetup } from '../../replay/setup.js';

export type SearchName = 'optimize' | 'solve';

/** Run a search, and send its jobs through the ports that come with the order. */
export interface SearchOrder {
  readonly kind: 'search';
  readonly search: SearchName;
  /** The player's own solution, which also gives the level. */
  readonly parcel: string;
  /** The exports to start from. */
  readonly sources: readonly string[];
  readonly aims: {
    readonly goal: Goal;
    readonly metric?: string;
    readonly rules: RulesName;
    readonly precognition: boolean;
    readonly seconds: number;
    readonly seed: string;
  };
}

export type WorkOrder =
  | SearchOrder
  /** Answer the jobs that come through the order's port. */
  | { readonly kind: 'jobs'; readonly search: SearchName }
  | { readonly kind: 'sign'; readonly parcel: string }
  | { readonly kind: 'profile'; readonly parcel: string; readonly setup: RunSetup };

export interface Found extends Find {
  /** Where it was searched for by a formula. */
  readonly metric?: { readonly formula: string; readonly value: number };
}

export type SearchNews =
  | { readonly kind: 'find'; readonly find: Found }
  | { readonly kind: 'own-value'; readonly value: number }
  | { readonly kind: 'progress'; readonly evaluations: number; readonly stage?: string }
  | { readonly kind: 'problem'; readonly message: string };

/** The last message about an order or a job. */
export type Answer<Value> = { readonly value: Value } | { readonly error: string };

export async function answerOf<Value>(work: () => Value | Promise<Value>): Promise<Answer<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    return { error: (error as Error).message };
  }
}
