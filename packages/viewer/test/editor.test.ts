import { exportDesign, run, validate, writeSolution } from '@waldo/sim';
import { memberName } from '@waldo/sim/edits';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { research } from '../../sim/test/support/build.js';
import * as map from '../src/editor/overworld.js';
import { memberAt, membersIn, membersWithin } from '../src/editor/picking.js';
import * as edit from '../src/editor/reactor.js';
import { toolsFor } from '../src/editor/tools.js';
import { blankDesign } from '../src/index.js';
import { packParcel, unpackParcel } from '../src/shelf/parcel.js';
import { example, PRODUCTION, RESEARCH } from './support.js';

const at = (column: number, row: number) => ({ column, row });
const reactorOf = (design) => design.buildings.findIndex(({ spec }) => spec.role === 'reactor');
const design = research({ alpha: 'H', bonders: '4,4 5,4', red: '0,0→ grab↓ drop', blue: '0,5→ sync' });
const contents = edit.reactorOf(design, reactorOf(design));
const inCell = (column, row, from = contents) => membersIn(from, at(column, row), 'red');
const after = ({ value }) =>
  edit.reactorOf(map.editBuilding(design, reactorOf(design), value.edits).value, reactorOf(design));
const namesIn = (gesture, column, row) => inCell(column, row, after(gesture)).map(memberName);

describe('a gesture in a reactor', () => {
  it('replaces a symbol in its way, but never a Start', () => {
    expect(namesIn(edit.move(contents, inCell(1, 1), at(1, 1), at(1, 0)), 1, 0)).toEqual([
      'red Drop',
      'red Arrow down',
    ]);
    expect(edit.move(contents, inCell(1, 1), at(1, 1), at(0, 0)).problem.message).toContain(
      "red's Start is in the way",
    );
  });

  it('moves an area over itself, and not off the grid', () => {
    const area = membersWithin(contents, at(1, 1), at(0, 0));
    const moved = edit.move(contents, area, at(0, 0), at(1, 0));
    expect([namesIn(moved, 1, 0), namesIn(moved, 2, 1)]).toEqual([['red Start right'], ['red Drop']]);
    expect(edit.move(contents, area, at(1, 1), at(0, 1)).ok).toBe(false);
  });

  it('turns, recolours, copies and removes what can be', () => {
    expect(namesIn(edit.turn(contents, inCell(1, 0), 1), 1, 0)).toEqual(['red Grab', 'red Arrow left']);
    expect(namesIn(edit.turn(contents, inCell(0, 0), -1), 0, 0)).toEqual(['red Start up']);
    expect(namesIn(edit.recolour(contents, inCell(1, 1)), 1, 1)).toEqual(['blue Drop']);
    const copied = edit.copy(contents, inCell(1, 1), at(1, 1), at(2, 2));
    expect([namesIn(copied, 1, 1), namesIn(copied, 2, 2)]).toEqual([['red Drop'], ['red Drop']]);
    const all = membersWithin(contents, at(0, 0), at(9, 7));
    expect(after(edit.remove(contents, all)).instructions.map(({ kind }) => kind)).toEqual(['start', 'start']);
    expect([edit.remove(contents, inCell(4, 4)).ok, edit.recolour(contents, inCell(0, 0)).ok]).toEqual([false, false]);
  });

  it('changes priorities, also by dropping one feature on another', () => {
    const [bonder] = inCell(4, 4);
    for (const revision of [edit.prioritize(contents, bonder, 2), edit.move(contents, [bonder], at(4, 4), at(5, 4))]) {
      expect(after(revision).features.map(({ column }) => column)).toEqual([5, 4]);
    }
  });

  it.each([RESEARCH, PRODUCTION])(
    'leaves a design that runs and survives its export, in the same overworld: %s',
    (path) => {
      const original = example(path);
      const building = reactorOf(original);
      const tools = [...toolsFor(original.level, original.buildings[building].spec.reactor).values()].flat();
      const cell = fc.record({ column: fc.nat(9), row: fc.nat(7) });
      const overworld = ({ buildings }) => buildings.map(({ x, y, pipes }) => ({ x, y, pipes }));
      const steps = fc.array(fc.tuple(fc.nat(5), cell, cell, cell, fc.constantFrom(...tools)), {
        size: 'medium',
        maxLength: 12,
      });
      fc.assert(
        fc.property(steps, (steps) => {
          let design = original;
          for (const [kind, a, b, to, tool] of steps) {
            const contents = edit.reactorOf(design, building);
            const members = membersWithin(contents, a, b);
            const revision = [
              () => edit.replace(contents, [], [{ ...tool, colour: 'blue', ...to }]),
              () => edit.move(contents, members, a, to),
              () => edit.copy(contents, members, a, to),
              () => edit.turn(contents, members, 1),
              () => edit.recolour(contents, members),
              () => edit.remove(contents, members),
            ][kind]();
            const next = revision.ok ? map.editBuilding(design, building, revision.value.edits) : revision;
            if (next.ok) design = next.value;
            else if (revision.ok) expect(next.problem.message).toContain('overlaps');
          }
          const reread = unpackParcel(packParcel(design));
          expect(writeSolution(exportDesign(reread))).toBe(writeSolution(exportDesign(design)));
          expect(run(reread, { maxCycles: 500 })).toEqual(run(design, { maxCycles: 500 }));
          expect(overworld(design)).toEqual(overworld(original));
        }),
        { seed: 7, numRuns: 25 },
      );
    },
  );
});

it('picks the symbol that is drawn under the pointer, and else the feature', () => {
  const picked = (x, y) => memberAt(contents, { x, y });
  expect([picked(105, 25), picked(105, 50), picked(380, 340)].map(memberName)).toEqual([
    'red Grab',
    'red Arrow down',
    'bonder',
  ]);
  expect(picked(150, 70)).toBeUndefined();
});

it('offers only what the reactor allows', () => {
  const kindsIn = (path) => {
    const { level, buildings } = blankDesign(example(path).level).value;
    return [...toolsFor(level, buildings[reactorOf({ buildings })].spec.reactor).values()]
      .flat()
      .map(({ kind }) => kind);
  };
  const special = ['bond-plus', 'sense', 'fuse', 'split', 'swap', 'control'];
  expect(kindsIn(RESEARCH).filter((kind) => special.includes(kind))).toEqual(['bond-plus']);
  expect(kindsIn('nearly-gold/115-1-14.txt').filter((kind) => special.includes(kind))).toEqual(['sense', 'fuse']);
});

describe('the overworld', () => {
  const blank = blankDesign(example(PRODUCTION).level).value;
  const specs = [...blank.level.placeable.values()];
  const point = fc.record({ x: fc.nat(31), y: fc.nat(21) });

  it('stays legal, and survives its export, whatever is placed, moved, drawn and removed', () => {
    const steps = fc.array(fc.tuple(fc.nat(5), fc.nat(99), point), { minLength: 10, maxLength: 30 });
    const made = new Set();
    fc.assert(
      fc.property(steps, (steps) => {
        let design = blank;
        for (const [kind, number, to] of steps) {
          const index = number % design.buildings.length;
          const cells = design.buildings[index].pipes[0]?.cells;
          const drawn = cells && map.drawTowards(design, { building: index, pipe: 0, cells }, to);
          const next = [
            () => map.placeBuilding(design, { spec: specs[number % specs.length], ...to }),
            () => map.moveBuilding(design, index, to),
            () => map.removeBuilding(design, index),
            () => drawn?.ok && map.layPipe(design, drawn.value),
          ][kind % 4]();
          if (kind % 4 === 3 && drawn?.ok) expect(next.ok).toBe(true);
          if (next?.ok) [design] = [next.value, made.add(kind % 4)];
        }
        expect(unpackParcel(packParcel(design)).buildings.map(({ pipes }) => pipes)).toEqual(
          design.buildings.map(({ pipes }) => pipes),
        );
        expect(design.buildings.filter(({ preset }) => preset)).toHaveLength(blank.buildings.length);
      }),
      { seed: 7, numRuns: 15 },
    );
    expect(made.size).toBe(4);
  });

  it("edits a level's own reactor that the export leaves out, and keeps its pipes", () => {
    const { level, solution } = example(RESEARCH);
    const bare = validate({ ...solution, components: [] }, level).value;
    const index = reactorOf(bare);
    const { edits } = edit.replace(
      edit.reactorOf(bare, index),
      [],
      [{ kind: 'grab', colour: 'red', ...at(0, 0) }],
    ).value;
    const { value } = map.editBuilding(bare, index, edits);
    expect([value.symbols, value.buildings[index].pipes]).toEqual([1, bare.buildings[index].pipes]);
  });
});
