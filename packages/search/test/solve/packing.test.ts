import { CELLS, cellAt, Op, opposite, stepTo } from '@waldo/sim/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Packer } from '../../src/chemistry/packing.js';
import { changeBond, cornerFor, loneAtom } from '../../src/chemistry/shapes.js';
import { WORK } from '../../src/chemistry/work.js';
import { emptyGrid } from '../../src/core/grid.js';
import { Chemist } from '../../src/reactor/chemist.js';
import { reactorJobOf } from '../../src/reactor/sub-level.js';
import { Task } from '../../src/reactor/task.js';
import { Blueprint } from '../../src/synthesis/blueprint.js';
import { type Puzzle, puzzle } from './support.js';

const taskOf = (plan: Puzzle) => new Task(reactorJobOf(puzzle({ keys: { 'bonder-count': 4 }, ...plan })));
const blueprintOf = (task, drawing) =>
  new Blueprint([[drawing]], new Chemist(task), ({ canBecome }) => new Packer(canBecome, { evaluations: 0 }));

function outlookOf(plan: Puzzle) {
  const task = taskOf(plan);
  const pieces = task.sources.flatMap((source) => source?.kinds[0] ?? []);
  return { outlook: blueprintOf(task, task.givenShapes[0]).outlook(pieces), shape: pieces[0].pose.shape };
}

test('a bond that points the wrong way has to be cut and made again', () => {
  const distanceFrom = (alpha) => outlookOf({ alpha, beta: 'S', psi: 'S|-S| / S-S' }).outlook.distance;
  expect(distanceFrom('S-S| / . S')).toBe(2 * WORK.join);
  expect(distanceFrom('S-S-S')).toBe(WORK.cut + 3 * WORK.join);
});

test('an atom is joined only on the side where the drawing has room for it', () => {
  const { outlook, shape } = outlookOf({ alpha: 'C-N', beta: 'O', psi: 'C-N| / . O' });
  const wanted = [...shape.ports.keys()].filter((port) => outlook.partnersOf(shape, port).length > 0);
  expect(wanted.map((port) => [shape.graph.elements[port >> 2], stepTo(port & 3)])).toEqual([
    [7, cellAt(0, 1) - cellAt(0, 0)],
  ]);
});

test('a product counts as made in a drawing that was not foreseen', () => {
  expect(outlookOf({ alpha: 'H-O| / . H', psi: 'H-O-H' }).outlook.distance).toBe(0);
});

/** Every molecule list that one of the outlook's own suggestions leads to. */
function* suggestions(task, outlook, pieces) {
  const middle = cellAt(4, 3);
  const lay = (board, { shape, port }, cell, side) => {
    const pose = shape.poses[(side - port) & 3];
    const corner = cornerFor(pose, port >> 2, cell);
    for (const [atom, offset] of pose.offsets.entries()) board[corner + offset] = pose.atoms[atom];
  };
  for (const [index, { pose }] of pieces.entries()) {
    const others = pieces.toSpliced(index, 1);
    for (const { kind, end } of outlook.changesWithin(pose.shape)) {
      const board = emptyGrid();
      lay(board, end, middle, 0);
      changeBond(board, middle, 0, kind === Op.BondPlus ? 1 : -1);
      yield [...others, ...task.shapes.piecesOn(board)];
    }
    for (const port of pose.shape.ports.keys()) {
      for (const partner of pose.shape.partners[port] < 0 ? outlook.partnersOf(pose.shape, port) : []) {
        const board = emptyGrid();
        const atoms = pose.atoms.length + partner.shape.colours.length;
        lay(board, { shape: pose.shape, port }, middle, 0);
        lay(board, partner, middle + 1, opposite(0));
        if (CELLS.filter((cell) => board[cell]).length < atoms) continue;
        changeBond(board, middle, 0, 1);
        const used = others.findIndex((other) => other.pose.shape === partner.shape);
        yield [...others.toSpliced(used, 1), ...task.shapes.piecesOn(board)];
      }
    }
  }
}

test('following its suggestions takes any molecules of the right atoms to the product', () => {
  const task = taskOf({ alpha: 'C', psi: 'C' });
  const cells = [0, 1, 2].flatMap((column) => [0, 1].map((row) => cellAt(column, row)));
  const sides = cells.flatMap((cell) =>
    [0, 1].filter((side) => cells.includes(cell + stepTo(side))).map((side) => [cell, side]),
  );
  const drawn = (elements, bonds) => {
    const board = emptyGrid();
    for (const [atom, cell] of cells.entries()) board[cell] = loneAtom(elements[atom]);
    for (const [cell, side] of bonds) changeBond(board, cell, side, 1);
    return task.shapes.piecesOn(board);
  };
  const elements = fc.shuffledSubarray([6, 6, 6, 7, 7, 14], { minLength: 6 });
  const property = fc.property(
    elements,
    fc.subarray(sides),
    elements,
    fc.subarray(sides, { minLength: 5 }),
    (from, bonds, to, wanted) => {
      const [product, ...rest] = drawn(to, wanted);
      fc.pre(rest.length === 0);
      const blueprint = blueprintOf(task, product.pose.shape);
      let pieces = drawn(from, bonds);
      for (let outlook = blueprint.outlook(pieces); outlook.distance > 0; outlook = blueprint.outlook(pieces)) {
        pieces = [...suggestions(task, outlook, pieces)].find(
          (next) => blueprint.outlook(next).distance < outlook.distance,
        );
        expect(pieces).toBeDefined();
      }
      expect(pieces.map(({ pose }) => pose.shape.key)).toEqual([product.pose.shape.key]);
    },
  );
  fc.assert(property, { seed: 13, numRuns: 150 });
});
