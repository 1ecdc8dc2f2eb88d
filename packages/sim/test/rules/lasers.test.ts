import { describe, expect, test } from 'vitest';
import { bench, inTurn } from '../support/build.js';
import { after, ending, moleculesAfter } from '../support/observe.js';

const newer = '3,3 Xe';

describe('Fuse', () => {
  test.each([
    ['adds the left atom to the right one', ['H', '1,0 C'], ['1,0 N']],
    ['works within one molecule', ['H-C-F'], ['1,0 N-F']],
    ['cuts the left atom from its molecule', ['H| / F', '1,0 C'], ['0,1 F', '1,0 N']],
    ['can reach 109', ['H', '1,0 Hs'], ['1,0 Mt']],
    ['does nothing past 109', ['He-Hs', newer], ['0,0 He-Hs', newer]],
    ['does nothing to the elements from 200 up', ['H', '1,0 Θ'], ['0,0 H', '1,0 Θ']],
    ['needs a left atom', ['1,0 C', newer], ['1,0 C', newer]],
    ['needs a right atom', ['C| / H', newer], ['0,0 C| / H', newer]],
    ['sends the result to the end, though nothing was trimmed', ['H', '1,0 C-H', newer], [newer, '1,0 N-H']],
  ])('%s', (_, molecules, expected) => {
    expect(moleculesAfter(molecules, 'fuse', { fusers: '0,0' })).toEqual(expected);
  });

  test('fusers fire by priority', () => {
    expect(moleculesAfter(['H-H', '0,1 C-C'], 'fuse', { fusers: '0,1 0,0' })).toEqual(['1,1 Mg', '1,0 He']);
  });

  test('a waldo whose atom is fused away holds nothing, and one on the target keeps hold', () => {
    const design = bench(['2,0 H-C'], { fusers: '2,1', red: '0,0→ in-α grab↓ fuse', blue: '5,0← . grab↓' });
    expect(after(design, 4)).toMatchObject({ red: { holding: null }, blue: { holding: '3,2 N' } });
  });
});

describe('Split', () => {
  test.each([
    ['halves an even atom', ['O'], ['0,0 Be', '1,0 Be']],
    ['leaves the larger half on the left', ['N'], ['0,0 Be', '1,0 Li']],
    ['keeps the bonds on the left atom', ['Mg| / H'], ['0,0 C| / H', '1,0 C']],
    ['sends both halves to the end', ['He', newer], [newer, '0,0 H', '1,0 H']],
    ['leaves hydrogen alone, even beside another atom', ['H-F', newer], ['0,0 H-F', newer]],
    ['leaves element 0 alone', ['?'], ['0,0 ?']],
    ['needs a left atom', ['1,0 O'], ['1,0 O']],
    ['splits the elements from 200 up by their number', ['Ω'], ['0,0 Md', '1,0 Fm']],
  ])('%s', (_, molecules, expected) => {
    expect(moleculesAfter(molecules, 'split', { splitters: '0,0' })).toEqual(expected);
  });

  test('splitters fire by priority', () => {
    const halves = moleculesAfter(['He', '0,1 C'], 'split', { splitters: '0,1 0,0' });
    expect(halves).toEqual(['0,1 Li', '1,1 Li', '0,0 H', '1,0 H']);
  });

  test('an occupied right cell is a crash', () => {
    expect(ending(bench(['O=O'], { splitters: '0,0', red: inTurn('in-α split') }))).toBe('split-overlap at 3');
  });

  test('a waldo keeps the left half', () => {
    const design = bench(['2,0 O'], { splitters: '2,1', red: '0,0→ in-α grab↓ split' });
    expect(after(design, 4).molecules).toEqual(['2,2 Be', '3,1 Be']);
  });
});

describe('Swap', () => {
  test.each([
    ['moves a lone atom', ['H'], '0,0 7,7', ['7,7 H']],
    ['moves it back from the second tunnel', ['H'], '7,7 0,0', ['7,7 H']],
    ['exchanges two atoms', ['H', '2,2 O'], '0,0 2,2', ['2,2 H', '0,0 O']],
    ['cuts every bond of the atom', ['N≡N'], '0,0 7,7', ['1,0 N', '7,7 N']],
    ['cuts the bond between two tunnels', ['H-F'], '0,0 1,0', ['1,0 H', '0,0 F']],
    ['passes atoms round three tunnels', ['H', '1,1 C', '2,2 O'], '0,0 1,1 2,2', ['1,1 H', '2,2 C', '0,0 O']],
    ['orders atoms by the tunnels that they left', ['H', '2,2 O', newer], '2,2 0,0', [newer, '0,0 O', '2,2 H']],
    ['does nothing on empty tunnels', ['H', newer], '6,6 7,7', ['0,0 H', newer]],
  ])('%s', (_, molecules, tunnels, expected) => {
    expect(moleculesAfter(molecules, 'swap', { tunnels })).toEqual(expected);
  });

  const red = '0,0→ in-α in-α grab↓ swap';

  test('a holding waldo on a tunnel takes what arrives', () => {
    expect(after(bench(['3,0 H', '0,3 O'], { tunnels: '3,1 0,3', red }), 5).red.holding).toBe('3,2 O');
  });

  test('it holds nothing if nothing arrives, though the rest of its molecule stays', () => {
    expect(after(bench(['2,0 F-H', '0,3 O'], { tunnels: '3,1 7,7', red }), 5).red.holding).toBeNull();
  });

  test('an empty waldo on a tunnel stays empty', () => {
    expect(after(bench(['H', '0,3 O'], { tunnels: '3,1 0,3', red }), 5).red.holding).toBeNull();
  });

  test('a waldo beside the tunnel keeps the piece under it', () => {
    expect(after(bench(['1,0 F-O-H', '0,3 O'], { tunnels: '2,1 7,7', red }), 5).red.holding).toBe('3,2 H');
  });
});

describe('trimming', () => {
  // Sulfur splits into oxygen, whose limit is 2.
  test.each([
    ['takes left before up and down', '. N| / C-S| / . P', ['0,1 C', '1,0 N| / O| / P']],
    ['takes the highest order first', '. N|| / C-S', ['0,0 . N| / C-O']],
    ['lowers both double bonds', '. N|| / C=S', ['0,0 . N| / C-O']],
    ['lowers each of the highest once, then the next order', '. N|| / C-S|| / . P', ['0,1 C', '1,0 N| / O| / P']],
    ['wears a triple bond down before a single one', '. N| / C≡S', ['0,0 . N| / C-O']],
  ])('after a Split, it %s', (_, molecule, pieces) => {
    expect(moleculesAfter([molecule], 'split', { splitters: '1,1' })).toEqual([...pieces, '2,1 O']);
  });

  test.each([
    ['takes right first', '1,0 C| / N|-S / P', ['1,0 C| / O| / P', '2,1 S']],
    ['takes up before down', '1,0 C| / O| / P', ['1,0 C', '1,1 F| / P']],
  ])('after a Fuse, it %s', (_, molecule, expected) => {
    expect(moleculesAfter(['0,1 H', molecule], 'fuse', { fusers: '0,1' })).toEqual(expected);
  });

  test('it leaves later bonds of the same order alone once the atom fits', () => {
    // Silicon and hydrogen make phosphorus, whose limit is 5.
    const fused = moleculesAfter(['0,1 H', '1,0 C|| / Si||=S / N'], 'fuse', { fusers: '0,1' });
    expect(fused).toEqual(['1,0 C|| / P||-S / N']);
  });
});

describe('pieces', () => {
  const cut = (molecule: string) => moleculesAfter([molecule, newer], 'swap', { tunnels: '1,1 7,7' }).slice(0, -1);

  test('go to the end as west, east, north, south', () => {
    expect(cut('. N| / C-S|-O / . P')).toEqual([newer, '0,1 C', '2,1 O', '1,0 N', '1,2 P']);
  });

  test('east takes second place whichever is first', () => {
    expect(cut('1,0 N| / S|-O / P')).toEqual([newer, '1,0 N', '2,1 O', '1,2 P']);
  });

  test('the middle comes between north and south', () => {
    // Fluorine and hydrogen make neon, which keeps no bond.
    const pieces = moleculesAfter(['0,1 H', '1,0 N| / F|-O / P'], 'fuse', { fusers: '0,1' });
    expect(pieces).toEqual(['1,0 N', '2,1 O', '1,1 Ne', '1,2 P']);
  });

  test('the atom that leaves counts as the middle, which puts east before south', () => {
    expect(cut('1,1 S|-O / P')).toEqual([newer, '2,1 O', '1,2 P']);
  });

  test('the pieces around a fused atom come before the result', () => {
    const pieces = moleculesAfter(['N| / H|-C / P', newer], 'fuse', { fusers: '0,1' });
    expect(pieces).toEqual([newer, '0,0 N', '0,2 P', '1,1 N']);
  });

  test('a piece is named by the neighbouring cell, bonded or not, and south comes before west', () => {
    expect(cut('. N| / C|-S / O-P')).toEqual([newer, '1,0 N', '0,1 C| / O-P']);
  });

  test('a piece that is both north and east is north', () => {
    const pieces = moleculesAfter(['0,1 H', '1,0 N|-S| / F|-O / P'], 'fuse', { fusers: '0,1' });
    expect(pieces).toEqual(['1,0 N-S| / . O', '1,1 Ne', '1,2 P']);
  });

  test('a ring that loses an atom stays one piece', () => {
    expect(cut('C|-N| / O-S')).toEqual([newer, '0,0 C|-N / O']);
  });
});
