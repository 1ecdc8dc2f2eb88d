import { INSTRUCTION_VARIANTS } from '../format/members.js';
import { refuse } from '../format/refusal.js';
import { REACTOR_COLUMNS, REACTOR_ROWS } from '../model/geometry.js';
import type { BuildingSpec, QuantumWall, ReactorSpec } from '../model/level.js';
import { COMMAND_KINDS, type FeatureKind, type InstructionKind } from '../model/solution.js';
import type { LevelKeys, ReactorKeys } from './schema.js';

export const SUPERLASER = 'drag-superlaser-reactor';
const REACTOR_SIZE = 4;
const CUSTOM_TYPE = /^freeform-custom-reactor-([1-9]\d*)$/;
const QUANTUM: ReactorKeys = { 'has-teleporter': true, 'quantum-walls-y': { 5: [0, 1, 2, 3, 4, 5, 6, 7] } };

/** The game's reactors, in the keys with which a level would describe them. */
const REACTOR_TYPES: ReadonlyMap<string, ReactorKeys> = new Map([
  ['drag-starter-reactor', { 'bonder-count': 4 }],
  ['tutorial-research-reactor-2', { 'bonder-count': 4 }],
  ['drag-assembly-reactor', { 'bonder-plus-count': 4, 'has-bottom-output': false }],
  ['drag-disassembly-reactor', { 'bonder-minus-count': 4, 'has-bottom-input': false }],
  ['drag-advanced-reactor', { 'bonder-count': 4, 'has-sensor': true }],
  ['drag-fusion-reactor', { 'bonder-count': 4, 'has-fuser': true }],
  ['drag-superbonder-reactor', { 'bonder-count': 8 }],
  ['drag-nuclear-reactor', { 'bonder-count': 4, 'has-fuser': true, 'has-splitter': true }],
  ['drag-quantum-reactor', { ...QUANTUM, 'bonder-count': 4, 'has-sensor': true }],
  ['drag-quantum-reactor-s', { ...QUANTUM, 'bonder-count': 2, 'has-sensor': true }],
  ['drag-quantum-reactor-x', QUANTUM],
  ['drag-sandbox-reactor', { 'bonder-count': 8, 'has-sensor': true, 'has-fuser': true, 'has-splitter': true }],
  ['empty-research-reactor', {}],
  ['drag-reduced-reactor', { 'bonder-count': 2 }],
  ['drag-largeoutput-reactor', { 'bonder-count': 4, 'has-sensor': true, 'has-large-output': true }],
  ['drag-advancedfusion-reactor', { 'bonder-count': 2, 'has-sensor': true, 'has-fuser': true }],
  [SUPERLASER, { 'bonder-count': 8, 'has-sensor': true }],
  ['custom-research-reactor', {}],
]);

/** The keys by which a level of the older format offers a type of reactor, such as `has-starter`. */
export const OFFER_KEYS: readonly string[] = [...REACTOR_TYPES.keys()].flatMap((type) =>
  type.startsWith('drag-') && type.endsWith('-reactor') ? `has-${type.slice('drag-'.length, -'-reactor'.length)}` : [],
);

const BONDERS: readonly FeatureKind[] = ['bonder', 'bonder-plus', 'bonder-minus'];

/** The commands that are legal only in a reactor with one of these features. */
export const NEEDED_FEATURES: Readonly<Partial<Record<InstructionKind, readonly FeatureKind[]>>> = {
  'bond-plus': BONDERS,
  'bond-minus': BONDERS,
  sense: ['sensor'],
  fuse: ['fuser'],
  split: ['splitter'],
  swap: ['tunnel'],
};

function typeKeys(type: string, level: LevelKeys): ReactorKeys | undefined {
  const custom = CUSTOM_TYPE.exec(type);
  return custom ? level['custom-reactors'][Number(custom[1]) - 1] : REACTOR_TYPES.get(type);
}

function featureCounts(keys: ReactorKeys): ReactorSpec['features'] {
  return {
    bonder: keys['bonder-count'] ?? 0,
    'bonder-plus': keys['bonder-plus-count'] ?? 0,
    'bonder-minus': keys['bonder-minus-count'] ?? 0,
    sensor: keys['sensor-count'] ?? (keys['has-sensor'] ? 1 : 0),
    fuser: keys['fuser-count'] ?? (keys['has-fuser'] ? 1 : 0),
    splitter: keys['splitter-count'] ?? (keys['has-splitter'] ? 1 : 0),
    tunnel: keys['teleporter-count'] ?? (keys['has-teleporter'] ? 2 : 0),
  };
}

function quantumWalls(keys: ReactorKeys): QuantumWall[] {
  const upright = Object.entries(keys['quantum-walls-y'] ?? {}).flatMap(([column, rows]) =>
    [...new Set(rows)].map((row): QuantumWall => ({ column: Number(column), row, edge: 'left' })),
  );
  const across = Object.entries(keys['quantum-walls-x'] ?? {}).flatMap(([row, columns]) =>
    [...new Set(columns)].map((column): QuantumWall => ({ column, row: Number(row), edge: 'top' })),
  );
  const walls = [...upright, ...across];
  if (walls.some(({ column, row }) => column > REACTOR_COLUMNS || row > REACTOR_ROWS)) {
    refuse('the level has a quantum wall outside the reactor');
  }
  // One on the far border adds nothing to the reactor's own wall.
  return walls.filter(({ column, row }) => column < REACTOR_COLUMNS && row < REACTOR_ROWS);
}

function allowedInstructions(keys: ReactorKeys, level: LevelKeys, isSuperlaser: boolean): Set<InstructionKind> {
  const features = featureCounts(keys);
  const names = keys['disallowed-instructions'] ?? level['disallowed-instructions'] ?? [];
  const banned = names.flatMap((name) => INSTRUCTION_VARIANTS.get(name) ?? []);
  if (!(keys['has-controls'] ?? level.type === 'defense')) banned.push('control');
  if (isSuperlaser) banned.push('output-psi', 'output-omega');
  const kinds: InstructionKind[] = ['arrow', ...COMMAND_KINDS];
  return new Set(
    kinds.filter(
      (kind) => !banned.includes(kind) && (NEEDED_FEATURES[kind]?.some((need) => features[need] > 0) ?? true),
    ),
  );
}

/** A reactor of this type, with `own` keys overriding the type's. Null if the type is no reactor. */
export function reactorBuilding(
  type: string,
  level: LevelKeys,
  own: ReactorKeys = {},
  superlaser?: ReactorSpec['superlaser'],
): BuildingSpec | null {
  const standard = typeKeys(type, level);
  if (!standard) return null;
  if (type === SUPERLASER && !superlaser) refuse('the superlaser needs a discharge-molecule and a gain-molecule');
  const keys: ReactorKeys = {
    ...standard,
    ...Object.fromEntries(Object.entries(own).filter(([, value]) => value != null)),
  };
  const largeOutput = keys['has-large-output'] ?? false;
  const reactor: ReactorSpec = {
    features: featureCounts(keys),
    hasBeta: keys['has-bottom-input'] ?? true,
    hasOmega: !superlaser && !largeOutput && (keys['has-bottom-output'] ?? true),
    largeOutput,
    quantumWalls: quantumWalls(keys),
    allowed: allowedInstructions(keys, level, superlaser !== undefined),
    ...(superlaser && { superlaser }),
  };
  const inPipes = superlaser ? 3 : 1 + Number(reactor.hasBeta);
  // A large output keeps the second out-pipe, which must be laid though nothing can enter it.
  const outPipes = superlaser ? 0 : 1 + Number(keys['has-bottom-output'] ?? true);
  return { role: 'reactor', reactor, type, width: REACTOR_SIZE, height: REACTOR_SIZE, inPipes, outPipes };
}
