import { End, Grid, Op, opIn } from '@waldo/sim/engine';
import { expect, test } from 'vitest';
import { research } from '../../../sim/test/support/build.js';
import { example } from '../../../sim/test/support/examples.js';
import { Rng } from '../../src/core/rng.js';
import { attemptBranches } from '../../src/periodic/branches.js';
import { SplitBranches } from '../../src/periodic/split-branches.js';
import { historyOf } from '../../src/periodic/state.js';
import { drawWeights } from '../../src/periodic/tuning.js';
import { TwinBranches } from '../../src/periodic/twin-branches.js';
import { withStarts } from '../../src/periodic/ways.js';
import { at, hashesOf, machineOf, machineWith, meansFor, settingFor, taskOf } from './support.js';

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

/** Both kinds get a second bond. The slow solution then sends C=S to ω, and N=O to ψ. */
function bonding() {
  return research({
    alpha: { '1,1 C-S': 4, '1,1 N-O': 4 },
    psi: 'N=O',
    omega: 'C=S',
    sensors: '2,1',
    bonders: '3,1 4,1 3,5 4,5',
    red: '1,3↑ in-α↑ grab→ sense(C↓) bond+ .. drop↑ out-ψ← ..... ↓ . →; 2,1↓ ... → bond+ .. drop↓ out-ω← ..... ↑',
  });
}

const LEVELS = {
  'Sorting Office': () => example(SORTING),
  'two shapes': () => sorting('C| / S', 'N=O'),
  'three kinds': () => sorting('C-S', 'N=O', 'O=N'),
  'a shared reaction': bonding,
};

/** One attempt's branches and their drawing, or null if it got to none. */
function drawBranches(task, mode, seed) {
  let [branches, drawn] = [null, null];
  const means = meansFor(task, `${mode} ${seed}`, (program, features) => {
    drawn = { program, features, branches };
    return null;
  });
  const { rng } = means;
  const weights = drawWeights(rng);
  const period = mode === 'twin' ? rng.between(10, 16) : rng.between(18, 28);
  const teamwork = mode === 'twin' ? new TwinBranches(period, rng) : new SplitBranches(period, weights.syncTick, rng);
  const periodOf = teamwork.period.bind(teamwork);
  teamwork.period = (planned) => {
    branches = planned;
    return periodOf(planned);
  };
  const setting = (scenes) =>
    settingFor(task, { mode, period, kind: task.scenes.indexOf(scenes), isBranch: true }, rng);
  const result = attemptBranches({ layouts: [task.layout], width: 24, weights }, task.scenes, setting, teamwork, means);
  return drawn && { ...drawn, period: result.period };
}

function drawSome(task, mode, attempts) {
  return Array.from({ length: attempts }, (_, seed) => drawBranches(task, mode, seed)).filter(Boolean);
}

test.each([
  ['twin', 'Sorting Office', 20],
  ['twin', 'two shapes', 30],
  ['split', 'Sorting Office', 12],
  ['split', 'two shapes', 20],
  ['split', 'three kinds', 40],
  ['split', 'a shared reaction', 20],
])('a %s loop with branches that is drawn for %s runs as planned, in any order of inputs', (mode, level, attempts) => {
  const task = taskOf(LEVELS[level]());
  const drawn = drawSome(task, mode, attempts);
  expect(drawn.length).toBeGreaterThanOrEqual(3);
  for (const [index, { program, features, branches, period }] of drawn.entries()) {
    const led = branches.flatMap(({ plan }) => historyOf(plan));
    const states = [...led, ...led.flatMap(({ convoy }) => convoy?.followers.map(({ state }) => state) ?? [])];
    const planned = new Set(states.flatMap(({ scene }) => hashesOf(scene.molecules)));
    const slowest = mode === 'twin' ? period : Math.max(...branches.map(({ lap }) => lap));
    for (const seed of [1, 2, 3]) {
      const machine = machineWith(task.design, program, features);
      machine.reseed(seed);
      const [reactor] = machine.reactors;
      const seen = new Set();
      let [end, rounds] = [End.None, 0];
      while (end === End.None && machine.elapsed < 2000) {
        rounds += [0, 1].filter((colour) => opIn(reactor.wordUnder(colour)) === Op.InputAlpha).length;
        end = machine.tick();
        for (const hash of hashesOf(task.placements.read(reactor))) seen.add(hash);
      }
      expect(end, `drawing ${index}`).toBe(End.Complete);
      expect(seen, `drawing ${index}`).toEqual(planned);
      expect(machine.elapsed, `drawing ${index}`).toBeLessThanOrEqual((rounds + 1) * slowest);
    }
  }
});

test('kinds that are alike share a reaction, and are sensed after it', () => {
  const count = ({ program }, op) => program.filter((word) => opIn(word) === op).length;
  const shared = drawSome(taskOf(bonding()), 'split', 20).filter((drawing) => count(drawing, Op.BondPlus) === 1);
  expect(shared.length).toBeGreaterThan(0);
  for (const drawing of shared) expect(count(drawing, Op.Sense)).toBe(2);
});

test('a Start takes an empty cell from which the waldo steps onto the stem', () => {
  const grid = new Int32Array(Grid.Size);
  grid[at(1, 0)] = Op.Grab;
  const program = withStarts([grid], [at(0, 0)], new Rng('start')) as Int32Array;
  const started = program.slice(0, Grid.Size);
  const machine = machineOf(started);
  machine.tick();
  expect([opIn(started[at(0, 1)]), machine.reactors[0].cellOf(0)]).toEqual([Op.Start, at(0, 0)]);
  expect(withStarts([started], [at(0, 0)], new Rng('start'))).toBeNull();
});
