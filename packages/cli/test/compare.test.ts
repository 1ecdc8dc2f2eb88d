import { BUGS, parseLevel, parseSolution, RULES, Simulation, validate } from '@waldo/sim';
import { expect, test } from 'vitest';
import { unwrap } from '../../../test/support/shared-data.js';
import { EXAMPLES, example, waldo } from './support/waldo.js';

const PAIRS = example('iodine-pairs/134-1-10.txt');
const BUGGED = [
  ['three-from-four', '136-1-16-B', 'input-smash'],
  ['small-change', '137-1-16-B', 'split-smash'],
  ['hammer-throw', '129-1-11-B', 'rotation-smash'],
  ['close-shave', '183-1-13-B', 'sparse-collision-checks'],
  ['ghost-walk', '229-1-30-B', 'telekinesis'],
];

/** Steps both runs together until they are not the same. */
function firstDifference(text: string, code: string): number {
  const design = unwrap(validate(unwrap(parseSolution(text)), unwrap(parseLevel(code))));
  const runs = [RULES.current, RULES.legacy].map((rules) => new Simulation(design, { rules }));
  for (let tick = 1; tick < 1000; tick++) {
    const [current, legacy] = runs.map((run) => JSON.stringify([run.step()?.outcome, run.inspect()]));
    if (current !== legacy) return tick;
  }
  return expect.unreachable();
}

test.each(BUGGED)('%s parts where stepping both runs shows, by its bug', async (level, file, bug) => {
  const input = example(`${level}/${file}.txt`);
  const { status, lines } = await waldo(['compare', '--json'], { input });
  const tick = firstDifference(input, example(`${level}/${level}.puzzle`));
  expect(status).toBe(0);
  expect(lines()).toMatchObject([
    {
      current: { outcome: 'crash', cycle: tick },
      legacy: { outcome: 'complete' },
      divergesAt: tick,
      bugs: expect.arrayContaining([bug]),
    },
  ]);
  expect(lines()[0].divergence.explanation).toEqual([
    expect.stringMatching(/^Red, in \(\d, \d\)/),
    expect.stringMatching(/^Blue, in \(\d, \d\)/),
    expect.stringMatching(/^Under current rules that is a crash: [a-z]/),
    expect.stringContaining(`(${bug})`),
  ]);
});

test('runs that complete alike, or crash alike, never part', async () => {
  const crashing = PAIRS.replace(/.*instr-grab.*\n/g, '');
  expect((await waldo(['compare', '--json'], { input: PAIRS + crashing })).lines()).toMatchObject([
    { current: { score: { cycles: 134 } }, legacy: { score: { cycles: 134 } }, divergesAt: null, bugs: [] },
    { current: { outcome: 'crash' }, legacy: { outcome: 'crash' }, divergesAt: null, bugs: [] },
  ]);
});

test('a folder gets drawings side by side, and a table by bug', async () => {
  const { stdout } = await waldo(['compare', EXAMPLES, '--quiet']);
  expect(stdout).toMatch(/Current rules.* +Legacy rules.*\n +0 +1 .* 9 +0 +1 .* 9\n/);
  expect(stdout).not.toContain('Iodine Pairs');
  for (const bug of BUGS) expect(stdout).toMatch(new RegExp(`^${bug} +[1-9]\\d* +[1-9]\\d*$`, 'm'));
});

test('an export that does not load fails the command', async () => {
  const { status, lines } = await waldo(['compare', '--json'], { input: 'SOLUTION:Nowhere,Waldo,0-0-0' });
  expect(status).toBe(1);
  expect(lines()).toMatchObject([{ current: { outcome: 'invalid' }, legacy: { outcome: 'invalid' } }]);
});
