import { arrowWord, CELLS, commandWord, End, Grid, Op, siteOf, stepTo } from '@waldo/sim/engine';
import { expect, test } from 'vitest';
import { research } from '../../../sim/test/support/build.js';
import { example, examplePaths } from '../../../sim/test/support/examples.js';
import { cornerFor } from '../../src/chemistry/shapes.js';
import { NOWHERE } from '../../src/core/grid.js';
import { Rng } from '../../src/core/rng.js';
import { at, hashesOf, machineWith, study } from './support.js';

test.each(examplePaths().filter((path) => !path.includes('-B')))('the beam knows each move of %s', (path) => {
  const moves = study(example(path)).recording.events.filter(({ op }) => op === Op.None);
  expect(moves.length).toBeGreaterThan(0);
  for (const { before, after } of moves) {
    const [from] = before;
    const turns = from.cells.flatMap((cell) => [0, 1].map((way) => from.turn(cell, Op.RotateClockwise + way)));
    const move = [...[0, 1, 2, 3].map((heading) => from.slide(heading)), ...turns].find(
      (each) => each?.to.hash === after[0].hash,
    );
    expect([...from.cells, ...after[0].cells].every((cell) => move.swept.has(cell))).toBe(true);
  }
});

test.each(['H', 'H-Cl', 'H-O| / . H', 'H-C≡C-H', 'N-C|-O / . S| / . H'])(
  'a move of %s crashes just where the beam expects a wall or another atom in its way',
  (alpha) => {
    const design = research({ alpha, beta: 'Xe', red: '0,7→ in-α in-β' });
    const { placements, recording } = study(design, 5);
    const [[molecule], [xenon]] = recording.events.map(({ after }) => after);
    const rng = new Rng(alpha);
    const outcomes = { wall: 0, atom: 0, clear: 0 };
    const place = ({ pose }, cell) => {
      const turned = rng.pick(pose.shape.poses);
      const corner = cornerFor(turned, rng.below(pose.offsets.length), cell);
      return corner === NOWHERE ? null : placements.at(turned, corner);
    };
    for (let trial = 0; trial < 250; trial++) {
      const [cell, heading] = [rng.pick(CELLS), rng.below(4)];
      const held = place(molecule, cell);
      const near = cell + stepTo(rng.below(4)) + rng.below(2) * stepTo(rng.below(4));
      const other = CELLS.includes(near) && place(xenon, near);
      const from = cell - stepTo(heading);
      if (!held || !other || held.area.meets(other.area) || !CELLS.includes(from)) continue;
      const op = rng.pick([Op.None, Op.RotateClockwise, Op.RotateAnticlockwise]);
      const exit = rng.below(4);

      // The waldo steps onto a cell, where it is handed the molecule.
      const program = new Int32Array(2 * Grid.Size);
      program[siteOf(0, from)] = commandWord(Op.Start, heading, 0);
      program[siteOf(0, cell)] = op | arrowWord(exit);
      program[siteOf(1, at(9, 7))] = Op.Start;
      const machine = machineWith(design, program);
      const [reactor] = machine.reactors;
      machine.tick();
      reactor.perform(Op.Grab, [held.atoms, other.atoms]);
      const end = machine.tick();

      const move = op === Op.None ? held.slide(exit) : held.turn(cell, op);
      // A waldo that faces a wall stands still, which the beam never plans.
      if (op === Op.None && !CELLS.includes(cell + stepTo(exit))) {
        expect(move).toBeNull();
        continue;
      }
      const outcome = move === null ? 'wall' : move.swept.meets(other.area) ? 'atom' : 'clear';
      outcomes[outcome]++;
      expect(end, `trial ${trial}: ${outcome}`).toBe(outcome === 'clear' ? End.None : End.Crash);
      if (outcome === 'clear') expect(hashesOf(placements.read(reactor))).toEqual(hashesOf([move.to, other]));
    }
    expect(Math.min(outcomes.atom, outcomes.clear)).toBeGreaterThan(0);
    if (alpha !== 'H') expect(outcomes.wall).toBeGreaterThan(0);
  },
);
