import { compileProgram, Op, opIn, siteOf } from '@waldo/sim/engine';
import { describe, expect, it } from 'vitest';
import { describeWithData, recordDesign, records } from '../../../../test/support/shared-data.js';
import { research } from '../../../sim/test/support/build.js';
import { commandsMissing, Needs, nothing } from '../../src/enumerate/needs.js';
import { GRABS, puzzleOf } from '../../src/enumerate/puzzle.js';
import { has, setOf } from '../../src/reactor/ops.js';
import { skeletonOf } from './support.js';

const CARRIER = { job: 'carrier', turns: 2, loops: true };

function leastCommands(plan, carriers = 1) {
  const needs = new Needs(puzzleOf(research(plan).level));
  const [red, blue] = [0, 1].map((colour) => (colour < carriers ? needs.bestOffer(CARRIER) : null));
  return commandsMissing(needs.requirementsFor(red, blue), 0);
}

describe('the commands that a level needs', () => {
  it.each([
    ['carrying', { alpha: 'H', psi: 'H' }, 4],
    ['two inputs and two outputs', { alpha: 'H', beta: 'F', psi: 'F', omega: 'H' }, 7],
    ['an input that is not needed', { alpha: 'H', beta: 'F', psi: 'F' }, 4],
    ['bonding', { alpha: 'O', psi: 'O=O', bonders: '0,0 1,0' }, 5],
    ['debonding, which lets go of a piece', { alpha: 'F-F', psi: 'F', bonders: '0,0 1,0' }, 4],
    ['rebonding', { alpha: 'H-H', beta: 'F-F', psi: 'H-F', bonders: '0,0 1,0' }, 6],
    ['a bond with no bonders', { alpha: 'O', psi: 'O=O' }, Number.POSITIVE_INFINITY],
    ['an element that fusion makes', { alpha: 'H', psi: 'Li', fusers: '0,0' }, 4],
    ['an element that fusion cannot make', { alpha: 'He', psi: 'Li', fusers: '0,0' }, Number.POSITIVE_INFINITY],
  ])('counts %s', (_, plan, count) => {
    expect(leastCommands(plan)).toBe(count);
  });

  it('does without a carrier only where tunnels can bring the products and clear the inputs', () => {
    const tunnels = '0,0 1,0';
    expect(leastCommands({ alpha: 'He', psi: 'He', tunnels }, 0)).toBe(3);
    expect(leastCommands({ alpha: 'H-H', psi: 'H', tunnels, quota: 1 }, 0)).toBe(3);
    expect(leastCommands({ alpha: 'H-H', psi: 'H', tunnels }, 0)).toBe(Number.POSITIVE_INFINITY);
    expect(leastCommands({ alpha: 'He', psi: 'He' }, 0)).toBe(Number.POSITIVE_INFINITY);
  });
});

describeWithData('the needs, against the leaderboard', () => {
  it('never asks a research record for more commands than it has left to place', () => {
    const research = records().filter(({ level, bugged }) => level.kind === 'research' && !bugged);
    const needsOf = new Map();
    const refused = research.filter((record) => {
      if (!needsOf.has(record.level)) needsOf.set(record.level, new Needs(puzzleOf(record.level)));
      const needs = needsOf.get(record.level);
      const program = compileProgram(recordDesign(record).buildings.flatMap(({ instructions }) => instructions));
      const routes = [0, 1].map((colour) => skeletonOf(program, colour).route);
      const commands = routes.map(({ cells, words, arrivals, passes }, colour) =>
        cells.flatMap((cell, index) => {
          const site = siteOf(colour, cell);
          const op = opIn(program[site]);
          return op === Op.None || opIn(words[index]) !== Op.None
            ? []
            : [[setOf(op), site, arrivals[index], passes[index]]];
        }),
      );
      const carries = commands.map((each) => each.some(([ops]) => has(GRABS, Math.log2(ops))));
      const requirements = needs.requirementsFor(
        ...routes.map((route, colour) => (carries[colour] ? needs.offerOf(route) : null)),
      );
      const coverage = nothing();
      return commands.flat().some((command, index, all) => {
        needs.add(coverage, coverage, ...command);
        return commandsMissing(requirements, coverage.met) > all.length - index - 1;
      });
    });
    expect(research.length).toBeGreaterThan(1000);
    expect(refused.map(({ path }) => path)).toEqual([]);
  });
});
