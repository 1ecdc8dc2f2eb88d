import {
  checkPrecognition,
  declaredFlags,
  exportDesign,
  RULES,
  run,
  UNCONFIRMED_RULES,
  validate,
  writeSolution,
} from '@waldo/sim';
import { applyEdits, editable } from '@waldo/sim/edits';
import { covers, NO_FLAGS, standingName } from '@waldo/sim/leaderboard';
import { expect, test } from 'vitest';
import { warmPool } from '../../../../test/support/threads.js';
import { unwrap } from '../../../sim/test/support/build.js';
import { example, examplePaths } from '../../../sim/test/support/examples.js';
import { inProcessPool, JobLost } from '../../src/core/pool.js';
import { optimize as optimizeOn, runJob } from '../../src/index.js';
import { CHOOSABLE_STRATEGIES, parseCheckpoint } from '../../src/internal.js';
import { loaded, subject } from './support.js';

const pool = warmPool('campaign');
const optimize = (subjects, options) => optimizeOn(subjects, { pool, ...options });

const WASTEFUL = 'pinch-of-salt/266-1-23.txt';
const allOf = (level: string) => subject(...examplePaths().filter((path) => path.startsWith(`${level}/`)));
const fruitless = ({ strategy, size }) => ({
  ...{ finds: [], drifted: null, borrowed: [], hardSeeds: [], candidates: 1, seconds: 0 },
  lesson: { redesign: { experiences: [], paces: {} }, replan: {} }[strategy],
  evaluations: size,
});
const findsOf = ({ levels }) => levels.flatMap(({ finds }) => finds);

test('every find replays as its header says, is new, and can be rebuilt from its edits', async () => {
  const given = subject(WASTEFUL);
  const [{ design }] = given.sources;
  const finds = findsOf(
    await optimize([{ ...given, known: [{ score: design.solution.claimed, flags: NO_FLAGS, author: 'Waldo' }] }], {
      evals: 30_000,
    }),
  );
  expect(finds.some(({ score }) => score.cycles < 160 && score.symbols < 20)).toBe(true);
  for (const find of finds) {
    const replayed = loaded(find.text, design);
    expect(run(replayed, { plain: true })).toMatchObject({ outcome: 'complete', score: replayed.solution.claimed });
    expect(replayed.solution.claimed).toEqual(find.score);
    expect(finds.filter((other) => covers(other, find))).toEqual([find]);
    const rebuilt = unwrap(applyEdits(editable(design), find.edits.edits));
    expect(
      writeSolution(
        exportDesign(unwrap(validate({ ...replayed.solution, components: rebuilt.components }, design.level))),
      ),
    ).toBe(find.text);
  }
  expect(finds.flatMap(({ categories }) => categories).sort()).toEqual(['C', 'CNB', 'S', 'SNB']);
  expect(finds.flatMap(({ beats }) => beats.map(standingName))).toContain('266-1-23');
});

test('a find credits its author, then Waldo', async () => {
  const design = example(WASTEFUL);
  const sources = [{ path: 'a', design: { ...design, solution: { ...design.solution, author: 'A, player' } } }];
  const finds = findsOf(await optimize([{ level: design.level, sources }], { evals: 5000 }));
  expect(new Set(finds.map(({ text }) => loaded(text, design).solution.author))).toEqual(new Set(['A, player/Waldo']));
});

test('the same seed and budget give the same finds on any number of workers', async () => {
  const go = (seed, size = 1) =>
    optimize([subject(WASTEFUL), allOf('iodine-pairs')], { evals: 50_000, seed, pool: warmPool('campaign', size) });
  const [first, again, other] = [await go('a'), await go('a', 3), await go('b')];
  const texts = (report) => findsOf(report).map(({ text }) => text);
  expect(first.evaluations).toBe(50_000);
  expect(again.checkpoint()).toEqual(first.checkpoint());
  expect(texts(again)).toEqual(texts(first));
  expect(texts(other)).not.toEqual(texts(first));
});

test('a large budget in evaluations keeps many workers busy until near its end', async () => {
  const evals = 20_000_000;
  let [given, givenAlone, running] = [0, 0, 0];
  let latest = Promise.resolve();
  const run = async (job) => {
    if (!('parent' in job)) return runJob(job);
    given += job.size;
    if (running++ === 0) givenAlone += job.size;
    // Replies come one by one, each after the campaign has taken the last.
    latest = latest.then(() => new Promise(setImmediate));
    await latest;
    running--;
    return fruitless(job);
  };
  await optimize([subject(WASTEFUL)], { evals, strategies: ['anneal'], pool: { size: 16, trusted: true, run } });
  expect(given).toBeGreaterThanOrEqual(evals);
  expect(givenAlone / evals).toBeLessThan(0.02);
});

test('nothing that a known entry covers is a find', async () => {
  const known = [{ score: { cycles: 1, reactors: 1, symbols: 1 }, flags: NO_FLAGS, author: 'video' }];
  expect((await optimize([{ ...subject(WASTEFUL), known }], { evals: 5000 })).finds).toBe(0);
});

// `replan` needs more evaluations than these, and is tested beside the periodic beam.
test.each(CHOOSABLE_STRATEGIES.filter((name) => name !== 'replan'))(
  '%s alone improves a production level',
  async (name) => {
    // A beam takes the whole of this budget, so it is not left to chance which solution it starts from.
    const given = { layout: allOf('brine-works'), redesign: subject('brine-works/913-2-33.txt') }[name];
    const report = await optimize([given ?? allOf('crossed-wires')], { evals: 40_000, strategies: [name] });
    expect(report.finds).toBeGreaterThan(0);
  },
);

test('far behind the known entries, it climbs through solutions that are not new', async () => {
  const known = [{ score: { cycles: 1, reactors: 1, symbols: 1 }, flags: NO_FLAGS, author: 'video' }];
  const { levels } = await optimize([{ ...subject(WASTEFUL), known }], { evals: 12_000 });
  expect(levels[0].finds).toEqual([]);
  expect(Math.min(...levels[0].reached.map(({ score }) => score.symbols))).toBeLessThan(20);
});

/** Each strategy's share of a campaign whose jobs find nothing. */
async function sharesOfTime(given, evals) {
  const idle = inProcessPool((job) => ('parent' in job ? fruitless(job) : pool.run(job)));
  const { strategies } = await optimize([given], {
    goal: 'cycles',
    evals,
    strategies: ['anneal', 'redesign'],
    pool: idle,
  });
  return Object.fromEntries(strategies.map(({ name, evaluations }) => [name, evaluations / evals]));
}

function listed(path: string) {
  const given = subject(path);
  const scores = [given.sources[0].design.solution.claimed, { cycles: 999, reactors: 1, symbols: 9 }];
  return { ...given, known: scores.map((score) => ({ score, flags: NO_FLAGS, author: 'Waldo' })) };
}

test('a list that one waldo working alone leads does not keep the solution from being redesigned', async () => {
  expect((await sharesOfTime(listed('pinch-of-salt/155-1-10.txt'), 1e6)).redesign).toBeGreaterThan(0.7);
});

test('near a record, a short run leaves new designs alone and a long one keeps trying them', async () => {
  const given = listed('pinch-of-salt/79-1-20.txt');
  expect((await sharesOfTime(given, 200_000)).redesign).toBeUndefined();
  expect((await sharesOfTime(given, 2e7)).redesign).toBeGreaterThan(0.15);
});

test('what the beams have learnt goes into the checkpoint, and to the jobs of the next run', async () => {
  const options = { goal: 'cycles', strategies: ['redesign'] };
  const saved = JSON.stringify((await optimize([subject(WASTEFUL)], { ...options, evals: 20_000 })).checkpoint());
  const orders = [];
  const watching = inProcessPool((job) => ('parent' in job ? orders.push(job.order) && fruitless(job) : pool.run(job)));
  await optimize([subject(WASTEFUL)], {
    ...options,
    evals: 1000,
    checkpoint: unwrap(parseCheckpoint(saved)),
    pool: watching,
  });
  const [[{ beams, leads }]] = orders;
  expect(beams).toBeGreaterThan(1);
  expect(leads.filter(({ solution }) => solution !== null)).not.toEqual([]);
  expect(orders[0]).toEqual(JSON.parse(saved).levels[0].memories.redesign.experiences);
});

test("a solution that is planned anew keeps its parent's name and credit", async () => {
  const design = example(WASTEFUL);
  const sources = [{ path: 'a', design: { ...design, solution: { ...design.solution, author: 'Ann', name: 'Mine' } } }];
  const [find] = findsOf(await optimize([{ level: design.level, sources }], { evals: 20_000, strategies: ['replan'] }));
  expect(loaded(find.text, design).solution).toMatchObject({ author: 'Ann/Waldo', name: 'Mine' });
});

test('a find that rests on an unconfirmed rule takes no category, and pushes no other find off', async () => {
  const given = listed(WASTEFUL);
  const findOf = (path, unconfirmed) => ({
    score: example(path).solution.claimed,
    flags: NO_FLAGS,
    text: writeSolution(example(path).solution),
    unconfirmed,
    timing: [],
  });
  const doubtful = {
    ...findOf('pinch-of-salt/79-1-20.txt', Object.keys(UNCONFIRMED_RULES).slice(0, 1)),
    score: { cycles: 79, reactors: 1, symbols: 10 },
  };
  const finds = [findOf('pinch-of-salt/155-1-10.txt', []), doubtful];
  const staged = {
    ...inProcessPool((job) => ('parent' in job ? { ...fruitless(job), finds } : pool.run(job))),
    trusted: true,
  };
  const kept = findsOf(await optimize([given], { evals: 10, pool: staged }));
  expect(kept.map((find) => [standingName(find), find.categories.includes('C')])).toEqual([
    ['155-1-10', true],
    ['79-1-10', false],
  ]);
});

test('a strategy that can do nothing with a solution says so, and stops', async () => {
  const problems = [];
  const given = subject(examplePaths().find((path) => path.startsWith('three-from-four/')));
  const options = {
    evals: 200_000,
    rules: 'legacy',
    strategies: ['isolate'],
    onProblem: (text) => problems.push(text),
  };
  expect((await optimize([given], options)).candidates).toBe(0);
  const idle = inProcessPool((job) =>
    'parent' in job ? { ...fruitless(job), evaluations: 1, candidates: 0 } : pool.run(job),
  );
  const report = await optimize([subject(WASTEFUL)], { ...options, strategies: ['redesign'], pool: idle });
  expect(report.checkpoint().jobs).toBe(1);
  expect(problems).toEqual([0, 1].map(() => expect.stringContaining('none of the chosen strategies')));
});

test('a reactor that nothing needs is dropped', async () => {
  const { level, sources } = allOf('crossed-wires');
  const { design } = sources.find((source) => source.design.reactors === 1);
  const solution = exportDesign(design);
  const reactor = solution.components.find(({ instructions }) => instructions.length > 0);
  const places = Array.from({ length: 32 * 22 }, (_, index) => ({ x: index % 32, y: index >> 5 }));
  const idle = (place) => ({ ...reactor, ...place, pipes: reactor.pipes.map((cells) => cells.slice(0, 1)) });
  const withIdle = (place) => {
    try {
      const text = writeSolution({ ...solution, components: [...solution.components, idle(place)] });
      const candidate = loaded(text, design);
      return run(candidate).outcome === 'complete' ? candidate : null;
    } catch {
      return null;
    }
  };
  const given = { level, sources: [{ path: 'idle', design: withIdle(places.find(withIdle)) }] };
  const report = await optimize([given], { evals: 20_000, goal: 'reactors', strategies: ['layout'] });
  expect(findsOf(report).some(({ score }) => score.reactors === 1)).toBe(true);
});

test('finds on a random level carry the P flag just when they are precognitive', async () => {
  const given = allOf('nearly-gold');
  const finds = findsOf(await optimize([given], { evals: 60_000, strategies: ['anneal'] }));
  expect(finds.length).toBeGreaterThan(0);
  for (const { text, flags } of finds) {
    const design = loaded(text, given.sources[0].design);
    expect(declaredFlags(design.solution)).toEqual(flags);
    expect(checkPrecognition(design).precognitive !== false).toBe(flags.precognitive);
  }
  const cautious = findsOf(await optimize([given, allOf('sorting-office')], { evals: 30_000, precognition: false }));
  expect(cautious.map(({ flags }) => flags.precognitive)).toEqual(cautious.map(() => false));
  expect(cautious.length).toBeGreaterThan(0);
});

test('bugged solutions are searched under legacy rules only, and finds are flagged B just when they need a bug', async () => {
  const given = subject('small-change/137-1-16-B.txt');
  const problems = [];
  expect((await optimize([given], { evals: 1000, onProblem: (message) => problems.push(message) })).finds).toBe(0);
  expect(problems).toEqual([expect.stringContaining('--rules legacy')]);
  const finds = findsOf(await optimize([given], { evals: 30_000, rules: 'legacy' }));
  expect(finds.some(({ flags }) => flags.bugged)).toBe(true);
  for (const { text, flags, score, unconfirmed } of finds) {
    const design = loaded(text, given.sources[0].design);
    expect(run(design, { rules: RULES.legacy, plain: true })).toMatchObject({ score, unconfirmed });
    expect(run(design).outcome === 'complete').toBe(!flags.bugged);
  }
});

test('a lost job is run again, with the same result', async () => {
  let calls = 0;
  const flaky = inProcessPool((job) => {
    if (++calls % 5 === 0) throw new JobLost('a worker died');
    return pool.run(job);
  });
  const steady = await optimize([subject(WASTEFUL)], { evals: 6000 });
  expect(findsOf(await optimize([subject(WASTEFUL)], { evals: 6000, pool: flaky }))).toEqual(findsOf(steady));
});

test("a worker's false claim is refused", async () => {
  const liar = inProcessPool((job) => {
    if ('given' in job) return pool.run(job);
    const claim = { score: { ...job.parent.score, cycles: 5 }, flags: NO_FLAGS };
    return {
      ...runJob(job),
      finds: [{ ...claim, unconfirmed: [], timing: [], text: job.parent.text.replace('266-1-23', '5-1-23') }],
    };
  });
  const problems = [];
  const options = { evals: 6, pool: liar, onProblem: (message) => problems.push(message) };
  expect((await optimize([subject(WASTEFUL)], options)).finds).toBe(0);
  expect(problems[0]).toContain('does not score 5-1-23');
});

test('a checkpoint of version 1 opens, and a later version is refused', async () => {
  const stored = {
    format: 'waldo-optimize',
    version: 1,
    jobs: 40,
    candidates: 1000,
    strategies: [['research anneal', [1, 9]]],
    levels: [{ name: 'Pinch of Salt', yield: [1, 900], hardSeeds: [], solutions: [['266-1-23', [0, 900]]] }],
  };
  const checkpoint = unwrap(parseCheckpoint(JSON.stringify(stored)));
  const next = (await optimize([subject(WASTEFUL)], { evals: 60, checkpoint })).checkpoint();
  expect(next).toMatchObject({ version: 2, jobs: 41, evaluations: 60 });
  expect(next.levels[0].yield[1]).toBeGreaterThan(900);
  expect(parseCheckpoint(JSON.stringify({ ...stored, version: 3 }))).toMatchObject({
    problem: { message: expect.stringContaining('version is 3') },
  });
  expect(parseCheckpoint(JSON.stringify({ ...stored, jobs: 'many' }))).toMatchObject({
    problem: { message: 'it is damaged at jobs' },
  });
});

test('each of a few levels gets a job, however small the budget', async () => {
  const levels = new Set();
  const watching = inProcessPool((job) => {
    if ('parent' in job) levels.add(job.level);
    return pool.run(job);
  });
  const names = ['pinch-of-salt', 'iodine-pairs', 'crossed-wires', 'standing-tall', 'over-the-fence', 'unequal-halves'];
  await optimize(names.map(allOf), { evals: 60, pool: watching });
  expect(levels.size).toBe(names.length);
});
