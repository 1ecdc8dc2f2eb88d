import { Op, stepTo } from '@waldo/sim/engine';
import { describe, expect, test } from 'vitest';
import { example } from '../../../sim/test/support/examples.js';
import { Rng } from '../../src/core/rng.js';
import { claimsOf, slotsTaken } from '../../src/periodic/claims.js';
import { historyOf } from '../../src/periodic/state.js';
import { carriersOf, keepsClear, leastLap, timetable } from '../../src/periodic/timetable.js';
import { Action, isTurn, visitsOf } from '../../src/periodic/trail.js';
import { Area } from '../../src/reactor/area.js';
import { at, plansOf, settingFor, taskOf } from './support.js';

test('the shortest lap leads straight home, or round a square from there', () => {
  const carrier = { since: 9, home: at(1, 1), homeTick: 2 };
  expect([at(4, 3), at(1, 1)].map((cell) => leastLap({ ...carrier, cell }))).toEqual([12, 11]);
});

test('rounds keep clear unless they sweep one cell in one tick', () => {
  const history = [1, 2, 3, 1].map((column) => ({ swept: Area.of([at(column, 0)]) }));
  expect([1, 2, 3, 4].map((lag) => keepsClear(history, lag))).toEqual([true, true, false, true]);
});

describe.each([
  ['twin', 24, 12],
  ['split', 19, 0],
])('in a %s timetable', (mode, lap, lag) => {
  function timetables() {
    const [task, rng] = [taskOf(example('pinch-of-salt/155-1-10.txt')), new Rng(mode)];
    const settingOf = () => settingFor(task, { mode, period: lag || lap, guided: true }, rng);
    const starts = lag > 0 ? [0, lag] : [0];
    const plans = Array.from({ length: 10 }).flatMap(() => plansOf(settingOf(), mode, task.layout, 1));
    const { router } = settingOf();
    const found = plans.flatMap((plan) => {
      const claims = claimsOf(historyOf(plan), lap, starts);
      const timing = { lap, lag, claims, syncs: true, guarded: [], slots: slotsTaken(plan, claims, lap, starts) };
      const tries = Array.from({ length: 30 }, () => timetable(plan, timing, router, rng));
      return tries.filter(Boolean).map((loops) => ({ plan, claims, loops }));
    });
    expect(found.length).toBeGreaterThan(20);
    return found;
  }
  const waits = ({ visits }, tick) => visits[tick] === visits.at(tick - 1) && !isTurn(visits[tick].action);

  test('each loop is closed, and has the planned grabs, turns and drops in their ticks', () => {
    for (const { plan, loops } of timetables()) {
      for (const { visits } of loops) {
        expect(visits).toHaveLength(lap);
        const strays = visits.filter((stay, tick) => {
          const before = visits.at(tick - 1);
          return stay !== before && (stay.cell !== before.cell + stepTo(before.exit) || stay.entry !== before.exit);
        });
        expect(strays).toEqual([]);
      }
      for (const { trail } of carriersOf(plan)) {
        const work = visitsOf(trail).filter(({ action }) => action !== Action.Walk);
        const does = ({ visits }, later) =>
          work.every(({ tick, cell, action }) => {
            const stay = visits[(tick + later) % lap];
            return stay.cell === cell && stay.action === action;
          });
        expect(lag > 0 ? does(loops[0], 0) && does(loops[1], lag) : loops.some((loop) => does(loop, 0))).toBe(true);
      }
    }
  });

  test('each claim is served within its leeway, in a cell that has no other command', () => {
    for (const { claims, loops } of timetables()) {
      const duties = loops.flatMap(({ duties }) => duties).filter(Boolean);
      const unserved = claims.filter(
        ({ op, tick, leeway }) => !duties.some((duty) => duty.op === op && Math.abs(duty.tick - tick) <= leeway),
      );
      expect(unserved).toEqual([]);
      for (const { visits, duties } of loops)
        expect(visits.filter(({ action }, tick) => duties[tick] !== null && action > Action.Carry)).toEqual([]);
    }
  });

  test('a waldo that waits is let go by the other, which arrives at a Sync in just that tick', () => {
    let meetings = 0;
    for (const { loops } of timetables()) {
      for (const [colour, loop] of loops.entries()) {
        for (let tick = 0; tick < lap; tick++) {
          if (!waits(loop, tick) || waits(loop, (tick + 1) % lap)) continue;
          meetings++;
          expect(loops.map(({ duties }) => duties[tick]?.op)).toEqual([Op.Sync, Op.Sync]);
          expect(waits(loops[1 - colour], tick)).toBe(false);
        }
      }
    }
    expect(meetings).toBeGreaterThan(10);
  });
});
