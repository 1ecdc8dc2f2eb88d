import { elementSymbol } from '../model/elements.js';
import type { Atom, Molecule } from '../model/molecule.js';
import { Canvas } from './canvas.js';

/** By bond order. */
const ACROSS = ['', '-', '=', '≡'];
const DOWN = ['', '|', '||', '|||'];

/** Draws an atom's symbol at (x, y), its right bond `reach` characters on, and its lower bond on the next line. */
export function drawAtom(canvas: Canvas, atom: Atom, x: number, y: number, reach: number): void {
  canvas.write(x, y, elementSymbol(atom.element));
  if (atom.right > 0) canvas.write(x + reach, y, ACROSS[atom.right]);
  if (atom.down > 0) canvas.write(x, y + 1, DOWN[atom.down]);
}

/** The molecule as lines of text, with no margin. */
export function drawMolecule({ atoms }: Molecule): string {
  if (atoms.length === 0) return '(no atoms)';
  const left = Math.min(...atoms.map(({ column }) => column));
  const top = Math.min(...atoms.map(({ row }) => row));
  const canvas = new Canvas();
  for (const atom of atoms) drawAtom(canvas, atom, 4 * (atom.column - left), 2 * (atom.row - top), 2);
  return canvas.toString();
}
