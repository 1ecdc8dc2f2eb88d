// Commands among overlapping molecules. The numbers are those of the rules in docs/legacy.md.
import { describe, expect, test } from 'vitest';
import { RULES, run } from '../../src/index.js';
import { bench, inTurn, research } from '../support/build.js';
import { after, during, ending } from '../support/observe.js';
import type { Program } from '../support/texts.js';

const { legacy } = RULES;

/** Red calls in the molecules, oldest first. In the tick when the last lands on the others, blue runs the command. */
function smash(molecules: string[], command: string, features: Program = {}) {
  const tick = molecules.length + 1;
  const red = inTurn('in-α '.repeat(molecules.length));
  const design = bench(molecules, { red, blue: inTurn(`${'.'.repeat(molecules.length - 1)} ${command}`), ...features });
  const { unconfirmed } = run(design, { rules: legacy, maxCycles: tick });
  return { ...during(design, tick, legacy), survives: ending(design, legacy, tick - 1) === 'unfinished', unconfirmed };
}

describe('1 molecules that share cells', () => {
  test('keep their own atoms and bonds, with the new one at the back', () => {
    expect(smash(['C=C', 'N≡N'], '.').molecules).toEqual(['0,0 C=C', '0,0 N≡N']);
  });

  test('1.1 each bonder pair looks its cells up afresh', () => {
    // The first pair sends C=S to the back, which uncovers P for the second.
    expect(smash(['C-S', '1,0 P-N'], 'bond+', { bonders: '0,0 1,0 2,0' }).molecules).toEqual(['0,0 C=S', '1,0 P=N']);
  });
});

describe('2 the standing test', () => {
  test('2.1 an input smash that blue does not clear crashes in the same tick', () => {
    expect(ending(bench(['H', 'O'], { red: inTurn('in-α in-α') }), legacy)).toBe('overlap at 3');
  });

  test("red cannot clear blue's smash, for it has already acted", () => {
    const design = bench(['C-S', '1,0 P-N'], { bonders: '1,0 2,0', red: '1,7← bond+', blue: inTurn('in-α in-α') });
    expect(ending(design, legacy)).toBe('overlap at 3');
  });

  test('carrying a molecule away does not clear an overlap', () => {
    const design = bench(['2,0 H', '2,0 O'], { red: inTurn('in-α in-α'), blue: '0,0→ . grab' });
    expect(ending(design, legacy)).toBe('overlap at 3');
  });

  test('2.2 a split smash puts the new atom behind the molecule that was split', () => {
    const design = bench(['O=C'], { splitters: '0,0', red: inTurn('in-α split') });
    expect(during(design, 3, legacy).molecules).toEqual(['0,0 Be=C', '1,0 Be']);
    expect(ending(design, legacy)).toBe('overlap at 3');
  });

  test('2.5 winning beats an overlap that has not been tested', () => {
    const plan = { alpha: 'H', beta: 'O', psi: 'H', quota: 1, tunnels: '0,0 6,0' };
    const design = research({ ...plan, red: inTurn('in-α swap out-ψ'), blue: inTurn('in-β . in-β') });
    expect([ending(design), ending(design, legacy)]).toEqual(['input-overlap at 4', 'complete in 3']);
    expect(run(design, { rules: legacy }).unconfirmed).toEqual(['win-before-overlap']);
  });
});

describe('3.1 Bond+', () => {
  test.each([
    ["the second cell's molecule wins when it is newer", ['C-S', '1,0 P-N'], '1,0 2,0', '0,0 C-P=N'],
    ['and when it is older', ['1,0 P-N', 'C-S'], '0,0 1,0', '0,0 C=P-N'],
    ['whatever the priority of the bonders', ['C-S', '1,0 P-N'], '2,0 1,0', '0,0 C-P=N'],
    ['the lower cell is the second', ['C| / S', '0,1 P| / N'], '0,1 0,2', '0,0 C| / P|| / N'],
    ['its bond wins on a shared edge, if larger', ['C-S=S', '1,0 P≡P-N'], '2,0 3,0', '0,0 C-P≡P=N'],
    ['and if smaller', ['C-S=S', '1,0 P-P-N'], '2,0 3,0', '0,0 C-P-P=N'],
    ['a triple bond succeeds with no limit test', ['2,0 H| / C', '1,1 N≡N'], '1,1 2,1', '1,0 . H| / N≡C'],
    ['a full atom that is destroyed does not count', ['C-H', '1,0 P-N'], '1,0 2,0', '0,0 C-P=N'],
    ['other atoms may end up over their limit', ['C-S| / . C', '1,0 H-N| / . N'], '1,1 2,1', '0,0 C-H|-N| / . C-N'],
  ])('merges: %s', (_, molecules, bonders, merged) => {
    expect(smash(molecules, 'bond+', { bonders })).toMatchObject({
      molecules: [merged],
      survives: true,
      unconfirmed: [],
    });
  });

  test('limits count the bonds that an atom inherits, and a failure merges nothing', () => {
    expect(smash(['C-S', '1,0 O-N'], 'bond+', { bonders: '1,0 2,0' })).toMatchObject({
      molecules: ['0,0 C-S', '1,0 O-N'],
      survives: false,
      unconfirmed: ['failed-bond-keeps-overlap'],
    });
  });

  test('a later pair may clear what a failed one left', () => {
    expect(smash(['S| / S| / S', 'H-N| / . N| / . N'], 'bond+', { bonders: '0,0 1,0 0,2 1,2' })).toMatchObject({
      molecules: ['0,0 H|-N| / S| N| / S-N'],
      survives: true,
    });
  });

  test('a molecule that is hidden in both cells is not merged', () => {
    expect(smash(['C-S', 'P-N'], 'bond+', { bonders: '0,0 1,0' })).toMatchObject({
      molecules: ['0,0 P-N', '0,0 C=S'],
      survives: false,
    });
  });
});

describe('3.2 Bond−', () => {
  test('acts where both cells give one molecule', () => {
    expect(smash(['C-S', '1,0 P-N'], 'bond-', { bonders: '0,0 1,0' }).molecules).toEqual(['1,0 P-N', '0,0 C', '1,0 S']);
  });

  test('does nothing where they give two', () => {
    expect(smash(['C-S', '1,0 P-N'], 'bond-', { bonders: '1,0 2,0' })).toMatchObject({
      molecules: ['0,0 C-S', '1,0 P-N'],
      unconfirmed: ['debond-under-overlap'],
    });
  });
});

describe('3.3 Fuse', () => {
  const fusers = '0,0';

  test('consumes the older atom on the source, which clears the overlap', () => {
    expect(smash(['1,0 C', 'H', 'O'], 'fuse', { fusers })).toMatchObject({
      molecules: ['0,0 O', '1,0 N'],
      survives: true,
      unconfirmed: [],
    });
  });

  test('changes the older atom on the target, which does not', () => {
    expect(smash(['H', '1,0 C', '1,0 O'], 'fuse', { fusers })).toMatchObject({
      molecules: ['1,0 O', '1,0 N'],
      survives: false,
    });
  });

  test('looks the target up before cutting sends it to the back', () => {
    expect(smash(['H-C', '1,0 O'], 'fuse', { fusers })).toMatchObject({
      molecules: ['1,0 O', '1,0 N'],
      unconfirmed: ['fuse-looks-up-once'],
    });
  });
});

test('3.4 Split takes the older atom, and clears nothing', () => {
  expect(smash(['C', 'O'], 'split', { splitters: '0,0' })).toMatchObject({
    molecules: ['0,0 O', '0,0 Li', '1,0 Li'],
    survives: false,
    unconfirmed: ['oldest-atom-first'],
  });
});

describe('3.5 Swap', () => {
  test('moves the older atom and leaves the other, which clears the overlap', () => {
    const swapped = smash(['C', 'O'], 'swap', { tunnels: '0,0 5,5' });
    expect(swapped).toMatchObject({ molecules: ['0,0 O', '5,5 C'], survives: true });
    expect(swapped.unconfirmed).toContain('swap-under-overlap');
  });

  test('unless an atom arrives from the other tunnel', () => {
    expect(smash(['1,0 N', 'C', 'O'], 'swap', { tunnels: '0,0 1,0' })).toMatchObject({
      molecules: ['0,0 O', '1,0 C', '0,0 N'],
      survives: false,
    });
  });
});

describe('3.6 Output', () => {
  test('sends the oldest ready molecule, and what shared its cell stays', () => {
    // Boron splits into Li and He, and the Li into He and H. That H lands on the first He.
    const red = '0,0→ in-α grab ... drop split split';
    const scene = after(bench(['2,0 B'], { splitters: '6,0', red, blue: inTurn('....... out-ψ') }), 9, legacy);
    expect([scene.molecules, scene.pipe(3, 0)]).toEqual([['6,0 He', '7,0 H'], '. He . .']);
    expect(scene.evidence).toEqual({ bugs: { 'split-smash': 1 }, unconfirmed: ['output-order-under-overlap'] });
  });

  test('passes over an older molecule that sticks out of the zone', () => {
    const red = '0,0→ in-α grab .. drop split';
    const scene = after(bench(['2,0 O=C'], { splitters: '5,0', red, blue: inTurn('..... out-ψ') }), 7, legacy);
    expect([scene.molecules, scene.pipe(3, 0)]).toEqual([['5,0 Be=C'], '. Be . .']);
    expect(scene.evidence.unconfirmed).toEqual([]);
  });
});

describe('3.7 Grab, Drop and Sense', () => {
  const pair = ['2,0 C', '2,0 O'];

  test('Grab takes the older molecule', () => {
    expect(smash(pair, '', { blue: '0,0→ . grab' })).toMatchObject({
      blue: { holding: '2,0 C' },
      unconfirmed: ['oldest-atom-first'],
    });
  });

  test('Drop lets go', () => {
    expect(smash(['1,0 C', '2,0 O'], '', { blue: '0,0→ grab drop' }).blue.holding).toBeNull();
  });

  test('Sense sees only the older atom', () => {
    const headings = ['C', 'O'].map((symbol) => smash(pair, `sense(${symbol}↑)`, { sensors: '2,0' }).blue.heading);
    expect(headings).toEqual(['up', 'right']);
  });
});

describe('4 re-grabbing', () => {
  /** Blue carries the first molecule from (1, 0) to (2, 0), where O lands on it. */
  const holding = (molecule: string, command: string, features: Program) =>
    smash([molecule, '2,0 O'], '', { blue: `0,0→ grab ${command}`, ...features });

  test.each([
    ['bond+', { bonders: '2,0 3,0' }],
    ['bond-', { bonders: '2,0 3,0' }],
    ['split', { splitters: '3,0' }],
    ['swap', { tunnels: '3,0 7,7' }],
  ])('when %s sends the held molecule to the back, the waldo takes the other one in its cell', (command, features) => {
    const { blue, unconfirmed } = holding('1,0 C=S', command, features);
    expect(blue).toMatchObject({ holding: '2,0 O', heading: 'right' });
    expect(unconfirmed).toContain('regrab-changes-molecule');
  });

  test('so does a Fuse', () => {
    expect(holding('1,0 C-H-S', 'fuse', { fusers: '3,0' }).blue.holding).toBe('2,0 O');
  });

  test('a waldo keeps its molecule while that is the oldest in its cell', () => {
    expect(holding('1,0 H-H', 'bond+', { bonders: '2,0 3,0' })).toMatchObject({
      blue: { holding: '2,0 H-H' },
      unconfirmed: [],
    });
  });

  test('an empty waldo stays empty', () => {
    expect(smash(['2,0 C=S', '2,0 O'], '', { bonders: '2,0 3,0', blue: '0,0→ . bond+' }).blue.holding).toBeNull();
  });
});

test('6.1 outputs are matched exactly, and a wrong one says that this is unconfirmed', () => {
  const design = research({ alpha: '0,1 C-N-O', psi: 'N-C-O', red: '0,3↑ in-α grab→ ..... drop out-ψ' });
  expect(run(design, { rules: legacy })).toMatchObject({
    outcome: 'wrong-output',
    cycle: 10,
    unconfirmed: ['exact-output-match'],
  });
  expect(run(design).unconfirmed).toEqual([]);
});
