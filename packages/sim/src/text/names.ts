import type { Design } from '../model/design.js';
import { elementSymbol } from '../model/elements.js';
import type { BuildingSpec } from '../model/level.js';
import type { Molecule } from '../model/molecule.js';
import type { Instruction, InstructionKind } from '../model/solution.js';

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
export function instructionName({ kind, element }: Instruction): string {
  return kind === 'sense' ? `Sense ${elementSymbol(element ?? 0)}` : INSTRUCTION_NAMES[kind];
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

/** `reactor 2`, `recycler`: buildings of one role are numbered in the order of acting. */
export function buildingName({ buildings, level }: Design, index: number): string {
  const { role } = buildings[index].spec;
  const alike = buildings.filter(({ spec }) => spec.role === role);
  const number = alike.indexOf(buildings[index]) + 1;
  if (level.kind === 'research' && role === 'output') return `output ${number === 1 ? 'ψ' : 'ω'}`;
  const name = ROLE_NAMES[role] ?? role;
  return alike.length > 1 || role === 'reactor' ? `${name} ${number}` : name;
}

/** Counted from the atoms, in Hill order: `CH₄`, `H₂O`. */
export function formulaOf({ atoms }: Molecule): string {
  const counts = new Map<string, number>();
  for (const { element } of atoms) counts.set(elementSymbol(element), (counts.get(elementSymbol(element)) ?? 0) + 1);
  const leading = counts.has('C') ? ['C', 'H'].filter((symbol) => counts.has(symbol)) : [];
  const symbols = [...leading, ...[...counts.keys()].filter((symbol) => !leading.includes(symbol)).sort()];
  const subscript = (count = 1): string =>
    count === 1 ? '' : String(count).replace(/\d/g, (digit) => '₀₁₂₃₄₅₆₇₈₉'[Number(digit)]);
  return symbols.map((symbol) => symbol + subscript(counts.get(symbol))).join('') || 'an empty molecule';
}
