import { arrowWord, CELLS, commandWord, Direction, Op, stepTo } from '@waldo/sim/engine';
import { expect, test } from 'vitest';
import { distance } from '../../src/core/grid.js';
import { Rng } from '../../src/core/rng.js';
import { Action, isOpen, lastVisit, OPEN, Router, visit, visitsOf, wordFor } from '../../src/periodic/trail.js';
import { at, trailAlong } from './support.js';

const { Right, Down, Left, Up } = Direction;
const { Walk, Carry, Grab, Drop, TurnClockwise, Command, Sense, WalkUnder } = Action;
const router = ({ sharesCells = false } = {}) => new Router(true, sharesCells, new Rng('router'));
const open = (period) => ({ slots: new Array(period).fill(0), isOccupied: () => false });

/** The word for a cell with these visits, each an action, an entry and an exit. */
function wordOf(stays, flipFlops = true) {
  const last = stays.reduce((trail, stay, tick) => visit(trail, at(1, 1), tick, ...stay), null);
  return wordFor(last.action, last.entry, last.exit, last.previous, OPEN, flipFlops);
}

// biome-ignore format: a table
test.each([
  ['going straight takes nothing', [[Walk, Right, Right]], Op.None],
  ['a bend takes an arrow', [[Grab, Right, Down]], Op.Grab | arrowWord(Down)],
  ['a crossing takes nothing', [[Carry, Right, Right], [Walk, Up, Up]], Op.None],
  ['ways that merge share an arrow', [[Carry, Right, Down], [Walk, Left, Down]], arrowWord(Down)],
  ['a grab and a drop share a command', [[Grab, Right, Right], [Drop, Up, Up]], Op.GrabDrop],
  ['an empty waldo passes a turn', [[TurnClockwise, Up, Up], [Walk, Left, Left]], Op.RotateClockwise],
  ['ways that part take a flip-flop', [[Carry, Right, Down], [Walk, Right, Up]], commandWord(Op.FlipFlop, Up, 0) | arrowWord(Down)],
  ['a flip-flop leaves no room for a grab', [[Grab, Right, Down], [Walk, Right, Up]], -1],
  ['a flip-flop serves only two visits', [[Walk, Right, Down], [Walk, Left, Down], [Walk, Right, Up]], -1],
  ['nothing is carried over a drop', [[Drop, Right, Right], [Carry, Up, Up]], -1],
  ['nothing is carried over a turn', [[TurnClockwise, Right, Right], [Carry, Up, Up]], -1],
  ["a branch's command has its cell to itself", [[Command, Right, Right], [Walk, Up, Up]], -1],
  ['a later branch cannot grab where one walks under a molecule', [[WalkUnder, Right, Right], [Grab, Up, Up]], -1],
  ['branches leave a Sense by different ways', [[Sense, Right, Up], [Sense, Right, Down]], Op.Sense],
  ['branches cannot leave a Sense by one way', [[Sense, Right, Up], [Sense, Right, Up]], -1],
])('in one cell, %s', (_, stays, word) => {
  expect(wordOf(stays)).toBe(word);
});

test('ways cannot part in a level without flip-flops', () => {
  expect(
    wordOf(
      [
        [Carry, Right, Down],
        [Walk, Right, Up],
      ],
      false,
    ),
  ).toBe(-1);
});

test('a command has room only where the waldo passes once, and does nothing else', () => {
  const trail = trailAlong(at(1, 1), 'g→ c→ c↓ d← ↑ ↑');
  expect(visitsOf(trail).map((stay) => isOpen(stay, trail))).toEqual([false, false, true, false, true, false]);
  expect([at(2, 1), at(3, 1), at(9, 7)].map((cell) => lastVisit(trail, cell)?.tick)).toEqual([5, 2, undefined]);
});

test.each([
  [false, [1, 1, 0, 1, 1, 1, 1, 0]],
  [true, [1, 0, 0, 1, 1, 1, 0, 0]],
])(
  'grabs, drops and turns book slots, and so does a second pass unless cells are shared (%s)',
  (sharesCells, taken) => {
    const slots = new Array(8).fill(0);
    for (const stay of visitsOf(trailAlong(at(1, 1), 'g→ c→ c↓ t← d↑ ↑')))
      expect(router({ sharesCells }).book(slots, stay)).toBe(true);
    expect(slots).toEqual(taken);
  },
);

test('a tick has only two slots', () => {
  const grab = trailAlong(at(1, 1), 'g→');
  expect([[1], [2]].map((slots) => router().book(slots, grab))).toEqual([true, false]);
});

test('a walk gets there in just so many steps, through cells that can be drawn', () => {
  const [rng, walker] = [new Rng('walks'), router()];
  const carried = trailAlong(at(2, 2), 'g→ c→ c↓ c↓ c←');
  const dropped = visit(carried, at(3, 4), 5, Drop, Left, OPEN);
  let found = 0;
  for (const to of CELLS) {
    const steps = (distance(dropped.cell, to) || 4) + 2 * rng.below(3);
    expect(walker.walk(dropped, to, steps + 1, () => true, open(40), 200)).toBeNull();
    const trail = walker.walk(dropped, to, steps, () => true, open(40), 200);
    if (trail === null) continue;
    found++;
    const stays = visitsOf(trail);
    expect(stays.map(({ tick }) => tick)).toEqual([...Array(5 + steps).keys()]);
    expect(stays.map(({ cell, exit }) => cell + stepTo(exit))).toEqual([...stays.slice(1).map(({ cell }) => cell), to]);
    for (const { action, entry, exit, previous } of stays)
      expect(wordFor(action, entry, exit, previous, OPEN, true)).toBeGreaterThanOrEqual(0);
  }
  expect(found).toBeGreaterThan(70);
});

test('a walk passes its own grab only while no atom lies there, and a slot is free', () => {
  const dropped = visit(trailAlong(at(1, 0), 'g→ c↓ c← c← c↑'), at(0, 0), 5, Drop, Up, OPEN);
  const walk = (surroundings) => router().walk(dropped, at(2, 0), 2, () => true, surroundings, 200);
  expect(walk(open(9)).cell).toBe(at(1, 0));
  expect(walk({ ...open(9), isOccupied: () => true })).toBeNull();
  expect(walk({ ...open(9), slots: new Array(9).fill(2) })).toBeNull();
});
