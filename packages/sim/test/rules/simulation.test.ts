import { describe, expect, test } from 'vitest';
import { checkPrecognition, run, Simulation } from '../../src/index.js';
import { counter, factory, input, inTurn, output, preset, reactor, research } from '../support/build.js';
import { example } from '../support/examples.js';
import { scene, verdict } from '../support/observe.js';
import { sketch } from '../support/sketch.js';

/** Sends an atom in tick 4, and every 8 ticks from then on. */
const forwarder = { tunnels: '0,0 6,0', red: '0,7→→ in-α swap out-ψ↑ ← .. ↓' };
const forwarding = (quota: number) => research({ alpha: 'H', psi: 'H', quota, ...forwarder });

function stepped(simulation: Simulation, ticks: number): Simulation {
  for (let tick = 0; tick < ticks; tick++) simulation.step();
  return simulation;
}

describe('the score', () => {
  test('counts every arrow and command but the Starts', () => {
    expect(run(forwarding(2))).toEqual({
      outcome: 'complete',
      score: { cycles: 11, reactors: 1, symbols: 7 },
      bugs: {},
      unconfirmed: [],
    });
  });

  test('counts every reactor, idle and preset ones too', () => {
    const idle = [reactor(10, 0, { blue: '0,0→ sync' }), preset('drag-starter-reactor', 20, 0)];
    const design = factory([input(0, 0, 'H'), output(3, 0, 'H', 1), ...idle]);
    expect(run(design)).toMatchObject({ score: { cycles: 1, reactors: 2, symbols: 1 } });
  });
});

describe.each([false, true])('a limit (plain: %s)', (plain) => {
  test('of N cycles lets a run score N', () => {
    const cycles = 3 + 999 * 8;
    expect(verdict(run(forwarding(1000), { plain, maxCycles: cycles }))).toBe(`complete in ${cycles}`);
    expect(run(forwarding(1000), { plain, maxCycles: cycles - 1 })).toMatchObject({
      outcome: 'unfinished',
      endless: false,
    });
  });

  test('of N cycles runs through tick N + 1', () => {
    const crashing = research({ alpha: 'H', red: inTurn('in-α ... in-α') });
    expect([5, 4].map((maxCycles) => verdict(run(crashing, { plain, maxCycles })))).toEqual([
      'input-overlap at 6',
      'unfinished',
    ]);
  });

  test('leaves the simulation able to go on', () => {
    const simulation = new Simulation(forwarding(100));
    simulation.run({ plain, maxCycles: 400 });
    expect(simulation.result).toBeNull();
    expect(verdict(simulation.run({ plain }))).toBe('complete in 795');
  });
});

describe('a run that can never finish is proven so', () => {
  test.each([
    ['a loop that sends nothing', research({ red: '0,0→→ . ←' })],
    ['a deadlock', research({ red: '0,0→ sync' })],
    ['a loop that feeds only one of two outputs', research({ alpha: 'H', psi: 'H', omega: 'O', ...forwarder })],
    ['a clogged factory', factory([input(0, 0, 'H'), counter(3, 0, 'H', 99, 'RRR')])],
  ])('%s', (_, design) => {
    expect(run(design)).toMatchObject({ outcome: 'unfinished', endless: true });
    expect(run(design, { plain: true, maxCycles: 1000 })).toMatchObject({ outcome: 'unfinished', endless: false });
  });
});

describe('stepping', () => {
  test('gives null until the run stops, and then the same result for good', () => {
    const simulation = new Simulation(forwarding(1));
    expect([simulation.tick, simulation.step(), simulation.step(), simulation.step()]).toEqual([0, null, null, null]);
    const result = simulation.step();
    expect(result).toEqual(run(forwarding(1)));
    expect([simulation.step(), simulation.run(), simulation.result, simulation.tick]).toEqual([
      result,
      result,
      result,
      4,
    ]);
  });

  test('can be mixed with running', () => {
    expect(stepped(new Simulation(forwarding(50)), 13).run()).toEqual(run(forwarding(50)));
  });

  test('a watcher sees each reactor after red and after blue', () => {
    const simulation = new Simulation(research({ alpha: 'H', beta: 'O', red: inTurn('in-α'), blue: inTurn('in-β') }));
    const seen = [];
    stepped(simulation, 1).step((moment) => {
      const view = simulation.inspect();
      seen.push({ ...moment, tick: view.tick, molecules: scene(view).molecules });
    });
    expect(seen).toEqual([
      { building: 2, phase: 'red', tick: 2, molecules: ['0,0 H'] },
      { building: 2, phase: 'blue', tick: 2, molecules: ['0,0 H', '0,4 O'] },
    ]);
  });
});

describe('inspecting', () => {
  test('before the first tick, the waldos stand on their Starts', () => {
    const view = new Simulation(research({ red: '1,2↓', blue: '3,4←' })).inspect();
    expect(view).toMatchObject({ tick: 0, boss: null });
    expect(scene(view)).toMatchObject({ red: { at: '1,2', heading: 'down' }, blue: { at: '3,4', heading: 'left' } });
  });

  test('it shows flip-flops and quotas', () => {
    const view = stepped(
      new Simulation(research({ alpha: 'H', psi: 'H', ...forwarder, blue: '0,1→ flip(↓)' })),
      4,
    ).inspect();
    expect(scene(view).building(2, 0).reactor.waldos[1].flipFlopsOn).toEqual([{ column: 1, row: 1 }]);
    expect(scene(view).building(7, 1).quotas).toEqual([{ count: 1, quota: 10 }]);
  });

  test('a view is plain data that later ticks leave alone', () => {
    const simulation = stepped(new Simulation(forwarding(5)), 3);
    const view = simulation.inspect();
    const copy = JSON.parse(JSON.stringify(view));
    simulation.run();
    expect(view).toEqual(copy);
  });
});

describe('snapshots', () => {
  const random = research({ alpha: { H: 5, O: 1 }, psi: 'H', ...forwarder });

  test('one winds back everything, the random sequence too, as often as asked', () => {
    const simulation = stepped(new Simulation(random), 5);
    const [snapshot, view] = [simulation.snapshot(), simulation.inspect()];
    for (let attempt = 0; attempt < 2; attempt++) {
      expect(simulation.run()).toEqual(run(random));
      simulation.restore(snapshot);
      expect([simulation.tick, simulation.result, simulation.inspect()]).toEqual([5, null, view]);
    }
  });

  test('one can wind forwards too, to a run that has stopped', () => {
    const simulation = new Simulation(random);
    const start = simulation.snapshot();
    const result = simulation.run();
    const end = simulation.snapshot();
    simulation.restore(start);
    simulation.restore(end);
    expect(simulation.result).toEqual(result);
  });

  test("another simulation's is refused", () => {
    expect(() => new Simulation(random).restore(new Simulation(random).snapshot())).toThrow(/another simulation/);
  });
});

describe('a failure', () => {
  test('names the tick, reactor, waldo and cell of a crash', () => {
    const crasher = reactor(13, 0, { blue: inTurn('in-α in-α') });
    const result = run(factory([reactor(3, 0), input(10, 0, '2,3 H'), crasher, output(28, 0, 'Xe', 1)]));
    expect(result).toMatchObject({
      outcome: 'crash',
      cycle: 3,
      reactor: { number: 2, x: 13, y: 0 },
      waldo: 'blue',
      cells: [{ column: 2, row: 3 }],
    });
    for (const part of [/blue/i, /reactor 2/i, /\(2, 3\)/]) expect(result.message).toMatch(part);
  });

  test('names both atoms of a collision, and leaves the reactor as it was before the move', () => {
    const simulation = new Simulation(research({ alpha: '1,3 H', beta: '1,0 O', red: '4,3← in-β in-α grab↓' }));
    const cells = [3, 4].map((row) => ({ column: 1, row }));
    expect(simulation.run()).toMatchObject({ cause: 'collision', cycle: 4, waldo: 'red', cells });
    expect(scene(simulation.inspect())).toMatchObject({ red: { at: '1,3' }, molecules: ['1,4 O', '1,3 H'] });
  });

  test('shows both molecules of a wrong output', () => {
    const result = run(research({ alpha: 'O', psi: 'H-H', ...forwarder }));
    expect(result).toMatchObject({
      outcome: 'wrong-output',
      cycle: 4,
      building: { x: 7, y: 1 },
      reactor: { number: 1 },
    });
    expect([result.expected.map(sketch), sketch(result.received)]).toEqual([['0,0 H-H'], '0,0 O']);
  });

  test('names the waldo and cell of a Control', () => {
    const result = run(research({ blue: '0,5→ control(↓)', keys: { 'has-controls': true } }));
    expect(result).toMatchObject({ outcome: 'control', cycle: 2, waldo: 'blue', cells: [{ column: 1, row: 5 }] });
  });
});

test('options of the wrong kind are refused, not misread', () => {
  const design = example('pinch-of-salt/155-1-10.txt');
  expect(() => new Simulation(design, { rules: 'old' as never })).toThrow(/RULES\.legacy/);
  expect(() => new Simulation(design).run({ maxCycles: Number.NaN })).toThrow(/maxCycles/);
});

test('a misspelt option is refused, where it would leave the default in force', () => {
  const design = research({ red: '0,0→' });
  expect(() => run(design, { maxCycle: 5 })).toThrow('Did you mean maxCycles?');
  expect(() => new Simulation(design, { maxCycles: 5 })).toThrow(RangeError);
  expect(() => new Simulation(design).run({ rules: 'legacy' })).toThrow(RangeError);
  expect(() => checkPrecognition(design, { rule: 'legacy' })).toThrow('Did you mean rules?');
});
