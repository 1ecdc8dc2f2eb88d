import { expect, test } from 'vitest';
import { example } from '../../../sim/test/support/examples.js';
import { describeGain, timingGains } from '../../src/strategies/gain.js';

test('a gain is told by the loop and the start-up, or else by the score', () => {
  const [slow, fast] = ['266-1-23', '155-1-10'].map((name) => example(`pinch-of-salt/${name}.txt`));
  const gain = (timing) => describeGain(slow.solution.claimed, fast.solution.claimed, timing);
  expect(gain(timingGains(slow, fast, 'current'))).toMatchInlineSnapshot(
    `"The loop is 16 ticks, from 28; start-up takes 11 ticks, from 14; it has 13 fewer symbols."`,
  );
  expect(gain([])).toBe('It has 111 fewer cycles; it has 13 fewer symbols.');
  expect(timingGains(slow, slow, 'current')).toEqual([]);
});
