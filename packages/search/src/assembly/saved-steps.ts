// Steps as plain data, so that a later job can go on with an earlier one's assembly.
import { Op } from '@waldo/sim/engine';
import * as v from 'valibot';
import { COUNT } from '../core/schemas.js';
import { Area } from '../reactor/area.js';
import { isInput, isOutput, isReaction } from '../reactor/ops.js';
import type { Step } from './steps.js';
import { LOOPS } from './tuning.js';

/** A command's `Op`, a carry's grips with its rotations and headings, or a loop. */
export type SavedStep = number | { grips: number[]; moves: [number, number][] } | { count: number; body: SavedStep[] };

const MOVE = v.tuple([v.picklist([Op.None, Op.RotateClockwise, Op.RotateAnticlockwise]), v.picklist([0, 1, 2, 3])]);

export const SAVED_STEP: v.GenericSchema<SavedStep> = v.union([
  v.pipe(
    COUNT,
    v.check((op) => isInput(op) || isOutput(op) || isReaction(op)),
  ),
  v.object({ grips: v.array(COUNT), moves: v.pipe(v.array(MOVE), v.nonEmpty()) }),
  v.object({
    count: v.pipe(COUNT, v.minValue(2), v.maxValue(LOOPS.mostPasses)),
    body: v.pipe(v.array(v.lazy(() => SAVED_STEP)), v.nonEmpty()),
  }),
]);

export function saved(step: Step): SavedStep {
  if (step.kind === 'command') return step.op;
  if (step.kind === 'loop') return { count: step.count, body: step.body.map(saved) };
  const moves = step.moves.map(({ rotation, heading }): [number, number] => [rotation, heading]);
  return { grips: step.grips.cells, moves };
}

/** It knows no molecules, and so is only fit to be replayed. */
export function restored(step: SavedStep): Step {
  if (typeof step === 'number') return { kind: 'command', op: step, floors: [], results: [] };
  if ('body' in step) return { kind: 'loop', count: step.count, body: step.body.map(restored), ends: [], until: null };
  const moves = step.moves.map(([rotation, heading]) => ({ rotation, heading }));
  return { kind: 'carry', moves, grips: Area.of(step.grips), hauls: [], misses: [] };
}
