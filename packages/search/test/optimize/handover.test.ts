import { RULES, run } from '@waldo/sim';
import { expect, test } from 'vitest';
import { example } from '../../../sim/test/support/examples.js';
import { Budget } from '../../src/core/budget.js';
import { Rng } from '../../src/core/rng.js';
import { noExperience } from '../../src/periodic/experience.js';
import { Portfolio } from '../../src/periodic/portfolio.js';
import { Workshop } from '../../src/periodic/workshop.js';
import { changeHandover } from '../../src/strategies/handover.js';
import { legal } from './support.js';

const BRINE = example('brine-works/913-2-33.txt');
const rules = RULES.current;

function landingsIn(design) {
  const [{ molecules }] = Workshop.for(design, 1, rules, new Budget(Infinity)).rounds.kinds;
  return molecules.slice(0, 2).map((port) => port.map(({ hash }) => hash));
}

test.each([
  ['sender', 0],
  ['receiver', 1],
])('a busy %s moves a handover, and the other reactor is redesigned to match', (_, busiest) => {
  let found = null;
  for (let seed = 0; seed < 16 && found === null; seed++) {
    const [rng, budget] = [new Rng(`${seed}`), new Budget(15_000, 60_000)];
    const portfolios = [0, 1].map((index) => {
      const workshop = Workshop.for(BRINE, index, rules, budget);
      return new Portfolio(workshop, noExperience(workshop.key), [], false, rng, budget);
    });
    const context = { design: BRINE, score: BRINE.solution.claimed, rules, rng, budget };
    found = changeHandover(portfolios[busiest], portfolios, context);
  }
  expect(run(legal(found.design), { plain: true })).toMatchObject({ outcome: 'complete', score: found.score });
  expect(found.score.cycles).toBeLessThan(913);
  expect(landingsIn(found.design)).not.toEqual(landingsIn(BRINE));
});
