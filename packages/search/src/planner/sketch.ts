// A *sketch* is a player's unfinished reactor. The planner keeps its features and what one waldo does, and goes on from there.
import { CELLS, compileProgram, headingAfterArrow, headingIn, Op, opIn, siteOf, Word } from '@waldo/sim/engine';
import type { Rng } from '../core/rng.js';
import { Layout } from '../reactor/features.js';
import { isInput } from '../reactor/ops.js';
import type { ReactorProgram } from '../reactor/sub-level.js';
import type { Draft } from './draft.js';
import { BEAM } from './tuning.js';

export interface Sketch {
  readonly features: ReactorProgram['features'];
  readonly isRed: boolean;
  readonly wordAt: (cell: number) => number;
}

/** By one of the waldos that call an input. Null if neither does. */
export function sketchOf({ features, instructions }: ReactorProgram, rng: Rng): Sketch | null {
  const program = compileProgram(instructions);
  const callers = [0, 1].filter((colour) => CELLS.some((cell) => isInput(opIn(program[siteOf(colour, cell)]))));
  if (callers.length === 0) return null;
  const colour = rng.pick(callers);
  return { features, isRed: colour === 0, wordAt: (cell) => program[siteOf(colour, cell)] };
}

/** The drafts that follow the sketch: one after each thing that happens to a molecule, until it fails or idles. */
export function* traced({ features, wordAt }: Sketch, blank: Draft): Generator<Draft> {
  const start = CELLS.find((cell) => opIn(wordAt(cell)) === Op.Start);
  if (start === undefined) return;
  const draft = blank.copy();
  draft.layout = Layout.of(draft.premises.task.reactor, features);
  draft.startAt(start, headingIn(wordAt(start)));
  for (let idle = 0; idle < BEAM.mostIdleTicks; idle++) {
    const { events, drawn, branched, heading } = draft;
    if (!draft.leave(branched ? heading : headingAfterArrow(wordAt(draft.cell), heading))) return;
    const command = wordAt(draft.cell) & Word.CommandMask;
    // The other waldo is left out, and so are the Syncs with it.
    const isNew = opIn(draft.track.at(draft.cell)) === Op.None && ![Op.Sync, Op.Pause].includes(opIn(command));
    if (!draft.perform(isNew ? command : Op.None)) return;
    if (drawn === 0) draft.home = draft.cell;
    if (draft.events === events) continue;
    idle = 0;
    yield draft.copy();
  }
}
