// Turns what a player does in a reactor into sim's edits.
import type { Building, Cell, Design, Edit, Feature, Instruction, Point, Result } from '@waldo/sim';
import { addition, type Member, removal } from '@waldo/sim/edits';
import {
  cellName,
  failure,
  featureCells,
  HEADINGS,
  isOnGrid,
  otherColour,
  REACTOR_ROWS,
  sameCell,
} from '@waldo/sim/model';
import { type Contents, emptyReactor } from '../replay/blank.js';

/** A reactor's contents, and where it stands. */
export type Reactor = Contents & { readonly at: Point };

/** The edits, and what the touched members become. */
export type Gesture = Result<{ readonly edits: readonly Edit[]; readonly touched: readonly Member[] }>;

export function isSymbol(member: Member): member is Instruction {
  return 'colour' in member;
}

function isFeature(member: Member): member is Feature {
  return !isSymbol(member);
}

/** Starts and features are the level's, and can only be moved. */
export function isRemovable(member: Member): member is Instruction {
  return isSymbol(member) && member.kind !== 'start';
}

export function cellsOf(member: Member): Cell[] {
  return isSymbol(member) ? [member] : featureCells(member);
}

/** A waldo has room for one arrow and one command in a cell, and a cell for one feature. */
export function sameSlot(a: Member, b: Member): boolean {
  if (!isSymbol(a) || !isSymbol(b)) return a.kind === b.kind && sameCell(a, b);
  return a.colour === b.colour && sameCell(a, b) && (a.kind === 'arrow') === (b.kind === 'arrow');
}

/** A preset reactor that an export leaves out has nothing in it until it is edited. */
export function isLeftOut({ spec, instructions }: Building): boolean {
  return spec.role === 'reactor' && instructions.length === 0;
}

export function reactorOf({ buildings }: Design, index: number): Reactor {
  const building = buildings[index];
  const { spec, x, y } = building;
  const { features, instructions } =
    spec.role === 'reactor' && isLeftOut(building) ? emptyReactor(spec.reactor) : building;
  return { at: { x, y }, features, instructions };
}

/** Takes some symbols out and puts others in. As in the game, a symbol replaces one that is in its way. */
export function replace({ at, instructions }: Reactor, old: readonly Member[], fresh: readonly Instruction[]): Gesture {
  const covered = instructions.filter(
    (symbol) => !old.includes(symbol) && fresh.some((each) => sameSlot(each, symbol)),
  );
  const start = covered.find(({ kind }) => kind === 'start');
  if (start) return failure(`${start.colour}'s Start is in the way at ${cellName(start)}`);
  const edits = [...[...old.filter(isSymbol), ...covered].map(removal), ...fresh.map(addition)];
  return { ok: true, value: { edits: edits.map((edit) => ({ ...edit, at })), touched: fresh } };
}

export function remove(reactor: Reactor, members: readonly Member[]): Gesture {
  const symbols = members.filter(isRemovable);
  return symbols.length > 0 ? replace(reactor, symbols, []) : failure('Starts and features can only be moved');
}

/** A quarter turn clockwise, or with -1 the other way. A Rotate changes its direction. */
export function turn(reactor: Reactor, members: readonly Member[], quarters: 1 | -1 = 1): Gesture {
  const symbols = members.filter(isSymbol).filter(({ kind, heading }) => heading || kind.startsWith('rotate'));
  const turned = (symbol: Instruction): Instruction =>
    symbol.heading
      ? { ...symbol, heading: HEADINGS.at((HEADINGS.indexOf(symbol.heading) + quarters) % HEADINGS.length) }
      : { ...symbol, kind: symbol.kind === 'rotate-cw' ? 'rotate-ccw' : 'rotate-cw' };
  return symbols.length > 0 ? replace(reactor, symbols, symbols.map(turned)) : failure('that has no direction');
}

/** The Starts change colour only together. */
export function recolour(reactor: Reactor, members: readonly Member[]): Gesture {
  const bothStarts = members.filter(({ kind }) => kind === 'start').length === 2;
  const symbols = members.filter(bothStarts ? isSymbol : isRemovable);
  const other = (symbol: Instruction): Instruction => ({ ...symbol, colour: otherColour(symbol.colour) });
  return symbols.length > 0 ? replace(reactor, symbols, symbols.map(other)) : failure('that cannot change colour');
}

export function shifted<Thing extends Cell>(thing: Thing, from: Cell, to: Cell): Thing {
  return { ...thing, column: thing.column + to.column - from.column, row: thing.row + to.row - from.row };
}

const OFF_GRID = 'that does not fit in the reactor there';

/** An edit names a feature by its cell, so all are lifted off the grid before any is put down. */
function featureMoves(at: Point, moves: readonly (readonly [Feature, Cell])[]): Edit[] {
  const cellOf = ({ column, row }: Cell, lift = 0): Cell => ({ column, row: row + lift });
  const edit = (feature: Feature, cell: Cell, to: Cell): Edit => ({
    kind: 'move-feature',
    at,
    feature: feature.kind,
    cell,
    to,
  });
  return [
    ...moves.map(([feature]) => edit(feature, cellOf(feature), cellOf(feature, REACTOR_ROWS))),
    ...moves.map(([feature, to]) => edit(feature, cellOf(feature, REACTOR_ROWS), cellOf(to))),
  ];
}

/** Moves them as far as from one cell to another. A lone feature trades places with one that it lands on. */
export function move(reactor: Reactor, members: readonly Member[], from: Cell, to: Cell): Gesture {
  const touched = members.map((member) => shifted(member, from, to));
  if (!touched.flatMap(cellsOf).every(isOnGrid)) return failure(OFF_GRID);
  const moves = members.filter(isFeature).map((feature) => [feature, shifted(feature, from, to)] as const);
  const isLone = members.length === 1 && moves.length === 1;
  const traded = reactor.features.find((other) => isLone && other !== members[0] && sameCell(other, touched[0]));
  if (traded) moves.push([traded, shifted(traded, to, from)]);
  const symbols = replace(reactor, members, touched.filter(isSymbol));
  if (!symbols.ok) return symbols;
  return { ok: true, value: { edits: [...symbols.value.edits, ...featureMoves(reactor.at, moves)], touched } };
}

export function copy(reactor: Reactor, members: readonly Member[], from: Cell, to: Cell): Gesture {
  const copies = members.filter(isRemovable).map((symbol) => shifted(symbol, from, to));
  if (copies.length === 0) return failure('Starts and features cannot be copied');
  return copies.every(isOnGrid) ? replace(reactor, [], copies) : failure(OFF_GRID);
}

/** The priority is from 1 to the number of its peers. */
export function prioritize({ at }: Reactor, feature: Feature, priority: number): Gesture {
  const { kind, column, row } = feature;
  const edit: Edit = { kind: 'prioritize-feature', at, feature: kind, cell: { column, row }, priority };
  return { ok: true, value: { edits: [edit], touched: [feature] } };
}
