import type { View } from '@waldo/sim';
import { partingCrash } from '@waldo/sim/internal';
import { type Frame, PHASES } from './frame.js';
import { firstTickWhere, type Landmark, type Timeline } from './timeline.js';

/** Up to here every tick is compared. Beyond, halving finds a tick in which the runs part, if they end apart. */
const CLOSELY_COMPARED_TICKS = 2000;

function reactorStates({ buildings }: View): string[] {
  return buildings.flatMap(({ reactor }) => (reactor ? [JSON.stringify(reactor)] : []));
}

/** Leaves out where the buildings stand and how long their pipes are, which are edits and not events. */
function stateOf(view: View): string {
  return JSON.stringify([reactorStates(view), view.buildings.flatMap(({ quotas }) => quotas)]);
}

function partingTick(left: Timeline, right: Timeline): number | null {
  const differ = (tick: number): boolean => stateOf(left.view(tick)) !== stateOf(right.view(tick));
  const common = Math.min(left.lastTick, right.lastTick);
  const close = Math.min(common, CLOSELY_COMPARED_TICKS);
  for (let tick = 0; tick <= close; tick++) if (differ(tick)) return tick;
  if (differ(common)) return firstTickWhere(close, common, differ);
  return left.lastTick === right.lastTick && left.result?.outcome === right.result?.outcome ? null : common;
}

/** The number of the first reactor that differs, or 0. */
function differingReactor(left: Frame, right: Frame): number {
  const [ours, theirs] = [reactorStates(left.view), reactorStates(right.view)];
  return ours.findIndex((state, index) => state !== theirs[index]) + 1;
}

/** Where one solution's runs under current and legacy rules part, or null if they never do. */
export function whereRulesPart(current: Timeline, legacy: Timeline): Landmark | null {
  return partingCrash(current.finish(), legacy.finish()) && current.failure();
}

/** The first moment at which two solutions' runs look different, or null if they never do. */
export function whereSolutionsPart(left: Timeline, right: Timeline): Landmark | null {
  left.finish();
  right.finish();
  const tick = partingTick(left, right);
  if (tick === null) return null;
  const failure = [left.failure(), right.failure()].find((landmark) => landmark?.tick === tick);
  for (const phase of tick > 0 ? PHASES : (['move'] as const)) {
    if (failure?.phase === phase) return failure;
    const reactor = differingReactor(left.frame({ tick, phase }, null), right.frame({ tick, phase }, null));
    if (reactor > 0) return { tick, phase, reactor };
  }
  return { tick, phase: 'move', reactor: 0 };
}
