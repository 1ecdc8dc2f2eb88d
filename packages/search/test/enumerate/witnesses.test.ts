import {
  arrowWord,
  CELLS,
  commandWord,
  decompileProgram,
  fromCell,
  isInside,
  Op,
  opIn,
  siteOf,
  toCell,
  Word,
} from '@waldo/sim/engine';
import { featureCells } from '@waldo/sim/model';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { research } from '../../../sim/test/support/build.js';
import { Cursor } from '../../src/enumerate/cursor.js';
import { Explorer } from '../../src/enumerate/explorer.js';
import { replays } from '../../src/enumerate/hit.js';
import { Needs } from '../../src/enumerate/needs.js';
import { GRABS, puzzleOf } from '../../src/enumerate/puzzle.js';
import { setOf } from '../../src/reactor/ops.js';
import { PlainRunner, skeletonOf } from './support.js';

const LIMIT = 40;
const ASIDE = {
  bonders: '0,7 0,6',
  sensors: '1,7',
  fusers: '2,7',
  splitters: '4,7',
  tunnels: '7,7 8,7',
  blue: '1,7← out-ψ',
};
const SOLUTIONS = [
  { alpha: '2,1 F-F', psi: 'F', quota: 2, red: '1,1→ in-α→ grab . . . bond- drop←', bonders: '6,1 7,1 0,7' },
  { alpha: '3,1 He', psi: 'H', quota: 2, red: '1,1→ in-α→ grab . . split drop←', splitters: '6,1' },
  { alpha: '2,1 H-H', psi: 'He', quota: 1, red: '1,1→ in-α→ grab fuse . drop←', fusers: '3,1' },
  { alpha: { '3,1 H': 1, '3,1 H|/H': 1 }, psi: 'H', quota: 1, red: '1,1→ in-α swap', tunnels: '3,1 7,2' },
];

const SIDES = [0, 1, 2, 3];
const COMMANDS = Array.from({ length: Op.Swap - Op.Start }, (_, index) => Op.Grab + index);
const FORKS = SIDES.flatMap((side) => [commandWord(Op.FlipFlop, side, 0), commandWord(Op.Sense, side, 1)]);
const edits = fc.record({
  colour: fc.nat(1),
  place: fc.nat(30),
  feature: fc.option(fc.nat(7), { freq: 2 }),
  command: fc.oneof(fc.constant(0), fc.constantFrom(...COMMANDS, ...FORKS)),
  arrow: fc.oneof(fc.constant(0), fc.constantFrom(...SIDES.map(arrowWord))),
});

/** Makes each edit that leaves a solution, and then removes every symbol that does not help. Returns the cycles. */
function drift(runner: PlainRunner, features, steps) {
  const { program } = runner;
  for (const { colour, place, feature, command, arrow } of steps) {
    const { cells } = skeletonOf(program, colour).route;
    const site = siteOf(colour, cells[place % cells.length]);
    const word = program[site];
    const moved = features[feature] && [
      { ...features[feature], ...toCell(site - siteOf(colour, 0)) },
      ...features.toSpliced(feature, 1),
    ];
    const covered = (moved ?? features).flatMap(featureCells).map(fromCell);
    if (opIn(word) === Op.Start || !covered.every(isInside) || new Set(covered).size < covered.length) continue;
    program[site] = command | arrow;
    runner.use(moved ?? features);
    if (runner.cycles(LIMIT) === null) program[site] = word;
    else features = moved ?? features;
  }
  runner.use(features);
  const spare = (site, mask) => {
    const word = program[site];
    if ((word & mask) === 0 || opIn(word & mask) === Op.Start) return false;
    const cycles = runner.cycles(LIMIT);
    program[site] &= ~mask;
    if (runner.cycles(cycles) !== null) return true;
    program[site] = word;
    return false;
  };
  while (program.some((_, site) => spare(site, Word.CommandMask) || spare(site, Word.ArrowMask)));
  return runner.cycles(LIMIT);
}

it.each(SOLUTIONS)('the explorer matches whatever random edits make of a solution for $psi from $alpha', (plan) => {
  const design = research({ ...ASIDE, ...plan });
  const puzzle = puzzleOf(design.level);
  const needs = new Needs(puzzle);
  const explorer = new Explorer(puzzle, needs);
  const property = fc.property(fc.array(edits, { minLength: 300, maxLength: 300 }), (steps) => {
    const runner = new PlainRunner(design);
    const cycles = drift(
      runner,
      design.buildings.flatMap(({ features }) => features),
      steps,
    );
    const { program } = runner;
    const ops = [0, 1].map((colour) =>
      CELLS.map((cell) => opIn(program[siteOf(colour, cell)])).filter((op) => COMMANDS.includes(op)),
    );
    const walkers = ops.map((own, colour) => ({ route: skeletonOf(program, colour).route, commands: setOf(...own) }));
    const requirements = needs.requirementsFor(
      ...walkers.map(({ route, commands }) => (commands & GRABS ? needs.offerOf(route) : null)),
    );
    const symbols = decompileProgram(program).length - 2;
    const state = {
      cursor: new Cursor(),
      symbols,
      maxCycles: LIMIT,
      cyclesToBeat: cycles + 1,
      best: null,
      gaveUp: false,
    };
    explorer.explore(state, ...walkers, ops.flat().length, requirements);
    expect(state.best).not.toBeNull();
    expect(replays(state.best, design.level)).toBe(true);
  });
  fc.assert(property, { seed: 5, numRuns: 15, endOnFailure: true });
});
