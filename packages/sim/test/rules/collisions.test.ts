import { describe, expect, test } from 'vitest';
import { RULES } from '../../src/index.js';
import { inTurn, type Research, research } from '../support/build.js';
import { after, ending } from '../support/observe.js';

// Legacy rule 2.4: straight moves are the same in both modes.
describe.each(['current', 'legacy'])('sliding, under %s rules', (name) => {
  const rules = RULES[name];
  /** In tick 3, red stands on H at (1, 3) and blue on O at (1, 4). */
  const neighbours = (red: string, blue: string) =>
    research({ alpha: '1,3 H', beta: '1,0 O', red: `3,3← in-α ${red}`, blue: `3,4← in-β ${blue}` });

  test.each([
    ['into a molecule that lies still', 'grab↓', '.'],
    ['into a cell that another is leaving sideways', 'grab↓', 'grab→'],
    ['the same, with blue behind', 'grab→', 'grab↑'],
    ['head on', 'grab↓', 'grab↑'],
  ])('%s is a crash', (_, red, blue) => {
    expect(ending(neighbours(red, blue), rules)).toBe('collision at 3');
  });

  test.each([
    ['one behind the other', 'grab↓', 'grab↓', ['1,4 H', '1,5 O']],
    ['past each other', 'grab→', 'grab←', ['2,3 H', '0,4 O']],
    ['apart', 'grab↑', 'grab↓', ['1,2 H', '1,5 O']],
  ])('%s is fine', (_, red, blue, molecules) => {
    expect(after(neighbours(red, blue), 3, rules).molecules).toEqual(molecules);
  });

  test('into one cell from two sides is a crash', () => {
    const design = research({ alpha: '1,3 H', beta: '1,1 O', red: '3,3← in-α grab↓', blue: '3,5← in-β grab↑' });
    expect(ending(design, rules)).toBe('collision at 3');
  });

  test('into a molecule whose waldo is stalled is a crash', () => {
    const design = research({ alpha: '1,3 H', beta: '1,0 O', red: '1,1↓ in-α grab→ ↓', blue: '1,6↑ in-β grab→ sync' });
    expect(ending(design, rules)).toBe('collision at 4');
  });

  test.each([
    ['←', 4],
    ['↑', 4],
    ['→', 9],
    ['↓', 7],
  ])('out of the reactor %s is a crash', (arrow, tick) => {
    const design = research({ alpha: '1,1 . H| / H-C|-H / . H', red: `2,0↓ . grab${arrow}`, blue: inTurn('in-α') });
    expect(ending(design, rules)).toBe(`wall at ${tick}`);
  });

  test('a waldo against a wall holds its molecule still', () => {
    expect(after(research({ alpha: '1,0 H', red: '3,0← in-α grab' }), 9, rules).molecules).toEqual(['0,0 H']);
  });
});

describe('a molecule that both waldos hold is pulled apart', () => {
  test.each([
    ['when they go different ways', '→', '←'],
    ['when only red moves', '.', 'sync'],
    ['when only blue moves', 'sync', '.'],
    ['when red rotates', 'cw', '.'],
    ['when blue rotates and red waits', 'sync', 'cw'],
    ['when both rotate, even the same way in one cell', 'cw', 'cw'],
  ])('%s', (_, red, blue) => {
    const design = research({ alpha: '2,2 C-O', red: `0,2→ in-α grab↓ ${red}`, blue: `0,2→ . grab↓ ${blue}` });
    expect(ending(design)).toBe('pulled-apart at 4');
  });

  test('when one is against a wall', () => {
    expect(ending(research({ alpha: '1,0 C-O', red: '3,0← in-α grab', blue: '4,0← . grab' }))).toBe(
      'pulled-apart at 4',
    );
  });

  test('when Bond+ has just made it one', () => {
    const plan = { alpha: '1,3 H', beta: '1,0 O', bonders: '2,3 2,4' };
    const design = research({ ...plan, red: '1,1↓ in-α grab→ ↑', blue: '1,6↑ in-β grab→ bond+' });
    expect(ending(design)).toBe('pulled-apart at 4');
  });

  test('but not when both wait', () => {
    const design = research({ alpha: '2,2 C-O', red: '0,2→ in-α grab↓ in-β', blue: '0,2→ . grab↓ sync' });
    expect(after(design, 9).molecules).toEqual(['2,3 C-O']);
  });
});

describe('rotating', () => {
  /** Red takes the atom at (0, 3) down to (0, 4) and turns the molecule clockwise there, in tick 5. */
  const swing = (plan: Research) => research({ red: '0,0↓ in-β in-α grab cw sync', ...plan });

  test.each([
    ['an arm of 1 lands on an atom', '0,2 H| / C', '1,0 O'],
    ['an arm of 3 lands on an atom', 'H| / C| / C| / C', '3,0 O'],
    ['a corner passes 0.59 from an atom', '0,2 C|-H / C', '2,0 O'],
  ])('is a crash when %s', (_, alpha, beta) => {
    expect(ending(swing({ alpha, beta }))).toBe('collision at 5');
  });

  test.each([
    ['an arm of 1 lands beside an atom', '0,2 H| / C', '2,0 O', '0,4 C-H'],
    ['a corner passes 0.76 from an atom', '0,2 C|-C-H / C', '3,0 O', '0,4 C-C| / . C| / . H'],
  ])('is fine when %s', (_, alpha, beta, landed) => {
    expect(after(swing({ alpha, beta }), 5).red.holding).toBe(landed);
  });

  test('an arm sweeps the diagonal cell on its own side only', () => {
    const turn = (word: string) =>
      research({ alpha: '0,3 C-H', beta: '2,0 O', red: `0,0↓ in-β in-α grab→ ${word} sync` });
    expect([ending(turn('cw')), ending(turn('ccw'))]).toEqual(['collision at 5', 'unfinished']);
  });

  test('a touch at an odd tenth of the tick counts', () => {
    const design = research({
      alpha: 'S|-S-S-H / S| / S| / H',
      bonders: '3,0 4,0',
      red: '0,1↓ in-α grab→ cw',
      blue: inTurn('.. bond-'),
    });
    expect(ending(design)).toBe('collision at 4');
  });

  test('an arm may end beside a wall, but a corner may not swing into it', () => {
    const turn = (alpha: string) => research({ alpha, red: '0,1→ in-α grab ccw sync' });
    expect(after(turn('2,1 C-H'), 4).molecules).toEqual(['3,0 H| / C']);
    expect(ending(turn('2,0 . H| / C-C'))).toBe('wall at 4');
  });

  test('an arm may not end outside', () => {
    expect(ending(research({ alpha: '2,0 C-H', red: '0,0→ in-α grab ccw' }))).toBe('wall at 4');
  });

  /** In tick 4, red turns H from (2, 3) down to (1, 4) while blue acts on O. */
  const withBlue = (beta: string, blue: string) =>
    research({ alpha: '0,3 C-H', beta, red: '0,1↓ in-α grab→ cw sync', blue });

  test('a sliding atom is placed along its way: it may clear the landing cell in time', () => {
    expect(after(withBlue('1,0 O', '1,7↑ in-β . grab←'), 4).molecules).toEqual(['1,3 C| / H', '0,4 O']);
  });

  test('a sliding atom may also run into the arc', () => {
    expect(ending(withBlue('1,1 O', '4,5← in-β . grab↑'))).toBe('collision at 4');
  });

  test('two rotating molecules meet, or miss, by where both are at each moment', () => {
    // Blue's pivot is at (2, 5), and its arm starts at (2, 4).
    expect(ending(withBlue('3,0 H| / O', '5,5← in-β grab ccw sync'))).toBe('collision at 4');
    expect(after(withBlue('3,0 H| / O', '5,5← in-β grab cw sync'), 4).blue.holding).toBe('2,5 O-H');
  });
});

describe('quantum walls', () => {
  const everyRow = [0, 1, 2, 3, 4, 5, 6, 7];
  const beforeColumn = (column: number, rows = everyRow) => ({ 'quantum-walls-y': { [column]: rows } });
  const aboveRow = (row: number, columns: number[]) => ({ 'quantum-walls-x': { [row]: columns } });

  test('let waldos through', () => {
    expect(after(research({ red: '0,0→', keys: beforeColumn(5) }), 9).red.at).toBe('9,0');
  });

  test.each([
    ['→', beforeColumn(3, [2])],
    ['←', beforeColumn(2, [2])],
    ['↓', aboveRow(3, [2])],
    ['↑', aboveRow(2, [2])],
  ])('stop an atom that slides %s', (arrow, keys) => {
    const design = research({ alpha: '2,2 H', red: `0,2→ . grab${arrow}`, blue: inTurn('in-α'), keys });
    expect(ending(design)).toBe('quantum-wall at 3');
  });

  test('stop any atom of the molecule, not only the held one', () => {
    const design = research({ alpha: '2,0 C| / H', red: '0,0→ in-α grab', keys: beforeColumn(5, [1]) });
    expect(ending(design)).toBe('quantum-wall at 5');
  });

  test('let an atom slide past their ends', () => {
    const design = research({ alpha: '2,2 H', red: '0,2→ in-α grab', keys: beforeColumn(5, [1, 3]) });
    expect(after(design, 9).molecules).toEqual(['9,2 H']);
  });

  test('let bonds span them and slide along them', () => {
    const design = research({
      alpha: '2,0 C-O',
      bonders: '2,1 3,1',
      red: '0,0→ in-α grab↓ bond+',
      keys: beforeColumn(3),
    });
    expect(after(design, 5).molecules).toEqual(['2,3 C=O']);
  });

  test('do not stop tunnels', () => {
    const design = research({ alpha: 'H', tunnels: '0,0 7,0', red: inTurn('in-α swap'), keys: beforeColumn(5) });
    expect(after(design, 3).molecules).toEqual(['7,0 H']);
  });

  /** Red turns the molecule clockwise about (3, 3), in tick 4. */
  const turn = (alpha: string, keys: object) => research({ alpha, red: '0,3→ in-α grab cw sync', keys });

  test.each([
    ['an arm that swings through one', '2,2 H| / C', beforeColumn(4)],
    ['an arm that swings through a level one', '2,3 C-H', aboveRow(4, [3, 4])],
    ['a corner that swings within 0.375 of one', '2,2 C|-H / C', beforeColumn(5)],
    ['an arm that crosses a short one', '2,2 H| / C', beforeColumn(4, [2])],
  ])('stop %s', (_, alpha, keys) => {
    expect(ending(turn(alpha, keys))).toBe('quantum-wall at 4');
  });

  test.each([
    ['an arm that ends beside one', beforeColumn(5)],
    ['an arm that crosses the line of one far from it', beforeColumn(4, [0, 6])],
    ['an arm that rounds the free end of one', beforeColumn(4, [3])],
  ])('spare %s', (_, keys) => {
    expect(after(turn('2,2 H| / C', keys), 4).molecules).toEqual(['3,3 C-H']);
  });
});
