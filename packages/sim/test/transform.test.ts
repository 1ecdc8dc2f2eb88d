import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  applyEdits,
  describeEdit,
  diffSolutions,
  editable,
  MIRRORINGS,
  parseEditList,
  redesignedReactors,
  summarizeEdits,
  transform,
  transformReactor,
  withoutNeedlessEdits,
  writeEditList,
} from '../src/edits/index.js';
import { exportDesign, run, validate, writeSolution } from '../src/index.js';
import { NO_FLAGS } from '../src/leaderboard/index.js';
import { unwrap } from './support/build.js';
import { example } from './support/examples.js';

const SALT = example('pinch-of-salt/266-1-23.txt');
const salt = editable(SALT);
const reactor = salt.components.find(({ instructions }) => instructions.length > 0);
const withReactor = (other) => ({
  ...salt,
  components: salt.components.map((each) => (each === reactor ? other : each)),
});
const HEAD = {
  parent: 'a',
  level: 'Salt',
  standing: { score: SALT.solution.claimed, flags: NO_FLAGS },
  author: '',
  name: null,
};
const editsOf = (...lines: string[]) =>
  unwrap(parseEditList(writeEditList({ ...HEAD, edits: [] }) + lines.join('\n'))).edits;

test('a transform undoes itself, and is told in its own few edits, in a list of version 2', () => {
  const property = fc.property(fc.constantFrom(...MIRRORINGS), fc.boolean(), (mirroring, swaps) => {
    const transforms = [...(swaps ? [{ kind: 'swap-colours' }] : []), ...mirroring];
    const changed = transformReactor(reactor, ...transforms);
    expect(transformReactor(changed, ...transforms)).toEqual(reactor);
    const edits = diffSolutions(salt, withReactor(changed));
    expect(edits.length).toBeLessThanOrEqual(transforms.length);
    const text = writeEditList({ ...HEAD, edits });
    expect(text).toMatch(/^waldo edits 2/);
    expect(writeSolution(unwrap(applyEdits(salt, unwrap(parseEditList(text)).edits)))).toBe(
      writeSolution(withReactor(changed)),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('a mirror image turns the other way', () => {
  const instructions = [
    { kind: 'rotate-cw', colour: 'red', column: 1, row: 0 },
    { kind: 'arrow', colour: 'red', column: 1, row: 5, heading: 'up' },
  ];
  expect(transformReactor({ ...reactor, instructions }, { kind: 'mirror', row: 7 }).instructions).toMatchObject([
    { kind: 'rotate-ccw', row: 7 },
    { row: 2, heading: 'down' },
  ]);
});

test('a transformed solution has a true header', () => {
  const { design, after } = unwrap(
    transform(example('iodine-pairs/312-1-14.txt'), { mirror: true, swapColours: true }),
  );
  expect(run(design)).toMatchObject({ outcome: 'complete', score: design.solution.claimed });
  expect(after.score).toEqual(design.solution.claimed);
});

test("lengthening an input's pipe adds no building, and a list that does so still applies", () => {
  const child = example('brine-works/913-2-33.txt');
  const input = child.buildings.find(({ spec, pipes }) => spec.role === 'input' && pipes[0].cells.length > 1);
  const cut = (each) =>
    each.x === input.x && each.y === input.y ? { ...each, pipes: [each.pipes[0].slice(0, 1)] } : each;
  const parent = unwrap(validate({ ...child.solution, components: child.solution.components.map(cut) }, child.level));
  const old = diffSolutions(exportDesign(parent), exportDesign(child));
  const edits = diffSolutions(editable(parent), editable(child));
  expect([old[0].kind, edits.map(({ kind }) => kind)]).toEqual(['add-building', ['reroute-pipe']]);
  for (const list of [old, edits]) {
    const rebuilt = unwrap(validate(unwrap(applyEdits(editable(parent), list)), child.level));
    expect(writeSolution(exportDesign(rebuilt))).toBe(writeSolution(exportDesign(child)));
  }
});

test('only the edits that are needed stay', () => {
  const [needed, needless] = ['in (2, 0): add a red sync at (9, 7)', 'in (2, 0): move the bonder at (4, 4) to (9, 0)'];
  const hasSync = (solution) => writeSolution(solution).includes(',9,7,');
  const child = unwrap(applyEdits(salt, editsOf(needless, needed)));
  expect(diffSolutions(salt, withoutNeedlessEdits(salt, child, hasSync)).map(describeEdit)).toEqual([needed]);
});

test('a needless swap of the colours is undone, though a later edit names the new colours', () => {
  const hasSync = (solution) => writeSolution(solution).includes(',9,7,');
  const child = unwrap(applyEdits(salt, editsOf('in (2, 0): swap the colours', 'in (2, 0): add a red sync at (9, 7)')));
  const edits = diffSolutions(salt, withoutNeedlessEdits(salt, child, hasSync));
  expect(edits.map(describeEdit)).toEqual(['in (2, 0): add a blue sync at (9, 7)']);
});

test('a redesign is one line, and a few edits are each their own', () => {
  const fast = example('pinch-of-salt/79-1-20.txt');
  expect(summarizeEdits(diffSolutions(salt, editable(fast)), fast)).toEqual(['in (2, 0): a new design, of 20 symbols']);
  expect(redesignedReactors(editsOf('in (2, 0): add a red sync at (9, 7)'), SALT)).toEqual([]);
});
