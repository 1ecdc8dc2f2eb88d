import { Op, opIn } from '@waldo/sim/engine';
import { expect, test } from 'vitest';
import { Rng } from '../../src/core/rng.js';
import { draw } from '../../src/periodic/drawing.js';
import { at, loopAlong, machineOf } from './support.js';

/** For each of many drawings of the loop, the waldo's cell and command in each tick from 0 on, on the engine. */
function runsOf(loop, ticks) {
  const rng = new Rng('drawings');
  const runs = Array.from({ length: 30 }, (_, trial) => {
    const start = -1 - (trial % 3);
    const grid = draw(loop, start, true, rng);
    if (grid === null) return null;
    const machine = machineOf(grid);
    const [reactor] = machine.reactors;
    const steps = Array.from({ length: ticks - start }, () => {
      const step = { cell: reactor.cellOf(0), op: opIn(reactor.wordUnder(0)) };
      machine.tick();
      return step;
    });
    return steps.slice(-start);
  }).filter(Boolean);
  expect(runs.length).toBeGreaterThan(15);
  return runs;
}

const ticksOf = (steps, wanted) => steps.flatMap(({ op }, tick) => (op === wanted ? tick : []));

test.each([
  ['a ring', 'g→ c→ c→ d↓ ← ← ← ↑'],
  ['a loop that crosses itself', 'g→ c→ c↑ d← ↓ ↓ ← ↑'],
  ['a loop with a flip-flop', 'g→ c→ d← ↓ ← ↑'],
])('the waldo is on %s by its first grab, and stays in step', (_, route) => {
  for (const firstGrab of [0, 5, 11]) {
    const loop = loopAlong(at(3, 3), route, firstGrab);
    const cells = Array.from({ length: 40 }, (_, tick) => loop.visits[tick % loop.visits.length].cell);
    for (const steps of runsOf(loop, 40))
      expect(steps.map(({ cell }) => cell).slice(firstGrab)).toEqual(cells.slice(firstGrab));
  }
});

test('ways that part cannot be drawn without flip-flops', () => {
  expect(draw(loopAlong(at(3, 3), 'g→ c→ d← ↓ ← ↑'), -1, false, new Rng('a'))).toBeNull();
});

test('no Input is called for a round that never was', () => {
  const loop = loopAlong(at(3, 3), 'g→ c→ c→ d↓ ← ← ← ↑', 6);
  loop.duties[2] = { op: Op.InputBeta, tick: 10 };
  // There is no β, so the waldo stays at the first that it calls.
  for (const steps of runsOf(loop, 11)) expect(ticksOf(steps, Op.InputBeta)).toEqual([10]);
});

test('a duty before the first grab is done on time, though an empty waldo passes a turn in one tick', () => {
  const loop = loopAlong(at(3, 3), 'g→ c→ c→ t↓ d← ← ← ↑', 8);
  loop.duties[1] = { op: Op.BondPlus, tick: 1 };
  for (const steps of runsOf(loop, 9)) {
    expect(ticksOf(steps, Op.BondPlus)).toEqual([1]);
    expect(steps[8]).toEqual({ cell: at(3, 3), op: Op.Grab });
  }
});
