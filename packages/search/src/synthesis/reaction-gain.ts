import { Op } from '@waldo/sim/engine';
import type { Piece } from '../chemistry/shapes.js';
import { WORK } from '../chemistry/work.js';
import type { Task } from '../reactor/task.js';
import type { Outlook } from './outlook.js';

/** The outlook's gain for a reaction between two ports, or where a quantum wall is in the way, what getting past it gains. */
export function gainBetween(
  task: Task,
  outlook: Outlook,
  kind: number,
  piece: Piece,
  port: number,
  other: Piece,
  otherPort: number,
  isWithin: boolean,
): number {
  if (task.isCutOff(piece)) return kind === Op.Swap ? WORK.tunnel : 0;
  if (task.isCutOff(other)) return 0;
  if (kind === Op.Swap && task.walls !== null && task.cutOff.includes(true)) return -WORK.tunnel;
  return outlook.gain(kind, piece.pose.shape, port, other.pose.shape, otherPort, isWithin);
}
