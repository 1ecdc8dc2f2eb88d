// Molecules in one line of text. Rows are parted by `/`, and `.` is an empty cell. `-`, `=` and `≡` are bonds to the
// right, and each `|` after an atom is one order of its bond downwards. A leading `column,row` places the top left
// corner. Water, bent, at (1, 1): `1,1 H-O| / . H`.
import { type Atom, ELEMENTS, elementSymbol, type Molecule } from '../../src/index.js';

const BONDS = ' -=≡';

export function atomicNumber(symbol: string): number {
  for (const [number, element] of ELEMENTS) if (element.symbol === symbol) return number;
  throw new Error(`No element has the symbol ${symbol}`);
}

/** The molecule as a level code holds it. */
export function moleculeCode(text: string, name = 'Molecule', formula = 'M'): string {
  const [, left = 0, top = 0, rows] = /^(?:(\d),(\d) )?(.*)$/.exec(text) ?? [];
  const atoms = rows.split('/').flatMap((cells, row) =>
    [...cells.trim().matchAll(/([^ =≡|-]+)(\|*)([ =≡-]?)/g)].flatMap(([, symbol, down, right], column) => {
      if (symbol === '.') return [];
      const place = `${Number(left) + column}${Number(top) + row}`;
      return [`${place}${atomicNumber(symbol)}${BONDS.indexOf(right)}${down.length}`];
    }),
  );
  return [name, formula, ...atoms].join(';');
}

function sketchRow(atoms: readonly Atom[], left: number): string {
  let text = '';
  for (let column = left; atoms.some((atom) => atom.column >= column); column++) {
    const atom = atoms.find((candidate) => candidate.column === column);
    text += atom ? elementSymbol(atom.element) + '|'.repeat(atom.down) + BONDS[atom.right] : '. ';
  }
  return text.trimEnd();
}

export function sketch({ atoms }: Molecule): string {
  const left = Math.min(...atoms.map(({ column }) => column));
  const top = Math.min(...atoms.map(({ row }) => row));
  const rows: string[] = [];
  for (let row = top; atoms.some((atom) => atom.row >= row); row++) {
    rows.push(
      sketchRow(
        atoms.filter((atom) => atom.row === row),
        left,
      ),
    );
  }
  return `${left},${top} ${rows.join(' / ')}`;
}
