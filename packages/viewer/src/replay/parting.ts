// Finding where two runs part may mean running both to the end, so these searches yield between small pieces of work.

import type { View } from '@waldo/sim';
import { leastWhere, partingCrash } from '@waldo/sim/analysis';
import { PHASES } from './frame.js';
import { type Place, placeNumber, placesOf } from './places.js';
import type { Landmark, Timeline } from './timeline.js';

/** Up to here every tick is compared. Beyond, halving finds a tick in which the runs part, if they end apart. */
const CLOSELY_COMPARED_TICKS = 2000;

/** The landmark's reactor is the number of a place. Null if the runs never part. */
export type PartingSearch = Generator<void, Landmark | null>;

function* scouting(timeline: Timeline): Generator<void> {
  while (!timeline.scout()) yield;
}

/** Where one solution's runs under current and legacy rules part. */
export function* whereRulesPart(current: Timeline, legacy: Timeline): PartingSearch {
  while (!current.survey()) yield;
  const ending = current.finish();
  if (ending.outcome !== 'crash') return null;
  while (!legacy.approach(current.lastTick + 1)) yield;
  return legacy.reaches(current.lastTick + 1) || partingCrash(ending, legacy.finish()) ? current.failure() : null;
}

/** The first moment at which two solutions' runs look different. */
export function* whereSolutionsPart(
  left: Timeline,
  right: Timeline,
  places: readonly Place[] = placesOf(left.design, right.design),
): PartingSearch {
  const sides = [left, right];
  const differingPlace = (views: readonly View[]): number =>
    places.findIndex((place) => {
      const [ours, theirs] = views.map(({ buildings }, side) =>
        JSON.stringify(buildings[sides[side].reactorIndex(place[side]) ?? -1]?.reactor),
      );
      return ours !== theirs;
    }) + 1;
  // Where the buildings stand and how long their pipes are, are edits and not events.
  const differ = (tick: number): boolean => {
    const views = sides.map((side) => side.view(tick));
    const [ours, theirs] = views.map(({ buildings }) => JSON.stringify(buildings.flatMap(({ quotas }) => quotas)));
    return ours !== theirs || differingPlace(views) > 0;
  };

  const tick = yield* partingTick(left, right, differ);
  if (tick === null) return null;
  const failed = sides.findIndex((side) => side.failure()?.tick === tick);
  const failure = sides[failed]?.failure();
  for (const phase of tick > 0 ? PHASES : (['move'] as const)) {
    if (failure?.phase === phase) return { ...failure, reactor: placeNumber(places, failed, failure.reactor) };
    const reactor = differingPlace(sides.map((side) => side.frame({ tick, phase }, null).view));
    if (reactor > 0) return { tick, phase, reactor };
  }
  return { tick, phase: 'move', reactor: 0 };
}

function* partingTick(
  left: Timeline,
  right: Timeline,
  differ: (tick: number) => boolean,
): Generator<void, number | null> {
  for (let tick = 0; tick <= CLOSELY_COMPARED_TICKS && left.reaches(tick) && right.reaches(tick); tick++) {
    if (differ(tick)) return tick;
    yield;
  }
  yield* scouting(left);
  yield* scouting(right);
  const endAlike = left.finish().outcome === right.finish().outcome && left.lastTick === right.lastTick;
  const common = Math.min(left.lastTick, right.lastTick);
  if (differ(common)) return leastWhere(CLOSELY_COMPARED_TICKS, common, differ);
  return endAlike ? null : common;
}
