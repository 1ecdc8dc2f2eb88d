import { type Atom, elementSymbol, type Molecule, type Point } from '@waldo/sim';
import type { Mismatch } from '../replay/mismatch.js';
import { at, label, type Markup, svg } from './markup.js';
import { elementColour, INK } from './palette.js';

/** Where a molecule's atoms are drawn, and how large. */
export interface Placement {
  readonly place: (atom: { readonly column: number; readonly row: number }) => Point;
  readonly radius: number;
}

function drawBond(from: Point, to: Point, order: number, radius: number): Markup {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const gap = radius * 0.42;
  const across = { x: ((from.y - to.y) / length) * gap, y: ((to.x - from.x) / length) * gap };
  return svg`${Array.from({ length: order }, (_, strand) => {
    const shift = strand - (order - 1) / 2;
    return svg`M${from.x + across.x * shift} ${from.y + across.y * shift}l${to.x - from.x} ${to.y - from.y}`;
  })}`;
}

/** Smaller atoms than this are plain dots. */
const LEGIBLE_RADIUS = 5;

function drawAtom({ element }: Atom, radius: number): Markup {
  const fill = elementColour(element);
  if (radius < LEGIBLE_RADIUS) return svg`<circle r="${radius}" fill="${fill}"/>`;
  const symbol = elementSymbol(element);
  return svg`<circle r="${radius}" fill="${fill}" stroke="${INK.page}" stroke-width="${radius / 9}"/>
    <path d="M${-radius * 0.94} 0a1 1 0 0 0 ${radius * 1.88} 0a${radius * 0.97} ${radius * 0.9} 0 0 1 ${-radius * 1.88} 0"
    fill="#000" opacity=".17"/>
    ${label(symbol, 0, 0, { size: radius * (symbol.length > 1 ? 0.95 : 1.1), fill: INK.page, bold: true })}`;
}

export function drawMolecule({ atoms }: Molecule, { place, radius }: Placement): Markup {
  const bonds = svg`${atoms.map((atom) => [
    atom.right > 0 && drawBond(place(atom), place({ column: atom.column + 1, row: atom.row }), atom.right, radius),
    atom.down > 0 && drawBond(place(atom), place({ column: atom.column, row: atom.row + 1 }), atom.down, radius),
  ])}`;
  const strands = svg`<path d="${bonds}" stroke="${INK.page}" stroke-width="${radius * 0.42}"/>
    <path d="${bonds}" stroke="${INK.bond}" stroke-width="${radius * 0.23}"/>`;
  return svg`${bonds.text !== '' && strands}
    ${atoms.map((atom) => at(place(atom).x, place(atom).y, drawAtom(atom, radius)))}`;
}

const PITCH = 44;

/** A glow behind some atoms and bonds. */
function drawMismatch({ atoms }: Molecule, marked: Mismatch, { place, radius }: Placement): Markup {
  const glow = (from: number, to: number, width: number): Markup => {
    const [a, b] = [atoms[from], atoms[to]];
    return svg`<path data-mismatch="${a.column},${a.row} ${b.column},${b.row}" d="M${place(a).x} ${place(a).y}L${place(b).x} ${place(b).y}"
      stroke="${INK.fault}" stroke-width="${width * radius}" stroke-linecap="round"/>`;
  };
  return svg`${marked.bonds.map(([from, to]) => glow(from, to, 1.7))}${marked.atoms.map((atom) => glow(atom, atom, 2.6))}`;
}

/** A molecule centred on the origin, as large as fits the box, with at most `pitch` between atoms. */
export function drawFitted(
  molecule: Molecule,
  width: number,
  height: number,
  pitch = PITCH,
  marked?: Mismatch,
): Markup {
  if (molecule.atoms.length === 0) return svg``;
  const columns = molecule.atoms.map(({ column }) => column);
  const rows = molecule.atoms.map(({ row }) => row);
  const [left, right] = [Math.min(...columns), Math.max(...columns)];
  const [top, bottom] = [Math.min(...rows), Math.max(...rows)];
  const step = Math.min(pitch, width / (right - left + 0.8), height / (bottom - top + 0.8));
  const placement: Placement = {
    place: ({ column, row }) => ({ x: (column - (left + right) / 2) * step, y: (row - (top + bottom) / 2) * step }),
    radius: step * 0.35,
  };
  return svg`${marked && drawMismatch(molecule, marked, placement)}${drawMolecule(molecule, placement)}`;
}

/** Keeps a note near its molecule. */
const TALLEST_ENTRY = 130;

/** Several molecules in rows, centred on the origin, each with an optional note under it. */
export function drawAssortment(
  entries: readonly { readonly molecule: Molecule; readonly note?: string; readonly marked?: Mismatch }[],
  width: number,
  height: number,
): Markup {
  const columns = Math.min(entries.length, Math.max(1, Math.round(Math.sqrt((entries.length * width) / height))));
  const rows = Math.ceil(entries.length / columns);
  const [across, down] = [
    width / columns,
    Math.min(height / rows, rows > 1 || entries[0]?.note ? TALLEST_ENTRY : height),
  ];
  return svg`${entries.map(({ molecule, note, marked }, index) => {
    const x = ((index % columns) + 0.5) * across - width / 2;
    const y = (Math.floor(index / columns) + 0.5 - rows / 2) * down;
    if (note === undefined) return at(x, y, drawFitted(molecule, across - 4, down - 4));
    const caption = label(note, 0, down / 2 - 8, { size: 12, fill: INK.soft, room: across });
    return at(x, y, at(0, -9, drawFitted(molecule, across - 6, down - 22, PITCH, marked)), caption);
  })}`;
}
