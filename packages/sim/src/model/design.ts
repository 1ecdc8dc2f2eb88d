import type { Point } from './geometry.js';
import type { BuildingSpec, Level } from './level.js';
import type { Feature, Instruction, Solution } from './solution.js';

export interface Pipe {
  /** In overworld coordinates, in the order of flow. */
  readonly cells: readonly Point[];
  /** The index of the building that it feeds, and which of its in-pipes this is. Null if it leads nowhere. */
  readonly to: { readonly building: number; readonly inlet: number } | null;
}

export interface Building extends Point {
  readonly spec: BuildingSpec;
  readonly preset: boolean;
  /** One for each out-pipe. */
  readonly pipes: readonly Pipe[];
  /** By priority within each kind. Empty except in reactors. */
  readonly features: readonly Feature[];
  /** With one Start for each waldo, or none at all in a preset reactor that the export leaves out. */
  readonly instructions: readonly Instruction[];
  readonly annotations: readonly string[];
}

/** A solution that is known to be legal in a level, and so can run. */
export interface Design {
  readonly level: Level;
  /** The export that it was made from. */
  readonly solution: Solution;
  /** Preset and placed alike, in the order in which they act: by x, then y. */
  readonly buildings: readonly Building[];
  readonly reactors: number;
  readonly symbols: number;
}
