import { describe, expect, test } from 'vitest';
import { bench, inTurn } from '../support/build.js';
import { after, moleculesAfter } from '../support/observe.js';

describe('Bond+', () => {
  test.each([
    ['joins two molecules side by side', ['C', '1,0 O'], '0,0 1,0', ['0,0 C-O']],
    ['joins two molecules one above the other', ['C', '0,1 O'], '0,0 0,1', ['0,0 C| / O']],
    ['raises a bond by one', ['C=C'], '0,0 1,0', ['0,0 C≡C']],
    ['stops at a triple bond', ['S≡S'], '0,0 1,0', ['0,0 S≡S']],
    ['closes a ring', ['C|-C| / C C'], '0,1 1,1', ['0,0 C|-C| / C-C']],
    ['respects the limit of the first atom', ['H-C'], '0,0 1,0', ['0,0 H-C']],
    ['respects the limit of the second atom', ['C', '1,0 O=O'], '0,0 1,0', ['0,0 C', '1,0 O=O']],
    ['counts bonds on every side', ['. H| / H-C|-C / . H'], '1,1 2,1', ['0,0 . H| / H-C|-C / . H']],
    ['leaves an atom that is over its limit alone', ['H=C'], '0,0 1,0', ['0,0 H=C']],
    ['never bonds a noble gas', ['He', '1,0 C'], '0,0 1,0', ['0,0 He', '1,0 C']],
    ['needs an atom on both bonders', ['C'], '0,0 1,0', ['0,0 C']],
    ['needs a bonder under both atoms', ['C-C'], '0,0 0,1', ['0,0 C-C']],
    ['ignores diagonal neighbours', ['C', '1,1 C'], '0,0 1,1', ['0,0 C', '1,1 C']],
    ['acts on every pair', ['C|-C| / C-C'], '0,0 1,0 0,1 1,1', ['0,0 C||=C|| / C=C']],
  ])('%s', (_, molecules, bonders, expected) => {
    expect(moleculesAfter(molecules, 'bond+', { bonders })).toEqual(expected);
  });

  test('a waldo that held one part carries the whole', () => {
    const design = bench(['3,0 C', '3,1 O'], {
      bonders: '3,0 3,1',
      red: '0,0→ in-α in-α grab',
      blue: inTurn('.. bond+'),
    });
    expect(after(design, 4).red.holding).toBe('4,0 C| / O');
  });
});

describe('Bond−', () => {
  test.each([
    ['lowers a bond by one', ['N≡N'], '0,0 1,0', ['0,0 N=N']],
    ['breaks a single bond', ['H-Cl'], '0,0 1,0', ['0,0 H', '1,0 Cl']],
    ['opens a ring and leaves it whole', ['C|-C| / C-C'], '0,0 1,0', ['0,0 C| C| / C-C']],
  ])('%s', (_, molecules, bonders, expected) => {
    expect(moleculesAfter(molecules, 'bond-', { bonders })).toEqual(expected);
  });

  test('each waldo keeps the piece under it', () => {
    const design = bench(['2,0 H-Cl'], { bonders: '2,1 3,1', red: '0,0→ in-α grab↓ bond-←', blue: '5,0← . grab↓ →' });
    expect(after(design, 4)).toMatchObject({ red: { holding: '1,1 H' }, blue: { holding: '4,1 Cl' } });
  });
});

describe('bonder pairs', () => {
  // Boron has room for one more bond, so the result shows which pair came first.
  test.each([
    ['0,0 1,0 2,0', '0,0 C=B-N'],
    ['1,0 0,0 2,0', '0,0 C-B=N'],
    ['2,0 0,0 1,0', '0,0 C=B-N'],
  ])('go by the priority of the left or upper bonder: %s', (bonders, expected) => {
    expect(moleculesAfter(['C-B-N'], 'bond+', { bonders })).toEqual([expected]);
  });

  test.each([
    ['0,0 1,0 0,1', '0,0 B|=C / N'],
    ['0,0 0,1 1,0', '0,0 B||-C / N'],
    ['0,1+ 0,0 1,0', '0,0 B||-C / N'],
    ['1,0 0,0+ 0,1+', '0,0 B|=C / N'],
  ])('take the neighbour with the better priority first, whatever its kind: %s', (bonders, expected) => {
    expect(moleculesAfter(['B|-C / N'], 'bond+', { bonders })).toEqual([expected]);
  });

  test.each([
    ['bond+', '0,0+ 1,0', '0,0 C≡C'],
    ['bond+', '0,0- 1,0', '0,0 C=C'],
    ['bond+', '0,0 1,0-', '0,0 C=C'],
    ['bond-', '0,0- 1,0', '0,0 C-C'],
    ['bond-', '0,0+ 1,0', '0,0 C=C'],
    ['bond-', '0,0- 1,0+', '0,0 C=C'],
  ])('need two bonders that can do it: %s on %s', (command, bonders, expected) => {
    expect(moleculesAfter(['C=C'], command, { bonders })).toEqual([expected]);
  });
});

describe('the molecule order', () => {
  const bonders = '0,0 1,0';
  const newer = '3,3 Xe';

  test('an arrival goes to the end', () => {
    expect(moleculesAfter(['2,0 H', '0,0 C', '1,0 O'], '.')).toEqual(['2,0 H', '0,0 C', '1,0 O']);
  });

  test('grabbing, moving, rotating and dropping change nothing', () => {
    const design = bench(['3,0 H', newer], { red: '0,0→ in-α in-α grab cw drop' });
    expect(after(design, 7).molecules).toEqual(['5,0 H', newer]);
  });

  test.each([
    ['a raised bond', 'C-C', 'bond+', ['0,0 C=C']],
    ['a triple bond that stays triple', 'S≡S', 'bond+', ['0,0 S≡S']],
    ['a triple bond between full atoms', 'B≡B', 'bond+', ['0,0 B≡B']],
    ['a lowered bond', 'C=C', 'bond-', ['0,0 C-C']],
  ])('%s sends the molecule to the end', (_, molecule, command, expected) => {
    expect(moleculesAfter([molecule, newer], command, { bonders })).toEqual([newer, ...expected]);
  });

  test('two molecules that become one go to the end', () => {
    expect(moleculesAfter(['C', '1,0 O', newer], 'bond+', { bonders })).toEqual([newer, '0,0 C-O']);
  });

  test('a Bond+ that fails changes nothing', () => {
    expect(moleculesAfter(['H-H', newer], 'bond+', { bonders })).toEqual(['0,0 H-H', newer]);
  });

  test('a Bond− with no bond to lower changes nothing', () => {
    expect(moleculesAfter(['C| C| / C-C', newer], 'bond-', { bonders })).toEqual(['0,0 C| C| / C-C', newer]);
  });

  test.each([
    ['H-O-O', '1,0 0,0', ['0,0 H', '1,0 O-O']],
    ['O| / O| / H', '0,2 0,1', ['0,0 O| / O', '0,2 H']],
  ])('when %s breaks, the right or lower piece goes last, whatever the priorities', (molecule, cells, pieces) => {
    expect(moleculesAfter([molecule, newer], 'bond-', { bonders: cells })).toEqual([newer, ...pieces]);
  });

  test.each([
    ['0,0 1,0 2,0', ['0,0 H', '1,0 O', '2,0 F']],
    ['1,0 0,0 2,0', ['2,0 F', '0,0 H', '1,0 O']],
  ])('each pair sees the result of the last: %s', (cells, expected) => {
    expect(moleculesAfter(['H-O-F'], 'bond-', { bonders: cells })).toEqual(expected);
  });

  test('Output sends molecules in that order', () => {
    const red = '0,0→ in-α grab ... drop bond- out-ψ';
    expect(after(bench(['2,0 H| / O| / F'], { bonders: '6,1 6,0 6,2', red }), 11).pipe(3, 0)).toBe('. O H F');
  });
});
