import { hasHeading, writeInstruction } from '../format/members.js';
import { refuse } from '../format/refusal.js';
import { type Cell, cellName, sameCell } from '../model/geometry.js';
import { type Instruction, otherColour } from '../model/solution.js';
import { type Face, layerOf, type Slot, type SymbolEdit } from './edit.js';
import { pairOff, without } from './pairing.js';

export function cellOf({ column, row }: Cell): Cell {
  return { column, row };
}

export function distance(a: Cell, b: Cell): number {
  return Math.abs(a.column - b.column) + Math.abs(a.row - b.row);
}

function slotOf(symbol: Instruction): Slot {
  const { kind, colour } = symbol;
  return { colour, layer: layerOf(kind), cell: cellOf(symbol) };
}

export function isIn(slot: Slot, symbol: Instruction): boolean {
  return slot.colour === symbol.colour && sameCell(slot.cell, symbol) && slot.layer === layerOf(symbol.kind);
}

function faceOf({ kind, heading, element = 0, switch: control = 0 }: Instruction): Face {
  if (kind === 'sense') return { kind, heading, element };
  if (kind === 'control') return { kind, heading, switch: control };
  return hasHeading(kind) ? { kind, heading } : { kind };
}

function sameFace(a: Instruction, b: Instruction): boolean {
  return a.kind === b.kind && JSON.stringify(faceOf(a)) === JSON.stringify(faceOf(b));
}

export function removal(symbol: Instruction): SymbolEdit {
  return { kind: 'remove-symbol', ...slotOf(symbol) };
}

export function addition(symbol: Instruction): SymbolEdit {
  return { kind: 'add-symbol', colour: symbol.colour, cell: cellOf(symbol), face: faceOf(symbol) };
}

function move(from: Instruction, to: Instruction): SymbolEdit {
  if (from.kind === 'start') {
    return { kind: 'move-start', colour: to.colour, to: cellOf(to), heading: to.heading ?? 'right' };
  }
  if (sameCell(from, to)) return { kind: 'recolour-symbol', ...slotOf(from) };
  const kind = from.colour === to.colour ? 'move-symbol' : 'move-and-recolour-symbol';
  return { kind, ...slotOf(from), to: cellOf(to) };
}

/** Further than any two cells, so that a symbol changes waldo only in its own cell, or for want of another. */
const RECOLOURING = 20;

function costOfMove(from: Instruction, to: Instruction): number | null {
  if (from.kind === 'start') return to.kind === 'start' && from.colour === to.colour ? 0 : null;
  if (!sameFace(from, to)) return null;
  return distance(from, to) + (from.colour === to.colour || sameCell(from, to) ? 0 : RECOLOURING);
}

/** Each move waits until its place is free. A ring of them is broken by removing one symbol and adding it again. */
function inOrder(moves: readonly [Instruction, Instruction][]): SymbolEdit[] {
  const waiting = [...moves];
  const edits: SymbolEdit[] = [];
  const last: SymbolEdit[] = [];
  while (waiting.length > 0) {
    const free = waiting.findIndex(
      ([, to]) => to.kind === 'start' || !waiting.some(([from]) => isIn(slotOf(to), from)),
    );
    const [[from, to]] = waiting.splice(Math.max(free, 0), 1);
    edits.push(free < 0 ? removal(from) : move(from, to));
    if (free < 0) last.push(addition(to));
  }
  return [...edits, ...last];
}

export function diffSymbols(before: readonly Instruction[], after: readonly Instruction[]): SymbolEdit[] {
  const moves = pairOff(without(before, after, writeInstruction), without(after, before, writeInstruction), costOfMove);
  const changes = pairOff(moves.removed, moves.added, (from, to) => (isIn(slotOf(from), to) ? 0 : null));
  return [
    ...changes.removed.map(removal),
    ...inOrder(moves.pairs),
    ...changes.pairs.map(([from, to]): SymbolEdit => ({ kind: 'change-symbol', ...slotOf(from), face: faceOf(to) })),
    ...changes.added.map(addition),
  ];
}

function slotName({ colour, layer, cell }: Slot): string {
  return `${colour} ${layer} at ${cellName(cell)}`;
}

function adding(symbols: readonly Instruction[], symbol: Instruction): Instruction[] {
  const slot = slotOf(symbol);
  if (symbols.some((other) => isIn(slot, other))) refuse(`there is already a ${slotName(slot)}`);
  return [...symbols, symbol];
}

export function editSymbols(symbols: readonly Instruction[], edit: SymbolEdit): Instruction[] {
  const { colour } = edit;
  if (edit.kind === 'add-symbol') return adding(symbols, { ...edit.face, colour, ...edit.cell });
  if (edit.kind === 'move-start') {
    const start = symbols.findIndex((symbol) => symbol.kind === 'start' && symbol.colour === colour);
    if (start < 0) refuse(`there is no ${colour} start`);
    return symbols.with(start, { kind: 'start', colour, heading: edit.heading, ...edit.to });
  }
  const symbol = symbols.find((other) => isIn(edit, other)) ?? refuse(`there is no ${slotName(edit)}`);
  const rest = symbols.filter((other) => other !== symbol);
  switch (edit.kind) {
    case 'remove-symbol':
      return rest;
    case 'change-symbol':
      return adding(rest, { ...edit.face, colour, ...edit.cell });
    case 'move-symbol':
      return adding(rest, { ...symbol, ...edit.to });
    case 'recolour-symbol':
      return adding(rest, { ...symbol, colour: otherColour(colour) });
    case 'move-and-recolour-symbol':
      return adding(rest, { ...symbol, colour: otherColour(colour), ...edit.to });
  }
}
