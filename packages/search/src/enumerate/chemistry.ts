import type { CommandKind, Molecule } from '@waldo/sim';
import { Op } from '@waldo/sim/engine';
import { COMMAND_KINDS } from '@waldo/sim/model';
import { whyUnmakeable } from '../chemistry/feasibility.js';
import { has, type Ops, setOf } from '../reactor/ops.js';
import type { Puzzle } from './puzzle.js';

/** The commands that can take a molecule apart. */
export const CUTTERS = setOf(Op.BondMinus, Op.Fuse, Op.Split, Op.Swap);

/**
 * False only if the products cannot be made with these tools alone: the inputs, the commands that use features, and
 * `Op.Grab`, which stands for carrying of any kind.
 */
export function couldMake(puzzle: Puzzle, tools: Ops): boolean {
  const { supplies, products } = puzzle;
  const molecules = supplies.flatMap((each, zone) => (has(tools, Op.InputAlpha + zone) ? each : []));
  if (molecules.length === 0 || (!has(tools, Op.Grab) && !has(tools, Op.Swap))) return false;
  if (!has(tools, Op.Grab) && !has(tools, Op.Fuse) && inputsJam(puzzle, molecules)) return false;
  const can = (kind: CommandKind): boolean => has(tools, COMMAND_KINDS.indexOf(kind) + 1);
  // A tunnel lets only lone atoms through, and no bonder shares its cell.
  const carries = (product: Molecule): boolean => has(tools, Op.Grab) || product.atoms.length === 1;
  return products.every(({ molecule }) => carries(molecule) && whyUnmakeable(molecule, molecules, can) === null);
}

/**
 * Whether too few molecules can come in when only tunnels take atoms away. One tunnel lies in an output zone, so a
 * molecule with as many atoms as there are tunnels leaves one behind, on which the next of its kind would land.
 */
function inputsJam(puzzle: Puzzle, molecules: readonly Molecule[]): boolean {
  const allJam = molecules.every(({ atoms }) => atoms.length >= puzzle.reactor.features.tunnel);
  return allJam && molecules.length < moleculesNeeded(puzzle);
}

/** At least how many input molecules the quotas use up. No command makes or destroys a proton. */
export function moleculesNeeded({ supplies, products }: Puzzle): number {
  const protons = ({ atoms }: Molecule): number => atoms.reduce((sum, { element }) => sum + element, 0);
  const wanted = products.reduce((sum, { molecule, quota }) => sum + quota * protons(molecule), 0);
  return Math.max(1, Math.ceil(wanted / Math.max(1, ...supplies.flat().map(protons))));
}

/** The most rows plus columns between two atoms of one input molecule. */
export function widestSpan({ supplies }: Puzzle): number {
  const spans = supplies
    .flat()
    .flatMap(({ atoms }) =>
      atoms.flatMap((a) => atoms.map((b) => Math.abs(a.column - b.column) + Math.abs(a.row - b.row))),
    );
  return Math.max(0, ...spans);
}
