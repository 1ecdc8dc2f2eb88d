import { expect, test } from 'vitest';
import { describeWithData, officialLevels } from '../../../test/support/shared-data.js';
import { inputSequences, levelFaults, parseLevel, Simulation, writeLevel } from '../src/index.js';
import { factory, input, output, target, unwrap } from './support/build.js';
import { moleculeCode } from './support/sketch.js';

const faultsOf = (json: object) => levelFaults(unwrap(parseLevel(writeLevel({ json }))));
const placed = (...components: object[]) => ({
  type: 'production-community-edition',
  terrain: 5,
  'other-components': components,
});
const recycler = (x: number, y: number) => ({ type: 'drag-recycler', x, y });

test.each([
  [{ type: 'research', 'has-senser': true }, 'key', 'Did you mean "has-sensor"?'],
  [{ type: 'research', terrain: 1 }, 'key', '"terrain" has no effect in a research level'],
  [{ type: 'research', 'disallowed-instructions': ['instr-togle'] }, 'key', 'Did you mean instr-toggle?'],
  [
    { type: 'research', 'output-zones': { 0: target('. C| / C-H-C', 10) } },
    'bond-limit',
    'the H at (1, 1) has 3 bonds, and its limit is 1',
  ],
  [placed(recycler(6, 3)), 'ground', 'the recycler at (6, 3) stands on blocked ground at (10, 7)'],
  [placed(recycler(0, 0), recycler(4, 1)), 'ground', 'overlaps the recycler at (0, 0)'],
  [placed({ type: 'drag-storage-tank', x: 6, y: 7, 'output-pipes': ['R'] }), 'ground', 'runs over blocked ground'],
  [{ type: 'production', 'output-zones': { 0: target('H', 3) } }, 'count', 'Waldo asks for 12 molecules'],
])('%j has one fault', (json, kind, words) => {
  expect(faultsOf(json)).toEqual([{ kind, message: expect.stringContaining(words) }]);
});

test('a sound level has none', () => {
  const inputs = { 'fixed-input-zones': { 0: moleculeCode('O=C=O'), 1: moleculeCode('H-H') } };
  expect(faultsOf({ type: 'production', ...inputs, 'output-zones': { 0: target('H', 10) } })).toEqual([]);
  expect(faultsOf({ type: 'research', 'output-zones': { 0: target('H', 3) } })).toEqual([]);
  expect(faultsOf(placed(recycler(-2, 0)))).toEqual([]);
});

test('the sequence of a random input is what a run draws', () => {
  const design = factory([
    input(0, 0, { H: 2, O: 3 }, { seed: 7, pipe: 'R'.repeat(11) }),
    input(0, 3, 'C'),
    output(28, 0, 'H', 1),
  ]);
  const simulation = new Simulation(design);
  simulation.run({ maxCycles: 20, plain: true });
  const [pipe] = simulation.inspect().buildings[0].pipes;
  expect(inputSequences(design.level, 12)).toEqual([{ input: design.level.presets[0], molecules: pipe.toReversed() }]);
});

describeWithData('the official levels', () => {
  test('have no stray key, and no preset on blocked ground', () => {
    const faults = officialLevels().flatMap(({ level }) =>
      levelFaults(level).map((fault) => ({ ...fault, level: level.name })),
    );
    expect(faults.filter(({ kind }) => kind === 'key' || kind === 'ground')).toEqual([]);
  });
});
