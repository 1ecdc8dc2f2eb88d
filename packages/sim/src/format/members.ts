import type { Heading } from '../model/geometry.js';
import {
  type Colour,
  FEATURE_KINDS,
  type Feature,
  type FeatureKind,
  type Instruction,
  type InstructionKind,
} from '../model/solution.js';

/** The game's name for each instruction, with what each of its variants means. */
export const INSTRUCTION_VARIANTS: ReadonlyMap<string, readonly InstructionKind[]> = new Map([
  ['instr-arrow', ['arrow']],
  ['instr-start', ['start']],
  ['instr-grab', ['grab-drop', 'grab', 'drop']],
  ['instr-rotate', ['rotate-cw', 'rotate-ccw']],
  ['instr-sync', ['sync']],
  ['instr-input', ['input-alpha', 'input-beta']],
  ['instr-output', ['output-psi', 'output-omega']],
  ['instr-bond', ['bond-plus', 'bond-minus']],
  ['instr-fuse', ['fuse']],
  ['instr-split', ['split']],
  ['instr-swap', ['swap']],
  ['instr-sensor', ['sense']],
  ['instr-toggle', ['flip-flop']],
  ['instr-debug', ['pause']],
  ['instr-control', ['control']],
]);

export const FEATURES_BY_NAME: ReadonlyMap<string, FeatureKind> = new Map(
  FEATURE_KINDS.map((kind) => [`feature-${kind}`, kind]),
);

const SPELLINGS = Object.fromEntries(
  [...INSTRUCTION_VARIANTS].flatMap(([name, kinds]) => kinds.map((kind, variant) => [kind, { name, variant }])),
);

const ANGLES: Readonly<Record<Heading, number>> = { right: 0, down: 90, left: 180, up: -90 };
const NO_ANGLE = -1;
export const HEADINGS_BY_ANGLE: ReadonlyMap<number, Heading> = new Map(
  Object.entries(ANGLES).map(([heading, angle]) => [angle, heading as Heading]),
);

const LAYERS = { red: { command: 128, arrow: 64 }, blue: { command: 32, arrow: 16 } } as const;

export function layerColour(layer: number): Colour | null {
  if (layer === LAYERS.red.command || layer === LAYERS.red.arrow) return 'red';
  return layer === LAYERS.blue.command || layer === LAYERS.blue.arrow ? 'blue' : null;
}

export function hasHeading(kind: InstructionKind): boolean {
  return kind === 'arrow' || kind === 'start' || kind === 'sense' || kind === 'flip-flop' || kind === 'control';
}

export function writeInstruction(instruction: Instruction): string {
  const { kind, colour, column, row, heading, element } = instruction;
  const { name, variant } = SPELLINGS[kind];
  const angle = heading && hasHeading(kind) ? ANGLES[heading] : NO_ANGLE;
  const layer = LAYERS[colour][kind === 'arrow' ? 'arrow' : 'command'];
  const setting = kind === 'control' ? (instruction.switch ?? 0) : variant;
  return `MEMBER:'${name}',${angle},${setting},${layer},${column},${row},0,${kind === 'sense' ? (element ?? 0) : 0}`;
}

export function writeFeature({ kind, column, row }: Feature): string {
  return `MEMBER:'feature-${kind}',${NO_ANGLE},0,1,${column},${row},0,0`;
}
