import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeWithData, recordDesign, records } from '../../../test/support/shared-data.js';
import { fastestKernel, JAVASCRIPT } from '../src/engine/builds.js';
import { describeEnd } from '../src/engine/describe.js';
import { End, Machine, Survey } from '../src/engine/index.js';
import { BUGS, type Design, LIMITS, RULES, run, Simulation, UNCONFIRMED_RULES } from '../src/index.js';
import { HEADER, HEAP_END, Header } from '../src/kernel/layout.js';
import { Bug, Unconfirmed } from '../src/kernel/legacy.js';
import { words } from '../src/kernel/platform.js';
import { editedExamples, factories, reactors } from './support/arbitraries.js';
import { factory, input, output, preset, programmed, reactor, research } from './support/build.js';
import { example, examplePaths } from './support/examples.js';

const sample = (arbitrary) => fc.sample<Design>(arbitrary, { seed: 1, numRuns: 150, unbiased: true });
const designs = () => [...[reactors, factories, editedExamples].flatMap(sample), ...examplePaths().map(example)];

/** How the run ends, and every word of the state and the heap. */
function endOn(kernel, design, rules, work) {
  const machine = new Machine(design, rules, kernel);
  // What the heap hands out during a run is not cleared.
  words.fill(0, Header.heapTop[HEADER], Header.heapTop[HEADER] + (1 << 19));
  const outcome = describeEnd(machine, work(machine));
  return { outcome, memory: Buffer.from(words.slice(0, Header.heapTop[HEADER]).buffer) };
}

function expectSameOnBoth(design, rules, work) {
  const [wasm, js] = [fastestKernel(), JAVASCRIPT].map((kernel) => endOn(kernel, design, rules, work));
  expect(js.outcome).toEqual(wasm.outcome);
  expect(js.memory.equals(wasm.memory)).toBe(true);
  return js.outcome;
}

describe('the two builds', () => {
  test('are two, with WebAssembly as the default', () => {
    expect(String(fastestKernel().run)).toContain('[native code]');
    expect(String(JAVASCRIPT.run)).not.toContain('[native code]');
  });

  test.each(['current', 'legacy'])('leave the same memory under %s rules', (name) => {
    for (const design of designs()) {
      expectSameOnBoth(design, RULES[name], (machine) => machine.run(300, false));
      expectSameOnBoth(design, RULES[name], (machine) => machine.run(6000, true));
      expectSameOnBoth(design, RULES[name], (machine) => {
        new Survey(machine).take(100, design.symbols);
        return End.Limit;
      });
    }
  });
});

describeWithData('the two builds, on the records', () => {
  test('earn each score and leave the same memory', () => {
    for (const record of records()) {
      const rules = /-BP?\.txt$/.test(record.path) ? RULES.legacy : RULES.current;
      const outcome = expectSameOnBoth(recordDesign(record), rules, (machine) => machine.run(50_000_000, true));
      expect(outcome, record.path).toEqual({ outcome: 'complete', score: record.score });
    }
  }, 300_000);
});

describe('several machines', () => {
  test('run in turns as each does alone, even from inside a watcher', () => {
    const all = designs().filter((_, index) => index % 5 === 0);
    const together = all.map((design) => new Simulation(design, { rules: RULES.legacy }));
    const bystander = new Simulation(all.at(-1));
    for (let tick = 0; tick < 40; tick++) for (const simulation of together) simulation.step(() => bystander.step());
    for (const [index, design] of all.entries()) {
      const alone = new Simulation(design, { rules: RULES.legacy });
      for (let tick = 0; tick < 40; tick++) alone.step();
      expect([together[index].result, together[index].inspect()]).toEqual([alone.result, alone.inspect()]);
    }
  });

  test('keep their forks', () => {
    const [first, second] = examplePaths().map((path) => new Machine(example(path), RULES.current));
    first.run(20, false);
    const fork = first.fork();
    const expected = [first.run(1e6, false), first.cycles];
    second.run(1e6, true);
    first.restore(fork);
    expect(first.elapsed).toBe(20);
    expect([first.run(1e6, true), first.cycles]).toEqual(expected);
  });
});

describe('capacities', () => {
  test('an infinite tank ends the run when it is full', () => {
    const design = factory([input(0, 1, 'He'), preset('drag-storage-tank-infinite', 3, 1), output(9, 1, 'He', 1)]);
    for (const plain of [false, true]) {
      const simulation = new Simulation(design);
      expect(simulation.run({ plain })).toMatchObject({
        outcome: 'unfinished',
        endless: false,
        message: expect.stringContaining(`the infinite tank at (3, 1) holds ${LIMITS.infiniteTank} molecules`),
      });
      expect(simulation.result).not.toBeNull();
      expect(simulation.inspect().buildings[1].stored).toHaveLength(LIMITS.infiniteTank);
    }
  });

  /** A building at each of these steps across and down the map, wherever the ground lets it stand. */
  function crowd(across: number, down: number, part): Design {
    const parts = [];
    for (let x = 0; x < 32; x += across) {
      for (let y = 0; y < 22; y += down) {
        try {
          factory([part(x, y)]);
          parts.push(part(x, y));
        } catch {}
      }
    }
    return factory(parts, { 'max-reactors': parts.length });
  }

  test('a map full of overlapping infinite tanks runs, and says so when there is no room to fork it', () => {
    const design = crowd(4, 1, (x, y) => preset('drag-storage-tank-infinite', x, y));
    expect(design.buildings.length).toBeGreaterThan(120);
    expect(run(design)).toMatchObject({ outcome: 'unfinished', endless: true });
    const machine = new Machine(design, RULES.current);
    expect(() => [machine.fork(), machine.fork()]).toThrow('over the limit of 64 MB');
  });

  test('a map full of reactors runs and can be surveyed', () => {
    const design = crowd(5, 4, (x, y) => reactor(x, y, { red: '0,7→→ sync' }));
    expect(design.reactors).toBeGreaterThan(15);
    expect(run(design)).toMatchObject({ outcome: 'unfinished', endless: true });
    const survey = new Survey(new Machine(design, RULES.current));
    survey.take(50, design.symbols);
    expect(survey.tracks.map(([red]) => red.length)).toEqual(Array(design.reactors).fill(2));
  });

  test('a long programme is dealt to its end', () => {
    const design = factory([
      programmed(0, 1, [...Array(20_000).fill('H'), 'O'], [], { delay: 1 }),
      output(3, 1, 'H', 1e6),
    ]);
    expect(run(design)).toMatchObject({ outcome: 'wrong-output', cycle: 20_002 });
  });

  test('a forced sequence is dealt to its end, or refused', () => {
    const design = factory([input(0, 1, { H: 1, O: 1 }, { delay: 1 }), output(3, 1, 'H', 1e6)]);
    const forcing = (length: number) => ({ inputs: new Map([[0, new Array(length).fill(0)]]) });
    expect(run(design, forcing(1_000_000))).toMatchObject({ outcome: 'complete' });
    expect(() => run(design, forcing(HEAP_END))).toThrow('over the limit of 64 MB');
  });

  test('a heap with no room for a new shape ends the run', () => {
    const design = research({ alpha: 'H', psi: 'H', tunnels: '0,0 7,1', red: '0,7→→ in-α swap out-ψ ←' });
    expect(run(design, { maxCycles: 4 }).message).toContain('not finished');
    const machine = new Machine(design, RULES.current);
    const top = Header.heapTop[HEADER];
    Header.heapTop[HEADER] = HEAP_END;
    const outcome = describeEnd(machine, machine.run(5, false));
    Header.heapTop[HEADER] = top;
    expect(outcome).toMatchObject({ outcome: 'unfinished', message: expect.stringContaining('most that Waldo can') });
  });
});

test('the kernel numbers bugs and unconfirmed rules as the model lists them', () => {
  const names = (numbering, count) => Array.from({ length: count }, (_, index) => numbering[index].toLowerCase());
  for (const [numbering, listed] of [
    [Bug, [...BUGS, 'count']],
    [Unconfirmed, Object.keys(UNCONFIRMED_RULES)],
  ]) {
    expect(names(numbering, Object.keys(numbering).length / 2)).toEqual(listed.map((name) => name.replaceAll('-', '')));
  }
});
