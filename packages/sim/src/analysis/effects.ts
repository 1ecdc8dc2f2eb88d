// Puts a command's effect into words. It compares the reactor before and after, and so restates no rule of the game.

import type { Building } from '../model/design.js';
import { elementSymbol } from '../model/elements.js';
import { type Cell, cellName, sameCell } from '../model/geometry.js';
import type { Atom, Molecule } from '../model/molecule.js';
import { type CommandKind, type FeatureKind, type Instruction, otherColour } from '../model/solution.js';
import type { ReactorView, WaldoView } from '../model/view.js';
import { formulaOf } from '../text/names.js';

/** One command, and the reactor and its waldo on either side of it. */
export interface Change {
  readonly command: Instruction;
  readonly building: Building;
  readonly before: ReactorView;
  readonly after: ReactorView;
  readonly was: WaldoView;
  readonly is: WaldoView;
}

function atomsOf({ molecules }: ReactorView): Atom[] {
  return molecules.flatMap(({ atoms }) => atoms);
}

function atomAt(view: ReactorView, cell: Cell): Atom | undefined {
  return atomsOf(view).find((atom) => sameCell(atom, cell));
}

function atomName(atom: Atom): string {
  return `${elementSymbol(atom.element)} ${cellName(atom)}`;
}

/** The items of `all` that are left when each of `known` has cancelled one that has the same key. */
function without<T>(all: readonly T[], known: readonly T[], key: (item: T) => string): T[] {
  const unmatched = known.map(key);
  return all.filter((item) => {
    const match = unmatched.indexOf(key(item));
    if (match >= 0) unmatched.splice(match, 1);
    return match < 0;
  });
}

function atomsOnlyIn(view: ReactorView, other: ReactorView): Atom[] {
  return without(atomsOf(view), atomsOf(other), atomName);
}

function cellsOf({ building }: Change, kind: FeatureKind): Cell[] {
  return building.features.filter((feature) => feature.kind === kind);
}

function held({ molecules }: ReactorView, { holding }: WaldoView): Molecule | null {
  return holding === null ? null : molecules[holding];
}

function grip({ command, before, after, was, is }: Change): string {
  const [had, has] = [held(before, was), held(after, is)];
  if (had) return has ? `already holds ${formulaOf(has)}` : `drops ${formulaOf(had)}`;
  if (has) return `grabs ${formulaOf(has)}`;
  return command.kind === 'drop' ? 'has nothing to drop' : 'finds nothing to grab';
}

function rotation({ after, is }: Change): string {
  const molecule = held(after, is);
  if (!molecule) return 'has nothing to rotate';
  if (is.activity === 'rotating-cw') return `rotates ${formulaOf(molecule)} clockwise`;
  return is.activity === 'rotating-ccw' ? `rotates ${formulaOf(molecule)} counter-clockwise` : 'has just rotated';
}

function overlaps(view: ReactorView): number {
  return atomsOf(view).length - new Set(atomsOf(view).map(cellName)).size;
}

function input({ before, after }: Change): string {
  if (after.molecules.length === before.molecules.length) return '';
  return `calls in ${formulaOf(after.molecules[after.molecules.length - 1])}`;
}

function output({ command, building, before, after, is }: Change): string {
  const [sent] = without(before.molecules, after.molecules, ({ atoms }) => atoms.map(atomName).join());
  if (sent) return `sends ${formulaOf(sent)}`;
  if (is.activity === 'waiting-for-output') return '';
  const exists = building.pipes.length > (command.kind === 'output-psi' ? 0 : 1);
  return exists ? 'has nothing ready to send' : 'does nothing, as the reactor lacks that zone';
}

const BOND_SIGNS = [' ', '–', '=', '≡'];

/** Each bond's order and its two atoms, by its two cells. */
function bondsOf(view: ReactorView): Map<string, { readonly order: number; readonly ends: readonly Atom[] }> {
  const bonds = view.molecules.toReversed().flatMap(({ atoms }) =>
    atoms.flatMap((atom) =>
      [
        { order: atom.right, to: { column: atom.column + 1, row: atom.row } },
        { order: atom.down, to: { column: atom.column, row: atom.row + 1 } },
      ]
        .filter(({ order }) => order > 0)
        .map(({ order, to }) => ({ order, ends: [atom, ...atoms.filter((other) => sameCell(other, to))] })),
    ),
  );
  return new Map(bonds.map((bond) => [bond.ends.map(cellName).join('–'), bond]));
}

function bonding({ command, before, after }: Change): string {
  const [old, now] = [bondsOf(before), bondsOf(after)];
  const changes = [...new Map([...old, ...now])].flatMap(([cells, { order, ends }]) => {
    const bond = `${ends.map(({ element }) => elementSymbol(element)).join(BOND_SIGNS[order])} at ${cells}`;
    if (!now.has(cells)) return [`breaks ${bond}`];
    const earlier = old.get(cells)?.order ?? 0;
    return earlier === order ? [] : [`${order > earlier ? 'makes' : 'weakens to'} ${bond}`];
  });
  const lost = atomsOnlyIn(before, after);
  if (lost.length > 0) changes.push(`merges away the overlapping ${lost.map(atomName).join(' and ')}`);
  if (changes.length > 0) return changes.join(', ');
  const reordered = JSON.stringify(before.molecules) !== JSON.stringify(after.molecules);
  if (reordered) return 'changes only the molecule order';
  return command.kind === 'bond-plus' ? 'finds nothing that it can bond' : 'finds no bond to break';
}

/** Lasers destroy some atoms and make others. */
function transmutation(verb: string, idle: string): (change: Change) => string {
  return ({ before, after }) => {
    const [lost, made] = [atomsOnlyIn(before, after), atomsOnlyIn(after, before)];
    if (lost.length === 0) return idle;
    const products = made.length > 0 ? ` into ${made.map(atomName).join(' and ')}` : '';
    return `${verb} ${lost.map(atomName).join(' and ')}${products}`;
  };
}

function swap(change: Change): string {
  const tunnels = cellsOf(change, 'tunnel');
  const moves = tunnels.flatMap((tunnel, index) => {
    const atom = atomAt(change.before, tunnel);
    return atom ? [`${atomName(atom)} to ${cellName(tunnels[(index + 1) % tunnels.length])}`] : [];
  });
  return moves.length > 0 ? `sends ${moves.join(' and ')}` : 'finds the tunnels empty';
}

function sense(change: Change): string {
  const seen = cellsOf(change, 'sensor').flatMap((sensor) => atomAt(change.before, sensor) ?? []);
  return `sees ${seen.map(({ element }) => elementSymbol(element)).join(' and ') || 'nothing'}`;
}

function flipFlop({ command, is }: Change): string {
  return is.flipFlopsOn.some((cell) => sameCell(cell, command))
    ? 'was off, and switches on'
    : 'was on, and switches off';
}

function sync({ is }: Change): string {
  return is.activity === 'waiting-for-sync' ? '' : `meets ${otherColour(is.colour)}`;
}

const EFFECTS: Readonly<Record<CommandKind, (change: Change) => string>> = {
  start: () => '',
  grab: grip,
  drop: grip,
  'grab-drop': grip,
  'rotate-cw': rotation,
  'rotate-ccw': rotation,
  sync,
  'input-alpha': input,
  'input-beta': input,
  'output-psi': output,
  'output-omega': output,
  'bond-plus': bonding,
  'bond-minus': bonding,
  fuse: transmutation('fuses', 'finds nothing that it can fuse'),
  split: transmutation('splits', 'finds nothing that it can split'),
  swap,
  sense,
  'flip-flop': flipFlop,
  pause: () => "stops only the player's clock",
  control: () => 'reads a switch that the player flips by hand',
};

/** Empty where the command did nothing worth saying, as at a Start or in a stall. */
export function effectOf(change: Change): string {
  const { kind } = change.command;
  const effect = kind === 'arrow' ? '' : EFFECTS[kind](change);
  return overlaps(change.after) > overlaps(change.before) ? `${effect}, on top of other atoms` : effect;
}
