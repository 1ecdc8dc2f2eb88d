import { RULES, run } from '@waldo/sim';
import { expect, test, vi } from 'vitest';
import { research } from '../../../sim/test/support/build.js';
import { Budget } from '../../src/core/budget.js';
import { Cache } from '../../src/core/cache.js';
import { Rng } from '../../src/core/rng.js';
import { noExperience } from '../../src/periodic/experience.js';
import { Portfolio } from '../../src/periodic/portfolio.js';
import { Workshop } from '../../src/periodic/workshop.js';
import { reassemble } from '../../src/strategies/reassembly.js';

test('a bugged reactor whose input seems to have a bond to an empty cell is left alone', () => {
  // One oxygen lands under a nitrogen, which blue swaps away in the same tick.
  const design = research({
    ...{ alpha: '1,1 O-O', beta: '2,0 N| / N', psi: 'O-O', omega: 'N', tunnels: '2,1 6,5' },
    red: '3,7← ↑ in-β grab ... drop sync← in-α↓ grab → .... drop out-ψ↓ .... ←',
    blue: '7,0←← sync swap out-ω . grab↓ drop→ swap out-ω .. ↑',
  });
  expect(run(design, { rules: RULES.legacy }).outcome).toBe('complete');
  const [rng, budget, take] = [new Rng(''), new Budget(10_000), vi.fn()];
  const workshop = Workshop.for(design, 0, RULES.legacy, budget);
  expect(workshop.rounds.kinds[0].molecules[0].map(({ cells }) => cells.length)).toEqual([1, 1]);
  const portfolio = new Portfolio(workshop, noExperience(workshop.key), [], false, rng, budget);
  reassemble({ rng, budget, cache: new Cache() }, {}, portfolio, 1000, true, take);
  expect(take).not.toHaveBeenCalled();
});
