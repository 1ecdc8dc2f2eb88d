import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  type Design,
  exportDesign,
  type Molecule,
  RULES,
  run,
  Simulation,
  type View,
  writeLevel,
  writeSolution,
} from '../../src/index.js';
import { editedExamples, factories, oddReactors, reactors } from '../support/arbitraries.js';

// For a longer soak, set these two in the environment.
const SEED = Number(process.env.WALDO_TEST_SEED ?? 1);
const DESIGNS = Number(process.env.WALDO_TEST_DESIGNS ?? 200);
const maxCycles = 6000;
const { current, legacy } = RULES;
const IN_PIECES = 'a molecule is in pieces';

/** What is wrong with a molecule, if anything: every bond has both ends, and the bonds join every atom. */
function flawIn({ atoms }: Molecule): string | undefined {
  const at = (column: number, row: number) => atoms.find((atom) => atom.column === column && atom.row === row);
  if (atoms.some((atom) => at(atom.column, atom.row) !== atom)) return 'a molecule has two atoms in a cell';
  const bonds = atoms.flatMap((atom) => [
    ...(atom.right > 0 ? [[atom, at(atom.column + 1, atom.row)]] : []),
    ...(atom.down > 0 ? [[atom, at(atom.column, atom.row + 1)]] : []),
  ]);
  if (bonds.some(([, end]) => !end)) return 'a bond has one end';
  const joined = new Set([atoms[0]]);
  for (const atom of joined) for (const end of bonds.filter((bond) => bond.includes(atom)).flat()) joined.add(end);
  return joined.size === atoms.length ? undefined : IN_PIECES;
}

/** What is wrong with a view between ticks. Legacy rules allow overlaps, strays and holding at a distance. */
function flawsIn(view: View, strict: boolean): string[] {
  const flaws: (string | undefined)[] = [];
  const inside = ({ column, row }) => column >= 0 && column < 10 && row >= 0 && row < 8;
  for (const { reactor, pipes, stored } of view.buildings) {
    const { molecules = [], waldos = [] } = reactor ?? {};
    for (const molecule of [...molecules, ...stored, ...pipes.flat()]) if (molecule) flaws.push(flawIn(molecule));
    if (stored.length > 25) flaws.push('a tank is over full');
    if (!waldos.every(inside)) flaws.push('a waldo is outside');
    if (waldos.some(({ holding }) => holding !== null && !molecules[holding])) flaws.push('a waldo holds no molecule');
    if (!strict) continue;
    const atoms = molecules.flatMap((molecule) => molecule.atoms);
    if (!atoms.every(inside)) flaws.push('an atom is outside');
    if (new Set(atoms.map(({ column, row }) => `${column},${row}`)).size < atoms.length) flaws.push('atoms overlap');
    for (const { holding, column, row } of waldos) {
      const under =
        holding === null || molecules[holding].atoms.some((atom) => atom.column === column && atom.row === row);
      if (!under) flaws.push('a waldo holds at a distance');
    }
  }
  return flaws.filter((flaw) => flaw !== undefined);
}

describe.each([
  ['random reactors', reactors, ['complete', 'crash', 'wrong-output', 'unfinished', 'input-smash', 'telekinesis']],
  ['reactors with odd molecules', oddReactors, ['complete', 'crash', 'unfinished']],
  ['random factories', factories, ['complete', 'wrong-output', 'unfinished']],
  [
    'edited examples',
    editedExamples,
    ['complete', 'crash', 'wrong-output', 'unfinished', 'rotation-smash', 'split-smash'],
  ],
])('%s', (_, arbitrary, expectedKinds) => {
  const designs = fc.sample(arbitrary, { seed: SEED, numRuns: DESIGNS, unbiased: true });

  /** A failure shows the level code and the export, ready for `waldo verify`. */
  function forEachDesign(check: (design: Design, index: number) => void) {
    designs.forEach((design, index) => {
      try {
        check(design, index);
      } catch (error) {
        error.message += `\n\n${writeLevel(design.level)}\n\n${writeSolution(exportDesign(design))}`;
        throw error;
      }
    });
  }

  test('really do something', () => {
    const results = designs.map((design) => run(design, { rules: legacy, maxCycles }));
    const long = results.filter((result) => result.outcome === 'complete' && result.score.cycles > 100);
    expect(long.length).toBeGreaterThan(DESIGNS / 25);
    expect(results.flatMap(({ outcome, bugs }) => [outcome, ...Object.keys(bugs)])).toEqual(
      expect.arrayContaining(expectedKinds),
    );
  });

  test('run alike under both sets of rules, unless they crash under current ones', () => {
    forEachDesign((design) => {
      const [now, then] = [current, legacy].map((rules) => run(design, { rules, maxCycles, plain: true }));
      if (now.outcome !== 'crash') expect({ ...then, unconfirmed: now.unconfirmed }).toEqual(now);
      else if (Object.keys(then.bugs).length === 0) expect(then).toMatchObject({ outcome: 'crash', cycle: now.cycle });
      if (now.outcome === 'complete') expect(then.unconfirmed).toEqual(now.unconfirmed);
    });
  });

  describe.each(['current', 'legacy'])('under %s rules', (name) => {
    const rules = RULES[name];

    test('end as they do with plain stepping, in the same state', () => {
      forEachDesign((design, index) => {
        const limit = index % 3 === 0 ? 97 + index : maxCycles;
        const [fast, plain] = [false, true].map((each) => {
          const simulation = new Simulation(design, { rules });
          return { result: simulation.run({ maxCycles: limit, plain: each }), view: simulation.inspect() };
        });
        if (fast.result.endless) expect(plain.result.outcome).toBe('unfinished');
        else expect(fast).toEqual(plain);
      });
    });

    test('replay identically from a snapshot', () => {
      forEachDesign((design, index) => {
        const simulation = new Simulation(design, { rules });
        for (let tick = 0; tick < index % 40; tick++) simulation.step();
        const snapshot = simulation.snapshot();
        function playOn() {
          for (let tick = 0; tick < 25; tick++) simulation.step();
          return [simulation.inspect(), simulation.run({ maxCycles }), simulation.inspect()];
        }
        const first = playOn();
        simulation.restore(snapshot);
        expect(playOn()).toEqual(first);
      });
    });

    test('show a sound picture after every tick', () => {
      forEachDesign((design) => {
        const simulation = new Simulation(design, { rules });
        const flaws = new Set<string>();
        while (simulation.tick < 50 && !simulation.step()) {
          for (const flaw of flawsIn(simulation.inspect(), rules === current)) flaws.add(flaw);
        }
        for (const flaw of flawsIn(simulation.inspect(), false)) flaws.add(flaw);
        if (arbitrary === oddReactors) flaws.delete(IN_PIECES);
        expect([...flaws]).toEqual([]);
      });
    });
  });
});
