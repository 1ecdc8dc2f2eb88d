import { describe, expect, test } from 'vitest';
import { factory, input, inTurn, type Part, preset, programmed, reactor, target } from '../support/build.js';
import { after, ending } from '../support/observe.js';
import { moleculeCode } from '../support/sketch.js';
import { componentLine, memberLines } from '../support/texts.js';

const METHANE = '. H| / H-C|-H / . H';
const PEROXIDE = 'H-O-O-H';
const fight = (boss: string | undefined, parts: Part[], lines: string[] = []) =>
  factory(parts, { type: 'defense', boss }, lines);

/** Feeds the three in-pipes of a weapon at (6, 1), which first deliver in ticks 5, 7 and 9. */
const feeds = (first: string, second: string, third: string, delay = 1) => [
  input(0, 0, first, { pipe: 'RRR' }),
  input(0, 3, second, { pipe: 'UURRR' }),
  input(0, 6, third, { pipe: 'RUUUURR', delay }),
];

describe('Isambard MMD', () => {
  /** A tank that takes its 35th molecule in that tick. What the input's delay leaves over, a winding pipe makes up. */
  function tank(x: number, tick: number): Part[] {
    const [delay, steps] = [Math.floor((tick - 2) / 34), (tick - 2) % 34];
    const across = Math.min(steps, 8 + (steps % 2));
    let pipe = '';
    for (let dips = (steps - across) / 2; dips > 0; dips -= 5) {
      pipe += `${'D'.repeat(Math.min(dips, 5))}R${'U'.repeat(Math.min(dips, 5))}R`;
    }
    const feed = input(x - 3 - across, 0, METHANE, { delay, pipe: pipe.padEnd(steps, 'R') });
    return [feed, preset('drag-weapon-oxygentank', x, 0, { molecules: [target('H', 36)] })];
  }
  const outcome = (...tanks: Part[][]) => ending(fight('Isambard MMD', tanks.flat()));

  test('wins after 260 steps of 10 ticks', () => {
    expect(outcome(tank(24, 36))).toBe('defeat at 2600');
  });

  test.each([
    [24, 240, 24],
    [24, 1039, 103],
    [18, 880, 88],
    [18, 1679, 167],
    [12, 1520, 152],
    [12, 2319, 231],
  ])('the tank at x = %i hits in tick %i, and then a step takes 15 ticks from the last', (x, tick, steps) => {
    expect(outcome(tank(x, tick))).toBe(`defeat at ${steps * 10 + (260 - steps) * 15}`);
  });

  test.each([
    [24, 239],
    [24, 1040],
    [18, 879],
    [18, 1680],
    [12, 1519],
    [12, 2320],
  ])('the tank at x = %i misses in tick %i, and never explodes again', (x, tick) => {
    expect(outcome(tank(x, tick))).toBe('defeat at 2600');
  });

  test('after two hits a step takes 20 ticks', () => {
    // Step 34 is in tick 340, and step 102 in tick 1360.
    expect(outcome(tank(24, 342), tank(18, 1362))).toBe(`defeat at ${1360 + 158 * 20}`);
  });

  test('a tank takes only methane, whatever the level lists, and also after it has exploded', () => {
    const fed = (molecules: string[]) =>
      fight('Isambard MMD', [programmed(21, 0, molecules, []), preset('drag-weapon-oxygentank', 24, 0)]);
    expect(ending(fed(['H']))).toBe('wrong-output at 2');
    expect(ending(fed([...Array(35).fill(METHANE), 'O']))).toBe('wrong-output at 37');
  });

  test('three hits kill it', () => {
    expect(outcome(tank(24, 342), tank(18, 1362), tank(12, 2552))).toBe(`complete in ${2551 + 701}`);
  });
});

describe('Quororque', () => {
  const accelerator = preset('drag-weapon-particleaccelerator', 6, 1, {
    molecules: [target('H', 36), target('H', 36)],
  });
  /** Shots come in ticks 4, 29, 54 and so on. */
  const trigger = input(3, 3, 'U', { pipe: 'UU' });
  const charged = (delay: number) => fight('Quororque', [input(3, 0, PEROXIDE, { delay }), trigger, accelerator]);

  test('wins in tick 5105 against an uncharged accelerator', () => {
    expect(ending(fight('Quororque', [trigger, accelerator]))).toBe('defeat at 5105');
  });

  test('takes 6 from a full shot, and only while its eye is open', () => {
    expect([653, 654, 1703].map((tick) => after(charged(1), tick).boss.damage)).toEqual([0, 6, 14 * 6]);
  });

  test.each([
    [633, 0],
    [634, 6],
    [983, 6],
    [984, 0],
  ])('a shot in tick %i does %i damage', (tick, damage) => {
    const parts = [input(3, 0, PEROXIDE), input(3, 3, 'U', { pipe: 'UU', delay: tick - 4 }), accelerator];
    expect(after(fight('Quororque', parts), tick).boss.damage).toBe(damage);
  });

  test.each([
    ['H', 'U', 2],
    ['U', 'U', 2],
    ['H-H-O-O', 'U', 2],
    [PEROXIDE, 'H', 4],
    [PEROXIDE, PEROXIDE, 4],
  ])('the accelerator refuses %s with %s, whatever the level lists', (charge, shot, tick) => {
    const parts = [input(3, 0, charge), input(3, 3, shot, { pipe: 'UU' }), accelerator];
    expect(ending(fight('Quororque', parts))).toBe(`wrong-output at ${tick}`);
  });

  test('dies of 100 damage', () => {
    expect(ending(charged(1))).toBe(`complete in ${1753 + 701}`);
  });

  test('the voltage leaks and drops with each shot, so a slow charge takes longer or fails', () => {
    expect([ending(charged(30)), ending(charged(50)), ending(charged(200))]).toEqual([
      'complete in 2579',
      'complete in 3579',
      'defeat at 5105',
    ]);
  });
});

describe('Gorgathar', () => {
  const missile = (third: number) =>
    preset('drag-weapon-nuclearmissile', 6, 1, { molecules: [target('H', 10), target('O', 1), target('U', third)] });

  test.each([
    [1, 14],
    [20, 28],
  ])('dies when the last of the three quotas is met', (third, tick) => {
    expect(ending(fight('Gorgathar', [...feeds('H', 'O', 'U'), missile(third)]))).toBe(
      `complete in ${tick - 1 + 1452}`,
    );
  });

  test('each pipe of the missile checks its own molecule', () => {
    expect(ending(fight('Gorgathar', [...feeds('H', 'H', 'U'), missile(1)]))).toBe('wrong-output at 7');
  });

  test('wins in tick 6979, acting before the missile', () => {
    const racing = (third: number) => ending(fight('Gorgathar', [...feeds('H', 'O', 'U'), missile(third)]));
    expect([racing(6970), racing(6971)]).toEqual([`complete in ${6977 + 1452}`, 'defeat at 6979']);
  });
});

describe('Yarugolek', () => {
  /** The laser discharges in ticks 9, 259, 509 and so on. */
  function superlaser(red: string, { alpha = 'Cr', beta = 'Cr', gas = 'Xe', delay = 1, blue = '9,7→' } = {}) {
    const keys = { 'discharge-molecule': moleculeCode('Xe'), 'gain-molecule': moleculeCode('Cr') };
    const members = memberLines({ bonders: '2,7 3,7 4,7 5,7 6,7 7,7 8,7 9,7', sensors: '0,4', red, blue });
    const parts = [...feeds(alpha, beta, gas, delay), preset('drag-superlaser-reactor', 6, 1, keys)];
    return fight('Yarugolek', parts, [componentLine('drag-superlaser-reactor', 6, 1), ...members]);
  }
  /** Puts an atom on the sensor, waits until it has gone, and fetches another. */
  const loader = (symbol: string) => `2,0←← in-α grab↓ ... drop sense(${symbol}←)→ . ↑`;

  test('β is the top right corner', () => {
    expect(after(superlaser('0,0→ in-β', { beta: '1,2 O' }), 7).molecules).toEqual(['7,2 O']);
  });

  test('dies of five hits that fall in its open spells', () => {
    // The hits are in ticks 259, 1009, 1259, 2009 and 2759.
    const design = superlaser(loader('Cr'));
    expect([258, 259, 1008, 1009].map((tick) => after(design, tick).boss.damage)).toEqual([0, 1, 1, 2]);
    expect(ending(design)).toBe(`complete in ${2758 + 701}`);
  });

  test.each([
    [419, 1],
    [420, 0],
    [846, 0],
    [847, 1],
    [1377, 1],
    [1378, 0],
    [1821 + 183, 0],
    [1821 + 184, 1],
  ])('a discharge in tick %i makes %i hits', (tick, hits) => {
    expect(after(superlaser(loader('Cr'), { delay: tick - 9 }), tick).boss.damage).toBe(hits);
  });

  test('a discharge fires once for each crystal', () => {
    const design = superlaser('2,0← in-α grab↓ ... drop', { blue: '8,0← in-β grab↓ ... drop' });
    expect(after(design, 259)).toMatchObject({ boss: { damage: 2 }, molecules: [] });
  });

  test('other molecules are removed without a hit, and it wins in tick 5446', () => {
    const design = superlaser(loader('Fe'), { alpha: 'Fe' });
    expect([258, 259].map((tick) => after(design, tick).molecules)).toEqual([['0,4 Fe'], []]);
    expect(ending(design)).toBe('defeat at 5446');
  });

  test.each([
    ['is held', 'Cr', '2,0← in-α grab↓', '0,7 Cr'],
    ['reaches into row 3', 'Cr| / Cr', '2,0← in-α grab↓ .. drop', '0,3 Cr| / Cr'],
  ])('a molecule that %s stays', (_, alpha, red, left) => {
    expect(after(superlaser(red, { alpha }), 300)).toMatchObject({ boss: { damage: 0 }, molecules: [left] });
  });

  test('the gas must match', () => {
    expect(ending(superlaser('0,0→', { gas: 'Ar' }))).toBe('wrong-output at 9');
  });
});

describe('Xothothor', () => {
  /** The laser fires in ticks 2, 202, 402 and so on. H, C and O are its three colours. */
  function shooting(starting: string[], repeating: string[], delay = 1) {
    const molecules = ['H', 'C', 'O'].map((dye) => moleculeCode(dye));
    return fight('Xothothor', [
      programmed(0, 0, starting, repeating, { delay }),
      preset('drag-weapon-chemicallaser', 3, 0, { molecules }),
    ]);
  }

  test('wins with its fifth attack against the wrong colour', () => {
    expect(ending(shooting([], ['C']))).toBe(`defeat at ${701 + 4 * 851}`);
  });

  test.each([
    [550, 0],
    [551, 1],
    [800, 1],
    [801, 0],
  ])('a shot in tick %i makes %i hits', (tick, hits) => {
    expect(after(shooting([], ['H'], tick - 2), tick).boss.damage).toBe(hits);
  });

  test('a hit changes the colour and restarts its clock, 201 ticks later', () => {
    expect(ending(shooting([], ['H']))).toBe(`defeat at ${602 + 201 + 701 + 4 * 851}`);
  });

  test('five hits kill it, the colours going round', () => {
    expect(ending(shooting([], [...'HHHHCCCCOOOO']))).toBe(`complete in ${3801 + 702}`);
  });

  test('attacks before a hit still count', () => {
    // It attacks in tick 701, and is hit in tick 1402.
    expect(ending(shooting([...'CCCCCCC'], ['H']))).toBe(`defeat at ${1402 + 201 + 701 + 3 * 851}`);
  });

  test('the laser takes nothing but its three dyes', () => {
    expect(ending(shooting(['H', 'N'], []))).toBe('wrong-output at 202');
  });
});

describe('Collapsar', () => {
  const canister = preset('drag-weapon-canister', 3, 0, target('H', 3));
  const consumer = preset('drag-weapon-consumer', 23, 0, target('O', 0));

  test('the canister completes the run 2000 ticks after it fills', () => {
    expect(ending(fight(undefined, [input(0, 0, 'H'), canister]))).toBe('complete in 2003');
  });

  test('it takes nothing once full, and checks what it takes before', () => {
    const filled = (molecules: string) => ending(fight(undefined, [programmed(0, 0, [...molecules], []), canister]));
    expect([filled('HHHO'), filled('HHO')]).toEqual(['complete in 2003', 'wrong-output at 4']);
  });

  test('a crash in the meantime fails the run', () => {
    const crasher = [input(10, 0, 'H', { delay: 1500 }), reactor(13, 0, { red: inTurn('in-α in-α') })];
    expect(ending(fight(undefined, [input(0, 0, 'H'), canister, ...crasher]))).toBe('input-overlap at 1502');
  });

  test('the consumer checks its molecules, but meeting its quota of 0 completes nothing', () => {
    const fed = (molecule: string) =>
      ending(fight(undefined, [input(0, 0, 'H'), canister, input(20, 0, molecule), consumer]));
    expect([fed('O'), fed('C')]).toEqual(['complete in 2003', 'wrong-output at 2']);
  });
});
