import type { Cell, Point } from './geometry.js';
import type { Molecule } from './molecule.js';
import type { FeatureKind, InstructionKind } from './solution.js';

/** One cell's length of quantum wall, on the left or top edge of that cell. */
export interface QuantumWall extends Cell {
  readonly edge: 'left' | 'top';
}

/** What a reactor offers, once its type and the level's own keys are combined. */
export interface ReactorSpec {
  /** How many of each feature a solution must place. */
  readonly features: Readonly<Record<FeatureKind, number>>;
  readonly hasBeta: boolean;
  /** False with a large output, and for the superlaser. */
  readonly hasOmega: boolean;
  readonly largeOutput: boolean;
  readonly quantumWalls: readonly QuantumWall[];
  /** Every instruction that is legal here. */
  readonly allowed: ReadonlySet<InstructionKind>;
  /** Only for the superlaser reactor. */
  readonly superlaser?: { readonly discharge: Molecule; readonly gain: Molecule };
}

export interface MoleculeCount {
  readonly molecule: Molecule;
  readonly count: number;
}

/** What an input emits. A fixed input is a bag with one kind of molecule. */
export type Supply =
  | { readonly kind: 'bag'; readonly contents: readonly MoleculeCount[]; readonly seed: number }
  | { readonly kind: 'programme'; readonly starting: readonly Molecule[]; readonly repeating: readonly Molecule[] };

/** What a building does. A target's `count` is its whole quota. */
export type Role =
  | { readonly role: 'reactor'; readonly reactor: ReactorSpec }
  | { readonly role: 'input'; readonly supply: Supply; readonly delay: number }
  /** The target is null for a zone that a research level does not use. */
  | { readonly role: 'output'; readonly target: MoleculeCount | null }
  | { readonly role: 'counter'; readonly target: MoleculeCount }
  | { readonly role: 'recycler' }
  /** The capacity is `Infinity` for the sandbox's tank. */
  | { readonly role: 'tank'; readonly capacity: number }
  | { readonly role: 'quantum-entry'; readonly exit: Point }
  | { readonly role: 'quantum-exit' }
  /** One with an out-pipe passes its molecules on. */
  | { readonly role: 'printer' }
  | { readonly role: 'oxygen-tank'; readonly target: MoleculeCount }
  /** The first in-pipe charges it, and the second fires it. */
  | { readonly role: 'accelerator'; readonly charge: Molecule; readonly shot: Molecule }
  | { readonly role: 'missile'; readonly targets: readonly MoleculeCount[] }
  | { readonly role: 'chemical-laser'; readonly dyes: readonly Molecule[] }
  | { readonly role: 'canister'; readonly target: MoleculeCount };

export type BuildingSpec = Role & {
  /** The game's name for it, such as `drag-starter-reactor`. */
  readonly type: string;
  readonly width: number;
  readonly height: number;
  readonly inPipes: number;
  readonly outPipes: number;
};

/** A building that the level itself places. */
export interface Preset extends Point {
  readonly spec: BuildingSpec;
  /** The cells of each out-pipe, from the building's corner. */
  readonly pipes: readonly (readonly Point[])[];
  /** For each out-pipe, whether an export's version of it is ignored. */
  readonly fixedPipes: readonly boolean[];
  /** Whether an export may even leave its pipes out. */
  readonly ignoresPipes?: boolean;
}

export const BOSSES = ['Isambard MMD', 'Quororque', 'Gorgathar', 'Yarugolek', 'Xothothor'] as const;
export type BossName = (typeof BOSSES)[number];

/**
 * Every kind of level, in one shape. A research level is a small fixed overworld: 1×1 inputs at (0, 1) and (0, 2),
 * the reactor at (2, 0), and a 1×1 output at (7, 1) and (7, 2) for each zone that the reactor has.
 */
export interface Level {
  readonly name: string;
  readonly author: string;
  readonly kind: 'research' | 'production' | 'sandbox' | 'defense';
  /** A string for each row of the overworld, with `#` for blocked ground and `?` for ground that may be blocked. */
  readonly terrain: readonly string[];
  readonly presets: readonly Preset[];
  /** What the player may place, by type. */
  readonly placeable: ReadonlyMap<string, BuildingSpec>;
  readonly maxReactors: number;
  readonly boss: BossName | null;
  /** The JSON inside the level code, kept so that the code can be written again. */
  readonly json: Readonly<Record<string, unknown>>;
}

/** Whether what the building emits depends on the random sequence. */
export function isRandomInput(spec: BuildingSpec): boolean {
  return (
    spec.role === 'input' &&
    spec.supply.kind === 'bag' &&
    spec.supply.contents.filter(({ count }) => count > 0).length > 1
  );
}

export function isRandomLevel(level: Level): boolean {
  return level.presets.some(({ spec }) => isRandomInput(spec));
}

/** Every molecule that it can emit. */
export function suppliedMolecules(supply: Supply): Molecule[] {
  if (supply.kind === 'programme') return [...supply.starting, ...supply.repeating];
  return supply.contents.flatMap(({ molecule, count }) => (count > 0 ? molecule : []));
}

/** Whether this is Swap with a single tunnel. The level allows it, but what the game then does is not known. */
export function swapsInPlace({ features }: ReactorSpec, kind: InstructionKind): boolean {
  return kind === 'swap' && features.tunnel === 1;
}

/** Whether a search may write this instruction: the reactor allows it, and its effect is known. */
export function isSafeToWrite(reactor: ReactorSpec, kind: InstructionKind): boolean {
  return reactor.allowed.has(kind) && !swapsInPlace(reactor, kind);
}
