import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { RULES, run, validate, writeLevel, writeSolution } from '@waldo/sim';
import { applyEdits, editable } from '@waldo/sim/edits';
import { build } from 'esbuild';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { example } from '../../sim/test/support/examples.js';
import { Driver } from '../src/core/driver.js';
import { JobLost } from '../src/core/pool.js';
import { enumerate, optimize, solve } from '../src/index.js';
import { parseCheckpoint, parseEnumerationCheckpoint } from '../src/internal.js';
import { subject } from './optimize/support.js';

const KIND = { run: (job) => job, audit: (reply, job) => (reply === job ? null : 'it lies') };
const poolOf = (run, more = {}) => ({ size: 2, run, close: async () => undefined, ...more });

/** Starts all the jobs at once, and notes what becomes of them. */
async function drive(jobs, options, { inOrder = true, enough = Infinity } = {}) {
  const taken = [];
  const waiting = [...jobs];
  const step = (job) => ({
    job,
    evals: 1,
    take: (reply) => taken.push(reply) && 1,
    fail: ({ message }) => taken.push(message),
  });
  await new Driver(KIND, options).run({
    inOrder,
    get finished() {
      return taken.length >= enough;
    },
    next: () => (waiting.length > 0 ? step(waiting.shift()) : null),
  });
  return taken;
}

describe('the driver', () => {
  const slowFirst = poolOf((job) => new Promise((resolve) => setTimeout(resolve, job === 1 ? 30 : 0, job)));
  const stuckOnTwo = poolOf(async (job) => (job === 2 ? new Promise(() => undefined) : job));

  test('takes replies in the order of their jobs, or as they come', async () => {
    expect(await drive([1, 2], { pool: slowFirst })).toEqual([1, 2]);
    expect(await drive([1, 2], { pool: slowFirst }, { inOrder: false })).toEqual([2, 1]);
  });

  test('waits for no job once it is finished, out of time or told to stop, and loses no reply that is in', async () => {
    expect(await drive([1, 2, 3], { pool: stuckOnTwo }, { enough: 1 })).toEqual([1]);
    expect(await drive([1, 2, 3], { pool: stuckOnTwo, seconds: 0.3 })).toEqual([1, 3]);
    expect(await drive([1, 2, 3], { pool: stuckOnTwo, signal: AbortSignal.timeout(300) })).toEqual([1, 3]);
  });

  test('after the signal, takes the reply of a job that is about to end', async () => {
    const stop = new AbortController();
    const nearlyDone = poolOf(
      (job) =>
        new Promise((resolve) => {
          stop.abort();
          setTimeout(resolve, 20, job);
        }),
    );
    expect(await drive([1], { pool: nearlyDone, signal: stop.signal })).toEqual([1]);
  });

  test('runs a lost job again, and gives up on one that is always lost or answered falsely', async () => {
    let calls = 0;
    const flaky = poolOf(async (job) => (job === 2 || calls++ === 0 ? Promise.reject(new JobLost('lost')) : job));
    expect(await drive([1, 2], { pool: flaky })).toEqual([1, 'lost']);
    expect(await drive([1], { pool: poolOf(async () => 7) })).toEqual(['it lies']);
    expect(await drive([1], { pool: poolOf(async () => 7, { trusted: true }) })).toEqual([7]);
  });
});

describe('options', () => {
  const given = subject('small-change/137-1-16-B.txt');

  test.each([
    [{ goal: 'cycle' }, 'goal must be one of pareto, cycles, symbols, reactors, not "cycle"'],
    [{ rules: 'old' }, 'rules must be'],
    [{ rules: { ...RULES.legacy, telekinesis: false } }, 'rules must be'],
    [{ evals: Number.NaN }, 'evals must be a number'],
    [{ seconds: '5' }, 'seconds must be a number'],
    [{ maxSymbols: 1.5 }, 'maxSymbols must be a whole number'],
    [{ seed: 4 }, 'seed must be text'],
    [{ pool: 4 }, 'pool must be'],
    [{ signal: () => 0 }, /signal must be an AbortSignal, not a function$/],
    [{ onProgress: true }, 'onProgress must be a function'],
  ])('%j is refused by every search', async (options, message) => {
    await expect(optimize([given], options)).rejects.toThrow(message);
    await expect(solve(given.level, options)).rejects.toThrow(message);
    await expect(enumerate(given.level, { maxSymbols: 1, ...options })).rejects.toThrow(message);
  });

  test('an unknown option is refused by every search', async () => {
    for (const search of [
      optimize([given], { evals: 1, label: 1 }),
      solve(given.level, { label: 1 }),
      enumerate(given.level, { maxSymbols: 1, label: 1 }),
    ])
      await expect(search).rejects.toThrow('there is no option "label"');
  });

  test('optimize says what it takes, where it is given bare designs or a Result', async () => {
    const [{ design }] = given.sources;
    for (const subjects of [design, [design], [{ ...given, sources: [{ design: { ok: true, value: design } }] }]]) {
      await expect(optimize(subjects, { evals: 1 })).rejects.toThrow('optimize takes a list of');
    }
  });

  test.each([[[]], [['aneal']], ['anneal']])('strategies of %j are refused', async (strategies) => {
    await expect(optimize([given], { strategies })).rejects.toThrow('strategies must be a list');
  });

  test('rules may be a name or the rules themselves', async () => {
    const [named, whole] = await Promise.all(
      ['legacy', RULES.legacy].map((rules) => optimize([given], { rules, evals: 600 })),
    );
    expect(whole.evaluations).toBe(600);
    expect(whole.checkpoint()).toEqual(named.checkpoint());
  });
});

test('no edit of a find can be left out', async () => {
  const given = subject('pinch-of-salt/266-1-23.txt');
  const [{ finds }] = (await optimize([given], { evals: 4000 })).levels;
  expect(finds).not.toEqual([]);
  for (const {
    score,
    edits: { edits },
  } of finds) {
    const scores = edits.map((_, index) => {
      const rest = applyEdits(editable(given.sources[0].design), edits.toSpliced(index, 1));
      const design = rest.ok ? validate(rest.value, given.level) : rest;
      return design.ok ? run(design.value, { maxCycles: score.cycles }).score : null;
    });
    expect(scores).not.toContainEqual(score);
  }
});

test('optimize and solve run with nothing but what a web worker has', async () => {
  const { level, solution } = example('iodine-pairs/312-1-14.txt');
  const contents = `
    import { parseLevel, parseSolution, validate } from '@waldo/sim';
    import { optimize, solve } from '../src/browser.js';
    const level = parseLevel(code).value;
    const sources = [{ path: 'a', design: validate(parseSolution(text).value, level).value }];
    done(Promise.all([optimize([{ level, sources }], { evals: 2000 }), solve(level, { evals: 200000, stopAtFirst: true })]));`;
  const stdin = { contents, resolveDir: import.meta.dirname };
  const { outputFiles } = await build({ stdin, bundle: true, platform: 'browser', write: false });
  const web = { setTimeout, clearTimeout, performance, TextDecoder, TextEncoder, atob, btoa };
  const [optimized, solved] = await new Promise((done) => {
    runInNewContext(outputFiles[0].text, { ...web, done, code: writeLevel(level), text: writeSolution(solution) });
  });
  expect(optimized.finds).toBeGreaterThan(0);
  expect(solved.frontier.length).toBeGreaterThan(0);
});

test('a damaged checkpoint is refused in words, and never throws', () => {
  const stored = (name: string) =>
    readFileSync(new URL(`../../../test/release/stored/${name}.json`, import.meta.url), 'utf8');
  for (const [name, parse] of Object.entries({
    'optimize-checkpoint': parseCheckpoint,
    'exhaustive-5': parseEnumerationCheckpoint,
  })) {
    const whole = JSON.parse(stored(name));
    const damaged = fc
      .tuple(fc.constantFrom(...Object.keys(whole)), fc.jsonValue())
      .map(([key, value]) => JSON.stringify({ ...whole, [key]: value }));
    const property = fc.property(fc.oneof(damaged, fc.json(), fc.string()), (text) => {
      const read = parse(text);
      expect(read.ok ? read.value.version : read.problem.message).toEqual(
        read.ok ? 1 : expect.stringMatching(/^its? /),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  }
});
