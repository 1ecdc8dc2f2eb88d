import type { Cell } from './geometry.js';

export interface Atom extends Cell {
  /** The atomic number. */
  readonly element: number;
  /** The order of its bond to the right, 0 to 3. */
  readonly right: number;
  /** The order of its bond downwards, 0 to 3. */
  readonly down: number;
}

export interface Molecule {
  /** Empty for a molecule that a run has built. */
  readonly name: string;
  readonly formula: string;
  readonly atoms: readonly Atom[];
}
