// What the old game's four collision samples let through. The numbers are those of the rules in docs/legacy.md.
import { describe, expect, test } from 'vitest';
import { RULES, run } from '../../src/index.js';
import { inTurn, type Research, research } from '../support/build.js';
import { after, ending } from '../support/observe.js';

const { legacy } = RULES;
const ROD = 'H| / N| / O| / H';

/** Red takes the atom at (0, 3) down to (0, 4), turns the molecule clockwise there in tick 5, and later stops. */
const swing = (plan: Research) => research({ beta: '3,3 Xe', red: '0,0↓ in-β in-α grab cw sync', ...plan });

describe('2.3 rotation smash', () => {
  test.each([
    ['(3, 0)', ROD, '3,0 O'],
    ['(2, 2)', '0,1 C|-C-H / C| / C', '2,2 O'],
  ])('an atom may land on another at %s from the pivot, until the next standing test', (_, alpha, beta) => {
    const design = swing({ alpha, beta });
    expect([ending(design), ending(design, legacy)]).toEqual(['collision at 5', 'overlap at 6']);
  });

  test('at (2, 1) it is caught by the last sample', () => {
    expect(ending(swing({ alpha: '0,1 C|-H / C| / C', beta: '2,1 O' }), legacy)).toBe('collision at 5');
  });

  test('the rotation leaves the molecule order alone', () => {
    const design = swing({ alpha: ROD, beta: '3,0 O', red: '0,0↓ in-α in-β grab cw' });
    expect(after(design, 5, legacy).molecules).toEqual(['0,4 H-O-N-H', '3,4 O']);
  });

  test('blue can clear it in the next tick', () => {
    const design = swing({ alpha: ROD, beta: '3,0 O', bonders: '2,4 3,4', blue: inTurn('.... bond+') });
    expect(after(design, 6, legacy)).toMatchObject({
      molecules: ['0,5 H-O-N=O'],
      evidence: { bugs: { 'rotation-smash': 1, 'sparse-collision-checks': 1 }, unconfirmed: [] },
    });
  });

  test('and so can red, when it is blue that rotates', () => {
    const plan = { alpha: ROD, beta: '3,0 O', bonders: '2,4 3,4' };
    const design = research({ ...plan, red: inTurn('.... bond+'), blue: '0,0↓ in-β in-α grab cw' });
    expect(after(design, 6, legacy).molecules).toEqual(['0,5 H-O-N=O']);
  });

  test('an atom may land outside the reactor, until the next standing test', () => {
    const design = research({ alpha: 'C-C-C-C| / . . . H', red: '2,0← in-α grab↓ cw' });
    expect([ending(design), ending(design, legacy)]).toEqual(['wall at 4', 'wall at 5']);
    expect(run(design, { rules: legacy }).unconfirmed).toEqual(['skip-over-wall']);
  });
});

describe('2.3 sparse collision checks', () => {
  test('a far atom can pass another between two samples', () => {
    const plan = { alpha: 'S|-S-S-H / S| / S| / H', bonders: '3,0 4,0' };
    const design = research({ ...plan, red: '0,1↓ in-α grab→ cw', blue: inTurn('.. bond-') });
    expect(after(design, 4, legacy)).toMatchObject({
      molecules: ['1,3 H-S-S-S| / . . . S| / . . . S', '4,0 H'],
      evidence: { bugs: { 'sparse-collision-checks': 1 }, unconfirmed: ['skip-over-atom'] },
    });
  });

  test('or pass a quantum wall', () => {
    const design = swing({ alpha: ROD, keys: { 'quantum-walls-y': { 1: [1] } } });
    expect(ending(design)).toBe('quantum-wall at 5');
    expect(after(design, 5, legacy)).toMatchObject({
      red: { holding: '0,4 H-O-N-H' },
      evidence: { bugs: { 'sparse-collision-checks': 1 }, unconfirmed: ['skip-over-wall'] },
    });
  });

  test.each([
    ['an atom', { alpha: '0,2 H| / C', beta: '1,0 O' }, 'collision at 5'],
    ['a quantum wall', { alpha: '0,2 H| / C', keys: { 'quantum-walls-y': { 1: [3, 4] } } }, 'quantum-wall at 5'],
    ['a wall', { alpha: '0,2 H| / C', red: '0,0↓ in-β in-α grab ccw' }, 'wall at 5'],
  ])('a near atom still hits %s', (_, plan, expected) => {
    expect(ending(swing(plan), legacy)).toBe(expected);
  });
});

// That straight moves are the same in both modes is tested in rules/collisions.test.ts.
describe('2.4 a slide against a rotation', () => {
  const alpha = '0,1 H| / C| / C';

  test('is judged by the samples alone, and may end in overlap', () => {
    const design = swing({ alpha, beta: '2,1 O', blue: '6,5← ... grab↑' });
    expect([ending(design), ending(design, legacy)]).toEqual(['collision at 5', 'overlap at 6']);
  });

  test('where an atom that lay in that cell would have been hit', () => {
    expect(ending(swing({ alpha, beta: '2,0 O' }), legacy)).toBe('collision at 5');
  });
});
