import type { BuildingSpec, MoleculeCount } from '../model/level.js';
import type { Molecule } from '../model/molecule.js';

/** A molecule that a building gives or takes, and what the level says of it there. */
export interface Exhibit {
  readonly molecule: Molecule;
  readonly note: string;
}

function needed({ molecule, count }: MoleculeCount): Exhibit {
  return { molecule, note: `${count} needed` };
}

/** Every molecule that a building gives or takes, for showing a level. */
export function exhibits(spec: BuildingSpec): Exhibit[] {
  switch (spec.role) {
    case 'input': {
      const { supply } = spec;
      if (supply.kind === 'programme') {
        return [
          ...supply.starting.map((molecule, index) => ({ molecule, note: `first, no. ${index + 1}` })),
          ...supply.repeating.map((molecule, index) => ({ molecule, note: `repeating, no. ${index + 1}` })),
        ];
      }
      const total = supply.contents.reduce((sum, { count }) => sum + count, 0);
      return supply.contents.map(({ molecule, count }) => ({
        molecule,
        note: count === total ? '' : `${count} in ${total}`,
      }));
    }
    case 'output':
    case 'counter':
    case 'canister':
    case 'oxygen-tank':
      return spec.target === null ? [] : [needed(spec.target)];
    case 'accelerator':
      return [
        { molecule: spec.charge, note: 'upper pipe, charges' },
        { molecule: spec.shot, note: 'lower pipe, fires' },
      ];
    case 'missile':
      return spec.targets.map(needed);
    case 'chemical-laser':
      return spec.dyes.map((molecule, index) => ({ molecule, note: `colour ${index + 1}` }));
    case 'reactor':
      return Object.entries(spec.reactor.superlaser ?? {}).map(([note, molecule]) => ({ molecule, note }));
    default:
      return [];
  }
}
