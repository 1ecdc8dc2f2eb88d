import { describe, expect, test } from 'vitest';
import { BUGS, RULES, run, Simulation } from '../../src/index.js';
import { example } from '../support/examples.js';
import { ending } from '../support/observe.js';

const only = (bugs: readonly string[]) => ({ ...RULES.current, ...Object.fromEntries(bugs.map((bug) => [bug, true])) });

test('the presets have no bug and every bug, and neither has the Mono sequence', () => {
  expect([RULES.current, RULES.legacy]).toEqual([only([]), only(BUGS)]);
  expect(Object.values(RULES.current)).not.toContain(true);
});

// A rotation that lands on an atom is already too close at nine tenths of the way, so it needs two bugs.
describe.each([
  ['three-from-four/136-1-16-B.txt', { 'input-smash': 10 }, [], 'input-overlap at 5'],
  ['small-change/137-1-16-B.txt', { 'split-smash': 10 }, ['output-order-under-overlap'], 'split-overlap at 10'],
  ['hammer-throw/129-1-11-B.txt', { 'rotation-smash': 10, 'sparse-collision-checks': 10 }, [], 'collision at 5'],
  ['close-shave/183-1-13-B.txt', { 'sparse-collision-checks': 10 }, ['skip-over-atom'], 'collision at 6'],
  ['ghost-walk/229-1-30-B.txt', { telekinesis: 20 }, ['hold-at-a-distance'], 'pulled-apart at 6'],
])('%s', (path, bugs, unconfirmed, crash) => {
  const design = example(path);
  const needed = Object.keys(bugs);
  const complete = { outcome: 'complete', score: design.solution.claimed, bugs, unconfirmed };

  test('completes with its own bugs alone', () => {
    expect(run(design, { rules: only(needed) })).toEqual(complete);
  });

  test.each(needed)('crashes as under current rules with every bug but %s', (bug) => {
    expect([ending(design), ending(design, { ...RULES.legacy, [bug]: false })]).toEqual([crash, crash]);
  });

  test.each([false, true])('counts each use of a bug, and no other bug (plain: %s)', (plain) => {
    expect(run(design, { rules: RULES.legacy, plain })).toEqual(complete);
  });

  test('has its evidence wound back by a snapshot', () => {
    const simulation = new Simulation(design, { rules: RULES.legacy });
    const start = simulation.snapshot();
    simulation.run();
    simulation.restore(start);
    expect(simulation.evidence()).toEqual({ bugs: {}, unconfirmed: [] });
  });
});

test('a solution that needs no bug leaves no evidence', () => {
  const result = run(example('changing-partners/222-1-33.txt'), { rules: RULES.legacy });
  expect([result.outcome, result.bugs, result.unconfirmed]).toEqual(['complete', {}, []]);
});
