// The numbers are those of the rules in docs/legacy.md.
import { describe, expect, test } from 'vitest';
import { RULES } from '../../src/index.js';
import { bench, type Research, research } from '../support/build.js';
import { after, ending } from '../support/observe.js';

const { legacy } = RULES;

/**
 * Both waldos carry the molecule down. In tick 4 it stands like this, and each runs the first of its commands.
 *
 *     (1, 1) H  ← blue
 *     (1, 2) C
 *     (1, 3) C─H  ← red, at (2, 3)
 *
 * Bond+ fails on the bottom row, since that hydrogen is full.
 */
function shared(red: string, blue: string, plan: Research = {}) {
  const routes = { red: `2,0↓ in-α grab ${red}`, blue: `3,0← in-β grab↓ ${blue}` };
  return research({ alpha: '1,0 H| / C| / C-H', beta: '0,3 S=S', bonders: '1,3 2,3', ...routes, ...plan });
}
/** Where a slide down and a clockwise turn about red's atom leave it. */
const FLUNG = '2,3 C|-C-H / H';

describe('5.1 red is detached', () => {
  test.each([
    ['by a Bond+ that fails on the held molecule', 'bond+', '1,3 2,3'],
    ['when a pair that rebuilds it comes earlier', 'bond+', '1,2 1,3 2,3', '2,3 C|=C-H / H'],
    ['when a later pair is skipped', 'bond+', '1,3 2,3 8,7 9,7'],
  ])('%s', (_, command, bonders, holding = FLUNG) => {
    expect(after(shared('cw', command, { bonders }), 4, legacy).red.holding).toBe(holding);
  });

  test.each(['bond+', 'bond-'])('by a %s that works on another molecule', (command) => {
    const { red, evidence } = after(shared('cw', command, { bonders: '0,7 1,7' }), 4, legacy);
    expect(red.holding).toBe(FLUNG);
    expect(evidence.unconfirmed).toContain('detach-by-other-molecule');
  });

  test('by a Bond+ that fails on another molecule', () => {
    expect(after(shared('cw', 'bond+', { bonders: '0,7 1,7', beta: '0,3 H-H' }), 4, legacy).red.holding).toBe(FLUNG);
  });
});

describe('5.1 red stays attached, and the molecule is pulled apart', () => {
  test.each([
    ['when the pair rebuilds the held molecule', shared('cw', 'bond+', { bonders: '1,2 1,3' })],
    ['when a later pair does', shared('cw', 'bond+', { bonders: '1,3 2,3 1,2' })],
    ['when a triple bond stays triple', shared('cw', 'bond+', { bonders: '1,2 1,3', alpha: '1,0 H| / C||| / C-H' })],
    ['when every pair is skipped', shared('cw', 'bond+', { bonders: '8,7 9,7' })],
    ['when Bond− finds no bond', shared('cw', 'bond-', { bonders: '0,7 1,7', beta: '0,2 S|-S| / S S' })],
    ["when the command is red's", shared('bond+', 'cw')],
  ])('%s', (_, design) => {
    expect(ending(design, legacy)).toBe('pulled-apart at 4');
  });

  test('under current rules', () => {
    expect(ending(shared('cw', 'bond+'))).toBe('pulled-apart at 4');
  });
});

/** As `shared`, a column to the left, where blue can stop against the wall. */
const besideWall = (red: string) =>
  research({ alpha: 'H| / C| / C-H', bonders: '0,3 1,3', red: `1,0↓ in-α grab ${red}`, blue: '2,0← . grab↓ bond+←' });

describe('5.2 a detached red that does not rotate', () => {
  test('goes its own way, still holding, while the molecule follows blue', () => {
    const scene = after(shared('→', 'bond+'), 4, legacy);
    expect(scene.red).toMatchObject({ at: '3,3', holding: '1,2 H| / C| / C-H' });
    expect(scene.evidence).toEqual({ bugs: { telekinesis: 1 }, unconfirmed: ['detached-slide', 'hold-at-a-distance'] });
  });

  test('leaves the molecule where it is if blue stays', () => {
    expect(after(besideWall('.'), 4, legacy).red).toMatchObject({ at: '1,4', holding: '0,1 H| / C| / C-H' });
  });

  test('is attached again in the next tick', () => {
    expect(ending(shared('→', 'bond+'), legacy)).toBe('pulled-apart at 5');
  });

  test('uses no bug if it goes the same way as blue', () => {
    expect(after(shared('.', 'bond+'), 4, legacy).evidence).toEqual({ bugs: {}, unconfirmed: [] });
  });
});

describe('5.3 a detached red that rotates', () => {
  test('turns the molecule after the slide, about its own atom, even through a quantum wall', () => {
    const keys = { 'quantum-walls-y': { 2: [0, 1, 2, 3, 4, 5, 6, 7] } };
    expect(after(shared('cw', 'bond+', { keys }), 4, legacy)).toMatchObject({
      red: { at: '2,3', holding: FLUNG },
      blue: { at: '1,2', holding: FLUNG },
      evidence: { bugs: { telekinesis: 1 } },
    });
  });

  test('turns it in its own direction', () => {
    expect(after(shared('ccw', 'bond+'), 4, legacy).red.holding).toBe('0,4 . . H| / H-C-C');
  });

  test('leaves its cell in the next tick', () => {
    expect(after(shared('cw', 'bond+'), 5, legacy).red.at).toBe('2,4');
  });

  test('the slide is tested', () => {
    expect(ending(shared('cw', 'bond+', { beta: '1,0 O' }), legacy)).toBe('collision at 4');
  });

  test('the landing is left to the next standing test', () => {
    const routes = { red: '4,1← in-α in-α ↓ grab cw', blue: '4,0← ... grab↓ bond+' };
    const design = bench(['3,3 O', 'H| / C| / C-H'], { bonders: '0,3 1,3', ...routes });
    expect(ending(design, legacy)).toBe('overlap at 7');
  });

  test('if blue stays, it is an ordinary rotation about red', () => {
    expect(after(besideWall('cw'), 4, legacy)).toMatchObject({
      molecules: ['1,2 C|-C-H / H'],
      evidence: { unconfirmed: expect.arrayContaining(['detached-rotation-in-place']) },
    });
  });

  test('and that rotation is tested', () => {
    expect(ending(besideWall('ccw'), legacy)).toBe('wall at 4');
  });
});

describe('5.4 holding at a distance', () => {
  // Red drops in tick 6, when blue is at (1, 3) and the molecule at `2,4 C|-C-H / H`.
  const remote = (blue: string, red = '', plan: Research = {}) => shared(`cw drop→ ${red}`, `bond+ . ${blue}`, plan);

  test('the waldo slides the molecule', () => {
    expect(after(remote('→'), 7, legacy)).toMatchObject({
      blue: { at: '3,3', holding: '4,4 C|-C-H / H' },
      evidence: { unconfirmed: ['hold-at-a-distance'] },
    });
  });

  test('it rotates the molecule about its own cell', () => {
    expect(after(remote('. ccw'), 7, legacy).blue).toMatchObject({ at: '1,4', holding: '2,1 H| / C| / C-H' });
  });

  test('two holders must agree', () => {
    expect(ending(shared('cw', 'bond+ →'), legacy)).toBe('pulled-apart at 5');
  });

  test('the molecule cannot be sent out until it is dropped', () => {
    const delivered = (last: string) =>
      after(remote(`→ ... ${last}`, '.... out-ω', { omega: 'H-C-C-H' }), 11, legacy).delivered;
    expect([delivered('sync'), delivered('drop'), delivered('grab-drop')]).toEqual([[0], [1], [1]]);
  });

  test('a Grab does nothing meanwhile (3.7)', () => {
    expect(after(remote('→ grab'), 7, legacy).blue.holding).toBe('4,4 C|-C-H / H');
  });

  test("a re-grab ends the hold, even one that the other waldo's empty Swap causes", () => {
    expect(after(remote('→', 'swap', { tunnels: '8,0 9,0' }), 7, legacy).blue.holding).toBeNull();
  });

  test.each([
    ['bond-', {}],
    ['fuse', { fusers: '8,0' }],
    ['split', { splitters: '8,0' }],
  ])('a %s that finds nothing to do causes no re-grab', (command, features) => {
    expect(after(remote('→', command, features), 7, legacy).blue.holding).toBe('4,4 C|-C-H / H');
  });
});
