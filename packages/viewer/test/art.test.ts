import type { Design } from '@waldo/sim';
import { COMMAND_KINDS, parseMolecule } from '@waldo/sim/model';
import { reactorIndices } from '@waldo/sim/text';
import { describe, expect, it } from 'vitest';
import { describeWithData, recordDesign, records } from '../../../test/support/shared-data.js';
import { research } from '../../sim/test/support/build.js';
import { moleculeCode } from '../../sim/test/support/sketch.js';
import { svg } from '../src/art/markup.js';
import { moleculeMotions, moved, waldoMotion } from '../src/art/motion.js';
import { reachableExits } from '../src/art/paths.js';
import { drawCommand } from '../src/art/symbols.js';
import { drawPoster } from '../src/index.js';
import { mismatchesOf } from '../src/replay/mismatch.js';
import { crashing, example, examplePaths, timelineOf } from './support.js';

const rounded = ({ column, row }) => `${Math.round(column) + 0},${Math.round(row) + 0}`;

/** Every slide and rotation must land where the engine puts things, and every waldo keep to its drawn path. */
function expectFaithfulMotion(design: Design, ticks: number) {
  const timeline = timelineOf(design);
  for (const index of reactorIndices(design)) {
    const { instructions, spec } = design.buildings[index];
    if (spec.role === 'reactor' && spec.reactor.superlaser) continue;
    const paths = (['red', 'blue'] as const).map((colour) =>
      reachableExits(instructions, colour).map((exit) => `${rounded(exit)} ${exit.heading}`),
    );
    for (let tick = 1; tick < Math.min(ticks, timeline.lastTick); tick++) {
      const frame = timeline.frame({ tick, phase: 'move', progress: 0.5 }, index);
      const { reactor } = frame.view.buildings[index];
      const landed = timeline.frame({ tick, phase: 'move' }, index).view.buildings[index].reactor;
      expect({
        tick,
        atoms: reactor.molecules.map(({ atoms }, molecule) =>
          atoms.map((atom) => rounded(moved(atom, moleculeMotions(frame, index)[molecule], 1))).sort(),
        ),
        waldos: reactor.waldos.map((waldo) => rounded(moved(waldo, waldoMotion(waldo), 1))),
        astray: reactor.waldos.filter((waldo, side) => !paths[side].includes(`${rounded(waldo)} ${waldo.heading}`)),
      }).toEqual({
        tick,
        atoms: landed.molecules.map(({ atoms }) => atoms.map(rounded).sort()),
        waldos: landed.waldos.map(rounded),
        astray: [],
      });
    }
  }
}

function expectCleanPoster(design: Design) {
  const timeline = timelineOf(design);
  for (const tick of [0, Math.min(60, timeline.lastTick)]) {
    const poster = drawPoster(timeline, { tick, phase: 'move' }, null);
    // NaNO₃ is a real formula.
    expect(poster.match(/.{40}(NaN(?!O)|undefined|Infinity|\[object).{40}/g), design.level.name).toBeNull();
  }
}

describe('every example', () => {
  it('moves on screen as it does in the engine', () => {
    for (const path of examplePaths()) expectFaithfulMotion(example(path), 80);
  });

  it('is drawn with no value missing', () => {
    for (const path of examplePaths()) expectCleanPoster(example(path));
  });
});

describe('two molecules', () => {
  const molecule = (text) => parseMolecule(moleculeCode(text)).value;

  it.each([
    ['N-C-C=C-O', 'N-C-C-C-O', [[2, 3, 2]], [[2, 3, 1]]],
    ['H-O-H', 'H-O H', [expect.anything()], []],
    ['N-C-O', 'O-C-N', [], []],
    ['N-C=C-C-O', 'N-C-C=C-O', expect.arrayContaining([[1, 2, 2]]), expect.arrayContaining([[2, 3, 2]])],
  ])('differ in their bonds: %s and %s', (first, second, ...bonds) => {
    const found = mismatchesOf(molecule(first), molecule(second));
    expect(found.map((side) => side.bonds)).toEqual(bonds);
  });

  it('differ in an atom', () => {
    expect(mismatchesOf(molecule('C-C-O'), molecule('C-C-N')).map(({ atoms }) => atoms)).toEqual([[2], [2]]);
  });
});

describeWithData('records', () => {
  it('move on screen as they do in the engine, with bugs too', () => {
    const short = records().filter(({ bugged, score }) => bugged && score.cycles < 600);
    for (const record of short) expectFaithfulMotion(recordDesign(record), 60);
  });

  it('are drawn with no value missing, in every level with an overworld', () => {
    const wide = records().filter(({ level, score }) => level.kind !== 'research' && score.cycles < 20_000);
    for (const record of new Map(wide.map((each) => [each.level, each])).values()) {
      expectCleanPoster(recordDesign(record));
    }
  });
});

describe('the artwork', () => {
  it('follows both ways of a branch, and nothing that the waldo cannot reach', () => {
    const { buildings } = research({ red: '7,0→ flip(↓); 0,5→ grab↓' });
    const exits = reachableExits(
      buildings.flatMap(({ instructions }) => instructions),
      'red',
    );
    const column = Array.from({ length: 8 }, (_, row) => `8,${row}`);
    expect([...new Set(exits.map(rounded))].sort()).toEqual(['7,0', ...column, '9,0']);
  });

  it('gives every command its own face, round for red and square for blue', () => {
    const draw = (colour) => COMMAND_KINDS.map((kind) => drawCommand({ kind, colour, column: 0, row: 0 }).text);
    expect(new Set(draw('red')).size).toBe(COMMAND_KINDS.length);
    for (const text of draw('red')) expect(text).toMatch(/^<circle/);
    for (const text of draw('blue')) expect(text).toMatch(/^<rect/);
  });

  it('marks the atoms at fault only once the run has crashed', () => {
    const timeline = timelineOf(crashing());
    const faults = (tick) => drawPoster(timeline, { tick, phase: 'move' }, null).match(/data-fault="[^"]*"/g);
    expect(faults(timeline.lastTick - 1)).toBeNull();
    expect(faults(timeline.lastTick)).toEqual(['data-fault="9,1"']);
  });

  it('says why a waldo waits', () => {
    const timeline = timelineOf(research({ red: '0,0→ sync', blue: '0,5→ in-β' }));
    const poster = drawPoster(timeline, { tick: 2, phase: 'move' }, null);
    expect(poster).toContain('>waits for blue<');
    expect(poster).toContain('>β has no pipe<');
  });

  it('escapes text, and replaces what XML cannot hold', () => {
    expect(svg`<a b="${'"'}">${['<i>&', svg`<b/>`, '\0\ud800']}</a>`.text).toBe(
      '<a b="&#34;">&#60;i&#62;&#38;<b/>\ufffd\ufffd</a>',
    );
  });
});
