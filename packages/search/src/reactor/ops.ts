// The sorts of command, and sets of them.
import type { ReactorSpec } from '@waldo/sim';
import { Op } from '@waldo/sim/engine';
import { COMMAND_KINDS, isSafeToWrite } from '@waldo/sim/model';

/** A set of commands, with a bit for each `Op`. */
export type Ops = number;

export function setOf(...ops: readonly Op[]): Ops {
  return ops.reduce((set, op) => set | (1 << op), 0);
}

export function has(ops: Ops, op: Op): boolean {
  return (ops & (1 << op)) !== 0;
}

/** The commands that a search may write. `Op.None` is among them. */
export function allowedOps(reactor: ReactorSpec): Ops {
  return setOf(Op.None, ...COMMAND_KINDS.flatMap((kind, index) => (isSafeToWrite(reactor, kind) ? index + 1 : [])));
}

export function isInput(op: Op): boolean {
  return op === Op.InputAlpha || op === Op.InputBeta;
}

export function isOutput(op: Op): boolean {
  return op === Op.OutputPsi || op === Op.OutputOmega;
}

/** Whether the command works through features. */
export function isReaction(op: Op): boolean {
  return op >= Op.BondPlus && op <= Op.Swap;
}

export function isRotation(op: Op): boolean {
  return op === Op.RotateClockwise || op === Op.RotateAnticlockwise;
}
