import { Op } from '@waldo/sim/engine';
import { expect, test } from 'vitest';
import { Rng } from '../../src/core/rng.js';
import { claimsOf } from '../../src/periodic/claims.js';
import { assign, meet } from '../../src/periodic/duties.js';
import { Area, NO_AREA } from '../../src/reactor/area.js';
import { at, loopAlong } from './support.js';

const { InputAlpha, InputBeta, OutputPsi, BondPlus, BondMinus, Sync } = Op;
const SEEDS = Array.from({ length: 20 }, (_, seed) => `seed ${seed}`);
/** Loops of eight ticks. The first has no room in ticks 0 and 3, and the last passes one cell in ticks 1 and 5. */
const CARRYING = 'g→ c→ c→ d↓ ← ← ← ↑';
const IDLE = '→ → → ↓ ← ← ← ↑';
const CROSSING = '→ → ↑ ← ↓ ↓ ← ↑';

const claim = (op, tick, leeway = 0) => ({ op, tick, leeway, area: NO_AREA });

/** For each tick, the commands of red and blue. Null if they have no room. */
function assigned(routes, claims, seed, guarded = []) {
  const loops = routes.map((route) => loopAlong(at(2, 2), route));
  if (!assign(claims, loops, guarded, new Rng(seed))) return null;
  return loops[0].duties.map((_, tick) => loops.flatMap(({ duties }) => duties[tick]?.op ?? []));
}

const only = (byTick) => Array.from({ length: 8 }, (_, tick) => byTick[tick] ?? []);

test('each claim gets a free cell in its tick, with red running the first of two', () => {
  const claims = [claim(InputAlpha, 0), claim(BondMinus, 2), claim(BondPlus, 2), claim(OutputPsi, 12)];
  for (const seed of SEEDS)
    expect(assigned([CARRYING, IDLE], claims, seed)).toEqual(
      only({ 0: [InputAlpha], 2: [BondMinus, BondPlus], 4: [OutputPsi] }),
    );
});

test('one reaction serves two rounds, but each needs its own Input', () => {
  const claims = [claim(BondPlus, 1), claim(BondPlus, 9), claim(InputAlpha, 2), claim(InputAlpha, 10)];
  expect(assigned([IDLE, IDLE], claims, 'a')).toEqual(only({ 1: [BondPlus], 2: [InputAlpha, InputAlpha] }));
});

test('in a full tick an input moves earlier and an output later, as far as its leeway allows', () => {
  const full = (op, leeway) => assigned([CARRYING, CARRYING], [claim(op, 3, leeway)], 'a');
  expect(full(InputBeta, 2)).toEqual(only({ 2: [InputBeta] }));
  expect(full(OutputPsi, 2)).toEqual(only({ 4: [OutputPsi] }));
  expect(full(OutputPsi, 0)).toBeNull();
});

test('a command in a cell that is passed twice fires both times, so an Input must be wanted both times', () => {
  const shared = (...claims) => assigned([CROSSING, CROSSING], claims, 'a');
  expect(shared(claim(BondPlus, 1))).toEqual(only({ 1: [BondPlus], 5: [BondPlus] }));
  expect(shared(claim(InputAlpha, 1))).toBeNull();
  expect(shared(claim(InputAlpha, 1), claim(InputAlpha, 6, 1))).toEqual(only({ 1: [InputAlpha], 5: [InputAlpha] }));
});

test.each([
  ['red', [CROSSING, IDLE]],
  ['blue', [IDLE, CROSSING]],
])('two reactions keep their order where %s has only a cell that it passes twice', (_, routes) => {
  for (const seed of SEEDS)
    expect(assigned(routes, [claim(BondMinus, 1), claim(BondPlus, 1)], seed)[1]).toEqual([BondMinus, BondPlus]);
});

test('the waldos meet after a guarded command, as soon as both have room', () => {
  const guarded = (tick) => assigned([CARRYING, IDLE], [claim(InputAlpha, tick)], 'a', [InputAlpha]);
  expect(guarded(0)).toEqual(only({ 0: [InputAlpha], 1: [Sync, Sync] }));
  expect(guarded(2)).toEqual(only({ 2: [InputAlpha], 4: [Sync, Sync] }));
});

test('a meeting needs a free cell on both loops, or a Sync that is there already', () => {
  const loops = [CARRYING, IDLE].map((route) => loopAlong(at(2, 2), route));
  expect([3, 4, 12].map((tick) => meet(loops, tick))).toEqual([false, true, true]);
  expect(loops.map(({ duties }) => duties.map((duty) => duty?.op).indexOf(Sync))).toEqual([4, 4]);
});

test('an output may wait until its cells are swept', () => {
  const product = { area: Area.of([at(7, 1)]), zone: 0 };
  const sceneOf = (...molecules) => ({ molecules, area: molecules[0]?.area ?? NO_AREA, mixture: {} });
  const leewayWith = (later) => {
    const history = Array.from({ length: 6 }, (_, tick) => ({
      ...{ tick, swept: NO_AREA, parent: { scene: sceneOf(product) } },
      commands: { scene: sceneOf(), effective: tick === 0 ? [OutputPsi] : [] },
      ...(tick === 3 && later),
    }));
    return claimsOf(history, 20, [0])[0].leeway;
  };
  expect([{}, { swept: product.area }].map(leewayWith)).toEqual([6, 3]);
});
