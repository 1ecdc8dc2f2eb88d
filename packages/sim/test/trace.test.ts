import { describe, expect, it } from 'vitest';
import { describeAction, describeDelivery, traceTick } from '../src/analysis/index.js';
import { type Design, RULES, Simulation } from '../src/index.js';
import { parseMolecule } from '../src/model.js';
import { buildingName, formulaOf } from '../src/text/index.js';
import { bench, factory, input, inTurn, output, reactor, research, unwrap } from './support/build.js';
import { moleculeCode } from './support/sketch.js';

function traces(design: Design, ticks: number, rules = RULES.current) {
  const simulation = new Simulation(design, { rules });
  return Array.from({ length: ticks }, () => traceTick(design, simulation));
}

/** What is said of one waldo in ticks 2 to `last`. */
function told(design: Design, last: number, colour = 'red', rules = RULES.current) {
  return traces(design, last, rules)
    .slice(1)
    .map(({ actions }) => describeAction(actions.find((action) => action.colour === colour)));
}

describe('the effect of a command', () => {
  it('tells of inputs, grabs, rotations, drops and outputs', () => {
    const design = research({ alpha: '2,1 H-F', psi: 'H-F', red: '0,1→ in-α grab grab cw . drop drop out-ψ out-ψ' });
    expect(told(design, 11)).toEqual([
      'calls in HF; goes right',
      'grabs HF; goes right',
      'already holds HF; goes right',
      'rotates HF clockwise',
      'has just rotated; goes right',
      'goes right',
      'drops HF; goes right',
      'has nothing to drop; goes right',
      'sends HF; goes right',
      'has nothing ready to send; stays against the wall',
    ]);
  });

  it('names the bonds that are made and broken', () => {
    const design = research({
      alpha: 'O-O',
      bonders: '0,0 1,0',
      red: inTurn('bond+ in-α bond+ bond+ bond- bond- bond-'),
    });
    expect(told(design, 8).map((text) => text.split(';')[0])).toEqual([
      'finds nothing that it can bond',
      'calls in O₂',
      'makes O=O at (0, 0)–(1, 0)',
      'finds nothing that it can bond',
      'weakens to O–O at (0, 0)–(1, 0)',
      'breaks O–O at (0, 0)–(1, 0)',
      'finds no bond to break',
    ]);
  });

  it('notices a Bond+ that only reorders the molecules', () => {
    const design = research({ alpha: 'N≡N', beta: 'H', bonders: '0,0 1,0', red: inTurn('in-α in-β bond+') });
    expect(told(design, 4)[2]).toBe('changes only the molecule order; goes right');
  });

  it.each([
    [{ alpha: 'H-O', fusers: '0,0' }, 'fuse', 'fuses H (0, 0) and O (1, 0) into F (1, 0)'],
    [{ alpha: 'O', fusers: '0,0' }, 'fuse', 'finds nothing that it can fuse'],
    [{ alpha: 'N', splitters: '0,0' }, 'split', 'splits N (0, 0) into Be (0, 0) and Li (1, 0)'],
    [{ alpha: 'N', tunnels: '0,0 5,5' }, 'swap', 'sends N (0, 0) to (5, 5)'],
    [{ alpha: 'N', tunnels: '4,4 5,5' }, 'swap', 'finds the tunnels empty'],
  ])('tells what a feature did: %j', (plan, command, effect) => {
    expect(told(research({ ...plan, red: inTurn(`in-α ${command}`) }), 3)[1]).toBe(`${effect}; goes right`);
  });

  it('tells what a sensor sees, and which way a branch goes', () => {
    const design = research({ alpha: 'N', sensors: '0,0', red: inTurn('sense(N↑) in-α flip(↑) sense(N↑)') });
    expect(told(design, 5)).toEqual([
      'sees nothing; goes right',
      'calls in N; goes right',
      'was off, and switches on; goes right',
      'sees N; turns up',
    ]);
  });
});

describe('the reason for a stall', () => {
  it('is the other waldo at a Sync', () => {
    const design = research({ red: '0,0→ sync', blue: '0,1→ . sync' });
    expect(told(design, 3)).toEqual(['stalls: blue is not on a Sync', 'meets blue; goes right']);
  });

  it('tells a missing pipe from an empty one', () => {
    expect(told(research({ alpha: 'H', red: inTurn('in-β') }), 2)).toEqual(['stalls: no pipe leads to β']);
    expect(told(bench([], { red: inTurn('in-α') }), 2)).toEqual(['stalls: no molecule has reached α yet']);
  });

  it('says when red took the molecule first', () => {
    const design = research({ alpha: 'H', red: inTurn('in-α'), blue: inTurn('in-α') });
    expect(told(design, 2, 'blue')).toEqual(["stalls: red took this tick's molecule from α"]);
  });

  it('tells a second molecule from a full pipe', () => {
    const red = '0,0→ in-α grab ... drop bond- out-ψ';
    const design = bench(['2,0 H-F'], { bonders: '6,0 7,0', red, pipes: ['', ''] });
    expect(told(design, 10).slice(-2)).toEqual([
      expect.stringMatching(/^sends [HF]; stalls: another molecule is ready in ψ$/),
      "stalls: the first cell of ψ's pipe is occupied",
    ]);
  });
});

describe('a tick', () => {
  const smash = research({ alpha: 'H', tunnels: '0,0 5,5', red: inTurn('in-α in-α'), blue: inTurn('. swap') });

  it('ends with the command that crashes', () => {
    const { actions, result } = traces(smash, 3)[2];
    expect(result?.outcome).toBe('crash');
    expect(actions).toMatchObject([{ colour: 'red', fatal: true, effect: 'puts an atom on an occupied cell' }]);
  });

  it('names the overlap and the bug under legacy rules', () => {
    const ticks = traces(smash, 4, RULES.legacy);
    expect(ticks[2].actions.map(({ effect }) => effect)).toEqual([
      'calls in H, on top of other atoms',
      'sends H (0, 0) to (5, 5)',
    ]);
    expect(ticks.map(({ bugs }) => bugs)).toEqual([[], [], ['input-smash'], []]);
  });

  it('lists what the outputs took', () => {
    const design = factory([input(0, 0, 'H-F', { pipe: 'RR' }), output(5, 0, 'H-F', 3)]);
    const taken = traces(design, 6).flatMap(({ deliveries }) => deliveries.map((one) => describeDelivery(design, one)));
    expect(taken).toEqual([1, 2, 3].map((count) => `output takes HF (${count} of 3)`));
  });

  it('leaves the run as plain stepping does', () => {
    const design = research({ alpha: '2,1 H-F', psi: 'H-F', red: '0,1→ in-α grab . cw . drop out-ψ' });
    const plain = new Simulation(design);
    for (const { after } of traces(design, 12)) {
      plain.step();
      expect(after).toEqual(plain.inspect());
    }
  });
});

describe('names', () => {
  it.each([
    ['H-O-H', 'H₂O'],
    ['Cl-H', 'HCl'],
    ['Cl-Na', 'NaCl'],
    ['H-N|-H / . H', 'NH₃'],
    ['O=N-O-H', 'HNO₂'],
    ['O-H-C-Br', 'CHBrO'],
  ])('writes %s as %s', (sketch, formula) => {
    expect(formulaOf(unwrap(parseMolecule(moleculeCode(sketch))))).toBe(formula);
  });

  it('numbers buildings only where there are several, and reactors always', () => {
    const design = factory([input(0, 0, 'H'), input(0, 3, 'O'), reactor(6, 0), output(28, 0, 'Xe', 1)]);
    expect(design.buildings.map((_, index) => buildingName(design, index))).toEqual([
      'input 1',
      'input 2',
      'reactor 1',
      'output',
    ]);
  });
});
