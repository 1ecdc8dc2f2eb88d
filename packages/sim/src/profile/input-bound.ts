// No solution can finish before the inputs have given the atoms that the outputs want.

import { MAX_CYCLES } from '../limits.js';
import { elementSymbol } from '../model/elements.js';
import type { Level, Supply } from '../model/level.js';
import type { Molecule } from '../model/molecule.js';
import { leastWhere, sum } from '../numbers.js';

export interface InputBound {
  readonly cycles: number;
  /** What takes the longest to come: such as `Na atoms`, or `protons` where reactors can fuse or split. */
  readonly scarcest: string;
}

type Amount = (molecule: Molecule) => number;

/** The most that an input's first molecules can hold. */
function mostIn(supply: Supply, molecules: number, amountIn: Amount): number {
  const starting = supply.kind === 'bag' ? [] : supply.starting.slice(0, molecules).map(amountIn);
  const round =
    supply.kind === 'bag'
      ? supply.contents.flatMap(({ molecule, count }) => new Array<number>(count).fill(amountIn(molecule)))
      : supply.repeating.map(amountIn);
  if (round.length === 0) return sum(starting);
  if (supply.kind === 'bag') round.sort((a, b) => b - a);
  const left = molecules - starting.length;
  return sum(starting) + Math.floor(left / round.length) * sum(round) + sum(round.slice(0, left % round.length));
}

/** An input emits in the first cycle, and then after each delay. Infinity if there is never enough. */
function cyclesToSupply({ presets }: Level, wanted: number, amountIn: Amount): number {
  const suffices = (cycles: number): boolean => {
    const given = presets.map(({ spec }) =>
      spec.role === 'input' ? mostIn(spec.supply, Math.ceil(cycles / spec.delay), amountIn) : 0,
    );
    return sum(given) >= wanted;
  };
  return suffices(MAX_CYCLES) ? leastWhere(0, MAX_CYCLES, suffices) : Infinity;
}

/** The fewest cycles that the inputs' rates allow any solution. Null where no output decides the level. */
export function inputBound(level: Level): InputBound | null {
  const specs = [...level.presets.map(({ spec }) => spec), ...level.placeable.values()];
  const targets = level.presets.flatMap(({ spec }) => (spec.role === 'output' && spec.target) || []);
  if (level.kind === 'sandbox' || level.boss !== null || targets.length === 0) return null;
  const isNuclear = specs.some(
    (spec) => spec.role === 'reactor' && spec.reactor.features.fuser + spec.reactor.features.splitter > 0,
  );
  const elements = new Set(targets.flatMap(({ molecule }) => molecule.atoms.map(({ element }) => element)));
  const amounts: [string, Amount][] = isNuclear
    ? [['protons', ({ atoms }) => sum(atoms.map(({ element }) => element))]]
    : [...elements].map((each) => [
        `${elementSymbol(each)} atoms`,
        ({ atoms }) => atoms.filter(({ element }) => element === each).length,
      ]);
  const bounds = amounts.map(([scarcest, amountIn]) => {
    const wanted = sum(targets.map(({ molecule, count }) => count * amountIn(molecule)));
    return { cycles: cyclesToSupply(level, wanted, amountIn), scarcest };
  });
  const [tightest] = bounds.sort((a, b) => b.cycles - a.cycles);
  return tightest && Number.isFinite(tightest.cycles) ? tightest : null;
}
