import { describe, expect, test } from 'vitest';
import { cellAt, Grid, Turn } from '../../src/engine/index.js';
import { type Design, run } from '../../src/index.js';
import { bench, design, factory, input, inTurn, output, preset, reactor, research } from '../support/build.js';
import { moleculeCode } from '../support/sketch.js';
import { componentLine, memberLines, pipeLines } from '../support/texts.js';

const restsOn = (subject: Design, maxCycles = 12) => run(subject, { maxCycles }).unconfirmed;

describe('uncharted ground', () => {
  // The map is charted from column 9 to 25 in rows 5 to 11, and the input's pipe starts at (14, 6).
  const level = { type: 'production', name: 'An Introduction to Pipelines', 'has-storage': true };
  const tankAt = (x: number, y: number, pipe = '', keys = {}) =>
    design({ ...level, ...keys }, [componentLine('drag-storage-tank', x, y), ...pipeLines(3, 3, [pipe])]);

  test.each([
    ['a building and its pipe on charted ground', tankAt(15, 6, 'RRUU'), []],
    ['one corner of a building', tankAt(13, 4), ['uncharted-ground']],
    ['one cell of a pipe', tankAt(15, 6, 'RRUUU'), ['uncharted-ground']],
    ['the stub of a pipe', tankAt(23, 6), ['uncharted-ground']],
    ['the same place on a numbered map', tankAt(13, 4, '', { terrain: 0 }), []],
  ])('%s', (_, subject, expected) => {
    expect(restsOn(subject)).toEqual(expected);
  });

  test("the level's own buildings and pipes do not count", () => {
    const keys = { terrain: null, name: level.name };
    expect(restsOn(factory([input(0, 0, 'H', { pipe: 'RR' }), output(5, 0, 'H', 3)], keys))).toEqual([]);
  });
});

test('Swap with one tunnel', () => {
  const swapping = (tunnels: string, command = 'swap') => restsOn(bench(['H-H'], { tunnels, red: inTurn(command) }));
  expect([swapping('0,0'), swapping('0,0 5,5'), swapping('0,0', 'in-α')]).toEqual([['lone-tunnel'], [], []]);
});

test('cutting a molecule that is in parts', () => {
  const cutting = (molecules: string[], command: string) =>
    restsOn(bench(molecules, { bonders: '0,0 1,0', tunnels: '0,1 5,5', red: inTurn(`in-α ${command}`) }));
  expect(cutting(['H-H He'], 'bond-')).toEqual(['cut-in-parts']);
  expect(cutting(['. He / Ne'], 'swap')).toEqual(['cut-in-parts']);
  expect(cutting(['O=O He'], 'bond-')).toEqual([]);
  expect(cutting(['H-H', 'He Ne'], 'bond-')).toEqual([]);
});

test('fusing the unknown element', () => {
  const fusing = (molecule: string) => restsOn(bench([molecule], { fusers: '0,0', red: inTurn('in-α fuse') }));
  expect(['?-H', 'H-?', 'H-H'].map(fusing)).toEqual([['fuses-element-zero'], ['fuses-element-zero'], []]);
});

test('a molecule from a large output that is taller than an input zone', () => {
  const passing = (rows: string) => {
    const red = `0,0→ in-α grab . . . . . ${rows} drop out-ψ`;
    const sender = reactor(3, 0, { keys: { 'has-large-output': true }, red });
    return restsOn(
      factory([input(0, 0, '2,0 H'), sender, reactor(8, 0, { red: '0,7→ in-α' }), output(28, 0, 'Xe', 1)]),
      30,
    );
  };
  expect([passing('↓ .'), passing('↓ . . .')]).toEqual([[], ['tall-input']]);
});

test('two pipes that end at one inlet', () => {
  const fed = (pipe: string) =>
    restsOn(factory([input(0, 0, 'H', { pipe: 'RRR' }), input(3, 3, 'H', { pipe }), output(6, 0, 'H', 3)]));
  expect([fed('UU'), fed('UUU')]).toEqual([[], ['shared-inlet']]);
});

test('a printer that is fed', () => {
  const printing = (x: number) =>
    restsOn(factory([input(0, 0, 'H'), preset('drag-printer-output', x, 0), output(28, 0, 'Xe', 1)]));
  expect([printing(3), printing(5)]).toEqual([['printer-timing'], []]);
});

test('the superlaser removing something other than its crystal', () => {
  const molecules = { 'discharge-molecule': moleculeCode('O'), 'gain-molecule': moleculeCode('C') };
  const burning = (molecule: string) => {
    const parts = [
      input(0, 0, molecule, { pipe: 'RRR' }),
      input(3, 5, 'O', { pipe: 'UUU' }),
      preset('drag-superlaser-reactor', 6, 1, molecules),
    ];
    const features = { bonders: '2,0 3,0 4,0 5,0 2,1 3,1 4,1 5,1', sensors: '5,5' };
    const lines = [
      componentLine('drag-superlaser-reactor', 6, 1),
      ...memberLines({ ...features, red: '2,0← in-α grab↓ . . . drop' }),
    ];
    return restsOn(factory(parts, { type: 'defense' }, lines), 300);
  };
  expect([burning('C'), burning('N')]).toEqual([[], ['burns-waste']]);
});

describe('a rotation', () => {
  test.each([
    ['that rounds the free end of a quantum wall', [3], ['wall-end']],
    ['that stays far from one', [0, 6], []],
  ])('%s', (_, rows, expected) => {
    const keys = { 'quantum-walls-y': { 4: rows } };
    expect(restsOn(research({ alpha: '2,2 H| / C', red: '0,3→ in-α grab cw sync', keys }))).toEqual(expected);
  });

  /** In tick 7, an atom swings from (6, 4) to (0, 4), and comes within 0.7574 of (3, 6). */
  const swinging = (beta: string, blue: string) =>
    research({ alpha: 'C / . / . / . . . H', beta, red: '2,0← . grab↓ → . . cw sync', blue });

  test('that all but touches a standing atom', () => {
    const past = (beta: string) => run(swinging(beta, inTurn('in-α in-β')), { maxCycles: 12 });
    expect(past('3,2 O')).toMatchObject({ outcome: 'unfinished', unconfirmed: ['near-miss'] });
    expect(past('3,3 O')).toMatchObject({ outcome: 'unfinished', unconfirmed: [] });
  });

  test('that touches a sliding atom only between two samples', () => {
    const plan = { red: '2,0← . grab↓ → . cw sync', blue: '1,7↑ in-α in-α . . grab↓ drop' };
    const result = run(bench(['C / . / . . H', '1,2 O'], plan), { maxCycles: 5 });
    expect(result).toMatchObject({ outcome: 'unfinished', unconfirmed: ['near-miss'] });
  });

  test('is planned clear of whatever it would touch, or all but touch', () => {
    const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
    const places = range(-9, 9).flatMap((x) => range(-7, 7).map((y) => [x, y]));
    for (const [x, y] of places.filter(([x, y]) => x >= 0 && y >= 0 && Math.hypot(x, y) < 7)) {
      const nearest = ([column, row]: number[], moments: number) =>
        Math.min(
          ...range(1, moments).map((moment) => {
            const angle = Math.atan2(y, x) + (Math.PI / 2) * (moment / moments);
            return Math.hypot(Math.hypot(x, y) * Math.cos(angle) - column, Math.hypot(x, y) * Math.sin(angle) - row);
          }),
        );
      const touched = places.filter((place) => nearest(place, 10) < 0.76 || nearest(place, 40) < 0.75);
      const { cells } = new Turn(cellAt(0, 0), cellAt(x, y), true);
      expect(new Set(cells)).toEqual(new Set(touched.map(([column, row]) => row * Grid.Stride + column)));
    }
  });
});
