import {
  type Building,
  type Design,
  type Level,
  type Molecule,
  type MoleculeCount,
  type ReactorSpec,
  type Result,
  type Supply,
  validate,
} from '@waldo/sim';
import { bondOn, columnOf, Direction, elementIn, rowOf } from '@waldo/sim/engine';
import { INSTRUCTION_VARIANTS, levelFromJson, writeMolecule, ZONE_SIZE } from '@waldo/sim/model';
import type { Piece } from '../chemistry/shapes.js';
import { AUTHOR } from '../core/finds.js';
import { OUTPUT_COLUMN } from '../core/grid.js';
import { loaded } from '../core/jobs.js';
import { presetPlan } from '../overworld/plan.js';

/** What one reactor is asked to do. Each pair has the upper zone first, and null for a zone that is not used. */
export interface ReactorJob {
  readonly reactor: ReactorSpec;
  readonly supplies: readonly (Supply | null)[];
  /** A zone that leads to a recycler takes anything. */
  readonly targets: readonly (MoleculeCount | 'anything' | null)[];
}

/** The job of a level's only reactor, which the level has placed and joined up, as research levels and sub-levels do. */
export function reactorJobOf(level: Level): ReactorJob {
  const { plots } = presetPlan(level);
  const plot = plots.find(({ spec }) => spec.role === 'reactor');
  if (plot?.spec.role !== 'reactor') throw new RangeError(`${level.name} has no reactor of its own`);
  const supplyOf = (zone: number): Supply | null => {
    const feeder = plots.find(({ connections }) =>
      connections.some(({ to }) => to?.plot === plot && to.inlet === zone),
    );
    return feeder?.spec.role === 'input' ? feeder.spec.supply : null;
  };
  const targetOf = (zone: number): ReactorJob['targets'][number] => {
    const sink = plot.connections[zone]?.to?.plot.spec;
    return sink?.role === 'output' ? sink.target : sink?.role === 'recycler' ? 'anything' : null;
  };
  return { reactor: plot.spec.reactor, supplies: [0, 1].map(supplyOf), targets: [0, 1].map(targetOf) };
}

/** What an input can bring, with each drawing once. */
function distinctKinds(contents: readonly MoleculeCount[]): MoleculeCount[] {
  const kinds = new Map<string, MoleculeCount>();
  for (const { molecule, count } of contents) {
    const key = writeMolecule({ ...molecule, name: '', formula: '' });
    if (count > 0 && molecule.atoms.length > 0)
      kinds.set(key, { molecule, count: count + (kinds.get(key)?.count ?? 0) });
  }
  return [...kinds.values()];
}

export function contentsOf(supply: Supply): MoleculeCount[] {
  const listed = (molecules: readonly Molecule[]): MoleculeCount[] =>
    molecules.map((molecule) => ({ molecule, count: 1 }));
  return distinctKinds(supply.kind === 'bag' ? supply.contents : listed([...supply.starting, ...supply.repeating]));
}

type Keys = Record<string, unknown>;

function reactorKeys({ features, hasBeta, hasOmega, largeOutput, quantumWalls, allowed }: ReactorSpec): Keys {
  const walls = { left: {} as Record<number, number[]>, top: {} as Record<number, number[]> };
  for (const { column, row, edge } of quantumWalls) {
    const [line, along] = edge === 'left' ? [column, row] : [row, column];
    walls[edge][line] = [...(walls[edge][line] ?? []), along];
  }
  const { tunnel, ...others } = features;
  return {
    ...Object.fromEntries(Object.entries(others).map(([kind, count]) => [`${kind}-count`, count])),
    'teleporter-count': tunnel,
    'has-bottom-input': hasBeta,
    'has-bottom-output': hasOmega || largeOutput,
    'has-large-output': largeOutput,
    'quantum-walls-y': walls.left,
    'quantum-walls-x': walls.top,
    'disallowed-instructions': [...INSTRUCTION_VARIANTS].flatMap(([name, kinds]) =>
      kinds.some((kind) => allowed.has(kind)) ? [] : name,
    ),
  };
}

function counted({ molecule, count }: MoleculeCount): Keys {
  return { molecule: writeMolecule(molecule), count };
}

/** Null if a research level cannot say it. */
function researchKeys({ reactor, supplies, targets }: ReactorJob): Keys | null {
  const [inputs, outputs]: Keys[] = [{}, {}];
  for (const [zone, supply] of supplies.entries()) {
    if (supply?.kind === 'programme') return null;
    if (supply !== null) inputs[zone] = { inputs: supply.contents.map(counted), 'random-seed': supply.seed };
  }
  for (const [zone, target] of targets.entries()) {
    if (target === 'anything') return null;
    if (target !== null) outputs[zone] = counted(target);
  }
  return {
    type: 'research-community-edition',
    ...reactorKeys(reactor),
    'input-zones': inputs,
    'output-zones': outputs,
  };
}

/** A small overworld, on a map that leaves its pipes free. Each pair is for the upper zone and the lower. */
const SITES = {
  terrain: 4,
  reactor: { type: 'custom-research-reactor', x: 4, y: 4 },
  outPipes: ['RU', 'RD'],
  inputs: [
    { x: 0, y: 3, 'output-pipes': ['RD'] },
    { x: 0, y: 6, 'output-pipes': ['RU'] },
  ],
  outputs: [
    { x: 10, y: 3 },
    { x: 10, y: 6 },
  ],
  recyclers: [
    { x: 10, y: 1 },
    { x: 10, y: 6 },
  ],
} as const;

function productionKeys({ reactor, supplies, targets }: ReactorJob): Keys {
  const [bags, programmes, outputs, recyclers]: Keys[][] = [[], [], [], []];
  for (const [zone, supply] of supplies.entries()) {
    const input = { type: 'drag-arbitrary-input', ...SITES.inputs[zone], 'production-delay': 1 };
    if (supply?.kind === 'bag')
      bags.push({ ...input, molecules: supply.contents.map(counted), 'random-seed': supply.seed });
    if (supply?.kind !== 'programme') continue;
    const [starting, repeating] = [supply.starting, supply.repeating].map((list) => list.map(writeMolecule));
    programmes.push({ ...input, 'starting-molecules': starting, 'repeating-molecules': repeating });
  }
  for (const [zone, target] of targets.entries()) {
    if (target === 'anything') recyclers.push({ type: 'drag-recycler', ...SITES.recyclers[zone] });
    else if (target !== null)
      outputs.push({ type: 'drag-production-target', ...SITES.outputs[zone], 'output-target': counted(target) });
  }
  return {
    type: 'production-community-edition',
    terrain: SITES.terrain,
    'random-input-components': bags,
    'programmed-input-components': programmes,
    'components-with-output': [{ ...SITES.reactor, ...reactorKeys(reactor), 'output-pipes': SITES.outPipes }],
    'output-components': outputs,
    'other-components': recyclers,
  };
}

/** A level that asks the job of one reactor, with inputs that never keep it waiting. It is a research level if it can be. */
export function subLevel(name: string, job: ReactorJob): Level {
  return loaded(levelFromJson({ name, author: AUTHOR, ...(researchKeys(job) ?? productionKeys(job)) }));
}

/** A molecule in an input zone, or in an output zone of so many rows, as it lands in an input zone. */
export function moleculeOf({ pose, corner }: Piece, zoneHeight: number = ZONE_SIZE): Molecule {
  const atoms = pose.atoms.map((atom, index) => ({
    column: (columnOf(corner) % OUTPUT_COLUMN) + pose.columns[index],
    row: (rowOf(corner) % zoneHeight) + pose.rows[index],
    element: elementIn(atom),
    right: bondOn(atom, Direction.Right),
    down: bondOn(atom, Direction.Down),
  }));
  return { name: '', formula: '', atoms: atoms.sort((a, b) => a.row - b.row || a.column - b.column) };
}

/** All that a player puts into a reactor. */
export type ReactorProgram = Pick<Building, 'features' | 'instructions'>;

/** The design of a research level or a sub-level whose reactor has this program, if that is legal. */
export function withProgram(level: Level, program: ReactorProgram): Result<Design> {
  const components = level.presets
    .filter(({ spec }) => spec.role === 'reactor')
    .map(({ spec, x, y, pipes }) => ({ type: spec.type, x, y, pipes, annotations: [], ...program }));
  return validate({ levelName: level.name, author: AUTHOR, claimed: null, name: null, components }, level);
}
