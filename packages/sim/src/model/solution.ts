import type { Cell, Heading, Point } from './geometry.js';
import type { Score } from './score.js';

/** The two waldos, in the order in which they act. */
export const COLOURS = ['red', 'blue'] as const;
export type Colour = (typeof COLOURS)[number];

export function otherColour(colour: Colour): Colour {
  return colour === 'red' ? 'blue' : 'red';
}

export const COMMAND_KINDS = [
  'start',
  'grab',
  'drop',
  'grab-drop',
  'rotate-cw',
  'rotate-ccw',
  'sync',
  'input-alpha',
  'input-beta',
  'output-psi',
  'output-omega',
  'bond-plus',
  'bond-minus',
  'fuse',
  'split',
  'swap',
  'sense',
  'flip-flop',
  'pause',
  'control',
] as const;
export type CommandKind = (typeof COMMAND_KINDS)[number];
export type InstructionKind = CommandKind | 'arrow';

export const FEATURE_KINDS = [
  'bonder',
  'bonder-plus',
  'bonder-minus',
  'sensor',
  'fuser',
  'splitter',
  'tunnel',
] as const;
export type FeatureKind = (typeof FEATURE_KINDS)[number];

/** An arrow or a command of one waldo. */
export interface Instruction extends Cell {
  readonly kind: InstructionKind;
  readonly colour: Colour;
  /** For an arrow, Start, Sense, flip-flop or Control. */
  readonly heading?: Heading;
  /** For Sense: the atomic number to look for. */
  readonly element?: number;
  /** For Control: which of the player's switches it reads. */
  readonly switch?: number;
  /** Where it stands in the text that it was read from. */
  readonly line?: number;
}

/** Where the game puts the Starts of a new reactor. */
export const DEFAULT_STARTS: readonly Instruction[] = [
  { kind: 'start', colour: 'red', column: 4, row: 1, heading: 'left' },
  { kind: 'start', colour: 'blue', column: 4, row: 6, heading: 'left' },
];

export interface Feature extends Cell {
  readonly kind: FeatureKind;
  readonly line?: number;
}

/** One building, as an export describes it. */
export interface Component extends Point {
  readonly type: string;
  /** By priority within each kind. */
  readonly features: readonly Feature[];
  readonly instructions: readonly Instruction[];
  /** The cells of each out-pipe in the order of flow, from the component's corner. Empty for a pipe left out. */
  readonly pipes: readonly (readonly Point[])[];
  /** The line of the text that each of those cells was read from. */
  readonly pipeLines?: readonly (readonly number[])[];
  /** The text after each `ANNOTATION:`. */
  readonly annotations: readonly string[];
  readonly line?: number;
}

/** An export as written, which may not be legal in any level. */
export interface Solution {
  readonly levelName: string;
  readonly author: string;
  /** Null where the header claims no score. */
  readonly claimed: Score | null;
  readonly name: string | null;
  readonly components: readonly Component[];
}

/** Every instruction counts as a symbol but a Start. */
export function countSymbols(instructions: readonly Instruction[]): number {
  return instructions.filter(({ kind }) => kind !== 'start').length;
}

/** The three kinds of bonder share one order of priority, so they must stay mixed. */
const FEATURE_GROUPS: Readonly<Record<FeatureKind, number>> = {
  bonder: 0,
  'bonder-plus': 0,
  'bonder-minus': 0,
  sensor: 1,
  fuser: 2,
  splitter: 3,
  tunnel: 4,
};

export function byGroup(a: Feature, b: Feature): number {
  return FEATURE_GROUPS[a.kind] - FEATURE_GROUPS[b.kind];
}

/** Whether it also covers the cell to its right. */
export function isWide(kind: FeatureKind): boolean {
  return kind === 'fuser' || kind === 'splitter';
}

/** The names of a Control's switches. */
export const CONTROL_SWITCHES = ['A', 'B', 'C', 'D'] as const;
