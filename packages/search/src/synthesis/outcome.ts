// What a search for one reactor's program is given, and what comes of it.
import type { Design, Level, Score } from '@waldo/sim';
import { writeMolecule } from '@waldo/sim/model';
import * as v from 'valibot';
import type { Budget } from '../core/budget.js';
import type { Cache } from '../core/cache.js';
import { confirmedScore, soundScore } from '../core/finds.js';
import type { Rng } from '../core/rng.js';
import { AMOUNT, COUNT } from '../core/schemas.js';
import { moleculeOf, type ReactorProgram, withProgram } from '../reactor/sub-level.js';
import type { Recipe } from '../reactor/task.js';
import type { Contents } from './contents.js';

/** How far a program got that is not a solution. */
export interface Reach {
  /** In a production level, the step of the flowsheet that it was for, such as `step 2 of 3 (2 H → H₂)`. */
  readonly step?: string;
  /** The reaction that it was making, such as `2 H₂ + O₂ → 2 H₂O`. */
  readonly reaction: string;
  /** The rounds of that reaction that it completed, and a fraction for the estimated work done on the next. */
  readonly rounds: number;
  readonly symbols: number;
  /** The formulas of the molecules in the reactor by then. */
  readonly molecules: readonly string[];
}

export const REACH = v.object({ reaction: v.string(), rounds: AMOUNT, symbols: COUNT, molecules: v.array(v.string()) });

/** A program that the engine has run, on other seeds too. */
export interface Planned {
  readonly design: Design;
  readonly score: Score;
  /** For each product that another reactor takes, how it lands there. */
  readonly landings: readonly string[];
  /** Those products, as one round sends them. */
  readonly order: readonly number[];
}

export interface AttemptContext {
  /** A research level, or a sub-level. */
  readonly level: Level;
  readonly recipe: Recipe | null;
  readonly rng: Rng;
  readonly budget: Budget;
  /** Keeps what is worked out about the molecules for later attempts with the same level and recipe objects. */
  readonly cache?: Cache;
  /** Is given each solution. */
  readonly found: (planned: Planned) => void;
}

/** Has the engine run a program, which was planned to end with these contents. Null unless it completes. */
export function tryOut(program: ReactorProgram, end: Contents, level: Level, foresees = false): Planned | null {
  const design = withProgram(level, program);
  const score = design.ok ? (foresees ? confirmedScore : soundScore)(design.value) : null;
  const landings = end.landings.map((piece) => (piece === null ? '' : writeMolecule(moleculeOf(piece))));
  return design.ok && score !== null ? { design: design.value, score, landings, order: end.order } : null;
}
