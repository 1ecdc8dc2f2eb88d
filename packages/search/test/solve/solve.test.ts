import { checkPrecognition } from '@waldo/sim';
import { covers } from '@waldo/sim/leaderboard';
import { describe, expect, test } from 'vitest';
import { warmPool } from '../../../../test/support/threads.js';
import { target } from '../../../sim/test/support/build.js';
import { moleculeCode } from '../../../sim/test/support/sketch.js';
import { solve, solveAll } from '../../src/campaign/solve.js';
import { inProcessPool, JobLost } from '../../src/node/index.js';
import { tacticsFor } from '../../src/planner/tactics.js';
import { findsBy, levelFrom, type Puzzle, puzzle, replayed } from './support.js';

const SLOW = { timeout: 120_000 };
const BONDERS = { 'bonder-count': 4 };
const SALT: Puzzle = { alpha: '1,1 Na', beta: '1,1 Cl', psi: 'Na-Cl', keys: BONDERS };

/** Stops at the first solution. */
async function firstSolution(level) {
  const stop = new AbortController();
  const onProgress = ({ frontier }) => frontier.length > 0 && stop.abort();
  const { frontier } = await solve(level, {
    evals: 2_000_000,
    pool: warmPool('campaign'),
    signal: stop.signal,
    onProgress,
  });
  expect(frontier).not.toEqual([]);
  return replayed(frontier[0], level);
}

const kindsIn = (design) => design.buildings.flatMap(({ instructions }) => instructions.map(({ kind }) => kind));

describe('it solves a level with', () => {
  const wall = { 'has-teleporter': true, 'quantum-walls-y': { 5: [0, 1, 2, 3, 4, 5, 6, 7] } };
  test.each<[string, Puzzle, string]>([
    ['two inputs', SALT, 'input-beta'],
    ['two outputs', { alpha: '1,1 K-F', psi: 'K', omega: 'F', keys: BONDERS }, 'output-omega'],
    ['a double bond', { alpha: '1,1 S', psi: 'S=S', keys: BONDERS }, 'bond-plus'],
    ['fusion', { alpha: '1,1 Li', beta: '1,1 B', psi: 'O', keys: { 'has-fuser': true } }, 'fuse'],
    ['fission', { alpha: '1,1 Ar', psi: 'F', keys: { 'has-splitter': true } }, 'split'],
    ['a quantum wall', { alpha: '1,1 Xe', psi: 'Xe', keys: wall }, 'swap'],
    ['a large output', { alpha: 'H-O-O-H', psi: 'H| / O| / O| / H', keys: { 'has-large-output': true } }, 'output-psi'],
  ])('%s', SLOW, async (_, plan, kind) => {
    expect(kindsIn(await firstSolution(puzzle(plan)))).toContain(kind);
  });

  test('a random input, without leaning on its sequence', SLOW, async () => {
    const level = puzzle({ alpha: { '1,1 Kr': 6, '1,1 Xe': 6 }, psi: 'Kr', omega: 'Xe', keys: { 'has-sensor': true } });
    const design = await firstSolution(level);
    expect(kindsIn(design)).toContain('sense');
    expect(checkPrecognition(design).precognitive).toBe(false);
  });

  test('an overworld, by placing a reactor and its pipes', SLOW, async () => {
    const level = levelFrom({
      type: 'production',
      terrain: 0,
      'max-reactors': 2,
      'has-starter': true,
      'fixed-input-zones': { 0: moleculeCode('1,1 Na'), 1: moleculeCode('1,1 Cl') },
      'output-zones': { 0: target('Na-Cl', 10) },
    });
    expect((await firstSolution(level)).reactors).toBe(1);
  });
});

test('every tactic writes programs that the engine accepts', SLOW, async () => {
  const level = puzzle(SALT);
  const tactics = tacticsFor(level);
  const finds = await findsBy(tactics, level, 4, 1e5);
  const solvers = tactics.filter((_, index) => finds[index].map((find) => replayed(find, level)).length > 0);
  expect(solvers.some(({ parked, parkedFirst }) => parked !== 0 && parkedFirst)).toBe(true);
  expect(solvers.some(({ parked, parkedFirst }) => parked !== 0 && !parkedFirst)).toBe(true);
});

test('it keeps to the instructions that a level allows', SLOW, async () => {
  const keys = { ...BONDERS, 'disallowed-instructions': ['instr-toggle', 'instr-rotate', 'instr-sync'] };
  expect(kindsIn(await firstSolution(puzzle({ ...SALT, keys })))).toContain('bond-plus');
});

test('a budget in evaluations gives one result on any number of workers', SLOW, async () => {
  const [one, three, other] = await Promise.all([
    solve(puzzle(SALT), { evals: 20_000, seed: 'a', pool: warmPool('campaign') }),
    solve(puzzle(SALT), { evals: 20_000, seed: 'a', pool: warmPool('campaign', 3) }),
    solve(puzzle(SALT), { evals: 20_000, seed: 'b', pool: warmPool('campaign') }),
  ]);
  expect(one.frontier).not.toEqual([]);
  expect([three.frontier, three.checkpoint()]).toEqual([one.frontier, one.checkpoint()]);
  expect(other.frontier).not.toEqual(one.frontier);
});

test('it goes on from a checkpoint, with its solutions and what it has learnt', SLOW, async () => {
  const options = { evals: 20_000, pool: warmPool('campaign') };
  const first = await solve(puzzle(SALT), options);
  const checkpoint = JSON.parse(JSON.stringify(first.checkpoint()));
  const kinds = [];
  const pool = inProcessPool((job) => kinds.push(job.order?.kind) && options.pool.run(job));
  const next = await solve(puzzle(SALT), { evals: 1000, checkpoint, strategies: ['replan'], pool });
  expect(first.frontier).not.toEqual([]);
  for (const find of first.frontier) expect(next.frontier.some((each) => covers(each, find))).toBe(true);
  expect(kinds).toContain('attempt');
  expect(kinds).not.toContain('tactics');
});

test('several levels share one budget, and one that is impossible takes none of it', SLOW, async () => {
  const levels = [
    puzzle(SALT),
    puzzle({ alpha: 'H', psi: 'He' }),
    puzzle({ alpha: '1,1 S', psi: 'S=S', keys: BONDERS }),
  ];
  const report = await solveAll(levels, { evals: 1e6, stopAtFirst: true, pool: warmPool('campaign') });
  expect(report.levels.map(({ frontier, impossible }) => [frontier.length > 0, impossible !== null])).toEqual([
    [true, false],
    [false, true],
    [true, false],
  ]);
  expect(report.evaluations).toBeLessThan(1e6);
});

test('it does not stop at a first solution that is precognitive', SLOW, async () => {
  let lies = 1;
  const flagged = (find) => ({ ...find, flags: { ...find.flags, precognitive: true } });
  const run = async (job) => {
    const reply = await warmPool('campaign').run(job);
    return reply.finds.length > 0 && lies-- > 0 ? { ...reply, finds: reply.finds.map(flagged) } : reply;
  };
  const { frontier } = await solve(puzzle(SALT), {
    evals: 1e6,
    stopAtFirst: true,
    pool: { size: 1, trusted: true, run },
  });
  expect(lies).toBeLessThan(0);
  expect(frontier.some(({ flags }) => !flags.precognitive)).toBe(true);
});

test('a job that is lost runs again', SLOW, async () => {
  let jobs = 0;
  const pool = inProcessPool((job) => {
    if (jobs++ === 0) throw new JobLost('a worker died');
    return warmPool('campaign').run(job);
  });
  const steady = await solve(puzzle(SALT), { evals: 5000, pool: warmPool('campaign') });
  expect((await solve(puzzle(SALT), { evals: 5000, pool })).checkpoint()).toEqual(steady.checkpoint());
});

test('with too small a budget, it says how far it got', async () => {
  const level = puzzle({ alpha: '1,1 C', beta: '1,1 H', psi: '. H| H| / H-C|-C|-H / . H H', keys: BONDERS });
  const { frontier, reach, impossible } = await solve(level, { evals: 2000 });
  expect({ frontier, impossible }).toEqual({ frontier: [], impossible: null });
  expect(reach.reaction).toBe('2 C + 6 H → C₂H₆');
  expect(reach.rounds).toBeGreaterThan(0);
  expect(reach.rounds).toBeLessThan(1);
});

describe('atoms that cannot balance', () => {
  const verdict = (plan: Puzzle) => solve(puzzle(plan), { evals: 1 });

  test.each<[Puzzle, RegExp]>([
    [{ alpha: 'H', psi: 'He', keys: BONDERS }, /needs He, which no input has, and there is no fuser or splitter/],
    [{ alpha: 'He', psi: 'Li', keys: { 'has-fuser': true } }, /needs Li.*fusion cannot make it/],
    [{ alpha: 'O', psi: 'C', keys: { 'has-splitter': true } }, /needs C.*fission cannot make it/],
    [{ alpha: 'O', psi: 'O=O' }, /nothing can make a bond/],
    [{ alpha: 'O=O', psi: 'O' }, /nothing can break a bond/],
    [{ alpha: 'H-O-H', psi: 'O', quota: 100, keys: BONDERS }, /at least 200 atoms of H/],
  ])('are reported with no search: %j', async (plan, message) => {
    expect(await verdict(plan)).toMatchObject({ impossible: expect.stringMatching(message), evaluations: 0 });
  });

  test('are not claimed where the waste would fit in the reactor, or could be fused', async () => {
    const stored = await verdict({ alpha: 'H-O-H', psi: 'O', keys: BONDERS });
    expect(stored).toMatchObject({ impossible: null, declined: expect.stringContaining('waste') });
    expect(
      (await verdict({ alpha: 'H-O-H', psi: 'O', quota: 100, keys: { 'has-fuser': true } })).impossible,
    ).toBeNull();
    for (const parted of [{ alpha: 'O O' }, { alpha: 'O=O', keys: { 'has-teleporter': true } }]) {
      expect((await verdict({ ...parted, psi: 'O' })).impossible).toBeNull();
    }
    const both = { 'has-fuser': true, 'has-splitter': true };
    expect((await verdict({ alpha: 'O', psi: 'Au', keys: both })).impossible).toBeNull();
  });
});
