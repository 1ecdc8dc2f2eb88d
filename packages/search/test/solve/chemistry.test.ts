import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fingerprint, withBondChanged } from '../../src/chemistry/graph.js';
import { obtainable, protons, transmutation } from '../../src/chemistry/nuclear.js';
import { WORK } from '../../src/chemistry/work.js';
import { Chemist } from '../../src/reactor/chemist.js';
import { reactorJobOf } from '../../src/reactor/sub-level.js';
import { Task } from '../../src/reactor/task.js';
import { schedulesFor } from '../../src/synthesis/schedules.js';
import { type Puzzle, puzzle } from './support.js';

const taskOf = (plan: Puzzle) => new Task(reactorJobOf(puzzle({ keys: { 'bonder-count': 4 }, ...plan })));
const inputShape = (task: Task, zone: number) => task.sources[zone].kinds[0][0].pose.shape;
const firstRound = (plan: Puzzle) => schedulesFor(taskOf(plan))[0]?.rounds[0];

test('reactions are balanced in whole molecules', () => {
  expect(firstRound({ alpha: 'H-H', beta: 'O=O', psi: 'H-O-H' })).toEqual([2, 1, 2, 0]);
  expect(firstRound({ alpha: 'H-O-H', psi: 'H-H', omega: 'O=O' })).toEqual([2, 0, 2, 1]);
  expect(firstRound({ alpha: 'Li', beta: 'H', psi: 'O', keys: { 'has-fuser': true } })).toEqual([2, 2, 1, 0]);
  expect(firstRound({ alpha: 'H-O-H', psi: 'O' })).toBeUndefined();
});

test('each random molecule gets a round of its own, where that leaves an atom of the other input over', () => {
  const task = taskOf({ alpha: { O: 6, Cl: 6 }, beta: 'H-H', psi: 'H-O-H', omega: 'H-Cl' });
  const [{ rounds, leftovers }] = schedulesFor(task);
  let hydrogens = 0;
  for (const [index, [alpha, beta, water, acid]] of rounds.entries()) {
    hydrogens += 2 * beta - 2 * water - acid;
    expect([alpha, water + acid, leftovers[index].length]).toEqual([1, 1, hydrogens]);
  }
  const cases = rounds.slice(0, 6).map((round, index) => `${leftovers[index - 1]?.length ?? 0} ${round[2]}`);
  expect(new Set(cases).size).toBe(4);
});

test('no atom is left over where a round can use them all', () => {
  const task = taskOf({ alpha: { S: 6, 'C=C': 6 }, beta: 'H-S-H', psi: 'S-H', omega: 'H-C-S-C-H' });
  const [{ rounds, leftovers }] = schedulesFor(task);
  expect([new Set(rounds.map(String)), leftovers.flat()]).toEqual([new Set(['1,1,2,0', '1,1,0,1']), []]);
});

test('a reactor that never sends anything has no schedule', () => {
  const job = reactorJobOf(puzzle({ alpha: 'H', psi: 'H' }));
  expect(schedulesFor(new Task(job, { products: [], reactions: [[1, 0]] }))).toEqual([]);
});

test('a transmutation uses only the tools at hand', () => {
  const [fuser, splitter, both] = [0, 1, 2].map((tools) => ({ fuser: tools !== 1, splitter: tools !== 0 }));
  expect(transmutation([1, 1, 6], [8], fuser)).toEqual({ fusions: 2, splits: 0 });
  expect(transmutation([9], [5, 2, 2], splitter)).toEqual({ fusions: 0, splits: 2 });
  expect(transmutation([8], [6, 2], fuser)).toBeNull();
  expect(transmutation([8], [6, 2], splitter)).toBeNull();
  expect(transmutation([8], [6, 2], both)).toEqual({ fusions: 1, splits: 2 });
});

test('a fuser and a splitter together balance a heavy atom against many light ones', () => {
  const keys = { 'has-fuser': true, 'has-splitter': true };
  expect(firstRound({ alpha: 'Hf', psi: 'C', keys })).toEqual([1, 0, 12, 0]);
  expect(firstRound({ alpha: 'Dy', psi: 'C', keys })).toEqual([1, 0, 11, 0]);
});

test('no transmutation takes hundreds of splits', () => {
  expect(transmutation(Array(54).fill(53), Array(53).fill(54), { fuser: true, splitter: true })).toBeNull();
});

test('a transmutation keeps the count of atoms, and makes only obtainable elements', () => {
  const atoms = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1, maxLength: 5 });
  let found = 0;
  const law = fc.property(atoms, atoms, fc.boolean(), fc.boolean(), (have, some, fuser, splitter) => {
    fc.pre(protons(have) > protons(some));
    const need = [...some, protons(have) - protons(some)];
    const steps = transmutation(have, need, { fuser, splitter });
    if (fuser && splitter) expect(steps).not.toBeNull();
    if (steps === null) return;
    found++;
    expect(have.length + steps.splits - steps.fusions).toBe(need.length);
    expect(need.filter((element) => !obtainable(have, { fuser, splitter }).has(element))).toEqual([]);
  });
  fc.assert(law, { seed: 1, numRuns: 200 });
  expect(found).toBeGreaterThan(20);
});

test('a fingerprint ignores shape and tells isomers apart', () => {
  const task = taskOf({ alpha: 'H-O| / . H', beta: 'H-N=C', psi: 'H-O-H', omega: 'H-C=N' });
  expect(task.productIn(0, inputShape(task, 0))).toBe(0);
  expect(task.productIn(1, inputShape(task, 1))).toBe(-1);
});

test('the distance to a goal counts the bonds to make and to cut', () => {
  const task = taskOf({ alpha: 'H-N=C', psi: 'H-C=N' });
  const goal = new Chemist(task).goal([1, 0]);
  const { graph } = inputShape(task, 0);
  expect(goal.distance(graph)).toBe(WORK.cut + WORK.join);
  const moved = withBondChanged(withBondChanged(graph, 0, 1, -1), 0, 2, 1);
  expect(fingerprint(moved).key).toBe(goal.key);
  expect(goal.distance(moved)).toBe(0);
});

test('cutting a ring where the products need it is progress', () => {
  const task = taskOf({ alpha: 'C|-C|-C| / C-C-C', psi: 'C|-C| / C-C', omega: 'C-C' });
  const goal = new Chemist(task).goal([1, 1]);
  const { graph } = inputShape(task, 0);
  expect(goal.distance(graph)).toBe(2 * WORK.cut);
  const afterCuts = graph.bonds.map(({ a, b }) => goal.distance(withBondChanged(graph, a, b, -1)));
  expect(afterCuts.filter((distance) => distance === WORK.cut).length).toBe(4);
});

test('a straight chain cannot close into a ring, and a bent one can', () => {
  const task = taskOf({ alpha: 'S-S-S', beta: 'S-S| / . S', psi: 'S|-S| / S-S' });
  const chemist = new Chemist(task);
  expect([0, 1].map((zone) => chemist.misplaced(inputShape(task, zone)))).toEqual([1, 0]);
});
