import { expect, test } from 'vitest';
import { describeWithData, recordDesign, records } from '../../../test/support/shared-data.js';
import { checkPrecognition, isRandomLevel, parseLevel, run, validate } from '../src/index.js';
import { Dealer, Sample } from '../src/precognition/chance.js';
import { Coverage } from '../src/precognition/coverage.js';
import { example, examplePaths } from './support/examples.js';

const PRECOGNITIVE = 'nearly-gold/115-1-8-P.txt';
const SOUND = examplePaths().find((path) => path.startsWith('sorting-office/')) as string;

test('a level without a random input needs no run', () => {
  expect(checkPrecognition(example('pinch-of-salt/155-1-10.txt'))).toMatchObject({
    precognitive: false,
    successRate: null,
  });
});

test('a solution that branches on a sensor is sound', () => {
  expect(checkPrecognition(example(SOUND))).toMatchObject({ precognitive: false, successRate: 1, failingSeed: null });
});

test('a solution that leans on the sequence is flagged, with a seed on which it fails', () => {
  const design = example(PRECOGNITIVE);
  const verdict = checkPrecognition(design);
  expect(verdict.precognitive).toBe(true);
  expect(run(design, { seed: verdict.failingSeed, maxCycles: 2 * 115 }).outcome).not.toBe('complete');
  expect(checkPrecognition(design)).toEqual(verdict);
});

test.each([50, 600])('it is undecided when %i cycles are too few to tell', (maxCycles) => {
  expect(checkPrecognition(example(SOUND), { maxCycles })).toMatchObject({
    precognitive: null,
    explanation: expect.stringContaining('undecided'),
  });
});

test('dealing from a huge bag counts against the budget', () => {
  const { level, solution } = example('pinch-of-salt/79-1-20.txt');
  const json = structuredClone(level.json);
  const [sodium] = json['input-zones'][0].inputs;
  json['input-zones'][0].inputs = Array(1000).fill({ ...sodium, count: 100 });
  const design = validate(solution, parseLevel(JSON.stringify(json)).value).value;
  expect(checkPrecognition(design, { maxCycles: 200_000 }).precognitive).toBeNull();
});

test.each([
  [4, 0, null],
  [5, 0, 'above'],
  [0, 30, null],
  [0, 31, 'below'],
])('%i successes and %i failures put the rate %s one in five', (successes, failures, side) => {
  const sample = new Sample();
  for (let count = 0; count < successes + failures; count++) sample.add(count < successes);
  expect(sample.side).toBe(side);
});

test('the first molecule may be assumed, and so may what follows from it', () => {
  // One of each kind in a bag: after kind 0, only kind 1 can come second.
  const coverage = new Coverage([1, 1], [0, 1, 0, 1], 0);
  expect(coverage.firstOpen()).toEqual({ place: 2, kind: 1 });
  coverage.add([0, 1, 1, 0]);
  expect(coverage.firstOpen()).toBeNull();
});

test('only places that every completed run consumes count', () => {
  const coverage = new Coverage([2, 2], [0, 1, 1, 0], 0);
  coverage.add([0, 0]);
  expect(coverage.firstOpen()).toBeNull();
});

test('dealt sequences are whole bags, and hold the wanted case', () => {
  const coverage = new Coverage([3, 1], [0, 0, 0, 1, 0, 0, 1], 0);
  const dealer = new Dealer();
  for (let deal = 0; deal < 40; deal++) {
    const sequence = coverage.deal(dealer, { place: 5, kind: 1 }, { greedy: deal % 2 === 0, anyFirst: false });
    expect([sequence[0], sequence[5]]).toEqual([0, 1]);
    expect([sequence.slice(0, 4).sort(), sequence.slice(4).sort()]).toEqual([
      [0, 0, 0, 1],
      [0, 0, 0, 1],
    ]);
  }
});

describeWithData('against the leaderboard', () => {
  test('it agrees with the flags of all but a few short records', () => {
    const short = records().filter(
      ({ level, score, bugged }) => !bugged && score.cycles <= 400 && isRandomLevel(level),
    );
    const misses = short.filter(
      (record) => checkPrecognition(recordDesign(record)).precognitive !== record.precognitive,
    );
    expect(short.length).toBeGreaterThan(100);
    expect(misses.length).toBeLessThanOrEqual(2);
  });
});
