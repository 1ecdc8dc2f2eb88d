import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeEnd } from '../../src/engine/describe.js';
import { readEvidence } from '../../src/engine/evidence.js';
import { inspect } from '../../src/engine/inspect.js';
import { Machine } from '../../src/engine/machine.js';
import { type Design, RULES, type Rules, run } from '../../src/index.js';
import { End } from '../../src/kernel/ending.js';
import { clearScratch } from '../../src/kernel/heap.js';
import { Leaps, Reactor, SCRATCH } from '../../src/kernel/layout.js';
import { isSettled, removeAllAtoms } from '../../src/kernel/reactor/chamber.js';
import { pack, unpack } from '../../src/kernel/reactor/packing.js';
import { blueOf, placeOnStart, redOf } from '../../src/kernel/reactor/waldos.js';
import { beginLeaps, leapTo } from '../../src/kernel/shortcuts/leaps.js';
import { editedExamples, factories, reactors } from '../support/arbitraries.js';
import { factory, input, output, programmed, reactor } from '../support/build.js';
import { example, examplePaths } from '../support/examples.js';

// For a longer soak, set these two in the environment.
const SEED = Number(process.env.WALDO_TEST_SEED ?? 1);
const DESIGNS = Number(process.env.WALDO_TEST_DESIGNS ?? 150);

/** Steps plainly through the last tick, and returns all that can be seen of the run. */
function finish(machine: Machine, lastTick: number) {
  const outcome = describeEnd(machine, machine.run(lastTick, false));
  return { outcome, view: inspect(machine, false), evidence: readEvidence(machine) };
}

/** Compares at each stop, where the same automata go on. Returns how many ticks the leaps covered. */
function expectLeapsToMatch(design: Design, rules: Rules, stops: number[]): number {
  const [leaping, plain] = [0, 1].map(() => new Machine(design, rules));
  if (design.level.boss !== null || leaping.reactors.some(({ spec }) => spec.superlaser)) return 0;
  leaping.residence.enter();
  clearScratch();
  beginLeaps();
  let covered = 0;
  for (const stop of stops) {
    const from = leaping.elapsed;
    leapTo(stop - 3);
    covered += leaping.elapsed - from;
    const expected = finish(plain, stop);
    expect(finish(leaping, stop)).toEqual(expected);
    if (expected.outcome.outcome !== 'unfinished') break;
  }
  return covered;
}

const sample = (arbitrary) => fc.sample<Design>(arbitrary, { seed: SEED, numRuns: DESIGNS, unbiased: true });

describe.each([
  ['random reactors', sample(reactors)],
  ['random factories', sample(factories)],
  ['edited examples', sample(editedExamples)],
  ['the examples', examplePaths().map(example)],
])('%s', (_, designs) => {
  test.each(['current', 'legacy'])('leap to where plain stepping gets, under %s rules', (name) => {
    const covered = designs.map((design, index) =>
      expectLeapsToMatch(design, RULES[name], [10 + (index % 90), 300 + (index % 200), 3000]),
    );
    expect(covered.filter((ticks) => ticks > 100).length).toBeGreaterThan(designs.length / 10);
  });

  test('go on alike when their reactors are packed and unpacked after every tick', () => {
    let packedWithAtoms = 0;
    for (const design of designs) {
      const [rebuilt, plain] = [0, 1].map(() => new Machine(design, RULES.legacy));
      let end = End.None;
      while (rebuilt.elapsed < 80 && end === End.None) {
        for (const { reactor } of rebuilt.parts) {
          if (reactor === 0 || !isSettled(reactor)) continue;
          pack(reactor, SCRATCH);
          if (Reactor.oldest[reactor] !== reactor) packedWithAtoms++;
          // What the packing leaves out must not survive in the reactor.
          removeAllAtoms(reactor);
          for (const waldo of [redOf(reactor), blueOf(reactor)]) placeOnStart(waldo);
          unpack(reactor, SCRATCH);
        }
        end = rebuilt.tick();
      }
      const { outcome, view } = finish(plain, 80);
      expect([describeEnd(rebuilt, end || End.Limit), inspect(rebuilt, false)]).toEqual([outcome, view]);
    }
    expect(packedWithAtoms).toBeGreaterThan(5 * designs.length);
  });
});

/** Swaps each atom from α to ψ, in a loop that may be padded. */
function forwarding(source, quota: number, padding = ''): Design {
  const red = `0,7→→ in-α swap out-ψ ${padding} ↑ ← ... ${padding} ↓`;
  return factory([source, reactor(3, 0, { tunnels: '0,0 6,0', red }), output(8, 0, 'H', quota)]);
}

describe('a long run', () => {
  const twoHydrogens = { H: 2, '0,0 H': 3 };

  function ticksSpared(work: () => void): number {
    Leaps.profit[SCRATCH] = 0;
    work();
    return Leaps.profit[SCRATCH];
  }

  test('with a random input visits few of its ticks, and none is left out when it is plain', () => {
    const design = forwarding(input(0, 0, twoHydrogens, { delay: 100 }), 400);
    const expected = run(design, { plain: true });
    expect(expected).toMatchObject({ outcome: 'complete' });
    expect(ticksSpared(() => expect(run(design)).toEqual(expected))).toBeGreaterThan(35_000);
    expect(ticksSpared(() => run(design, { plain: true }))).toBe(0);
  });

  test('fails at the same tick as with plain stepping', () => {
    const design = forwarding(input(0, 0, { H: 2000, O: 1 }, { seed: 1 }), 5000, '...');
    const expected = run(design, { plain: true });
    expect(expected).toMatchObject({ outcome: 'wrong-output' });
    expect(expected.cycle).toBeGreaterThan(5000);
    expect(run(design)).toEqual(expected);
  });

  test('is left to plain stepping where learning does not pay', () => {
    // Red counts in binary while blue waits for an input, so each tick is an exchange from a new state.
    const returns = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((column) => `${column},1↓ ←`).join('; ');
    const red = `0,1→→ ${'flip(↓) '.repeat(9)}; ${returns}; 1,2← ↑`;
    const design = factory([programmed(0, 0, [], []), reactor(3, 0, { red, blue: '0,7→ in-α' }), output(8, 0, 'H', 1)]);
    expect(expectLeapsToMatch(design, RULES.current, [20_000])).toBeLessThan(2000);
    expect(run(design)).toMatchObject({ outcome: 'unfinished', endless: true });
  });

  test('is still proven endless when it stops during a leap', () => {
    const design = forwarding(programmed(0, 0, Array(100).fill('H'), [], { delay: 200 }), 500);
    expect(run(design)).toMatchObject({ outcome: 'unfinished', endless: true });
  });
});
