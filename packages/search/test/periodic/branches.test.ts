import { End, Grid, isInside, Op, opIn, stepTo } from '@waldo/sim/engine';
import { expect, test } from 'vitest';
import { research } from '../../../sim/test/support/build.js';
import { example } from '../../../sim/test/support/examples.js';
import { Rng } from '../../src/core/rng.js';
import { attemptBranches } from '../../src/periodic/branches.js';
import { SplitStems } from '../../src/periodic/split-stems.js';
import { historyOf } from '../../src/periodic/state.js';
import { startBefore, stemThrough, withSensor } from '../../src/periodic/stem.js';
import { TwinStems } from '../../src/periodic/twin-stems.js';
import { at, hashesOf, machineOf, machineWith, meansFor, settingFor, study, taskOf } from './support.js';

const SORTING = 'sorting-office/307-1-15.txt';

/** A level whose slow solution sends what has a C at (1, 1) to ω, and the other kinds to ψ. */
function sorting(toOmega: string, ...toPsi: string[]) {
  return research({
    alpha: Object.fromEntries([toOmega, ...toPsi].map((kind) => [`1,1 ${kind}`, 4])),
    psi: toPsi[0],
    omega: toOmega,
    sensors: '2,1',
    red: '1,3↑ in-α↑ grab→ sense(C↓) ... drop↑ out-ψ← ..... ↓ . →; 2,1↓ ... → ... drop↓ out-ω← ..... ↑',
  });
}

const LEVELS = {
  'Sorting Office': () => example(SORTING),
  'two shapes': () => sorting('C| / S', 'N=O'),
  'three kinds': () => sorting('C-S', 'N=O', 'O=N'),
};

/** One attempt's branches and their drawing, or null if it got to none. */
function drawBranches(task, mode, seed) {
  let [branches, drawn] = [null, null];
  const means = meansFor(task, `${mode} ${seed}`, (program, features) => {
    drawn = { program, features, branches };
    return null;
  });
  const { rng } = means;
  const period = mode === 'twin' ? rng.between(10, 16) : rng.between(18, 28);
  const kinds = task.kinds.map(({ molecules }, kind) => ({
    molecule: molecules[task.varying][0],
    setting: () => settingFor(task, { mode, period, kind, isBranch: true }, rng),
  }));
  const drawStems = (layout) => {
    const stems =
      mode === 'twin'
        ? TwinStems.random(kinds, task.varying, period, layout, rng)
        : SplitStems.random(kinds, task.varying, layout, rng);
    if (stems === null) return null;
    const draw = stems.draw.bind(stems);
    stems.draw = (planned) => {
      branches = planned;
      return draw(planned);
    };
    return stems;
  };
  const result = attemptBranches({ layouts: [task.layout], width: 12 }, kinds, drawStems, means);
  return drawn && { ...drawn, period: result.period };
}

test.each([
  ['twin', 'Sorting Office', 8],
  ['twin', 'two shapes', 8],
  ['split', 'Sorting Office', 8],
  ['split', 'two shapes', 40],
  ['split', 'three kinds', 24],
])('a %s branching loop that is drawn for %s runs as planned, in any order of inputs', (mode, level, attempts) => {
  const task = taskOf(LEVELS[level]());
  const drawn = Array.from({ length: attempts }, (_, seed) => drawBranches(task, mode, seed)).filter(Boolean);
  expect(drawn.length).toBeGreaterThanOrEqual(3);
  for (const [index, { program, features, branches, period }] of drawn.entries()) {
    const states = branches.flatMap(({ plan }) => historyOf(plan));
    const planned = new Set(
      states.flatMap(({ scene, commands }) => hashesOf([...scene.molecules, ...commands.scene.molecules])),
    );
    const slowest = mode === 'twin' ? period : Math.max(...branches.map(({ lap }) => lap));
    for (const seed of [1, 2, 3]) {
      const machine = machineWith(task.design, program, features);
      machine.reseed(seed);
      const [reactor] = machine.reactors;
      const seen = new Set();
      let [end, rounds] = [End.None, 0];
      while (end === End.None && machine.elapsed < 2000) {
        rounds += [0, 1].filter((colour) => opIn(reactor.wordUnder(colour)) === Op.InputAlpha + task.varying).length;
        end = machine.tick();
        for (const hash of hashesOf(task.placements.read(reactor))) seen.add(hash);
      }
      expect(end, `drawing ${index}`).toBe(End.Complete);
      expect(seen, `drawing ${index}`).toEqual(planned);
      expect(machine.elapsed, `drawing ${index}`).toBeLessThanOrEqual((rounds + 1) * slowest);
    }
  }
});

test('a stem runs through its cell, and neither leaves the grid nor meets itself', () => {
  const rng = new Rng('stems');
  const stems = Array.from({ length: 200 }, () => stemThrough(at(1, 0), 2, 5, rng)).filter(Boolean);
  expect(stems.length).toBeGreaterThan(10);
  for (const { cells, headings } of stems) {
    expect(cells[2]).toBe(at(1, 0));
    expect(new Set(cells.filter(isInside)).size).toBe(5);
    expect(headings.map((heading, index) => cells[index] + stepTo(heading))).toEqual(cells.slice(1));
  }
});

test('the sensor moves to where a stem needs it', () => {
  expect(withSensor(study(example(SORTING)).layout, at(3, 3)).sensors).toEqual([at(3, 3)]);
});

test('a Start takes an empty cell from which the waldo steps onto the stem', () => {
  const grid = new Int32Array(Grid.Size);
  grid[at(1, 0)] = Op.Grab;
  expect(startBefore(grid, at(0, 0), new Rng('start'))).toBe(true);
  const machine = machineOf(grid);
  machine.tick();
  expect([opIn(grid[at(0, 1)]), machine.reactors[0].cellOf(0)]).toEqual([Op.Start, at(0, 0)]);
  expect(startBefore(grid, at(0, 0), new Rng('start'))).toBe(false);
});
