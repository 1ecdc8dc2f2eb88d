import { type Cell, type Point, REACTOR_ROWS } from './geometry.js';
import type { Molecule } from './molecule.js';
import type { Bug, UnconfirmedRule } from './rules.js';
import type { Score } from './score.js';
import type { Colour } from './solution.js';

/** A reactor, numbered from 1 in the order of acting, and its place in the overworld. */
export interface ReactorPlace extends Point {
  readonly number: number;
}

export type CrashCause =
  'input-overlap' | 'split-overlap' | 'overlap' | 'collision' | 'wall' | 'quantum-wall' | 'pulled-apart';

/** How a run ends. `cycle` is a tick, as the game shows it, and `message` says what happened and where. */
export type Outcome =
  | { readonly outcome: 'complete'; readonly score: Score }
  | {
      readonly outcome: 'crash';
      readonly cycle: number;
      readonly message: string;
      readonly cause: CrashCause;
      readonly reactor: ReactorPlace;
      /** Null for an overlap that outlasted both waldos' commands. */
      readonly waldo: Colour | null;
      /** Where the atoms at fault stand, before the move that failed. */
      readonly cells: readonly Cell[];
    }
  | {
      readonly outcome: 'wrong-output';
      readonly cycle: number;
      readonly message: string;
      /** The building that refused the molecule. */
      readonly building: Point;
      /** The reactor that feeds it directly, if one does. */
      readonly reactor: ReactorPlace | null;
      /** What it would have accepted. Empty for an unused zone and for a quantum pipe. */
      readonly expected: readonly Molecule[];
      readonly received: Molecule;
    }
  | {
      readonly outcome: 'control';
      readonly cycle: number;
      readonly message: string;
      readonly reactor: ReactorPlace;
      readonly waldo: Colour;
      readonly cells: readonly Cell[];
    }
  | { readonly outcome: 'defeat'; readonly cycle: number; readonly message: string }
  | {
      readonly outcome: 'unfinished';
      readonly message: string;
      /** True where the run is proven never to finish, false where it only reached the limit. */
      readonly endless: boolean;
    };

/** What a run owes to legacy bugs, and to rules that may differ from the game's. */
export interface Evidence {
  /** How often each bug let the run go on where the current game would have stopped it. */
  readonly bugs: Readonly<Partial<Record<Bug, number>>>;
  /** The rules without a confirming record that the run, or the design itself, rests on. */
  readonly unconfirmed: readonly UnconfirmedRule[];
}

export type RunResult = Outcome & Evidence;

/** Whether a crash is that of an Input whose molecule, from a large output, reaches past the wall. */
export function landsOutside({
  cause,
  waldo,
  cells,
}: Pick<Extract<Outcome, { outcome: 'crash' }>, 'cause' | 'waldo' | 'cells'>): boolean {
  return cause === 'wall' && waldo !== null && cells.length === 1 && cells[0].row >= REACTOR_ROWS;
}
