import type { Design } from '../model/design.js';
import { elementSymbol } from '../model/elements.js';
import type { BuildingSpec, ReactorSpec } from '../model/level.js';
import type { Molecule } from '../model/molecule.js';
import { FEATURE_KINDS, type FeatureKind, type Instruction, type InstructionKind } from '../model/solution.js';
import { counted } from './words.js';

const INSTRUCTION_NAMES: Readonly<Record<InstructionKind, string>> = {
  arrow: 'Arrow',
  start: 'Start',
  grab: 'Grab',
  drop: 'Drop',
  'grab-drop': 'Grab/Drop',
  'rotate-cw': 'Rotate ↻',
  'rotate-ccw': 'Rotate ↺',
  sync: 'Sync',
  'input-alpha': 'In α',
  'input-beta': 'In β',
  'output-psi': 'Out ψ',
  'output-omega': 'Out ω',
  'bond-plus': 'Bond+',
  'bond-minus': 'Bond−',
  fuse: 'Fuse',
  split: 'Split',
  swap: 'Swap',
  sense: 'Sense',
  'flip-flop': 'Flip-flop',
  pause: 'Pause',
  control: 'Control',
};

/** As players say it: `Grab`, `In α`, `Sense O`. */
export function instructionName({ kind, element }: Pick<Instruction, 'kind' | 'element'>): string {
  return kind === 'sense' ? `Sense ${elementSymbol(element ?? 0)}` : INSTRUCTION_NAMES[kind];
}

/** `bonder`, `plus-only bonder`. */
export function featureName(kind: FeatureKind): string {
  return kind.replace(/^bonder-(.+)/, '$1-only bonder');
}

/** One phrase for each kind of feature that a reactor has, such as `4 bonders`. */
export function featureTally({ features }: ReactorSpec): string[] {
  return FEATURE_KINDS.flatMap((kind) => (features[kind] > 0 ? counted(features[kind], featureName(kind)) : []));
}

/** `drag-starter-reactor` gives `starter reactor`. */
export function typeName(type: string): string {
  return type.replace(/^drag-/, '').replaceAll('-', ' ');
}

const ROLE_NAMES: Readonly<Partial<Record<BuildingSpec['role'], string>>> = {
  'quantum-entry': 'quantum in',
  'quantum-exit': 'quantum out',
  'oxygen-tank': 'oxygen tank',
  'chemical-laser': 'laser',
};

/** The indices of the reactors among the buildings. Messages number them from 1 in this order. */
export function reactorIndices({ buildings }: Design): number[] {
  return buildings.flatMap(({ spec }, index) => (spec.role === 'reactor' ? [index] : []));
}

/** From 1, for the building of this index. */
export function reactorNumber(design: Design, building: number): number {
  return reactorIndices(design).indexOf(building) + 1;
}

/** `reactor 2`, `recycler`: buildings of one role are numbered in the order of acting. */
export function buildingName({ buildings, level }: Design, index: number): string {
  const { role } = buildings[index].spec;
  const alike = buildings.filter(({ spec }) => spec.role === role);
  const number = alike.indexOf(buildings[index]) + 1;
  if (level.kind === 'research' && role === 'output') return `output ${number === 1 ? 'ψ' : 'ω'}`;
  const name = ROLE_NAMES[role] ?? role;
  return alike.length > 1 || role === 'reactor' ? `${name} ${number}` : name;
}

function subscript(count: number): string {
  return String(count).replace(/\d/g, (digit) => '₀₁₂₃₄₅₆₇₈₉'[Number(digit)]);
}

/** Without carbon these come last, and in this order, so that a formula reads as chemists write it. */
const NONMETALS = { withOxygen: 'H B Si P N S I Br Cl O F'.split(' '), without: 'B Si P N H S I Br Cl F'.split(' ') };

/** Counted from the atoms: `C₂H₆O`, `NH₃`, `HNO₃`, `NaCl`. */
export function formulaOf({ atoms }: Molecule): string {
  const counts = new Map<string, number>();
  for (const { element } of atoms) counts.set(elementSymbol(element), (counts.get(elementSymbol(element)) ?? 0) + 1);
  const nonmetals = counts.has('O') ? NONMETALS.withOxygen : NONMETALS.without;
  const rank = (symbol: string): number => (counts.has('C') ? -['H', 'C'].indexOf(symbol) : nonmetals.indexOf(symbol));
  const symbols = [...counts.keys()].sort().sort((a, b) => rank(a) - rank(b));
  const times = (count = 1): string => (count === 1 ? '' : subscript(count));
  return symbols.map((symbol) => symbol + times(counts.get(symbol))).join('') || 'an empty molecule';
}

/** As the level's author wrote it, with `~02` as a subscript. */
export function writtenFormula({ formula }: Molecule): string {
  return formula.replace(/~(\d\d)/g, (_, count) => subscript(Number(count)));
}
