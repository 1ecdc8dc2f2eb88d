import { run } from '@waldo/sim';
import { fatalTurn } from '@waldo/sim/analysis';
import { describe, expect, test } from 'vitest';
import { bench, factory, input, inTurn, output, type Research, reactor, research } from '../support/build.js';
import { after, ending } from '../support/observe.js';

describe('Input', () => {
  test('a molecule keeps its place within α or β', () => {
    const design = research({ alpha: '1,2 O=O', beta: '3,1 C', red: inTurn('in-α in-β') });
    expect(after(design, 3).molecules).toEqual(['1,2 O=O', '3,5 C']);
  });

  test('it stalls until the pipe delivers', () => {
    const design = factory([input(0, 0, 'H', { pipe: 'RRR' }), reactor(6, 0, { red: inTurn('in-α') })]);
    expect(after(design, 4)).toMatchObject({ red: { at: '1,7', activity: 'waiting-for-input' }, molecules: [] });
    expect(after(design, 5)).toMatchObject({ red: { at: '2,7' }, molecules: ['0,0 H'] });
  });

  test('it stalls for ever on a zone with no pipe', () => {
    expect(after(research({ alpha: 'H', red: inTurn('in-β') }), 50).red.at).toBe('1,7');
  });

  test('landing on an atom is a crash', () => {
    expect(ending(bench(['1,0 H', 'O=O'], { red: inTurn('in-α in-α') }))).toBe('input-overlap at 3');
  });

  test('landing on an atom is a crash even if it is about to be carried off', () => {
    expect(ending(research({ alpha: '2,0 H', red: '0,0→ in-α grab', blue: inTurn('. in-α') }))).toBe(
      'input-overlap at 3',
    );
  });

  test('with two waldos on one input, red gets the molecule and blue gets the next', () => {
    const design = bench(['0,0 H', '1,0 O'], { red: inTurn('in-α'), blue: inTurn('in-α') });
    expect(after(design, 2)).toMatchObject({ red: { at: '2,7' }, blue: { at: '1,7' }, molecules: ['0,0 H'] });
    expect(after(design, 3)).toMatchObject({ blue: { at: '2,7' }, molecules: ['0,0 H', '1,0 O'] });
  });

  test('two waldos on different inputs do not wait', () => {
    const design = research({ alpha: 'H', beta: 'O', red: inTurn('in-β'), blue: inTurn('in-α') });
    expect(after(design, 2).molecules).toEqual(['0,4 O', '0,0 H']);
  });

  test.each([
    ['ψ', '7,2', 0, '1,2 H'],
    ['ω', '9,5', 1, '3,1 H'],
  ])('a molecule from %s arrives as it lay in that zone', (zone, cell, outlet, arrived) => {
    const sender = { tunnels: `0,0 ${cell}`, red: inTurn(`in-α swap out-${zone}`) };
    const design = factory([input(0, 0, 'H'), reactor(3, 0, sender), reactor(8, outlet, { red: inTurn('in-α') })]);
    const [atom] = after(design, 4).building(8, outlet).reactor.molecules[0].atoms;
    expect(`${atom.column},${atom.row} H`).toBe(arrived);
  });
});

describe('Output', () => {
  /** After `in-α in-β swap`, there is a hydrogen atom at (6, 0) and a newer one at (7, 0). */
  const twoReady = (plan: Research) =>
    research({ alpha: 'H', beta: 'H', psi: 'H', tunnels: '0,0 6,0 0,4 7,0', ...plan });

  test('it sends a ready molecule and walks on', () => {
    const design = twoReady({ red: inTurn('in-α swap out-ψ') });
    expect(after(design, 4)).toMatchObject({ red: { at: '4,7' }, molecules: [], delivered: [1] });
  });

  test('with nothing ready, it does not wait', () => {
    expect(after(twoReady({ red: inTurn('out-ψ') }), 2).red.at).toBe('2,7');
  });

  test('a held molecule is not ready, whoever holds it', () => {
    const design = twoReady({ red: '3,0→ in-α swap grab out-ψ', blue: inTurn('... out-ψ') });
    expect(after(design, 5)).toMatchObject({ red: { at: '8,0' }, blue: { at: '5,7' }, delivered: [0] });
  });

  test.each([
    ['sticks out to the left', '2,0 H-H', '0,0→ in-α grab .. drop out-ψ'],
    ['reaches into ω', '2,2 H| / H', '0,2→ in-α grab↓ → ... drop out-ψ out-ω'],
  ])('a molecule that %s is not ready', (_, alpha, red) => {
    expect(after(research({ alpha, psi: 'H-H', omega: 'H-H', red }), 12).delivered).toEqual([0, 0]);
  });

  test('each zone has its own command', () => {
    const design = twoReady({ omega: 'H', tunnels: '0,0 6,4', red: inTurn('in-α swap out-ψ out-ω') });
    expect([4, 5].map((tick) => after(design, tick).delivered)).toEqual([
      [0, 0],
      [0, 1],
    ]);
  });

  test('it sends one molecule a tick, the oldest first, and waits while more are ready', () => {
    const design = twoReady({ red: inTurn('in-α in-β swap out-ψ') });
    expect(after(design, 5)).toMatchObject({
      red: { at: '4,7', activity: 'waiting-for-output' },
      molecules: ['7,0 H'],
    });
    expect(after(design, 6)).toMatchObject({ red: { at: '5,7' }, delivered: [2] });
  });

  test('with two waldos on one output and two molecules ready, both wait a tick', () => {
    const design = twoReady({ red: inTurn('in-α in-β swap out-ψ'), blue: inTurn('... out-ψ') });
    expect(after(design, 5)).toMatchObject({ red: { at: '4,7' }, blue: { at: '4,7' }, delivered: [1] });
    expect(after(design, 6)).toMatchObject({ red: { at: '5,7' }, blue: { at: '5,7' }, delivered: [2] });
  });

  const sender = inTurn('in-α in-β swap .... out-ψ');
  const dropper = '0,0→ ...... grab drop';

  test('red does not wait for what blue drops later in the tick', () => {
    expect(after(twoReady({ red: sender, blue: dropper }), 9)).toMatchObject({ red: { at: '9,7' }, delivered: [1] });
  });

  test('blue waits for what red dropped earlier in the tick', () => {
    expect(after(twoReady({ red: dropper, blue: sender }), 9)).toMatchObject({ blue: { at: '8,7' }, delivered: [1] });
  });

  test('a wait ends when the molecule is grabbed', () => {
    const design = twoReady({ red: inTurn('in-α in-β swap out-ψ'), blue: '3,0→ ... grab' });
    expect(after(design, 5).red.at).toBe('4,7');
    expect(after(design, 6)).toMatchObject({ red: { at: '5,7' }, delivered: [1] });
  });

  test('a clogged pipe holds the waldo only while a molecule is ready', () => {
    const red = inTurn('in-α swap out-ψ out-ψ in-α swap out-ψ');
    const design = bench(['H', 'O'], { tunnels: '0,0 6,0', red, pipes: ['', ''] });
    const scene = after(design, 50);
    expect(scene).toMatchObject({ red: { at: '7,7', activity: 'waiting-for-output' }, molecules: ['6,0 O'] });
    expect(scene.pipe(3, 0)).toBe('H');
  });

  test('a large output spans all eight rows, and out-ω does nothing', () => {
    const design = research({
      alpha: '2,2 H| / H',
      psi: 'H-H',
      red: '0,2→ in-α grab↓ → ... drop out-ω out-ψ',
      keys: { 'has-large-output': true },
    });
    expect([9, 10].map((tick) => after(design, tick).delivered)).toEqual([[0], [1]]);
  });

  test('a molecule from low in a large output crashes the Input that puts it past the wall', () => {
    const low = { red: '0,2→ in-α grab↓ → ... drop out-ψ', pipes: ['RDR', ''], keys: { 'has-large-output': true } };
    const taker = reactor(10, 0, { red: inTurn('in-β') });
    const design = factory([input(0, 0, '2,2 H| / H'), reactor(3, 0, low), taker, output(28, 0, 'Xe', 1)]);
    const result = run(design);
    expect(result).toMatchObject({ cause: 'wall', message: expect.stringContaining("red's input does not fit") });
    expect(fatalTurn(design, result)).toMatchObject({ colour: 'red' });
  });

  test('out-ω does nothing in a reactor without ω', () => {
    const plan = {
      tunnels: '0,0 6,4',
      red: inTurn('in-α swap out-ω'),
      pipes: [''],
      keys: { 'has-bottom-output': false },
    };
    expect(after(bench(['H'], plan), 4)).toMatchObject({ red: { at: '4,7' }, molecules: ['6,4 H'] });
  });
});

describe('the end of a research level', () => {
  const sending = (plan: Research) =>
    research({ alpha: 'H', psi: 'H', quota: 1, tunnels: '0,0 6,0', red: inTurn('in-α swap out-ψ'), ...plan });

  test('completing in tick t scores t − 1', () => {
    expect(ending(sending({}))).toBe('complete in 3');
  });

  test("that tick's move phase does not run", () => {
    expect(ending(sending({ beta: '1,1 C-O', blue: '4,5← in-β grab' }))).toBe('complete in 3');
    expect(ending(sending({ beta: '1,1 C-O', blue: '4,5← in-β grab', quota: 2 }))).toBe('wall at 4');
  });

  test("a crash in blue's command comes before the verdict on what red sent", () => {
    expect(ending(sending({ beta: 'O', blue: inTurn('in-β . in-β') }))).toBe('input-overlap at 4');
  });

  test('both quotas must be met', () => {
    const plan = { beta: 'O', omega: 'O', tunnels: '0,0 6,0 0,4 6,4' };
    expect(ending(sending({ ...plan, red: inTurn('in-α in-β swap out-ψ .. out-ω') }))).toBe('complete in 7');
  });

  test('a zone that the level does not use takes nothing', () => {
    expect(ending(sending({ tunnels: '0,0 6,4', red: inTurn('in-α swap out-ω') }))).toBe('wrong-output at 4');
  });
});

describe('matching', () => {
  const deliver = (alpha: string, psi: string) =>
    ending(research({ alpha, psi, quota: 1, red: '0,3↑ in-α grab→ ..... drop out-ψ' }));

  test.each([
    ['moved', '0,1 H-O-H', '1,3 H-O-H'],
    ['bent', '0,1 H-O-H', 'O|-H / H'],
    ['mirrored', '0,1 H-C≡N', 'N≡C-H'],
    ['with its branches in another order', '. F| / H-C|-Cl / . Br', '. H| / F-C|-Cl / . Br'],
    ['a ring, turned', 'C|-N| / S-O', 'S|-C| / O-N'],
  ])('the same graph matches: %s', (_, alpha, psi) => {
    expect(deliver(alpha, psi)).toBe('complete in 9');
  });

  test.each([
    ['another element', '0,1 H-F', 'H-Cl'],
    ['another bond order', '0,1 O-O', 'O=O'],
    ['an atom more', '0,1 H-O-H', 'H-O'],
    ['the same atoms in another order', '0,1 C-N-O', 'N-C-O'],
    ['the double bond elsewhere', '0,1 C=C-C-C', 'C-C=C-C'],
    ['a chain for a ring', 'C|-C| / C C', 'C|-C| / C-C'],
    ['a ring in another order', 'C|-N| / S-O', 'C|-O| / S-N'],
    ['the same neighbours, further apart', 'N|-C-C| / C| . N| / C-C-C', 'N|-C-C| / C| . C| / C-C-N'],
  ])('a different graph does not: %s', (_, alpha, psi) => {
    expect(deliver(alpha, psi)).toBe('wrong-output at 10');
  });

  test('a wrong molecule fails the run even after its quota is met', () => {
    const design = factory([input(0, 0, { H: 1, O: 1 }), output(3, 0, 'O', 1), output(28, 0, 'Xe', 1)]);
    expect(ending(design)).toBe('wrong-output at 3');
  });
});
