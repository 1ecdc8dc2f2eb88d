import { run } from '@waldo/sim';
import { groundUsed, isUncharted, pointKey } from '@waldo/sim/model';
import { expect, test } from 'vitest';
import { design, unwrap } from '../../sim/test/support/build.js';
import { moleculeCode } from '../../sim/test/support/sketch.js';
import { componentLine, pipeLines } from '../../sim/test/support/texts.js';
import { rearrange } from '../src/anneal/moves/overworld.js';
import { Rng } from '../src/core/rng.js';
import { placeAndRoute } from '../src/overworld/placing.js';
import { designOf, plotOf, presetPlan } from '../src/overworld/plan.js';

// The map is charted from column 9 to 25 in rows 5 to 11.
const json = {
  type: 'production',
  name: 'An Introduction to Pipelines',
  'has-storage': true,
  'fixed-input-zones': { 0: moleculeCode('H') },
  'output-zones': { 0: { molecule: moleculeCode('H'), count: 10 } },
};
const { level } = design(json, []);
const uncharted = (subject) =>
  groundUsed(subject)
    .filter((cell) => isUncharted(level, cell))
    .map(pointKey);

test.each([
  ['charted ground', 16, 9],
  ['uncharted ground', 16, 3],
])('rearranging a solution on %s puts nothing new on uncharted ground', (_, x, y) => {
  const parent = design(json, [componentLine('drag-storage-tank', x, y), ...pipeLines(3, 3, ['RR'])]);
  const rng = new Rng('ground');
  const layouts = Array.from({ length: 300 }, () => rearrange(parent, rng) ?? []).filter(({ length }) => length > 0);
  expect(layouts.length).toBeGreaterThan(50);
  const used = new Set(layouts.flatMap((buildings) => uncharted({ level, buildings })));
  expect(used).toEqual(new Set(uncharted(parent)));
});

test('a new layout keeps to charted ground', () => {
  for (let seed = 0; seed < 10; seed++) {
    const plan = presetPlan(level);
    plan.plots.push(...[1, 2, 3].map(() => plotOf(level.placeable.get('drag-storage-tank'))));
    const laidOut = unwrap(designOf(level, placeAndRoute(plan, 10, new Rng(`${seed}`))));
    expect(run(laidOut, { maxCycles: 1 }).unconfirmed).toEqual([]);
  }
});
