import { Simulation } from '@waldo/sim';
import { bondOn, CELLS, columnOf, elementIn, headingIn, Op, opIn, rowOf } from '@waldo/sim/engine';
import { HEADINGS } from '@waldo/sim/model';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../../../sim/test/support/build.js';
import { Budget } from '../../src/core/budget.js';
import { Rng } from '../../src/core/rng.js';
import { attempt } from '../../src/planner/attempt.js';
import { Draft } from '../../src/planner/draft.js';
import { programOf } from '../../src/planner/program.js';
import { tacticsFor } from '../../src/planner/tactics.js';
import { Track, withoutHistory } from '../../src/planner/track.js';
import { reactorJobOf, withProgram } from '../../src/reactor/sub-level.js';
import { Task } from '../../src/reactor/task.js';
import { puzzle } from './support.js';

const LEVELS = [
  puzzle({ alpha: '1,1 H-O-H', beta: 'O=C=O', psi: '. O|| / O|-C-O| / H . H', keys: { 'bonder-count': 4 } }),
  puzzle({ alpha: '1,1 Be-H', psi: 'He', omega: 'Li', keys: { 'has-fuser': true, 'has-splitter': true } }),
  puzzle({ alpha: '1,1 N≡N', psi: 'N', keys: { 'has-teleporter': true, 'bonder-count': 2 } }),
  puzzle({ alpha: '1,1 O=Si=O', psi: 'N', omega: 'O', keys: { 'has-splitter': true, 'bonder-count': 2 } }),
  puzzle({ alpha: '1,1 C≡N', beta: '1,1 H', psi: 'C=O', keys: { 'has-fuser': true, 'has-sensor': true } }),
  puzzle({
    alpha: '1,1 H-Cl',
    psi: 'H-Cl',
    keys: { 'has-teleporter': true, 'bonder-count': 2, 'quantum-walls-y': { 5: [0, 1, 2, 3, 4] } },
  }),
];

/** The working waldo, and every atom with its bonds. */
function stateOfDraft(draft) {
  const board = Object.fromEntries(CELLS.map((cell) => [cell, draft.floor.atomAt(cell, draft.held)]));
  const atoms = CELLS.filter((cell) => board[cell]).map((cell) =>
    String([columnOf(cell), rowOf(cell), elementIn(board[cell]), bondOn(board[cell], 0), bondOn(board[cell], 1)]),
  );
  const waldo = [columnOf(draft.cell), rowOf(draft.cell), HEADINGS[draft.course()], draft.held !== null];
  return `${waldo} ${atoms.sort().join(' ')}`;
}

function stateOfEngine({ waldos, molecules }, colour) {
  const atoms = molecules.flatMap(({ atoms }) =>
    atoms.map(({ column, row, element, right, down }) => String([column, row, element, right, down])),
  );
  const { column, row, heading, holding } = waldos[colour];
  return `${[column, row, heading, holding !== null]} ${atoms.sort().join(' ')}`;
}

/** A draft with all the symbols and features of this one, of which nothing has run. */
function rewound({ premises, layout, track: written }) {
  const track = new Track();
  for (const cell of CELLS) track.set(cell, withoutHistory(written.at(cell)));
  const cell = CELLS.find((each) => opIn(track.at(each)) === Op.Start);
  return Object.assign(new Draft(premises), { layout, track, cell, heading: headingIn(track.at(cell)) });
}

/** Steps the planner and the engine side by side, through every state in which the node's draft was written. */
function expectSameRun(node, level) {
  const simulation = new Simulation(unwrap(withProgram(level, programOf(node.draft))));
  const nextCommandPhase = () => {
    let reactor = null;
    const look = () => (reactor = simulation.inspect().buildings.find((each) => each.reactor).reactor);
    simulation.step(look);
    return reactor;
  };
  const written = [];
  for (let each = node; each.parent !== null; each = each.parent) {
    const { draft } = each;
    if (!draft.arriving && !draft.lingering) written.unshift(draft);
  }
  // An arrow may have been added since, so the heading is left out.
  const headless = (state) => state.replace(/right|down|left|up/, '');
  const draft = rewound(node.draft);
  nextCommandPhase();
  let steps = 0;
  for (; written.length > 0; steps++) {
    expect(draft.coast() && draft.coast() && (!draft.lingering || draft.endTick())).toBe(true);
    const colour = draft.premises.parkedFirst ? 1 : 0;
    let reactor = nextCommandPhase();
    while (/waiting|rotating/.test(reactor.waldos[colour].activity)) reactor = nextCommandPhase();
    const state = stateOfEngine(reactor, colour);
    expect(stateOfDraft(draft)).toBe(state);
    while (written.length > 0 && headless(stateOfDraft(written[0])) === headless(state)) written.shift();
    expect(steps).toBeLessThan(2000);
  }
  return steps;
}

test('a draft goes through the same states as the engine, tick by tick, whatever is added to it later', () => {
  const cases = LEVELS.flatMap((level) => tacticsFor(level).map((tactic) => ({ level, tactic })));
  const used = new Set();
  let steps = 0;
  const law = fc.property(fc.constantFrom(...cases), fc.string(), ({ level, tactic }, seed) => {
    const nodes = [];
    const observer = { expanded: (node) => nodes.push(node), finished: () => undefined };
    const context = {
      level,
      recipe: null,
      rng: new Rng(seed),
      budget: new Budget(3500),
      found: () => undefined,
      observer,
    };
    attempt({ tactic, width: 2, symbolLimit: 99 }, context);
    for (const node of nodes.slice(-3)) {
      steps += expectSameRun(node, level);
      for (const { kind } of programOf(node.draft).instructions) used.add(kind);
    }
  });
  fc.assert(law, { seed: 5, numRuns: 40, endOnFailure: true });
  expect(steps).toBeGreaterThan(1000);
  const kinds = ['rotate-cw', 'bond-plus', 'bond-minus', 'fuse', 'split', 'swap', 'flip-flop', 'output-psi'];
  expect([...used]).toEqual(expect.arrayContaining(kinds));
}, 60_000);

test('a draft may call a random input only as it did before, when it has the same molecules', () => {
  const callsTwice = (alpha) => {
    const task = new Task(reactorJobOf(puzzle({ alpha, psi: 'H' })));
    const deliveries = [[[], []], []];
    const draft = new Draft({
      task,
      laboratory: { places: [] },
      deliveries,
      parked: Op.None,
      parkedFirst: false,
      flipFlops: false,
    });
    draft.startAt(CELLS[0], 0);
    return [1, 2].map(() => draft.leave(0) && draft.perform(Op.InputAlpha));
  };
  expect(callsTwice('H')).toEqual([true, true]);
  expect(callsTwice({ H: 6, He: 6 })).toEqual([true, false]);
});
