import { parseDesign } from '@waldo/sim/model';
import { expect, test } from 'vitest';
import { warmPool } from '../../../test/support/threads.js';
import { parseMetric, scoreMetric } from '../../sim/src/index.js';
import { unwrap } from '../../sim/test/support/build.js';
import { example } from '../../sim/test/support/examples.js';
import { interestsOf, metricOf } from '../src/core/metric.js';
import { optimize, solve } from '../src/index.js';

const SALT = example('pinch-of-salt/155-1-10.txt');

function improve(design, options) {
  return optimize([{ level: design.level, sources: [{ design, path: 'given' }] }], {
    evals: 6000,
    pool: warmPool('campaign'),
    ...options,
  });
}

function replayed({ text }, level, formula) {
  return unwrap(scoreMetric(unwrap(parseDesign(text, level)), formula));
}

test('the best by a formula is kept though it is no frontier point, and within the limit on symbols', async () => {
  const formula = '-symbols';
  const { levels } = await improve(SALT, { metric: formula, maxSymbols: 11, evals: 3000 });
  const { metric, finds } = levels[0];
  expect([metric.before, metric.best.metric, replayed(metric.best, SALT.level, formula)]).toEqual([-10, -11, -11]);
  expect(finds.map(({ text }) => text)).toContain(metric.best.text);
});

test.each([
  ['pinch-of-salt/266-1-23.txt', 'arrow_hits + 10 * waldopath'],
  ['brine-works/913-2-33.txt', 'pipe_segments + piped_molecules'],
])('on %s, %s falls, and each find has its true value', async (path, formula) => {
  const design = example(path);
  const found = [];
  const { levels } = await improve(design, {
    metric: unwrap(parseMetric(formula)),
    evals: 20_000,
    onFind: (find) => found.push(find),
  });
  const values = found.map((find) => replayed(find, design.level, formula));
  expect(found.map(({ metric }) => metric)).toEqual(values);
  expect(levels[0].metric.best.metric).toBe(Math.min(...values));
  expect(levels[0].metric.best.metric).toBeLessThan(levels[0].metric.before);
});

test('solve gives the best by a formula beside its frontier', async () => {
  const { level } = example('iodine-pairs/134-1-10.txt');
  const formula = 'cycles * waldopath';
  const { best, frontier } = await solve(level, { metric: formula, evals: 20_000, pool: warmPool('campaign') });
  expect(best.metric).toBe(replayed(best, level, formula));
  expect(best.metric).toBeLessThanOrEqual(Math.min(...frontier.map((find) => replayed(find, level, formula))));
});

test('a bad formula is an error, and one without a value is reported', async () => {
  await expect(improve(SALT, { metric: 'cycle' })).rejects.toThrow(/character 1.*Did you mean cycles/);
  await expect(solve(SALT.level, { metric: 5 })).rejects.toThrow('metric must be a formula');
  const problems = [];
  await improve(SALT, { metric: 'piped_molecules', evals: 50, onProblem: (message) => problems.push(message) });
  expect(problems).toEqual([expect.stringContaining('no value')]);
});

test.each([
  ['isolate', '-symbols'],
  ['layout', '-pipe_segments'],
])('%s alone follows %s, which no goal would', async (strategy, metric) => {
  const { levels } = await improve(example('brine-works/913-2-33.txt'), { metric, strategies: [strategy] });
  expect(levels[0].metric.best.metric).toBeLessThan(levels[0].metric.before);
});

test('the interests of a formula are the shares of its terms', () => {
  const standing = { score: SALT.solution.claimed, flags: { bugged: false, precognitive: false } };
  const of = (formula) => Object.fromEntries(interestsOf(metricOf(formula), SALT, standing));
  expect(of('cycles + 46.5 * symbols')).toEqual({ cycles: expect.closeTo(0.25), symbols: expect.closeTo(0.75) });
  expect([of('waldopath - cycles'), of('-symbols')]).toEqual([{ pareto: 1 }, { pareto: 1 }]);
});

test.each([
  ['cycles', [0, 1], true],
  ['reactors', [1, 0], false],
])('by the formula %s, flowsheets are sought for ease and for speed so: %j', async (metric, searched, isRedesigned) => {
  const design = example('brine-works/913-2-33.txt');
  const report = await improve(design, { metric, evals: 150_000, strategies: ['replan', 'redesign'] });
  const { searches } = report.checkpoint().levels[0].memories.replan;
  expect(searches.map(({ count }) => Math.sign(count))).toEqual(searched);
  expect(report.strategies.some(({ name }) => name === 'redesign')).toBe(isRedesigned);
});
