import {
  type CommandKind,
  elementSymbol,
  type Level,
  type Molecule,
  type MoleculeCount,
  type ReactorSpec,
} from '@waldo/sim';
import { REACTOR_COLUMNS, REACTOR_ROWS, suppliedMolecules, ZONE_SIZE } from '@waldo/sim/model';
import { formulaOf } from '@waldo/sim/text';
import { OUTPUT_COLUMN } from '../core/grid.js';
import { groupedBy, mix, sum } from '../core/hash.js';
import { type Bond, componentsOf, fingerprint, type Graph, graphOf, spareBondsOf } from './graph.js';
import { obtainable, unmatched } from './nuclear.js';

/** The atoms that a research level can have taken in without delivering them: a full reactor, and one last wrong output. */
const MOST_WASTE = REACTOR_COLUMNS * REACTOR_ROWS + ZONE_SIZE * REACTOR_ROWS;

/** In so many columns, the first atom past a wall moves less than its own width between two checks of a turn. */
const TOO_NARROW_TO_SWING = 5;

/** Whether a command is at hand. */
type Can = (kind: CommandKind) => boolean;

interface Stock {
  readonly reactors: readonly ReactorSpec[];
  readonly inputs: readonly Molecule[];
  readonly targets: readonly MoleculeCount[];
  readonly can: Can;
}

/** A bond takes two bonders. */
function canUse({ allowed, features }: ReactorSpec, kind: CommandKind): boolean {
  if (kind === 'bond-plus') return allowed.has(kind) && features.bonder + features['bonder-plus'] > 1;
  return allowed.has(kind) && (kind !== 'bond-minus' || features.bonder + features['bonder-minus'] > 1);
}

function stockOf({ presets, placeable, maxReactors }: Level): Stock {
  const reactors: ReactorSpec[] = [];
  const inputs: Molecule[] = [];
  const targets: MoleculeCount[] = [];
  const allowed = [...placeable.values()].filter(({ role }) => role !== 'reactor' || maxReactors > 0);
  for (const spec of [...presets.map(({ spec }) => spec), ...allowed]) {
    if (spec.role === 'reactor') reactors.push(spec.reactor);
    if ((spec.role === 'output' || spec.role === 'counter') && spec.target !== null) targets.push(spec.target);
    if (spec.role === 'input') inputs.push(...suppliedMolecules(spec.supply));
  }
  return { reactors, inputs, targets, can: (kind) => reactors.some((reactor) => canUse(reactor, kind)) };
}

export function elementsIn(molecules: readonly Molecule[]): Set<number> {
  return new Set(molecules.flatMap(({ atoms }) => atoms.map(({ element }) => element)));
}

function countOf(element: number, { atoms }: Molecule): number {
  return atoms.filter((atom) => atom.element === element).length;
}

/** Whether the whole has enough atoms, and for each bond of the part one that is at least as strong. */
function fitsIn(part: Graph, whole: Graph, keepsElements: boolean): boolean {
  if (part.elements.length > whole.elements.length) return false;
  if (keepsElements && unmatched(part.elements, whole.elements)[0].length > 0) return false;
  const ends = ({ elements }: Graph, { a, b }: Bond): number =>
    keepsElements ? sum(mix(elements[a], 0), mix(elements[b], 0)) : 0;
  return part.bonds.every((bond) =>
    whole.bonds.some((other) => other.order >= bond.order && ends(whole, other) === ends(part, bond)),
  );
}

/** With nothing to cut them, a product consists of whole inputs. */
function couldBeJoined(product: Graph, inputs: readonly Graph[], bonds: boolean): boolean {
  if (!bonds) return inputs.some((input) => fingerprint(input).key === fingerprint(product).key);
  const parts = inputs.filter((input) => fitsIn(input, product, true));
  return product.elements.every((element) => parts.some(({ elements }) => elements.includes(element)));
}

/** The elements of its atoms that are over their bond limit. Only an input can bring such an atom. */
function overbonded(graph: Graph): number[] {
  return spareBondsOf(graph).flatMap((spare, atom) => (spare < 0 ? graph.elements[atom] : []));
}

const CUTTERS = ['bond-minus', 'fuse', 'split', 'swap'] as const;

/** Why these commands cannot make the product from any number of these inputs. Null unless that is certain. */
export function whyUnmakeable(product: Molecule, inputs: readonly Molecule[], can: Can): string | null {
  const tools = { fuser: can('fuse'), splitter: can('split') };
  const means = [tools.fuser ? ['fusion'] : [], tools.splitter ? ['fission'] : []].flat().join(' or ');
  const available = obtainable(elementsIn(inputs), tools);
  const missing = product.atoms.find(({ element }) => !available.has(element));
  if (missing !== undefined) {
    const cause = means === '' ? 'there is no fuser or splitter' : `${means} cannot make it from the inputs`;
    return `${formulaOf(product)} needs ${elementSymbol(missing.element)}, which no input has, and ${cause}`;
  }
  if (product.atoms.length === 0)
    return inputs.some(({ atoms }) => atoms.length === 0) ? null : 'a product has no atoms, and every input has some';
  const graph = graphOf(product);
  const given = inputs.map(graphOf).flatMap(overbonded);
  const crowded = overbonded(graph).find((element) => !given.includes(element));
  if (crowded !== undefined) return `${formulaOf(product)} gives ${elementSymbol(crowded)} more bonds than it can form`;
  // An input in unbonded parts moves as one molecule, until a reaction parts it.
  const pieces = inputs.map(graphOf).flatMap((input) => [input, ...componentsOf(input)]);
  if (!can('bond-plus') && !pieces.some((piece) => fitsIn(graph, piece, means === '')))
    return `${formulaOf(product)} is not part of any input, and nothing can make a bond`;
  if (!CUTTERS.some(can) && !couldBeJoined(graph, pieces, can('bond-plus')))
    return `${formulaOf(product)} does not consist of whole inputs, and nothing can break a bond`;
  return null;
}

/**
 * If every input that has a needed element brings at least r atoms of another with each, and no product takes more
 * than s away with each, then r − s of them stay behind for every atom of the first that is delivered.
 */
function tooMuchWaste({ inputs, targets, can }: Stock): string | null {
  if (can('fuse') || can('split')) return null;
  for (const needed of elementsIn(targets.map(({ molecule }) => molecule))) {
    const quota = targets.reduce((total, { molecule, count }) => total + count * countOf(needed, molecule), 0);
    const carriers = inputs.filter((molecule) => countOf(needed, molecule) > 0);
    for (const other of elementsIn(carriers)) {
      const ratio = (molecule: Molecule): number =>
        countOf(other, molecule) && countOf(other, molecule) / countOf(needed, molecule);
      const excess = Math.min(...carriers.map(ratio)) - Math.max(...targets.map(({ molecule }) => ratio(molecule)));
      if (!(excess * quota > MOST_WASTE)) continue;
      return `the ${elementSymbol(needed)} for the quota comes with at least ${Math.floor(excess * quota)} atoms of ${elementSymbol(other)} that no output takes, which is more than the reactor holds`;
    }
  }
  return null;
}

/**
 * Whether a quantum wall from top to bottom parts the inputs from the outputs. A fuser or a splitter can straddle it. The
 * game checks a turn only ten times, so a long molecule could swing an atom past it, if there is room to build one.
 */
function isSealed({ reactors: [{ quantumWalls }], inputs, can }: Stock): boolean {
  if (can('swap') || can('fuse') || can('split')) return false;
  const mayBeLong = can('bond-plus') && (can('rotate-cw') || can('rotate-ccw'));
  const isWhole = inputs.every((input) => componentsOf(graphOf(input)).length <= 1);
  const walls = groupedBy(
    quantumWalls.filter(({ edge }) => edge === 'left'),
    ({ column }) => column,
  );
  return [...walls].some(
    ([column, parts]) =>
      new Set(parts.map(({ row }) => row)).size === REACTOR_ROWS &&
      inputs.every(({ atoms }) => atoms.every((atom) => atom.column < column)) &&
      (mayBeLong ? isWhole && column <= TOO_NARROW_TO_SWING : column <= OUTPUT_COLUMN),
  );
}

/** Why the level cannot be completed, whatever the program. Null unless that is certain. */
export function obstacleIn(level: Level): string | null {
  if (level.kind !== 'research' && level.kind !== 'production') return null;
  const stock = stockOf(level);
  const wanted = stock.targets.filter(({ count }) => count > 0);
  const canSend = stock.can('output-psi') || stock.can('output-omega');
  if (level.kind === 'research' && wanted.length > 0 && !canSend) return 'the level allows no Output';
  if (level.kind === 'research' && wanted.some(({ molecule }) => molecule.atoms.length > 0) && isSealed(stock))
    return 'a quantum wall parts the inputs from the outputs, and nothing can take an atom past it';
  const causes = wanted.map(({ molecule }) => whyUnmakeable(molecule, stock.inputs, stock.can));
  return causes.find((cause) => cause !== null) ?? (level.kind === 'research' ? tooMuchWaste(stock) : null);
}
