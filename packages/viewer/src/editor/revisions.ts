// What a player can do to a reactor. Each function leaves its arguments as they are.

import {
  type Cell,
  type Design,
  exportDesign,
  type Feature,
  type Instruction,
  type Result,
  validate,
} from '@waldo/sim';
import { editFeatures } from '@waldo/sim/edits';
import { cellName, failure, featureCells, HEADINGS, isOnGrid, otherColour, sameCell } from '@waldo/sim/model';
import { type Contents, emptyReactor } from '../replay/blank.js';
import type { Member } from '../replay/wording.js';

/** A reactor's new contents, and what the touched members have become. */
export type Revision = Result<{ readonly contents: Contents; readonly touched: readonly Member[] }>;

export function isSymbol(member: Member): member is Instruction {
  return 'colour' in member;
}

/** Starts and features are the level's, and can only be moved. */
export function isRemovable(member: Member): member is Instruction {
  return isSymbol(member) && member.kind !== 'start';
}

export function cellsOf(member: Member): Cell[] {
  return isSymbol(member) ? [member] : featureCells(member);
}

/** A waldo has room for one arrow and one command in a cell. */
export function sameSlot(a: Instruction, b: Instruction): boolean {
  return a.colour === b.colour && sameCell(a, b) && (a.kind === 'arrow') === (b.kind === 'arrow');
}

/** Takes some symbols out and puts others in. As in the game, a symbol replaces one that is in its way. */
export function replace(contents: Contents, old: readonly Member[], fresh: readonly Instruction[]): Revision {
  const others = contents.instructions.filter((symbol) => !old.includes(symbol));
  const covered = others.filter((symbol) => fresh.some((each) => sameSlot(each, symbol)));
  const start = covered.find(({ kind }) => kind === 'start');
  if (start) return failure(`${start.colour}'s Start is in the way at ${cellName(start)}`);
  const instructions = [...others.filter((symbol) => !covered.includes(symbol)), ...fresh];
  return { ok: true, value: { contents: { ...contents, instructions }, touched: fresh } };
}

export function remove(contents: Contents, members: readonly Member[]): Revision {
  const symbols = members.filter(isRemovable);
  return symbols.length > 0 ? replace(contents, symbols, []) : failure('Starts and features can only be moved');
}

/** A quarter turn clockwise, or with -1 the other way. A Rotate changes its direction. */
export function turn(contents: Contents, members: readonly Member[], quarters: 1 | -1): Revision {
  const symbols = members.filter(isSymbol).filter(({ kind, heading }) => heading || kind.startsWith('rotate'));
  const turned = (symbol: Instruction): Instruction =>
    symbol.heading
      ? { ...symbol, heading: HEADINGS.at((HEADINGS.indexOf(symbol.heading) + quarters) % HEADINGS.length) }
      : { ...symbol, kind: symbol.kind === 'rotate-cw' ? 'rotate-ccw' : 'rotate-cw' };
  return symbols.length > 0 ? replace(contents, symbols, symbols.map(turned)) : failure('that has no direction');
}

/** The Starts change colour only together. */
export function recolour(contents: Contents, members: readonly Member[]): Revision {
  const bothStarts = members.filter(({ kind }) => kind === 'start').length === 2;
  const symbols = members.filter(bothStarts ? isSymbol : isRemovable);
  const other = (symbol: Instruction): Instruction => ({ ...symbol, colour: otherColour(symbol.colour) });
  return symbols.length > 0 ? replace(contents, symbols, symbols.map(other)) : failure('that cannot change colour');
}

export function shifted<Thing extends Cell>(thing: Thing, from: Cell, to: Cell): Thing {
  return { ...thing, column: thing.column + to.column - from.column, row: thing.row + to.row - from.row };
}

const OFF_GRID = 'that does not fit in the reactor there';

/** Moves them as far as from one cell to another. A lone feature trades places with one that it lands on. */
export function move(contents: Contents, members: readonly Member[], from: Cell, to: Cell): Revision {
  const moved = new Map(members.map((member) => [member, shifted(member, from, to)]));
  const touched = [...moved.values()];
  if (!touched.flatMap(cellsOf).every(isOnGrid)) return failure(OFF_GRID);
  const trades = members.length === 1 && !isSymbol(members[0]);
  const features = contents.features.map((feature) => {
    if (moved.has(feature)) return moved.get(feature) as Feature;
    return trades && sameCell(feature, touched[0]) ? shifted(feature, to, from) : feature;
  });
  const revision = replace({ ...contents, features }, members, touched.filter(isSymbol));
  return revision.ok ? { ok: true, value: { ...revision.value, touched } } : revision;
}

export function copy(contents: Contents, members: readonly Member[], from: Cell, to: Cell): Revision {
  const copies = members.filter(isRemovable).map((symbol) => shifted(symbol, from, to));
  if (copies.length === 0) return failure('Starts and features cannot be copied');
  return copies.every(isOnGrid) ? replace(contents, [], copies) : failure(OFF_GRID);
}

/** The priority is from 1 to the number of its peers. */
export function prioritize(contents: Contents, feature: Feature, priority: number): Revision {
  const { kind, column, row } = feature;
  const edit = { kind: 'prioritize-feature', feature: kind, cell: { column, row }, priority } as const;
  const features = editFeatures(contents.features, edit);
  const touched = features.filter((each) => sameCell(each, feature));
  return { ok: true, value: { contents: { ...contents, features }, touched } };
}

/** A preset reactor that an export leaves out has nothing in it until it is edited. */
export function contentsOf({ buildings }: Design, building: number): Contents {
  const { spec, features, instructions } = buildings[building];
  return spec.role === 'reactor' && instructions.length === 0 ? emptyReactor(spec.reactor) : { features, instructions };
}

/** The design with one reactor changed, if that is legal. It claims no score. */
export function revised(design: Design, building: number, contents: Contents): Result<Design> {
  const buildings = design.buildings.with(building, { ...design.buildings[building], ...contents });
  return validate({ ...exportDesign({ ...design, buildings }), claimed: null }, design.level);
}
