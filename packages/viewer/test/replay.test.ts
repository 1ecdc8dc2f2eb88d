import { Simulation } from '@waldo/sim';
import { compareRules } from '@waldo/sim/analysis';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { describeWithData, officialLevels, recordDesign, records } from '../../../test/support/shared-data.js';
import { factory, output, reactor, research } from '../../sim/test/support/build.js';
import { arePair, blankDesign, runSetup, Timeline } from '../src/index.js';
import { isBlank } from '../src/replay/blank.js';
import { differenceOf } from '../src/replay/edits.js';
import { PHASES } from '../src/replay/frame.js';
import * as parting from '../src/replay/parting.js';
import { placeName, placesOf } from '../src/replay/places.js';
import { Playhead } from '../src/replay/playhead.js';
import { remarksOn } from '../src/replay/remarks.js';
import {
  bugged,
  crashing,
  example,
  examplePaths,
  libraryView,
  PRODUCTION,
  RESEARCH,
  shuttle,
  timelineOf,
} from './support.js';

function resultOf(search) {
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}

const whereRulesPart = (current, legacy) => resultOf(parting.whereRulesPart(current, legacy));
const whereSolutionsPart = (left, right) => resultOf(parting.whereSolutionsPart(left, right));

describe('a timeline', () => {
  it.each([PRODUCTION, 'last-resort/1820-2-18.txt', 'sorting-office/307-1-15.txt'])(
    'shows what plain stepping shows, in any order of seeking: %s',
    (path) => {
      const design = example(path);
      const timeline = timelineOf(design);
      const moments = fc.record({
        tick: fc.integer({ min: 1, max: timeline.lastTick }),
        phase: fc.constantFrom(...PHASES),
        reactor: fc.integer({ min: 1, max: design.reactors }),
      });
      fc.assert(
        fc.property(moments, ({ tick, phase, reactor }) => {
          const index = timeline.reactorIndex(reactor);
          const expected = libraryView(design, tick, phase, 'current', index);
          const { view } = timeline.frame({ tick, phase }, index);
          expect(view.buildings[index]).toEqual(expected.buildings[index]);
          if (phase === 'move') expect(view).toEqual(expected);
        }),
        { seed: 7, numRuns: 60 },
      );
    },
  );

  it('says how far a long jump has got', () => {
    const timeline = timelineOf(shuttle(3000));
    const reached = [timeline.scoutedTick];
    while (!timeline.approach(timeline.lastTick)) reached.push(timeline.scoutedTick);
    expect(reached.length).toBeGreaterThan(2);
    expect(reached).toEqual([...new Set(reached)].sort((a, b) => a - b));
  });

  it('seeks backwards through a million ticks from a near snapshot', () => {
    const design = shuttle(100_000);
    const timeline = timelineOf(design);
    while (!timeline.scout());
    expect(timeline.lastTick).toBeGreaterThan(1_000_000);
    const restore = vi.spyOn(Simulation.prototype, 'restore');
    for (const tick of [1_100_003, 999_999, 524_288, 524_287, 3]) {
      expect(timeline.view(tick)).toEqual(libraryView(design, tick));
      expect(tick - restore.mock.lastCall[0].tick).toBeLessThan(2048);
    }
    restore.mockRestore();
  });

  it('comes near a far tick a little at a time', () => {
    const design = shuttle(100_000);
    const timeline = new Timeline(design, runSetup(design, { rules: 'auto' }));
    expect([timeline.isNear(100), timeline.approach(Infinity), timeline.result]).toEqual([true, false, null]);
    while (!timeline.approach(Infinity));
    expect([timeline.result.outcome, timeline.isNear(timeline.lastTick)]).toEqual(['complete', true]);
  });

  it('finds every output, forwards and backwards', () => {
    const design = example(PRODUCTION);
    const timeline = timelineOf(design);
    const ticks = Array.from({ length: timeline.lastTick }, (_, index) => index + 1);
    const expected = ticks.filter((tick) => timeline.trace(tick).deliveries.length > 0);
    expect([...timeline.outputTicks()]).toEqual(expected);
    expect(expected.map((tick) => timeline.riseBefore(tick))).toEqual([null, ...expected.slice(0, -1)]);
  });

  it('gives a run that never finishes an end, no sooner than asked', () => {
    const design = research({ red: '0,0→ sync' });
    const timeline = new Timeline(design, runSetup(design, { rules: 'auto', horizon: 5000 }));
    expect(timeline.reaches(5000)).toBe(true);
    expect(timeline.view(5000).tick).toBe(5000);
    expect(timeline.frame({ tick: 1e6, phase: 'red' }, null).ending).toMatchObject({ endless: true });
  });

  it('shows a tick and finds an output past where the survey has got', () => {
    const design = shuttle(100_000);
    const fresh = () => new Timeline(design, runSetup(design, { rules: 'auto' }));
    expect(fresh().frame({ tick: 50_000, phase: 'move' }, null).view).toEqual(libraryView(design, 50_000));
    expect(fresh().riseAfter(50_000)).toBe(timelineOf(design).riseAfter(50_000));
  });

  it('stops at the cycle limit', () => {
    const design = shuttle(100_000);
    const timeline = new Timeline(design, runSetup(design, { rules: 'auto', maxCycles: 45_000 }));
    expect(timeline.finish()).toMatchObject({ outcome: 'unfinished', endless: false });
    expect(timeline.lastTick).toBe(45_001);
  });

  it('places a failure in the step that caused it', () => {
    expect(timelineOf(bugged()).failure()).toEqual({ tick: 3, phase: 'red', reactor: 1 });
    expect(timelineOf(crashing()).failure()).toMatchObject({ phase: 'move' });
    expect(timelineOf(example(RESEARCH)).failure()).toBeNull();
  });
});

describe('where runs part', () => {
  const rulesPart = (design) => whereRulesPart(timelineOf(design, 'current'), timelineOf(design, 'legacy'));

  it('is the first crash that legacy rules let pass', () => {
    expect(rulesPart(bugged())).toEqual({ tick: 3, phase: 'red', reactor: 1 });
    expect(rulesPart(crashing())).toBeNull();
  });

  it('is the first step in which two solutions differ', () => {
    const [a, b, c] = ['. in-α', '. . in-α', '. in-α grab'].map((route) =>
      timelineOf(research({ alpha: 'H', blue: `0,5→ ${route}` })),
    );
    expect(whereSolutionsPart(a, b)).toEqual({ tick: 3, phase: 'blue', reactor: 1 });
    expect(whereSolutionsPart(a, c)).toBeNull();
  });

  it('is found without finishing two long runs that part early', () => {
    const [left, right] = [shuttle(100_000), shuttle(100_001)].map(
      (design) => new Timeline(design, runSetup(design, { rules: 'auto' })),
    );
    expect(whereSolutionsPart(left, right)).toMatchObject({ tick: 0 });
    expect([left.result, right.result]).toEqual([null, null]);
  });

  describeWithData('on the leaderboard', () => {
    it('is the tick that `compare` gives', () => {
      for (const design of records()
        .filter((record) => record.bugged && record.score.cycles < 3000)
        .map(recordDesign)) {
        expect(rulesPart(design)?.tick).toBe(compareRules(design).divergence?.tick);
      }
    });
  });
});

it('pairs solutions of one level, and not of two that share a name', () => {
  expect(shuttle(2).level.name).toBe(shuttle(3).level.name);
  expect([arePair(shuttle(2), shuttle(2)), arePair(shuttle(2), shuttle(3))]).toEqual([true, false]);
});

describe('the marks between two solutions', () => {
  const key = (member) => JSON.stringify({ ...member, line: undefined });

  it.each([
    [RESEARCH, 'changing-partners/222-1-33.txt'],
    ['pinch-of-salt/79-1-20.txt', 'pinch-of-salt/266-1-23.txt'],
    ['nearly-gold/115-1-14.txt', 'nearly-gold/115-1-8-P.txt'],
  ])('are on just the symbols that the other lacks: %s', (...paths) => {
    const designs = paths.map(example);
    const symbols = designs.map(({ buildings }) => buildings.flatMap(({ instructions }) => instructions).map(key));
    for (const [side, marks] of differenceOf(designs[0], designs[1]).marks.entries()) {
      const marked = marks.flatMap(({ member }) => (member && 'colour' in member ? key(member) : []));
      expect(marked.sort()).toEqual(symbols[side].filter((each) => !symbols[1 - side].includes(each)).sort());
    }
  });

  it('follow a reactor that has moved, and show its pipe and priorities', () => {
    const [left, right] = [
      reactor(6, 0, { bonders: '1,1 2,1', red: '0,0→ grab drop' }),
      reactor(12, 0, { bonders: '2,1 1,1', red: '0,0→ grab drop', pipes: ['', 'RR'] }),
    ].map((part) => factory([part, output(28, 0, 'Xe', 1)]));
    for (const marks of differenceOf(left, right).marks) {
      expect(marks.map(({ member, pipe }) => member?.kind ?? pipe ?? 'whole')).toEqual(['whole', 'bonder', 1]);
    }
  });
});

describe('a comparison', () => {
  const [first, second] = ['0,0→ grab drop grab', '0,0→ sync . in-α .. ↓'];
  const [left, right] = [
    [first, second],
    [second, first],
  ].map(([a, b]) => factory([reactor(6, 0, { red: a }), reactor(12, 0, { red: b }), output(28, 0, 'Xe', 1)]));

  it('pairs reactors by their programs, and not by their numbers', () => {
    expect(placesOf(left, right).map(placeName)).toEqual(['Reactor 1 → 2', 'Reactor 2 → 1']);
    expect(whereSolutionsPart(timelineOf(left), timelineOf(right))).toBeNull();
  });

  it('gives a reactor that only one side has a place of its own', () => {
    const fewer = factory([reactor(12, 0, { red: second }), output(28, 0, 'Xe', 1)]);
    expect(placesOf(left, fewer).map(placeName)).toEqual(['Reactor 1 (removed)', 'Reactor 2 → 1']);
    expect(placesOf(fewer, left).map(placeName)).toEqual(['Reactor 1 → 2', 'New reactor 1']);
  });

  it('says its edits as a player would', () => {
    const [a, b] = ['0,1→ sync . grab', '0,1→ in-α'].map((red) => research({ alpha: 'H', red }));
    expect(differenceOf(a, b).changes.map(({ text, place }) => [text, place])).toEqual(
      expect.arrayContaining([
        ['Reactor 1: remove red Grab at (3, 1)', 1],
        ['Reactor 1: change red Sync at (1, 1) to In α', 1],
      ]),
    );
    const { changes } = differenceOf(example(PRODUCTION), example('crossed-wires/736-1-26.txt'));
    expect(changes.filter(({ text }) => /undefined|a symbol/.test(text))).toEqual([]);
  });
});

describe('the remarks on a run', () => {
  const remarks = (design, settings = {}) => {
    const timeline = new Timeline(design, runSetup(design, { rules: 'auto', ...settings }));
    timeline.finish();
    return remarksOn(timeline).map(({ text }) => text);
  };

  it('say that a seed or chosen inputs changed it, and then leave its cycles unchecked', () => {
    const design = example('nearly-gold/115-1-14.txt');
    expect(remarks(design, { seed: 5, inputs: [[0, [1, 0]]] })).toEqual([
      "Not the game's run: the seed is 5 (--seed) and input 1 gives Pt, Au first (--inputs).",
    ]);
    expect([remarks(design), remarks(example(RESEARCH), { seed: 5 })]).toEqual([[], []]);
  });

  it('say that a header is wrong', () => {
    const design = example(RESEARCH);
    const claimed = { cycles: 100, reactors: 1, symbols: 31 };
    expect(remarks({ ...design, solution: { ...design.solution, claimed } })).toEqual([
      'The header claims 100-1-31, but it has 187 cycles.',
    ]);
  });

  it('name the bugs and the unconfirmed rules that it rests on', () => {
    expect(remarks(bugged(), { rules: 'legacy' })).toEqual(
      expect.arrayContaining(['Uses input-smash.', expect.stringMatching(/^Rests on an unconfirmed rule: /)]),
    );
  });
});

describe('a blank', () => {
  it('is legal in every example level', () => {
    for (const path of examplePaths()) expect(isBlank(blankDesign(example(path).level).value), path).toBe(true);
  });

  describeWithData('of an official level', () => {
    it('is legal', () => {
      for (const { level, folder } of officialLevels()) expect(blankDesign(level).ok, folder).toBe(true);
    });
  });
});

describe('the playhead', () => {
  const playheadOf = (speed: number) => Object.assign(new Playhead(speed), { lastTick: 100 });

  it('stands at the same moment however many frames came before', () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 0, max: 5125 })), (frames) => {
        const playhead = playheadOf(4);
        playhead.play(0);
        for (const now of frames.toSorted((a, b) => a - b)) playhead.moment(now);
        expect(playhead.moment(5125)).toEqual({ tick: 21, phase: 'move', progress: 0.5 });
      }),
      { seed: 7, numRuns: 30 },
    );
  });

  it('plays on where the run turns out to be longer', () => {
    const playhead = playheadOf(100);
    playhead.play(0);
    playhead.lastTick = 300;
    expect([playhead.moment(2005).tick, playhead.playing]).toEqual([201, true]);
    expect([playhead.moment(9000).tick, playhead.playing]).toEqual([300, false]);
  });

  it('keeps its place when the speed changes, rests at the end, and starts again from there', () => {
    const playhead = playheadOf(4);
    playhead.play(0);
    playhead.setSpeed(60, 1125);
    expect(playhead.moment(2125)).toEqual({ tick: 65, phase: 'move', progress: 0.5 });
    expect([playhead.moment(9000), playhead.playing]).toEqual([{ tick: 100, phase: 'move' }, false]);
    playhead.play(9000);
    expect(playhead.moment(9010).tick).toBe(1);
  });

  it('steps within the run, and from mid-tick to the ends of that tick', () => {
    const playhead = playheadOf(4);
    playhead.stepPhases(-1, 0);
    playhead.stepPhases(5, 0);
    expect(playhead.moment(0)).toEqual({ tick: 2, phase: 'blue' });
    playhead.stepTicks(1, 0);
    expect(playhead.moment(0)).toEqual({ tick: 2, phase: 'move' });
    playhead.stepTicks(1000, 0);
    expect(playhead.moment(0)).toEqual({ tick: 100, phase: 'move' });
  });
});
