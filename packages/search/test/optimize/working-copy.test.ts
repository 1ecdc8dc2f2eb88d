import { exportDesign, RULES, run, validate } from '@waldo/sim';
import { End, headingIn, UNREACHED } from '@waldo/sim/engine';
import { describe, expect, test } from 'vitest';
import { example } from '../../../sim/test/support/examples.js';
import { WorkingCopy } from '../../src/anneal/editing/working-copy.js';
import { MOVES, mutate } from '../../src/anneal/moves/index.js';
import { rearrange } from '../../src/anneal/moves/overworld.js';
import { Budget, CYCLES_PER_EVALUATION } from '../../src/core/budget.js';
import { Rng } from '../../src/core/rng.js';
import { firstExample, legal } from './support.js';

const LIMIT = 3000;
const OUTCOMES = {
  [End.Complete]: 'complete',
  [End.Crash]: 'crash',
  [End.WrongOutput]: 'wrong-output',
  [End.Defeat]: 'defeat',
  [End.Endless]: 'unfinished',
  [End.Limit]: 'unfinished',
};

function benchFor(design, rules = RULES.current) {
  const bench = new WorkingCopy(design, rules, new Budget(Infinity, Infinity));
  expect(bench.testWhole(LIMIT)).toBe(End.Complete);
  bench.keep();
  return bench;
}

describe('a run from a fork', () => {
  test.each([
    ['changing-partners', 'current'],
    ['sorting-office', 'current'],
    ['iodine-pairs', 'current'],
    ['brine-works', 'current'],
    ['crossed-wires', 'current'],
    ['last-resort', 'current'],
    ['three-from-four', 'legacy'],
  ])('ends as a plain run of the export does, along a random walk on %s', (level, name) => {
    const rules = RULES[name];
    const bench = benchFor(firstExample(level), rules);
    const rng = new Rng(level);
    let kept = 0;
    let cycles = bench.trial.cycles;
    for (let step = 0; step < 400; step++) {
      const editor = rng.pick(bench.editors);
      if (mutate(editor, rng, rng.few()) && !editor.illegal) {
        const end = bench.test(LIMIT);
        const design = legal(bench.toDesign());
        const plain = run(design, { rules, plain: true, maxCycles: LIMIT });
        expect(design.symbols).toBe(bench.symbols);
        // Edits that are not run must really change nothing.
        if (end === End.None) expect(plain).toMatchObject({ score: { cycles } });
        else expect(plain.outcome).toBe(OUTCOMES[end]);
        if (end === End.Crash) expect(plain).toMatchObject({ cycle: bench.trial.cycles + 1 });
        if (end === End.Complete) {
          cycles = bench.trial.cycles;
          bench.keep();
          kept++;
          expect(run(legal(bench.toDesign()), { rules })).toMatchObject({ score: { cycles, symbols: bench.symbols } });
        }
      }
      bench.undo();
    }
    expect(kept).toBeGreaterThan(5);
  });
});

test('a candidate is not run again, unless the limit leaves its end in doubt', () => {
  const budget = new Budget(Infinity, Infinity);
  const bench = new WorkingCopy(example('pinch-of-salt/155-1-10.txt'), RULES.current, budget);
  bench.testWhole(LIMIT);
  bench.keep();
  const [editor] = bench.editors;
  const tryWithin = (maxCycles) => {
    const before = budget.evaluations;
    // An arrow under the Start, that points its way, changes nothing.
    editor.setArrow(editor.starts[0], headingIn(editor.program[editor.starts[0]]));
    const end = bench.test(maxCycles);
    bench.undo();
    return [end, (budget.evaluations - before) * CYCLES_PER_EVALUATION > 10 ? 'run' : 'recalled'];
  };
  expect([154, 100, 155, 155, LIMIT, 154].map(tryWithin)).toEqual([
    [End.Limit, 'run'],
    [End.Limit, 'recalled'],
    [End.Complete, 'run'],
    [End.Complete, 'recalled'],
    [End.Complete, 'recalled'],
    [End.Limit, 'run'],
  ]);
});

test.each(MOVES.map(([move]) => [move.name, move]))('%s makes legal edits that can be undone', (name, move) => {
  const bench = benchFor(example('changing-partners/222-1-33.txt'));
  const before = bench.toDesign();
  const rng = new Rng(name);
  const [editor] = bench.editors;
  let applied = 0;
  for (let tries = 0; tries < 100; tries++) {
    if (move(editor, rng) && !editor.illegal && (editor.edits.length > 0 || editor.featuresEdited)) {
      legal(bench.toDesign());
      applied++;
    }
    bench.undo();
  }
  expect(applied).toBeGreaterThan(0);
  expect(bench.toDesign().buildings).toEqual(before.buildings);
});

test('a kept solution loses the symbols that no waldo reaches', () => {
  const bench = benchFor(example('pinch-of-salt/155-1-10.txt'));
  const [editor] = bench.editors;
  const aside = editor.starts[0] + 32 * 5;
  expect(editor.tracks[0].forkBefore(aside)).toBe(UNREACHED);
  editor.setArrow(aside, 0);
  expect(bench.symbols).toBe(11);
  bench.testWhole(LIMIT);
  bench.keep();
  expect(bench.symbols).toBe(10);
});

test('layouts move reactors, change their order, resize pipes, and drop and add buildings', () => {
  const design = firstExample('brine-works');
  const rng = new Rng('layouts');
  const pipeCells = ({ buildings }) => buildings.flatMap(({ pipes }) => pipes.flatMap(({ cells }) => cells)).length;
  const order = ({ buildings }) => buildings.map(({ spec, instructions }) => spec.type + instructions.length).join();
  const layouts = Array.from({ length: 500 }, () => rearrange(design, rng)).flatMap((buildings) => {
    const checked = buildings && validate(exportDesign({ ...design, buildings }), design.level);
    return checked?.ok ? [checked.value] : [];
  });
  const growth = new Set(layouts.map(({ buildings }) => Math.sign(buildings.length - design.buildings.length)));
  expect(growth).toEqual(new Set([-1, 0, 1]));
  expect(layouts.some((layout) => layout.reactors < design.reactors)).toBe(true);
  const sameBuildings = layouts.filter(({ buildings }) => buildings.length === design.buildings.length);
  expect(sameBuildings.some((layout) => order(layout) !== order(design))).toBe(true);
  const unmoved = sameBuildings.filter(({ buildings }) =>
    buildings.every(({ x, y }, index) => x === design.buildings[index].x && y === design.buildings[index].y),
  );
  expect(unmoved.some((layout) => pipeCells(layout) > pipeCells(design))).toBe(true);
});
