// The move that takes a part of another solution of the level: crossover.
import type { Design } from '@waldo/sim';
import { CELLS, cellAt, compileProgram, Op, opIn, siteOf } from '@waldo/sim/engine';
import type { Rng } from '../../core/rng.js';
import type { CellContents, ReactorEditor } from '../../reactor/editor.js';
import { reactorsOf } from '../../reactor/testbed.js';
import { anyArea } from './blocks.js';
import { MOVE_TUNING } from './tuning.js';

/** A donor's reactor, and one of its type that can take from it. */
interface Graft {
  readonly donor: number;
  readonly contents: CellContents;
  readonly editor: ReactorEditor;
}

export function graftsFor(editors: readonly ReactorEditor[], donors: readonly Design[]): Graft[] {
  return donors.flatMap((design, donor) =>
    reactorsOf(design).flatMap(({ spec, instructions, features }) => {
      const contents = { program: compileProgram(instructions), features };
      return editors.flatMap((editor) => (editor.building.spec.type === spec.type ? { donor, contents, editor } : []));
    }),
  );
}

/** Copies a waldo's symbols in some cells. If its Start is among them in either reactor, that goes as the donor has it. */
function copyCells(editor: ReactorEditor, { program }: CellContents, colour: number, cells: readonly number[]): void {
  const ourStart = editor.starts[colour];
  let movesStart = false;
  for (let index = 0; index < cells.length; index++) {
    const site = siteOf(colour, cells[index]);
    movesStart ||= site === ourStart || opIn(program[site]) === Op.Start;
    if (program[site] !== editor.program[site]) editor.set(site, program[site]);
  }
  if (!movesStart) return;
  let start = siteOf(colour, 0);
  while (opIn(program[start]) !== Op.Start) start++;
  editor.set(ourStart, program[ourStart]);
  editor.set(start, program[start]);
}

/** Takes a whole reactor, one waldo, or an area. */
export function graft({ editor, contents: donor }: Graft, isOneOfSeveral: boolean, rng: Rng): void {
  if (isOneOfSeveral && rng.chance(MOVE_TUNING.graft.wholeReactor)) {
    editor.adopt(donor);
  } else if (rng.chance(MOVE_TUNING.graft.wholeWaldo)) {
    copyCells(editor, donor, rng.below(2), CELLS);
  } else {
    const { left, right, top, bottom } = anyArea(rng);
    const cells: number[] = [];
    for (let row = top; row <= bottom; row++)
      for (let column = left; column <= right; column++) cells.push(cellAt(column, row));
    for (const colour of rng.pick([[0], [1], [0, 1]])) copyCells(editor, donor, colour, cells);
  }
}
