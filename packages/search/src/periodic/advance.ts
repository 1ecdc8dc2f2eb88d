// Draws what a waldo does in a tick that the beam has kept.

import { distance } from '../core/grid.js';
import type { Option } from './options.js';
import type { Setting } from './setting.js';
import { type Carrier, Phase, type State } from './state.js';
import { Action, leaving, OPEN, type Surroundings, type Visit, visit } from './trail.js';
import { PERIODIC } from './tuning.js';

const { beam: TUNED } = PERIODIC;

export function surroundingsOf(state: State, slots: readonly number[]): Surroundings {
  const isOccupied = (cell: number, tick: number): boolean => {
    for (let each = state; each.parent !== null; each = each.parent) {
      if ((each.tick - tick) % slots.length === 0 && each.commands.scene.area.has(cell)) return true;
    }
    return false;
  };
  return { slots, isOccupied };
}

/** The waldo after an option, with its trail. It books the slots that this takes. */
export function advance(
  setting: Setting,
  parent: State,
  before: Carrier,
  option: Option,
  slots: number[],
): Carrier | null {
  const { router, lap } = setting;
  const { action, cell, heading, carrier } = option;
  if (action === null) return before;
  const tick = parent.tick + 1;
  const around = surroundingsOf(parent, slots);
  let earlier = before.trail;
  let entry = before.phase === Phase.Waiting ? OPEN : before.entry;
  if (before.phase === Phase.Walking && earlier !== null) {
    const accepts = (trail: Visit, arrival: number): boolean => router.admits(trail, cell, action, arrival, heading);
    earlier = router.walk(earlier, cell, tick - before.since, accepts, around, TUNED.routeEffort);
    if (earlier === null) return null;
    entry = earlier.exit;
    for (let step: Visit | null = earlier; step !== null && step.tick > before.since; step = step.earlier) {
      if (!router.book(slots, step)) return null;
    }
  }
  const goesOn = before.phase === Phase.Turned && earlier !== null;
  const trail = goesOn ? leaving(earlier as Visit, heading) : visit(earlier, cell, tick, action, entry, heading);
  if (!goesOn && !router.book(slots, trail)) return null;

  const { phase, since, home, homeTick } = carrier;
  const checksWayHome = phase === Phase.Walking || (phase === Phase.Carrying && (tick & 1) === 0);
  if (checksWayHome && carrier.cell !== home) {
    const from = phase === Phase.Walking ? trail : visit(trail, carrier.cell, tick + 1, Action.Carry, heading, OPEN);
    const most = Math.min(distance(from.cell, home) + TUNED.homeDetour, homeTick + lap + 1 - from.tick);
    if (router.walkHome(from, home, [0, Math.max(most, 0)], around, TUNED.routeEffort) === null) return null;
  }
  return { phase, cell: carrier.cell, entry: carrier.entry, since, home, homeTick, trail };
}
