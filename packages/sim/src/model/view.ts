import type { Cell, Heading, Point } from './geometry.js';
import type { Molecule } from './molecule.js';
import type { Colour } from './solution.js';

/** What a waldo does in the move phase, as its latest command decided. */
export type Activity =
  | 'moving'
  | 'against-wall'
  | 'waiting-for-input'
  | 'waiting-for-output'
  | 'waiting-for-sync'
  | 'rotating-cw'
  | 'rotating-ccw';

export interface WaldoView extends Cell {
  readonly colour: Colour;
  readonly heading: Heading;
  /** An index into the reactor's `molecules`, or null. */
  readonly holding: number | null;
  readonly activity: Activity;
  /** Its flip-flops that are on. */
  readonly flipFlopsOn: readonly Cell[];
}

export interface ReactorView {
  /** Red, then blue. Empty in a preset reactor that the export leaves out. */
  readonly waldos: readonly WaldoView[];
  /** In the molecule order, least recently changed first, with atoms at their cells in the reactor. */
  readonly molecules: readonly Molecule[];
}

export interface BuildingView extends Point {
  readonly reactor?: ReactorView;
  /** For each out-pipe, what each of its cells holds. */
  readonly pipes: readonly (readonly (Molecule | null)[])[];
  /** For outputs, counters and weapons: how many molecules each in-pipe has delivered, and how many it must. */
  readonly quotas: readonly { readonly count: number; readonly quota: number }[];
  /** What a tank, counter or quantum pipe holds, next to leave first. */
  readonly stored: readonly Molecule[];
}

/** The whole state of a run, as plain data. */
export interface View {
  /** The latest tick that has begun; 0 before the first. */
  readonly tick: number;
  /** In the same order as the design's. */
  readonly buildings: readonly BuildingView[];
  readonly boss: { readonly damage: number; readonly health: number } | null;
}
