import { checkPrecognition, type Design, describeEdit, editDesign, parseLevel, run } from '@waldo/sim';
import { exportText } from '@waldo/sim/model';
import { describe, expect, test } from 'vitest';
import { example } from '../../../sim/test/support/examples.js';
import { repair } from '../../src/browser.js';
import { Budget } from '../../src/core/budget.js';
import { Rng } from '../../src/core/rng.js';
import { attempt } from '../../src/planner/attempt.js';
import { tacticsFor } from '../../src/planner/tactics.js';
import { legal } from '../optimize/support.js';

/** With a change to the nth reactor. */
function altered(design: Design, change, reactor = 0): Design {
  const target = design.buildings.filter(({ instructions }) => instructions.length > 0)[reactor];
  const buildings = design.buildings.map((each) => (each === target ? { ...each, ...change(each) } : each));
  const broken = legal({ ...design, buildings });
  expect(run(broken).outcome).not.toBe('complete');
  return broken;
}

const without =
  (...kinds: string[]) =>
  ({ instructions }) => {
    const victims = kinds.map((kind) => instructions.find((each) => each.kind === kind));
    return { instructions: instructions.filter((each) => !victims.includes(each)) };
  };

/** Checks all that a report promises of its repair. */
async function mended(design: Design, options = {}) {
  const report = await repair(design, { evals: 400_000, ...options });
  const { repair: found } = report;
  expect(run(found.design, { plain: true })).toMatchObject({ outcome: 'complete', score: found.score });
  expect(found.design.solution.claimed).toEqual(found.score);
  const body = (each: Design) => exportText(each).replace(/.*\n/, '');
  expect(body(editDesign(design, found.edits).value)).toBe(body(found.design));
  return { ...report, edits: found.edits.map(describeEdit) };
}

const salt = example('pinch-of-salt/266-1-23.txt');

describe('one edit mends', () => {
  test.each(['drop', 'grab', 'arrow', 'bond-plus', 'input-alpha'])('a missing %s', async (kind) => {
    const { status, edits } = await mended(altered(salt, without(kind)));
    expect([status, edits.length]).toEqual(['repaired', 1]);
  });

  test('a symbol that has strayed, by moving it back', async () => {
    const stray = ({ instructions }) => {
      const index = instructions.findIndex(({ kind }) => kind === 'bond-plus');
      return { instructions: instructions.with(index, { ...instructions[index], column: 9, row: 7 }) };
    };
    const { edits, repair: found } = await mended(altered(salt, stray));
    expect(edits).toEqual([expect.stringContaining('move the')]);
    expect(found.score.symbols).toBe(salt.symbols);
  });

  test('a wrong symbol', async () => {
    const wrong = ({ instructions }) => ({
      instructions: instructions.map((each) => (each.kind === 'output-omega' ? { ...each, kind: 'bond-minus' } : each)),
    });
    expect((await mended(altered(salt, wrong))).edits).toHaveLength(1);
  });

  test('a bonder out of place, unless the features are locked', async () => {
    const broken = altered(salt, ({ features }) => ({
      features: features.with(0, { ...features[0], column: 9, row: 7 }),
    }));
    expect((await mended(broken)).edits).toEqual([expect.stringContaining('bonder')]);
    expect((await repair(broken, { evals: 50_000, locks: ['features'] })).status).toBe('failed');
  });

  test.each([0, 1, 2])('reactor %i of a production level', async (reactor) => {
    const { edits } = await mended(altered(example('brine-works/577-3-70.txt'), without('input-alpha'), reactor));
    expect(edits).toHaveLength(1);
  });
});

test('several missing symbols are put back, the same way for the same seed', async () => {
  const broken = altered(salt, without('arrow', 'grab', 'output-omega'));
  const [first, second] = [await mended(broken), await mended(broken)];
  expect(first.status).toBe('repaired');
  expect(first.edits.length).toBeLessThanOrEqual(3);
  expect(second.repair.text).toBe(first.repair.text);
});

test('a repair on a random level holds on other seeds', async () => {
  const { repair: found } = await mended(altered(example('sorting-office/307-1-15.txt'), without('sense')));
  expect(checkPrecognition(found.design).precognitive).toBe(false);
});

describe('where the nearest repair fails on another seed', () => {
  // Zinc is rare, and leaves only with the next copper. Two in a row collide, which the game's seed never has.
  const office = example('sorting-office/307-1-15.txt');
  const json = JSON.stringify(office.level.json).replace('"count":6', '"count":11').replace('"count":6', '"count":1');
  const flawed = ({ instructions }) => ({
    instructions: without('output-psi')({ instructions }).instructions.map((each) =>
      each.kind === 'output-omega' ? { ...each, column: 4, row: 1 } : each,
    ),
  });
  const broken = altered({ ...office, level: parseLevel(json).value }, flawed);

  test('one that holds is preferred, though it takes more edits', async () => {
    const { repair: found, edits } = await mended(broken);
    expect([found.failedSeeds, edits.length]).toEqual([0, 2]);
    expect(run(found.design, { seed: 101 }).outcome).toBe('complete');
  });

  test('it is the last resort', async () => {
    const { repair: found, edits, evaluations } = await mended(broken, { evals: 2000 });
    expect([found.failedSeeds, edits.length, evaluations]).toEqual([1, 1, 2000]);
  });
});

test('a solution that needs a bug loses its flag, and its old score is told', async () => {
  const { before, legacy, repair: found } = await mended(example('close-shave/183-1-13-B.txt'));
  expect([before.outcome, legacy.cycles, found.flags.bugged]).toEqual(['crash', 183, false]);
  expect(found.text).not.toContain('/B');
});

test('an empty drawing is finished', async () => {
  const empty = altered(salt, ({ instructions }) => ({
    instructions: instructions.filter(({ kind }) => kind === 'start'),
  }));
  expect((await mended(empty, { evals: 250_000 })).status).toBe('rebuilt');
});

test.each([0, 1])(
  'a pipe that stops short of reactor %i is connected, unless the overworld is locked',
  async (reactor) => {
    const design = example('brine-works/913-2-33.txt');
    const target = design.buildings.flatMap(({ instructions }, index) => (instructions.length > 0 ? index : []))[
      reactor
    ];
    const cut = design.buildings.flatMap(({ pipes }) => pipes).find(({ to }) => to?.building === target);
    const buildings = design.buildings.map((each) => ({
      ...each,
      pipes: each.pipes.map((pipe) => (pipe === cut ? { ...pipe, cells: pipe.cells.slice(0, 1) } : pipe)),
    }));
    const broken = legal({ ...design, buildings });
    expect((await mended(broken)).edits).toEqual([expect.stringContaining('pipe')]);
    expect((await repair(broken, { evals: 20_000, locks: ['overworld'] })).status).toBe('failed');
  },
);

test('the planner draws the last reactor of a production solution, and keeps the rest', async () => {
  const blank = ({ instructions }) => ({ instructions: instructions.filter(({ kind }) => kind === 'start') });
  const half = altered(example('brine-works/913-2-33.txt'), blank, 1);
  const {
    status,
    repair: found,
    strategies,
  } = await mended(half, { evals: 300_000, locks: ['reactor:1', 'overworld'] });
  expect(status).toBe('rebuilt');
  expect(strategies.find(({ name }) => name === 'finish').finds).toBeGreaterThan(0);
  expect(found.changes).toEqual([expect.stringMatching(/^in reactor 2 at \(17, 12\): a new design/)]);
});

test('a drawing that stops half-way is finished, with its features and its first steps', async () => {
  const half = altered(salt, ({ instructions }) => ({
    instructions: instructions.filter(
      ({ kind, colour, column }) => kind === 'start' || (colour === 'red' && column <= 4 && kind !== 'bond-plus'),
    ),
  }));
  const reactorOf = ({ buildings }: Design) => buildings.find(({ instructions }) => instructions.length > 0);
  const drawing = reactorOf(half);
  const tactic = tacticsFor(salt.level).find(({ parked }) => !parked);
  const designs = [];
  const found = ({ design }) => designs.push(design);
  const context = { level: salt.level, recipe: null, budget: new Budget(2e4), unfinished: drawing, found };
  attempt({ tactic, width: 4, symbolLimit: 99 }, { ...context, rng: new Rng('') });
  const { features, instructions } = reactorOf(designs[0]);
  const withoutLine = ({ line, ...part }) => part;
  expect(features).toEqual(drawing.features.map(withoutLine));
  const firstSteps = drawing.instructions.filter(({ kind }) => kind === 'input-alpha' || kind === 'grab');
  expect(instructions).toEqual(expect.arrayContaining(firstSteps.map(withoutLine)));
});

test('a solution that works is left alone', async () => {
  expect(await repair(salt)).toMatchObject({ status: 'unchanged', repair: null, evaluations: 0 });
});

test('bad arguments are refused', async () => {
  await expect(repair('SOLUTION:' as never)).rejects.toThrow('repair takes a design');
  await expect(repair(salt, { goal: 'cycles' } as never)).rejects.toThrow('there is no option "goal"');
});
