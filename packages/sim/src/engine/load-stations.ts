// Sets up the records of every building but a reactor.
import {
  Bag,
  Forced,
  HEADER,
  Header,
  Input,
  NO_PIPE,
  Pipe,
  Queue,
  Quota,
  Station,
  Tank,
  Weapon,
} from '../kernel/layout.js';
import { seedInput } from '../kernel/overworld/bag.js';
import { StationKind } from '../kernel/overworld/stations.js';
import { FIRST_VOLTAGE } from '../kernel/overworld/weapons.js';
import { setReal } from '../kernel/platform.js';
import { LIMITS } from '../limits.js';
import type { Point } from '../model/geometry.js';
import {
  type BuildingSpec,
  isRandomInput,
  type MoleculeCount,
  type Supply,
  suppliedMolecules,
} from '../model/level.js';
import type { Molecule } from '../model/molecule.js';
import type { Rules } from '../model/rules.js';
import { allocate, listOf } from './allocate.js';
import type { Part } from './load.js';
import { isInParts, type Molecules } from './molecules.js';

export interface Loading {
  readonly parts: readonly Part[];
  readonly rules: Rules;
  readonly molecules: Molecules;
}

const KINDS: Readonly<Record<BuildingSpec['role'], StationKind | null>> = {
  reactor: StationKind.Superlaser,
  input: StationKind.ProgrammedInput,
  output: StationKind.Output,
  counter: StationKind.Counter,
  recycler: StationKind.Recycler,
  tank: StationKind.Tank,
  'quantum-entry': StationKind.QuantumEntry,
  'quantum-exit': null,
  printer: StationKind.Printer,
  'oxygen-tank': StationKind.OxygenTank,
  accelerator: StationKind.Accelerator,
  missile: StationKind.Missile,
  'chemical-laser': StationKind.ChemicalLaser,
  canister: StationKind.Canister,
};

/** Null for a building that has no turn of its own. */
export function stationKind({ building: { spec } }: Part, parts: readonly Part[]): StationKind | null {
  if (spec.role === 'reactor' && !spec.reactor.superlaser) return null;
  if (spec.role === 'quantum-entry' && pipeFrom(spec.exit, parts) === undefined) return null;
  return isRandomInput(spec) ? StationKind.RandomInput : KINDS[spec.role];
}

function pipeFrom({ x, y }: Point, parts: readonly Part[]): Pipe | undefined {
  return parts.find(({ building }) => building.x === x && building.y === y)?.outlets[0];
}

/** What each of its in-pipes must deliver. With null, nothing is accepted and nothing is owed. */
export function quotasOf(spec: BuildingSpec): readonly (MoleculeCount | null)[] {
  return 'targets' in spec ? spec.targets : 'target' in spec ? [spec.target] : [];
}

/** How many molecules it can hold. */
function capacityOf(spec: BuildingSpec): number {
  if (spec.role === 'tank') return Math.min(spec.capacity, LIMITS.infiniteTank);
  return spec.role === 'counter' || spec.role === 'quantum-entry' ? 1 : 0;
}

/** The words of state that it needs beyond its own record: a bag or a store. */
export function stationState(spec: BuildingSpec): number {
  if (spec.role === 'input' && spec.supply.kind === 'bag' && isRandomInput(spec)) {
    return Bag.SIZE + spec.supply.contents.length;
  }
  return capacityOf(spec) > 0 ? Queue.SIZE + capacityOf(spec) : 0;
}

export function loadStation(part: Part, loading: Loading): void {
  const { station, inlets, outlets, building } = part;
  const { spec } = building;
  const { molecules, parts } = loading;
  Station.kind[station] = stationKind(part, parts) as StationKind;
  Station.outlet[station] = outlets[0] ?? NO_PIPE;
  for (let inlet = 0; inlet < Station.INLETS; inlet++) {
    Station.inlets[station + inlet] = inlets[inlet];
    if (inlets[inlet] !== NO_PIPE) Pipe.consumer[inlets[inlet]] = station;
  }
  for (const pipe of outlets) Pipe.producer[pipe] = station;
  loadQuotas(part, molecules);
  if (capacityOf(spec) > 0) {
    Tank.store[station] = part.state;
    Queue.capacity[part.state] = capacityOf(spec);
    Queue.ring[part.state] = part.state + Queue.SIZE;
  }
  switch (spec.role) {
    case 'input':
      Input.delay[station] = spec.delay;
      if (suppliedMolecules(spec.supply).some(isInParts)) Header.hasParts[HEADER] = 1;
      loadSupply(part, spec.supply, loading);
      break;
    case 'tank':
      Tank.isInfinite[station] = Number(spec.capacity > LIMITS.infiniteTank);
      break;
    case 'quantum-entry':
      Station.outlet[station] = pipeFrom(spec.exit, parts) as Pipe;
      break;
    case 'oxygen-tank':
      Weapon.x[station] = building.x;
      break;
    case 'accelerator':
      setReal(station + Weapon.VOLTAGE, FIRST_VOLTAGE);
      Weapon.charge[station] = molecules.addTarget([spec.charge]);
      Weapon.ammunition[station] = molecules.addTarget([spec.shot]);
      break;
    case 'chemical-laser':
      Weapon.ammunition[station] = molecules.addTarget(spec.dyes);
      break;
    case 'reactor':
      if (!spec.reactor.superlaser) break;
      Weapon.ammunition[station] = molecules.addTarget([spec.reactor.superlaser.discharge]);
      Weapon.gain[station] = molecules.addTarget([spec.reactor.superlaser.gain]);
      Weapon.reactor[station] = part.reactor;
  }
}

function loadQuotas({ station, quota: first, building: { spec } }: Part, molecules: Molecules): void {
  Station.quota[station] = first;
  let quota = first;
  for (const wanted of quotasOf(spec)) {
    Quota.wanted[quota] = wanted?.count ?? 0;
    Quota.target[quota] = molecules.addTarget(wanted === null ? [] : [wanted.molecule]);
    Quota.isGoal[quota] = Number(spec.role === 'output' || spec.role === 'counter');
    quota += Quota.SIZE;
  }
}

function loadSupply({ station, state: bag }: Part, supply: Supply, { molecules, rules }: Loading): void {
  if (supply.kind === 'programme') {
    loadSequence(station, supply.starting, supply.repeating, molecules);
  } else if (Station.kind[station] === StationKind.ProgrammedInput) {
    const only = supply.contents.filter(({ count }) => count > 0).map(({ molecule }) => molecule);
    loadSequence(station, [], only, molecules);
  } else {
    Input.bag[station] = bag;
    Bag.kinds[bag] = supply.contents.length;
    Bag.shapes[bag] = listOf(supply.contents.map(({ molecule }) => molecules.shapeOf(molecule)));
    Bag.counts[bag] = listOf(supply.contents.map(({ count }) => count));
    Bag.forced[bag] = allocate(Forced.SIZE);
    Bag.isMono[bag] = Number(rules['mono-random'] === true);
    seedInput(station, supply.seed);
  }
}

function loadSequence(
  input: Station,
  starting: readonly Molecule[],
  repeating: readonly Molecule[],
  molecules: Molecules,
): void {
  Input.sequence[input] = listOf(starting.concat(repeating).map((molecule) => molecules.shapeOf(molecule)));
  Input.length[input] = starting.length + repeating.length;
  Input.repeatFrom[input] = starting.length;
}
