import { scoreName } from '@waldo/sim';
import { arrowWord, cellAt, commandWord, Op, siteOf } from '@waldo/sim/engine';
import { describe, expect, it } from 'vitest';
import { warmPool } from '../../../../test/support/threads.js';
import { research } from '../../../sim/test/support/build.js';
import { BadCheckpoint, parseCheckpoint } from '../../src/enumerate/checkpoint.js';
import { enumerate } from '../../src/enumerate/enumerate.js';
import { runEnumerationJob } from '../../src/enumerate/job.js';
import { JobLost } from '../../src/node/index.js';
import { eachFilling, PlainRunner } from './support.js';

const without = (...names) => ({ 'disallowed-instructions': names.map((name) => `instr-${name}`) });
const TUNNELS = { alpha: '1,1 He', psi: 'He', tunnels: '1,1 6,1', keys: without('grab', 'sync', 'toggle') };
const TUNNEL = research({ ...TUNNELS, quota: 1 });
const { level } = research({ ...TUNNELS, quota: 2 });
const maxSymbols = 4;

const scores = ({ frontier }) => frontier.map(({ score }) => scoreName(score));
const poolOf = (size, run) => ({ size, run: async (job) => run(job), close: async () => undefined });
let reference = null;
const whole = () => {
  reference ??= enumerate(level, { maxSymbols });
  return reference;
};

/** The fewest cycles of any program of so many symbols, with both Starts and all symbols in the top left cells. */
function bruteForce(design, symbols) {
  const runner = new PlainRunner(design);
  const { program } = runner;
  const cells = [0, 1, 2].map((column) => cellAt(column, 0));
  const sites = [0, 1].flatMap((colour) => cells.map((cell) => siteOf(colour, cell)));
  const slots = sites.flatMap((site) => [
    [site, [Op.InputAlpha, Op.OutputPsi, Op.Swap]],
    [site, [0, 2].map(arrowWord)],
  ]);
  let best = Number.POSITIVE_INFINITY;
  for (const red of cells) {
    for (const blue of cells) {
      program.fill(0);
      runner.starts = [red, blue];
      for (const colour of [0, 1]) program[siteOf(colour, runner.starts[colour])] = commandWord(Op.Start, 2, 0);
      eachFilling(program, slots, symbols, () => {
        best = Math.min(best, runner.cycles(8) ?? best);
      });
    }
  }
  return best;
}

describe('a whole enumeration', () => {
  it('agrees with brute force on the fewest symbols and on the frontier', async () => {
    const best = [1, 2, 3, 4].map((symbols) => bruteForce(TUNNEL, symbols));
    const expected = best.flatMap((cycles, index) =>
      cycles < Math.min(...best.slice(0, index)) ? `${cycles}-1-${index + 1}` : [],
    );
    const report = await enumerate(TUNNEL.level, { maxSymbols: 4 });
    expect(expected).not.toEqual([]);
    expect(scores(report)).toEqual(expected.reverse());
    expect(report).toMatchObject({ exhausted: true, gaps: [], checkpoint: null });
    expect(await enumerate(TUNNEL.level, { maxSymbols: 2 })).toMatchObject({ frontier: [], exhausted: true });
  });

  it('reports a point for each number of symbols that buys cycles', async () => {
    // Turning the chain on end takes one tick, and saves three steps.
    const chain = 'O-O-O-O';
    const design = research({ alpha: chain, psi: chain, quota: 1, keys: without('sync', 'toggle', 'arrow') });
    const report = await enumerate(design.level, { maxSymbols: 5, family: 'parked' });
    expect(scores(report)).toEqual(['6-1-5', '8-1-4']);
  });

  it('gives the same exports on threads, and with short jobs that finish in any order', async () => {
    const expected = await whole();
    expect(expected.exhausted).toBe(true);
    expect(expected.frontier).not.toEqual([]);
    let jobs = 0;
    const shuffled = poolOf(8, async (job) => {
      for (let wait = (++jobs * 7) % 11; wait > 0; wait--) await new Promise(setImmediate);
      return runEnumerationJob({ ...job, allowance: 500 });
    });
    const threads = warmPool('enumerate', 2);
    for (const pool of [shuffled, threads]) {
      const report = await enumerate(level, { maxSymbols, pool }).finally(() => pool.close());
      expect(report).toMatchObject({ frontier: expected.frontier, exhausted: true });
    }
  });

  it('visits each node once, however often it stops and resumes', async () => {
    const unbroken = await enumerate(level, { maxSymbols, evals: 1e9 });
    let report = await enumerate(level, { maxSymbols, evals: 1 });
    let runs = 1;
    for (; report.checkpoint !== null; runs++) {
      expect(report).toMatchObject({ exhausted: false, gaps: ['stopped'] });
      const resume = parseCheckpoint(JSON.stringify(report.checkpoint)).value;
      report = await enumerate(level, { maxSymbols, evals: Math.ceil(unbroken.nodes / 9), resume });
    }
    expect(runs).toBeGreaterThan(5);
    expect(report).toEqual(unbroken);
  });

  it('forecasts no time left at the end', async () => {
    const forecasts = [];
    await enumerate(TUNNEL.level, { maxSymbols: 4, onProgress: (progress) => forecasts.push(progress.forecast()) });
    expect(forecasts[0].done).toBeLessThan(0.5);
    expect(forecasts[0].secondsLeft).toBeGreaterThan(0);
    expect(forecasts.at(-1)).toEqual({ done: 1, secondsLeft: 0 });
  });

  it('refuses a size that it cannot plan', async () => {
    await expect(enumerate(level, { maxSymbols: 31 })).rejects.toThrow('from 0 to 30');
  });
});

describe('exhausted', () => {
  it('is never set by a family', async () => {
    const report = await enumerate(TUNNEL.level, { maxSymbols: 3, family: 'parked' });
    expect(report).toMatchObject({ exhausted: false, family: 'parked', gaps: ['family'], checkpoint: null });
    expect(report.frontier).not.toEqual([]);
  });

  it('is not set when time runs out or the search is stopped, even while no job answers', async () => {
    const pool = poolOf(1, () => new Promise(() => undefined));
    for (const stop of [() => ({ seconds: 0.02 }), () => ({ signal: AbortSignal.timeout(20) })]) {
      const report = await enumerate(level, { maxSymbols, pool, ...stop() });
      expect(report).toMatchObject({ exhausted: false, gaps: ['stopped'] });
      expect(report.checkpoint.open).toHaveLength(report.checkpoint.next);
    }
  });

  it('survives a job that is lost now and then', async () => {
    const seen = new Set();
    const pool = poolOf(2, (job) => {
      const name = JSON.stringify([job.subtree, job.from]);
      if (seen.has(name)) return runEnumerationJob(job);
      seen.add(name);
      throw new JobLost('a worker died');
    });
    expect(await enumerate(level, { maxSymbols, pool })).toMatchObject({
      exhausted: true,
      frontier: (await whole()).frontier,
    });
  });

  it('waits for a subtree that is always lost, until a resumed search covers it', async () => {
    const pool = poolOf(2, (job) => {
      if (job.subtree.symbols === 4 && job.subtree.red.job === 'parked') throw new JobLost('a worker died');
      return runEnumerationJob(job);
    });
    const report = await enumerate(level, { maxSymbols, pool });
    expect(report).toMatchObject({ exhausted: false, gaps: ['lost-work'] });
    const resumed = await enumerate(level, { maxSymbols, resume: report.checkpoint });
    expect(resumed).toMatchObject({ exhausted: true, frontier: (await whole()).frontier });
  });

  it('is not set by a worker whose solutions do not replay', async () => {
    const pool = poolOf(1, (job) => {
      const reply = runEnumerationJob(job);
      return { ...reply, find: reply.find && { ...reply.find, score: { ...reply.find.score, cycles: 1 } } };
    });
    expect(await enumerate(level, { maxSymbols, pool })).toMatchObject({ frontier: [], gaps: ['lost-work'] });
  });

  it('is not set when a run was given up, unless a find beats whatever it might have scored', async () => {
    const slowest = (await whole()).frontier.at(-1).score.cycles;
    const report = await enumerate(level, { maxSymbols, maxCycles: slowest - 1 });
    expect(report).toMatchObject({ exhausted: false, gaps: ['cycle-limit'] });
    expect(await enumerate(TUNNEL.level, { maxSymbols: 3, maxCycles: 2 })).toMatchObject({ exhausted: true });
  });
});

describe('a checkpoint', () => {
  const taken = async () => (await enumerate(level, { maxSymbols, evals: 50 })).checkpoint;

  it('is refused by another search', async () => {
    const resume = await taken();
    await expect(enumerate(TUNNEL.level, { maxSymbols, resume })).rejects.toThrow('another level');
    await expect(enumerate(level, { maxSymbols: 3, resume })).rejects.toThrow('for 4 symbols');
    await expect(enumerate(level, { maxSymbols, family: 'parked', resume })).rejects.toThrow('another family');
    await expect(enumerate(level, { maxSymbols, maxCycles: 9, resume })).rejects.toThrow('10000 cycles');
  });

  it('is refused when it contradicts itself', async () => {
    const good = await taken();
    const find = { subtree: 0, score: { cycles: 1, reactors: 1, symbols: 1 }, text: 'nonsense' };
    for (const change of [{ next: 1e6 }, { finds: [find] }, { open: [{ subtree: 1e6, from: [] }] }]) {
      await expect(enumerate(level, { maxSymbols, resume: { ...good, ...change } })).rejects.toThrow(BadCheckpoint);
    }
  });

  it('says why it cannot be read', async () => {
    const good = await taken();
    const problem = (value) => parseCheckpoint(JSON.stringify(value)).problem.message;
    expect(parseCheckpoint('{"version":').problem.message).toBe('it is not JSON');
    expect(problem({ ...good, version: 99 })).toContain('its version is 99');
    expect(problem({ ...good, next: -1 })).toBe('it is damaged at next');
  });
});
