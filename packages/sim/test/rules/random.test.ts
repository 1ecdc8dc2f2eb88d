import { describe, expect, test } from 'vitest';
import { type Design, RULES, Simulation } from '../../src/index.js';
import { type Bag, factory, input, output } from '../support/build.js';
import { scene } from '../support/observe.js';

const DRAWS = 14;
const pipe = 'R'.repeat(DRAWS - 1);
const unfed = output(28, 0, 'Xe', 1);
const pairs = { H: 2, C: 2, O: 2 };
const SEED_0 = 'O O C H H C O C O H H C C C';
const SEED_1 = 'H H C O O C C O H C H O H O';
const SEED_19 = 'C H H O O C C O H H C O O H';
const SEED_20 = 'H O C O H C O C H C H O C O';

/** What the input at (0, y) emits first, read off its pipe. */
function emitted(design: Design, options = {}, y = 0): string {
  const simulation = new Simulation(design, options);
  while (simulation.tick < DRAWS) simulation.step();
  return scene(simulation.inspect()).pipe(0, y).split(' ').reverse().join(' ');
}

function draws(bag: Bag, seed: number, options = {}): string {
  return emitted(factory([input(0, 0, bag, { pipe, seed }), unfed]), options);
}

describe('a random input', () => {
  test.each([
    [0, [726, 817, 768, 558, 206, 558, 906, 442]],
    [1, [248, 110, 467, 771, 657, 432, 354, 943]],
    [19, [652, 392, 48, 613, 784, 162, 419, 974]],
  ])("with seed %i, removes the entries that .NET's numbers pick, keeping the rest in order", (seed, thousandths) => {
    const entries = ['H', 'He', 'Li', 'Be', 'B', 'C', 'N', 'O', 'F', 'Ne'];
    const bag = Object.fromEntries(entries.map((symbol) => [symbol, 1]));
    const expected = thousandths.flatMap((u) => entries.splice(Math.floor((u * entries.length) / 1000), 1));
    expect(draws(bag, seed).split(' ').slice(0, 8)).toEqual(expected);
  });

  test.each([
    [0, SEED_0],
    [1, SEED_1],
    [19, SEED_19],
    [161_803_398, 'O H O H C C H C C O H O O O'],
  ])('with seed %i, refills its bag only when it is empty', (seed, expected) => {
    expect(draws(pairs, seed)).toBe(expected);
  });

  test('never draws a molecule whose count is 0', () => {
    expect(draws({ H: 2, N: 0, C: 2, O: 2 }, 0)).toBe(SEED_0);
  });

  const twoInputs = () => factory([input(0, 0, pairs, { pipe }), input(0, 3, pairs, { pipe, seed: 19 }), unfed]);

  test('has a generator of its own', () => {
    expect([emitted(twoInputs()), emitted(twoInputs(), {}, 3)]).toEqual([SEED_0, SEED_19]);
  });

  test('`seed` sets the first seed and shifts the others alike', () => {
    expect([emitted(twoInputs(), { seed: 1 }), emitted(twoInputs(), { seed: 1 }, 3)]).toEqual([SEED_1, SEED_20]);
  });

  test('`inputs` names the molecules to draw first', () => {
    expect(draws(pairs, 0, { inputs: new Map([[0, [0, 1, 0, 1]]]) })).toMatch(/^H C H C O O /);
  });
});

describe("Mono's sequence", () => {
  const rules = { ...RULES.current, 'mono-random': true };

  test.each([
    [0, 'O H O H C C C O C O H H O C'],
    [19, 'C H H C O O O H H C C O C O'],
  ])('with seed %i, starts its second index at 31 and spends no number on a bag of one', (seed, expected) => {
    expect(draws(pairs, seed, { rules })).toBe(expected);
  });

  test('is not part of legacy rules (6.2)', () => {
    expect(draws(pairs, 0, { rules: RULES.legacy })).toBe(SEED_0);
  });
});
