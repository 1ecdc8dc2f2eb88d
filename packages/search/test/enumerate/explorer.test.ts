import { parseSolution } from '@waldo/sim';
import { cellAt, compileProgram, Op, opIn, siteOf } from '@waldo/sim/engine';
import { COMMAND_KINDS } from '@waldo/sim/model';
import { describe, expect, it } from 'vitest';
import { research } from '../../../sim/test/support/build.js';
import { Cursor } from '../../src/enumerate/cursor.js';
import { Explorer } from '../../src/enumerate/explorer.js';
import { replays } from '../../src/enumerate/hit.js';
import { Needs } from '../../src/enumerate/needs.js';
import { GRABS, puzzleOf } from '../../src/enumerate/puzzle.js';
import { setOf } from '../../src/reactor/ops.js';
import { eachFilling, PlainRunner, skeletonOf } from './support.js';

const LIMIT = 36;
const HOLDS = [Op.Grab, Op.Drop, Op.GrabDrop];

/** Every way to put the plan's features in these cells, in every order of priority. */
function layoutsIn(window: string, features, taken = []) {
  if (features.length === 0) return [[]];
  const [{ kind }, ...rest] = features;
  return window.split(' ').flatMap((name) => {
    const [column, row] = name.split(',').map(Number);
    const cells = ['fuser', 'splitter'].includes(kind)
      ? [cellAt(column, row), cellAt(column + 1, row)]
      : [cellAt(column, row)];
    if (cells.some((cell) => taken.includes(cell))) return [];
    return layoutsIn(window, rest, [...taken, ...cells]).map((others) => [{ kind, column, row }, ...others]);
  });
}

/** The enumeration keeps one of Grab, Drop and Grab/Drop where they act alike. */
function nameOf(program, sites, cycles) {
  const ops = sites.map((site) => (HOLDS.includes(opIn(program[site])) ? 'hold' : opIn(program[site])));
  return `${cycles}: ${ops}`;
}

/** The plan's routes, with `commands` more commands than it has, of the kinds that `only` names or else of any. */
function space({ plan, only, commands }) {
  const design = research(plan);
  const runner = new PlainRunner(design);
  const routes = [0, 1].map((colour) => skeletonOf(runner.program, colour).route);
  const free = routes.flatMap(({ cells, words }, colour) =>
    cells.filter((_, index) => opIn(words[index]) === Op.None).map((cell) => siteOf(colour, cell)),
  );
  const whole = puzzleOf(design.level);
  const ops = COMMAND_KINDS.flatMap((kind, index) =>
    whole.reactor.allowed.has(kind) && !/start|sense|flip/.test(kind) && (only?.test(kind) ?? true) ? index + 1 : [],
  );
  const given = free.map((site) => opIn(runner.program[site])).filter((op) => op !== Op.None);
  const puzzle = { ...whole, commands: whole.commands & setOf(...ops, ...given) };
  return {
    design,
    runner,
    routes,
    free,
    ops,
    puzzle,
    count: given.length + commands,
    symbols: design.symbols + commands,
  };
}

/** The solutions that need each of their commands, from running every program in every layout. */
function bruteForce(test) {
  const { design, runner, free, ops } = space(test);
  const { program } = runner;
  const slots = free.map((site) => [site, ops]);
  const isNeeded = (site, cycles) => {
    const word = program[site];
    program[site] -= opIn(word);
    const without = runner.cycles(LIMIT);
    program[site] = word;
    return without === null || without > cycles;
  };
  const found = new Set();
  for (const layout of layoutsIn(
    test.window ?? '',
    design.buildings.flatMap(({ features }) => features),
  )) {
    runner.use(layout);
    eachFilling(program, slots, test.commands, () => {
      const cycles = runner.cycles(LIMIT);
      if (cycles === null || !free.every((site) => opIn(program[site]) === Op.None || isNeeded(site, cycles))) return;
      found.add(nameOf(program, free, cycles));
    });
  }
  return found;
}

/** What the explorer finds with each waldo as a carrier and as a timer. With `keepAll`, no find bounds the others. */
function explore(test, keepAll) {
  const { routes, free, puzzle, count, symbols } = space(test);
  const needs = new Needs(puzzle);
  const explorer = new Explorer(puzzle, needs);
  const finds = [];
  const state = { cursor: new Cursor(), symbols, maxCycles: LIMIT, cyclesToBeat: LIMIT + 1, gaveUp: false };
  Object.defineProperty(state, 'best', { set: (find) => finds.push(find) });
  if (keepAll) Object.defineProperty(state, 'cyclesToBeat', { get: () => LIMIT + 1, set: () => undefined });
  const carrying = GRABS | setOf(Op.Drop, Op.RotateClockwise, Op.RotateAnticlockwise);
  for (let carriers = 0; carriers < 4; carriers++) {
    const carries = [carriers & 1, carriers & 2];
    const [red, blue] = routes.map((route, colour) => ({
      route,
      commands: puzzle.commands & (carries[colour] ? -1 : ~carrying),
    }));
    const requirements = needs.requirementsFor(
      ...routes.map((route, colour) => (carries[colour] ? needs.offerOf(route) : null)),
    );
    explorer.explore(state, red, blue, count, requirements);
  }
  const names = finds.map(({ text, score }) => {
    const [{ instructions }] = parseSolution(text).value.components;
    return nameOf(compileProgram(instructions), free, score.cycles);
  });
  return { finds, names: new Set(names), level: puzzle.level };
}

const PARKED = '1,7← .';
const SHUTTLE = '1,1→ in-α→ . . . ←';
const FETCH = '2,0→ ↓ . . grab→ . . drop';
const LARGE = { 'has-large-output': true };
const SPACES = [
  { name: 'a shuttle', plan: { alpha: '3,1 H', psi: 'H', quota: 3, red: SHUTTLE, blue: '2,7←' }, commands: 3 },
  {
    name: 'a molecule that must turn',
    plan: { alpha: '2,1 H-H', psi: 'H-H', quota: 2, red: PARKED, blue: SHUTTLE },
    only: /grab|drop|psi|rotate/,
    commands: 4,
  },
  {
    name: 'waldos that must meet',
    plan: { alpha: '3,1 H', psi: 'H', quota: 1, red: '3,7← . out-ψ .', blue: '1,1→ in-α grab . . drop' },
    only: /sync|beta|pause/,
    commands: 2,
  },
  {
    name: 'a hand-over',
    plan: { alpha: '3,1 H', psi: 'H', quota: 2, red: '1,1→ in-α→ . ←', blue: '7,1← ← . →' },
    only: /grab|drop|psi/,
    commands: 5,
  },
  {
    name: 'bonding',
    plan: { alpha: '3,1 O', psi: 'O-O', quota: 2, bonders: '0,0 1,0+', red: '5,1← in-α →; 6,1→ ←', blue: PARKED },
    window: '3,1 4,1 5,1',
    only: /grab|drop|psi|plus/,
    commands: 4,
  },
  ...[
    { alpha: '2,3 F-H', beta: '3,0 Cl' },
    { alpha: '3,3 Cl', beta: '2,0 F-H' },
  ].map((plan) => ({
    name: `bonders' priorities with ${plan.alpha}`,
    plan: {
      ...plan,
      psi: 'H-Cl',
      quota: 1,
      bonders: '0,0 1,0 2,0',
      red: '5,7← in-α in-β . . out-ψ',
      blue: FETCH,
      keys: LARGE,
    },
    window: '2,3 3,3 2,4 3,4',
    only: /bond/,
    commands: 2,
  })),
  {
    name: 'debonding',
    plan: { alpha: '2,1 F-F', psi: 'F', quota: 4, bonders: '0,0 1,0-', red: '1,1→ in-α→ . . . . drop←', blue: PARKED },
    window: '5,1 6,1 7,1',
    only: /grab|minus|psi/,
    commands: 3,
  },
  {
    name: 'splitting',
    plan: { alpha: '3,1 He', psi: 'H', quota: 4, splitters: '0,0', red: SHUTTLE, blue: PARKED },
    window: '3,1 4,1 5,1 6,1',
    only: /grab|drop|psi|split/,
    commands: 4,
  },
  {
    name: 'fusing',
    plan: { alpha: '2,1 H-H', psi: 'He', quota: 3, fusers: '0,0', red: SHUTTLE, blue: PARKED },
    window: '2,1 3,1 4,1 5,1',
    only: /grab|drop|psi|fuse/,
    commands: 4,
  },
  {
    name: 'tunnels with nothing carried',
    plan: { alpha: '1,1 He', omega: 'He', quota: 3, tunnels: '0,0 1,0', red: '3,3← ← →', blue: '2,7←' },
    window: '1,1 6,1 7,5',
    only: /put|swap|sync/,
    commands: 3,
  },
  {
    name: 'tunnels and a carrier',
    plan: { alpha: '1,1 N≡N', psi: 'N', quota: 4, tunnels: '0,0 1,0', red: '4,1← ← . →', blue: '1,7← out-ψ' },
    window: '1,1 2,1 3,1 6,1',
    only: /grab|drop|alpha|psi|swap/,
    commands: 3,
  },
  {
    name: 'a Sense',
    plan: { alpha: '3,1 H', psi: 'H', quota: 2, sensors: '0,0', red: '1,1→ in-α→ . . . . sense(H←)', blue: PARKED },
    window: '3,1 6,1 7,1',
    only: /grab|drop|psi/,
    commands: 3,
  },
  {
    name: 'a flip-flop',
    plan: { alpha: '3,0 H', psi: 'H', quota: 2, red: '1,0→ in-α→ . . . . . . flip(←)', blue: PARKED },
    only: /grab|drop|psi/,
    commands: 3,
  },
];

const fastest = (finds) => Math.min(...finds.map(({ score }) => score.cycles));

describe('the explorer, against every program on the same routes', () => {
  it.each(SPACES)('finds every solution, and only solutions: $name', (test) => {
    const expected = [...bruteForce(test)];
    const { finds, names, level } = explore(test, true);
    expect(expected.length).toBeGreaterThan(0);
    expect(expected.filter((name) => !names.has(name))).toEqual([]);
    expect(finds.filter((find) => !replays(find, level))).toEqual([]);
    expect(fastest(explore(test, false).finds)).toBe(fastest(finds));
  });

  it('orders three tunnels', () => {
    const plan = { alpha: '1,1 He', psi: 'He', quota: 2, tunnels: '0,0 1,0 2,0', red: '3,3← ← →', blue: PARKED };
    const test = { plan, window: '1,1 2,1 6,1', only: /alpha|psi|swap/, commands: 3 };
    const { finds, level } = explore(test, false);
    expect(fastest(finds)).toBe(Math.min(...[...bruteForce(test)].map((name) => Number.parseInt(name, 10))));
    expect(replays(finds.at(-1), level)).toBe(true);
  });
});
