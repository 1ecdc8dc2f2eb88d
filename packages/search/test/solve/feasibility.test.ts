import { RULES, run } from '@waldo/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { research } from '../../../sim/test/support/build.js';
import { example } from '../../../sim/test/support/examples.js';
import { sketch } from '../../../sim/test/support/sketch.js';
import { solve } from '../../src/campaign/solve.js';
import { obstacleIn } from '../../src/chemistry/feasibility.js';
import { componentsOf, graphOf } from '../../src/chemistry/graph.js';
import { puzzle } from './support.js';

/** A loop that carries α across the reactor to ψ, with five commands on the way. */
const conveyor = (commands: string[]) => `0,1→ in-α→ grab ${commands.join(' ')} drop out-ψ↓ ← ....... ↑`;

test('a product in unbonded parts can be an input that is carried over whole', () => {
  const parts = '1,1 Ar Kr';
  const design = research({ alpha: parts, psi: parts, red: conveyor(['.....']) });
  expect(run(design).outcome).toBe('complete');
  expect(obstacleIn(design.level)).toBeNull();
  expect(obstacleIn(research({ alpha: parts, psi: 'Ar Kr Ar' }).level)).toMatch(/nothing can make a bond/);
});

test('a level is impossible with one bonder, or with no Output', () => {
  const obstacle = (keys) => obstacleIn(puzzle({ alpha: '1,1 H', psi: 'H-H', keys }));
  expect(obstacle({ 'bonder-count': 2 })).toBeNull();
  expect(obstacle({ 'bonder-count': 1 })).toMatch(/nothing can make a bond/);
  expect(obstacle({ 'bonder-count': 2, 'disallowed-instructions': ['instr-output'] })).toMatch(/no Output/);
});

test('an atom with too many bonds has to come from an input', () => {
  const obstacle = (alpha) => obstacleIn(puzzle({ alpha, psi: 'H-H-H', keys: { 'bonder-count': 4 } }));
  expect(obstacle('1,1 H')).toMatch(/gives H more bonds than it can form/);
  expect(obstacle('H-H-H-H')).toBeNull();
});

test('a product with no atoms cannot be made of atoms', () => {
  const keys = { 'output-zones': { 0: { molecule: 'Nothing;', count: 3 } } };
  expect(obstacleIn(puzzle({ alpha: '1,1 H', keys }))).toMatch(/no atoms/);
});

test('under legacy rules an obstacle proves nothing, since a bug may get round it', async () => {
  const { level } = example('ghost-walk/229-1-30-B.txt');
  const [current, ...legacy] = await Promise.all(
    ['current', 'legacy', RULES.legacy].map((rules) => solve(level, { evals: 1000, rules })),
  );
  expect(current.impossible).toMatch(/quantum wall/);
  for (const { impossible, declined } of legacy)
    expect([impossible, declined]).toEqual([null, expect.stringMatching(/^only a legacy bug/)]);
});

test('a wall is impossible only if it is whole and nothing gets past it', async () => {
  const rows = [0, 1, 2, 3, 4, 5, 6, 7];
  const walled = (walls, more = {}) =>
    puzzle({ alpha: '1,1 He', psi: 'He', keys: { 'bonder-count': 2, 'quantum-walls-y': walls, ...more } });
  expect(obstacleIn(walled({ 5: rows }))).toMatch(/quantum wall/);
  expect(obstacleIn(walled({ 5: rows.slice(1) }))).toBeNull();
  expect(obstacleIn(walled({ 1: rows }))).toBeNull();
  for (const key of ['has-teleporter', 'has-fuser', 'has-splitter'])
    expect(obstacleIn(walled({ 5: rows }, { [key]: true }))).toBeNull();
  const { impossible, declined } = await solve(walled({ 6: rows }), { evals: 1000 });
  expect([impossible, declined]).toEqual([null, expect.stringMatching(/walls shut the inputs in/)]);
});

/** What two cells side by side can hold, and the commands that this allows. */
const FITTINGS = [
  { key: 'bonders', marks: ['', ''], commands: ['bond+', 'bond-'] },
  { key: 'bonders', marks: ['+', '+'], commands: ['bond+'] },
  { key: 'bonders', marks: ['-', '-'], commands: ['bond-'] },
  { key: 'fusers', marks: [''], commands: ['fuse'] },
  { key: 'splitters', marks: [''], commands: ['split'] },
  { key: 'tunnels', marks: ['', ''], commands: ['swap'] },
];

const element = fc.constantFrom('C', 'N', 'Si', 'B');
const bond = fc.constantFrom(' ', '-', '=');
/** Two or four atoms, not all of which need be bonded. */
const molecule = fc
  .tuple(element, bond, element, fc.constantFrom('', '|'), fc.option(fc.tuple(element, bond, element), { freq: 2 }))
  .map(([left, joint, right, down, below]) =>
    below ? `1,1 ${left}${joint}${right}${down} / ${below.join('')}` : `1,1 ${left}${joint}${right}`,
  );
const fittings = fc.uniqueArray(
  fc.tuple(fc.constantFrom(3, 5, 7), fc.constantFrom(1, 2), fc.constantFrom(...FITTINGS)),
  { selector: ([column, row]) => `${column},${row}`, maxLength: 3 },
);

test('no level is called impossible whose product is what some working program sends', () => {
  const seen = { changed: 0, inParts: 0, manyRounds: 0 };
  const choices = fc.array(fc.nat(), { minLength: 5, maxLength: 5 });
  const law = fc.property(molecule, fittings, choices, (alpha, fitted, chosen) => {
    const commands = ['.', ...fitted.flatMap(([, , fitting]) => fitting.commands)];
    const plan = { alpha, red: conveyor(chosen.map((choice) => commands[choice % commands.length])) };
    for (const [column, row, { key, marks }] of fitted)
      plan[key] = [plan[key] ?? '', ...marks.map((mark, step) => `${column + step},${row}${mark}`)].join(' ');
    const sent = run(research(plan), { maxCycles: 100 });
    if (sent.outcome !== 'wrong-output') return;
    const psi = sketch(sent.received);
    for (const quota of [1, 300]) {
      const design = research({ ...plan, psi, quota });
      if (run(design, { maxCycles: 10_000 }).outcome !== 'complete') continue;
      expect(obstacleIn(design.level)).toBeNull();
      seen.changed += Number(psi.slice(4) !== alpha.slice(4));
      seen.inParts += Number(componentsOf(graphOf(sent.received)).length > 1);
      seen.manyRounds += Number(quota > 1);
    }
  });
  fc.assert(law, { seed: 24, numRuns: 200 });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(15);
}, 60_000);
