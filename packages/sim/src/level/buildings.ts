import { parseMolecule } from '../format/molecule.js';
import { excerpt, refuse } from '../format/refusal.js';
import type { BuildingSpec, MoleculeCount, Role, Supply } from '../model/level.js';
import type { Molecule } from '../model/molecule.js';
import { reactorBuilding, SUPERLASER } from './reactors.js';
import type { ComponentKeys, LevelKeys } from './schema.js';

type Size = readonly [width: number, height: number];

const TANK_CAPACITY = 25;
const USUAL_SIZE: Size = [2, 3];
const WEAPON_SIZE: Size = [3, 3];
const INPUT_SIZES: ReadonlyMap<string, Size> = new Map([
  ['drag-silo-input', [5, 5]],
  ['drag-mining-input', [3, 2]],
  ['drag-powerplant-input', [14, 15]],
  ['drag-atmospheric-input', [2, 2]],
  ['drag-oceanic-input', [2, 2]],
  ['drag-ancient-input', [2, 2]],
  ['drag-spaceship-input', [2, 2]],
]);

function molecule(text: string): Molecule {
  const parsed = parseMolecule(text);
  return parsed.ok ? parsed.value : refuse(parsed.problem.message);
}

// These two weapons take the same in every level. The `molecules` that a level lists for them are placeholders.
const OXYGEN_TANK: Role = {
  role: 'oxygen-tank',
  target: { molecule: molecule('Methane;CH~04;10101;01110;11611;21100;12100'), count: 35 },
};
const ACCELERATOR: Role = {
  role: 'accelerator',
  charge: molecule('Hydrogen Peroxide;H~02O~02;01110;11810;21810;31100'),
  shot: molecule('Uranium;U;119200'),
};

function building(type: string, role: Role, [width, height]: Size, inPipes: number, outPipes: number): BuildingSpec {
  return { ...role, type, width, height, inPipes, outPipes };
}

export function inputBuilding(type: string, supply: Supply, delay: number, size?: Size): BuildingSpec {
  return building(type, { role: 'input', supply, delay }, size ?? INPUT_SIZES.get(type) ?? USUAL_SIZE, 0, 1);
}

export function outputBuilding(type: string, target: MoleculeCount | null, size: Size = USUAL_SIZE): BuildingSpec {
  return building(type, { role: 'output', target }, size, 1, 0);
}

export function counterBuilding(type: string, target: MoleculeCount): BuildingSpec {
  return building(type, { role: 'counter', target }, USUAL_SIZE, 1, 1);
}

/** A building that its type alone describes. */
export function standardBuilding(type: string, level: LevelKeys): BuildingSpec {
  switch (type) {
    case 'drag-recycler':
      return building(type, { role: 'recycler' }, [5, 5], 3, 0);
    case 'drag-storage-tank':
      return building(type, { role: 'tank', capacity: TANK_CAPACITY }, [3, 3], 1, 1);
    case 'drag-storage-tank-infinite':
      return building(type, { role: 'tank', capacity: Infinity }, [3, 3], 1, 1);
    case 'drag-qpipe-out':
      return building(type, { role: 'quantum-exit' }, [3, 1], 0, 1);
    case 'drag-printer-output':
      return building(type, { role: 'printer' }, USUAL_SIZE, 1, 0);
    case 'drag-printer-passthrough':
      return building(type, { role: 'printer' }, USUAL_SIZE, 1, 1);
    case 'drag-weapon-oxygentank':
      return building(type, OXYGEN_TANK, WEAPON_SIZE, 1, 0);
    case 'drag-weapon-particleaccelerator':
      return building(type, ACCELERATOR, WEAPON_SIZE, 2, 0);
    default:
      return reactorBuilding(type, level) ?? refuse(`the level names an unknown type of building, ${excerpt(type)}`);
  }
}

/** An entry of `components-with-output` or `other-components`. */
export function listedBuilding(keys: ComponentKeys, level: LevelKeys): BuildingSpec {
  const { type } = keys;
  const lacks = (what: string): never => refuse(`the level's ${type} at (${keys.x}, ${keys.y}) needs ${what}`);
  const need = <Key extends keyof ComponentKeys>(key: Key): NonNullable<ComponentKeys[Key]> =>
    keys[key] ?? lacks(`the key "${key}"`);
  switch (type) {
    case 'drag-qpipe-in': {
      const exit = { x: need('destination-x'), y: need('destination-y') };
      return building(type, { role: 'quantum-entry', exit }, [3, 1], 1, 0);
    }
    case 'drag-weapon-nuclearmissile': {
      const targets = keys.molecules.filter((entry): entry is MoleculeCount => 'count' in entry);
      if (targets.length !== 3) lacks('three molecules, each with a count');
      return building(type, { role: 'missile', targets }, WEAPON_SIZE, 3, 0);
    }
    case 'drag-weapon-chemicallaser': {
      const dyes = keys.molecules.filter((entry): entry is Molecule => 'atoms' in entry);
      if (dyes.length !== 3) lacks('three molecules');
      return building(type, { role: 'chemical-laser', dyes }, WEAPON_SIZE, 1, 0);
    }
    case 'drag-weapon-canister': {
      const target = { molecule: need('molecule'), count: need('count') };
      return building(type, { role: 'canister', target }, [4, 4], 1, 0);
    }
    case 'drag-weapon-consumer':
      return outputBuilding(type, { molecule: need('molecule'), count: 0 });
    default: {
      const superlaser =
        type === SUPERLASER ? { discharge: need('discharge-molecule'), gain: need('gain-molecule') } : undefined;
      return reactorBuilding(type, level, keys, superlaser) ?? standardBuilding(type, level);
    }
  }
}
