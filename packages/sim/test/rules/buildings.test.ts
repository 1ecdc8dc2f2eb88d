import { describe, expect, test } from 'vitest';
import { counter, design, factory, input, inTurn, output, preset, programmed, reactor } from '../support/build.js';
import { after, ending } from '../support/observe.js';
import { moleculeCode } from '../support/sketch.js';
import { componentLine, memberLines, pipeLines } from '../support/texts.js';

/** Keeps a level from completing. */
const unfed = output(28, 0, 'Xe', 1);
/** Sends an atom from α out of ψ, first in tick 4. */
const forwarder = { tunnels: '0,0 6,0', red: '0,7→→ in-α swap out-ψ↑ ← .. ↓' };

describe('pipes', () => {
  test('a molecule moves one cell a tick', () => {
    const level = factory([input(0, 0, 'H', { pipe: 'RRR', delay: 10 }), unfed]);
    expect([1, 2, 4].map((tick) => after(level, tick).pipe(0, 0))).toEqual(['H . . .', '. H . .', '. . . H']);
  });

  test('a pipe of n cells delivers in tick n + 1', () => {
    expect(ending(factory([input(0, 0, 'H', { pipe: 'RDRUR' }), output(6, 0, 'H', 1)]))).toBe('complete in 6');
  });

  test('a full pipe moves as one, front first', () => {
    expect(ending(factory([input(0, 0, 'H', { pipe: 'RRR' }), output(6, 0, 'H', 10)]))).toBe('complete in 13');
  });

  test('one that leads nowhere fills up from its end', () => {
    const level = factory([programmed(0, 0, ['H', 'C', 'N', 'O', 'F'], [], { pipe: 'RRR', delay: 3 }), unfed]);
    expect([7, 99].map((tick) => after(level, tick).pipe(0, 0))).toEqual(['N . C H', 'O N C H']);
  });

  test('crossing pipes do not mix or wait', () => {
    const down = [input(0, 0, 'H', { pipe: 'RRDDDDDRR' }), output(7, 5, 'H', 5)];
    const across = [input(0, 3, 'O', { pipe: 'RRRUUUR' }), output(7, 0, 'O', 7)];
    const level = factory([...down, ...across]);
    expect(ending(level)).toBe('complete in 14');
  });
});

describe('the order of buildings', () => {
  test('a building later in the order takes from a one-cell pipe in the same tick', () => {
    expect(ending(factory([input(0, 0, 'H'), reactor(3, 0, forwarder), output(8, 0, 'H', 1)]))).toBe('complete in 3');
  });

  test("a reactor's molecule moves on in the tick that it is sent", () => {
    const sender = reactor(3, 0, { ...forwarder, pipes: ['R', ''] });
    expect(ending(factory([input(0, 0, 'H'), sender, output(9, 0, 'H', 1)]))).toBe('complete in 4');
  });

  test.each([
    ['to the right', 6, 3],
    ['below', 3, 3],
  ])('completion stops the tick before a building %s acts', (_, x, y) => {
    const wrong = [input(x - 3, y, 'O'), output(x, y, 'H', 0)];
    expect(ending(factory([input(0, 0, 'H'), output(3, 0, 'H', 1), ...wrong]))).toBe('complete in 1');
  });

  test('x comes before y', () => {
    const parts = [input(3, 0, 'H'), output(6, 0, 'H', 1), input(0, 3, 'O'), output(3, 3, 'H', 0)];
    expect(ending(factory(parts))).toBe('wrong-output at 2');
  });
});

describe('inputs', () => {
  test('one emits in ticks 1, 1 + d, 1 + 2d and so on', () => {
    expect(ending(factory([input(0, 0, 'H', { delay: 7 }), output(3, 0, 'H', 3)]))).toBe('complete in 15');
  });

  test('the delay is 10 in the older format, whose quotas count four times', () => {
    const json = {
      type: 'production',
      terrain: 5,
      'max-reactors': 1,
      'fixed-input-zones': { 0: moleculeCode('H') },
      'output-zones': { 2: { molecule: moleculeCode('H'), count: 2 } },
    };
    const pipe = [componentLine('drag-arbitrary-input', 3, 13), ...pipeLines(2, 3, [`U${'R'.repeat(17)}`])];
    expect(ending(design(json, pipe))).toBe(`complete in ${19 + 7 * 10}`);
  });

  test('a turn with the first cell full is skipped, and nothing is drawn', () => {
    const taker = reactor(3, 0, { red: inTurn('..... in-α in-α') });
    const level = factory([programmed(0, 0, ['H', '1,0 C', '2,0 O'], [], { delay: 4 }), taker, unfed]);
    expect([9, 10].map((tick) => after(level, tick).molecules)).toEqual([['0,0 H'], ['0,0 H', '1,0 C']]);
  });

  test.each([
    ['its starting list once, then its repeating list for ever', ['H', 'C'], ['N', 'O'], 'N O N O N C H'],
    ['its repeating list alone', [], ['N', 'O'], 'N O N O N O N'],
    ['nothing more after a starting list alone', ['H', 'C'], [], '. . . . . C H'],
  ])('a programmed input emits %s', (_, starting, repeating, pipe) => {
    expect(after(factory([programmed(0, 0, starting, repeating, { pipe: 'RRRRRR' }), unfed]), 7).pipe(0, 0)).toBe(pipe);
  });
});

describe('outputs and counters', () => {
  test('the run completes when every quota is reached or passed', () => {
    const parts = [input(0, 0, 'H'), output(3, 0, 'H', 2), input(0, 3, 'O', { delay: 10 }), output(3, 3, 'O', 2)];
    expect(after(factory(parts), 11).delivered).toEqual([10, 1]);
    expect(ending(factory(parts))).toBe('complete in 11');
  });

  test('a counter passes each molecule on, a tick later', () => {
    expect(ending(factory([input(0, 0, 'H'), counter(3, 0, 'H', 1), output(6, 0, 'H', 5)]))).toBe('complete in 6');
  });

  test("a counter's quota counts towards completion", () => {
    expect(ending(factory([input(0, 0, 'H'), counter(3, 0, 'H', 9), output(6, 0, 'H', 1)]))).toBe('complete in 9');
  });

  test('a counter checks what it takes', () => {
    expect(ending(factory([input(0, 0, 'O'), counter(3, 0, 'H', 1)]))).toBe('wrong-output at 2');
  });

  test('a counter has one slot', () => {
    const blocked = (quota: number) => ending(factory([input(0, 0, 'H'), counter(3, 0, 'H', quota)]));
    expect([blocked(2), blocked(3)]).toEqual(['complete in 2', 'unfinished']);
  });
});

describe('the recycler', () => {
  test('takes anything from each of its three pipes, on every tick', () => {
    // The counters show what gets through.
    const level = factory([
      ...[input(0, 0, 'H'), counter(3, 0, 'H', 30, 'RRRRRRRRRRRRRRR')],
      ...[input(0, 3, 'O=O'), counter(3, 3, 'O=O', 30, 'UURRRRRRRRRRRRRRR')],
      ...[input(0, 6, 'C'), counter(3, 6, 'C', 30, 'RUUUURRRRRRRRRRRRRR')],
      preset('drag-recycler', 21, 0),
    ]);
    expect(ending(level)).toBe('complete in 30');
  });
});

describe('the storage tank', () => {
  const tank = (x: number, pipe = '') => preset('drag-storage-tank', x, 0, { pipe });

  test('an empty one passes a molecule on in a tick', () => {
    expect(ending(factory([input(0, 0, 'H'), tank(3), output(7, 0, 'H', 5)]))).toBe('complete in 6');
  });

  test('it is first in, first out', () => {
    const taker = reactor(7, 0, { red: inTurn('.... in-α in-α in-α in-α') });
    const level = factory([programmed(0, 0, ['H', '1,0 C', '2,0 N', '3,0 O'], []), tank(3), taker, unfed]);
    expect(after(level, 5).building(3, 0).stored).toHaveLength(3);
    expect(after(level, 9).molecules).toEqual(['0,0 H', '1,0 C', '2,0 N', '3,0 O']);
  });

  test('it holds 25', () => {
    // Beyond the 25: one in each of the two pipes, and one in the counter.
    const filled = (quota: number) => factory([input(0, 0, 'H'), counter(3, 0, 'H', quota), tank(6)]);
    expect([ending(filled(28)), ending(filled(29))]).toEqual(['complete in 28', 'unfinished']);
    expect(after(filled(29), 99).building(6, 0).stored).toHaveLength(25);
  });

  test('a full one takes again in the tick after it has made room', () => {
    // The reactor takes one molecule in tick 42. The tank takes in 43, so the counter can in 44.
    const red = '0,0→ ........ ↓ ← ........ ↓ → ........ ↓ ← ........ ↓ . in-α';
    const level = factory([input(0, 0, 'H'), counter(3, 0, 'H', 29), tank(6), reactor(10, 0, { red })]);
    expect(ending(level)).toBe('complete in 43');
  });
});

describe('the quantum pipe', () => {
  const entry = (x: number, y: number, exit: number[]) =>
    preset('drag-qpipe-in', x, y, { 'destination-x': exit[0], 'destination-y': exit[1] });
  const rightwards = (molecule: string, quota: number) =>
    factory([
      input(0, 0, molecule),
      entry(3, 1, [10, 1]),
      preset('drag-qpipe-out', 10, 1, { pipe: '' }),
      output(14, 0, molecule, quota),
    ]);

  test('it moves an atom to its exit in one tick', () => {
    expect(ending(rightwards('H', 1))).toBe('complete in 2');
  });

  test('it takes only while the first cell at the exit is empty', () => {
    expect(ending(rightwards('H', 3))).toBe('complete in 6');
  });

  test('so it runs at full speed when that cell is emptied earlier in the tick', () => {
    const exit = [preset('drag-qpipe-out', 0, 5, { pipe: '' }), output(4, 4, 'H', 3)];
    expect(ending(factory([...exit, input(5, 0, 'H'), entry(8, 1, [0, 5])]))).toBe('complete in 4');
  });

  test('more than one atom is a wrong output', () => {
    expect(ending(rightwards('H-H', 1))).toBe('wrong-output at 2');
  });
});

describe('the sandbox', () => {
  /** Its input stands at (2, 18), emits every ten ticks, and has a pipe that starts at (4, 19). */
  function sandbox(lines: string[]) {
    const json = { type: 'sandbox', 'random-input-zones': {}, 'fixed-input-zones': { 0: moleculeCode('H') } };
    return design(
      { ...json, 'programmed-input-start': [], 'programmed-input-repeat': [], 'programmed-input-molecules': {} },
      lines,
    );
  }
  const passthrough = [componentLine('drag-printer-passthrough', 5, 18), ...pipeLines(2, 3, [''])];

  test('never completes', () => {
    expect(ending(sandbox([]))).toBe('unfinished');
  });

  test('a printer takes a molecule in the move phase after it arrives', () => {
    const level = sandbox([componentLine('drag-printer-output', 5, 18)]);
    expect([1, 2, 11, 12].map((tick) => after(level, tick).pipe(2, 18))).toEqual(['H', '.', 'H', '.']);
  });

  test('a pass-through printer takes only what it can emit at once', () => {
    const scenes = [2, 15].map((tick) => after(sandbox(passthrough), tick));
    expect(scenes.map(({ pipe }) => [pipe(2, 18), pipe(5, 18)])).toEqual([
      ['.', 'H'],
      ['H', 'H'],
    ]);
  });

  test('it delays a molecule by one tick', () => {
    const program = { bonders: '0,7 1,7 2,7 3,7 4,7 5,7 6,7 7,7', sensors: '9,0', fusers: '8,1', splitters: '8,2' };
    const members = memberLines({ ...program, red: '1,1← in-α' });
    const taker = [componentLine('drag-sandbox-reactor', 8, 18), ...members, ...pipeLines(4, 4, ['', ''])];
    expect(ending(sandbox([...passthrough, ...taker]))).toBe('input-overlap at 13');
  });

  test('the infinite tank has no limit', () => {
    const level = sandbox([componentLine('drag-storage-tank-infinite', 5, 18), ...pipeLines(3, 3, [''])]);
    expect(after(level, 5000).building(5, 18).stored).toHaveLength(499);
  });
});
