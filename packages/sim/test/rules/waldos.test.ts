import { describe, expect, test } from 'vitest';
import { bench, inTurn, research } from '../support/build.js';
import { after, ending } from '../support/observe.js';

describe('walking', () => {
  test('a waldo leaves its Start in its heading, one cell a tick', () => {
    const { red, blue } = after(research({ red: '1,2→', blue: '5,6↑' }), 3);
    expect(red).toMatchObject({ at: '4,2', heading: 'right' });
    expect(blue).toMatchObject({ at: '5,3', heading: 'up' });
  });

  test('an arrow turns its own waldo only', () => {
    const { red, blue } = after(research({ red: '0,0→ ↓', blue: '0,0→' }), 2);
    expect([red.at, blue.at]).toEqual(['1,1', '2,0']);
  });

  test('an arrow in the Start cell acts in the first tick', () => {
    expect(after(research({ red: '0,0→↓' }), 1).red.at).toBe('0,1');
  });

  test('Start does nothing when passed again', () => {
    expect(after(research({ red: '1,0→ ←' }), 3).red).toMatchObject({ at: '0,0', heading: 'left' });
  });

  test.each([
    ['4,4→', '9,4'],
    ['4,4↓', '4,7'],
    ['4,4←', '0,4'],
    ['4,4↑', '4,0'],
  ])('a waldo from %s stops against the wall at %s', (red, at) => {
    expect(after(research({ red }), 9).red).toMatchObject({ at, activity: 'against-wall' });
  });

  test('against a wall, a waldo runs its command on every tick', () => {
    const design = bench(['0,0 H', '1,0 C', '2,0 O'], { red: '1,7← in-α' });
    expect(after(design, 4).molecules).toEqual(['0,0 H', '1,0 C', '2,0 O']);
  });

  test('waldos pass through each other and over atoms', () => {
    const { red, blue, molecules } = after(research({ alpha: '2,0 H', red: '0,0→ in-α', blue: '4,0←' }), 4);
    expect([red.at, blue.at, molecules]).toEqual(['4,0', '0,0', ['2,0 H']]);
  });
});

describe('Grab and Drop', () => {
  const alpha = '2,0 O-H';

  test('Grab takes the whole molecule, and Drop leaves it', () => {
    const design = research({ alpha, red: '0,0→ in-α grab . drop' });
    expect(after(design, 3).red.holding).toBe('3,0 O-H');
    expect(after(design, 7)).toMatchObject({ red: { holding: null }, molecules: ['4,0 O-H'] });
  });

  test('Grab over an empty cell takes nothing, then or later', () => {
    const design = research({ alpha: '3,0 H', red: '0,0→ in-α grab' });
    expect(after(design, 6)).toMatchObject({ red: { holding: null }, molecules: ['3,0 H'] });
  });

  test('a second Grab keeps hold', () => {
    expect(after(research({ alpha, red: '0,0→ in-α grab grab' }), 4).red.holding).toBe('4,0 O-H');
  });

  test('Drop never grabs', () => {
    expect(after(research({ alpha, red: '0,0→ in-α drop' }), 3).red.holding).toBeNull();
  });

  test('Grab/Drop grabs when empty and drops when holding', () => {
    const design = research({ alpha, red: '0,0→ in-α grab-drop grab-drop' });
    expect(after(design, 5)).toMatchObject({ red: { holding: null }, molecules: ['3,0 O-H'] });
  });

  test('Grab/Drop against a wall alternates', () => {
    const design = research({ alpha: 'H', red: '2,0← in-α grab-drop' });
    expect([3, 4, 5].map((tick) => after(design, tick).red.holding)).toEqual(['0,0 H', null, '0,0 H']);
  });

  test('both waldos can carry one molecule, which moves once', () => {
    const { red, blue } = after(research({ alpha, red: '0,0→ in-α grab↓', blue: '5,0← . grab↓' }), 4);
    expect([red.holding, blue.holding]).toEqual(['2,2 O-H', '2,2 O-H']);
  });

  test('blue grabs what red calls in on the same tick', () => {
    const design = research({ alpha: '1,0 H', red: inTurn('in-α'), blue: '0,0→ grab' });
    expect(after(design, 2).blue.holding).toBe('2,0 H');
  });

  test('red does not grab what blue calls in on the same tick', () => {
    const design = research({ alpha: '1,0 H', red: '0,0→ grab', blue: inTurn('in-α') });
    expect(after(design, 2)).toMatchObject({ red: { holding: null }, molecules: ['1,0 H'] });
  });
});

describe('Rotate', () => {
  const alpha = '2,2 C=O';

  test.each([
    ['cw', '3,2 C|| / O'],
    ['ccw', '3,1 O|| / C'],
  ])('%s turns the molecule and its bonds about the waldo, which waits a tick', (word, turned) => {
    const design = research({ alpha, red: `0,2→ in-α grab ${word}` });
    expect(after(design, 4).red).toMatchObject({ at: '3,2', activity: `rotating-${word}`, holding: turned });
    expect(after(design, 5).red).toMatchObject({ at: '4,2', activity: 'moving' });
  });

  test('an empty waldo does not wait', () => {
    expect(after(research({ red: '0,0→ cw' }), 2).red.at).toBe('2,0');
  });

  test('a lone atom takes a tick to rotate too', () => {
    expect(after(research({ alpha: '2,0 H', red: '0,0→ in-α grab cw' }), 4).red.at).toBe('3,0');
  });

  test('two Rotates in a row both act', () => {
    expect(after(research({ alpha, red: '0,2→ in-α grab cw cw' }), 6).molecules).toEqual(['3,2 O=C']);
  });

  test('against a wall, it rotates on every second tick', () => {
    const design = research({ alpha: '1,0 O| / C', red: '3,1← in-α grab cw' });
    expect([4, 5, 6].map((tick) => after(design, tick).molecules[0])).toEqual(['0,1 C-O', '0,1 C-O', '0,1 C| / O']);
  });

  test('red still waits, once, when blue takes its atom away after the Rotate', () => {
    const design = research({ alpha: '2,0 H', tunnels: '3,0 7,7', red: '0,0→ in-α grab cw', blue: inTurn('.. swap') });
    expect(after(design, 4)).toMatchObject({ red: { at: '3,0', holding: null }, molecules: ['7,7 H'] });
    expect(after(design, 5).red.at).toBe('4,0');
  });

  test('red rotates what blue swaps into its hand after the Rotate, and only once', () => {
    const design = bench(['2,0 H', '2,2 O'], {
      tunnels: '3,0 2,2',
      red: '0,0→ in-α grab cw',
      blue: inTurn('. in-α swap'),
    });
    expect(after(design, 4).red).toMatchObject({ at: '3,0', holding: '3,0 O' });
    expect(after(design, 5).red).toMatchObject({ at: '4,0', holding: '4,0 O' });
  });
});

describe('Sync', () => {
  test.each([
    ['red', 'blue'],
    ['blue', 'red'],
  ])('%s waits for %s, and both leave in one tick', (early, late) => {
    const design = research({ [early]: '0,0→ sync', [late]: '0,1→ ... sync' });
    expect(after(design, 4)[early]).toMatchObject({ at: '1,0', activity: 'waiting-for-sync' });
    expect(after(design, 5)).toMatchObject({ [early]: { at: '2,0' }, [late]: { at: '5,1' } });
  });

  test("standing on the other waldo's Sync is not enough", () => {
    expect(after(research({ red: '0,0→ sync', blue: '1,1↑' }), 9).red.at).toBe('1,0');
  });

  test('a waldo on a Sync against a wall lets the other through every time', () => {
    expect(after(research({ red: '0,0→ . sync sync', blue: '1,7← sync' }), 4).red.at).toBe('4,0');
  });
});

describe('Sense', () => {
  const sensing = (red: string, sensors = '0,0') => research({ alpha: 'C-O', sensors, red });

  test('it takes its heading when the sensor sees the element, wherever the waldo is', () => {
    expect(after(sensing('5,5→ in-α sense(C↑)'), 3).red.at).toBe('7,4');
  });

  test.each([
    ['another element of the molecule', '5,5→ in-α sense(O↑)'],
    ['an empty cell', '5,5→ . sense(C↑)'],
    ['an empty cell, when it looks for element 0', '5,5→ . sense(?↑)'],
  ])('it ignores %s', (_, red) => {
    expect(after(sensing(red), 3).red.at).toBe('8,5');
  });

  test('any one of several sensors will do', () => {
    expect(after(sensing('5,5→ in-α sense(O↑)', '0,0 9,0 1,0'), 3).red.at).toBe('7,4');
  });

  test('it overrides an arrow in its cell, which otherwise holds', () => {
    expect(after(sensing('5,5→ in-α sense(C↑)↓'), 3).red.at).toBe('7,4');
    expect(after(sensing('5,5→ in-α sense(H↑)↓'), 3).red.at).toBe('7,6');
  });

  test('against a wall, it looks again on every tick', () => {
    const design = research({ alpha: 'H', sensors: '0,0', red: '8,0→ sense(H↓)', blue: inTurn('... in-α') });
    expect([5, 6].map((tick) => after(design, tick).red.at)).toEqual(['9,0', '9,1']);
  });

  test('pointing into a wall, it holds the waldo until the atom leaves, and then the arrow takes over', () => {
    const design = research({ alpha: 'H', sensors: '0,0', red: '5,0→ in-α sense(H↑)↓', blue: '0,5↑ .... grab→' });
    expect([6, 7].map((tick) => after(design, tick).red.at)).toEqual(['7,0', '7,1']);
  });
});

describe('flip-flops', () => {
  test('one starts off, and branches on every second pass', () => {
    const design = research({ red: '0,1→→ flip(↓) ←' });
    expect([2, 4].map((tick) => after(design, tick).red.at)).toEqual(['2,1', '1,2']);
  });

  test('each has a state of its own, even in a shared cell', () => {
    const { red, blue } = after(research({ red: '0,1→ flip(↓) flip(↓)', blue: '0,1→ flip(↑)' }), 3);
    expect([red.at, blue.at]).toEqual(['3,1', '3,1']);
  });

  test('against a wall, one toggles on every tick', () => {
    const design = research({ red: '8,0→ flip(↓)' });
    expect([2, 3].map((tick) => after(design, tick).red.at)).toEqual(['9,0', '9,1']);
  });

  test('pointing into a wall, one holds the waldo for a tick and is on again when it leaves', () => {
    const design = research({ red: '0,0→ flip(↑)→ ←' });
    const walk = [2, 3, 4, 5, 6, 7, 8].map((tick) => after(design, tick).red.at);
    expect(walk).toEqual(['2,0', '1,0', '1,0', '2,0', '1,0', '1,0', '2,0']);
  });
});

describe('Pause and Control', () => {
  test('Pause costs a symbol and no cycle', () => {
    const design = research({ red: '0,0→ pause' });
    expect([design.symbols, after(design, 2).red.at]).toEqual([1, '2,0']);
  });

  test('reaching a Control ends the run', () => {
    expect(ending(research({ red: '0,0→ .. control(↓)', keys: { 'has-controls': true } }))).toBe('control at 4');
  });

  test('a Control that is never reached does no harm', () => {
    expect(ending(research({ red: '0,0↓; 0,0→ control(↓)', keys: { 'has-controls': true } }))).toBe('unfinished');
  });
});
