// How much of their loops the waldos of a plan have used.
import { distance, OUTPUT_COLUMN } from '../core/grid.js';
import type { Option } from './options.js';
import type { Scene } from './scene.js';
import type { Setting } from './setting.js';
import { type Carrier, Phase } from './state.js';

/** The ticks of both waldos' loops after these options. Infinite if work is left that none can get to in time. */
export function lapSoFar(setting: Setting, first: Option, second: Option | null, scene: Scene, tick: number): number {
  const { carrier } = first;
  const ticks = ticksUsed(setting, carrier, tick) + (second ? ticksUsed(setting, second.carrier, tick) : 0);
  if (first.move || second?.move) return ticks;
  const least = Math.min(
    detour(setting, carrier, scene, tick),
    second ? detour(setting, second.carrier, scene, tick) : Infinity,
  );
  return ticks + least;
}

/** How long the waldo's loop would be if it went home now. */
export function ticksUsed(setting: Setting, { phase, cell, since, home, homeTick }: Carrier, tick: number): number {
  if (phase === Phase.Waiting) return 0;
  if (phase !== Phase.Walking) return tick + 1 + setting.weights.homeward * distance(cell, home) - homeTick;
  const way = distance(cell, home);
  return (
    Math.max(since + way - homeTick, Math.min(tick + 1 - homeTick, setting.lap)) -
    (1 - setting.weights.homeward) * Math.max(since + way - tick - 1, 0)
  );
}

/** How much longer an empty waldo's loop gets if it fetches the nearest molecule that needs it. */
function detour(setting: Setting, carrier: Carrier, { molecules, mixture }: Scene, tick: number): number {
  if (carrier.phase === Phase.Waiting) return 0;
  let least = Infinity;
  let isNeeded = false;
  for (let index = 0; index < molecules.length + mixture.pending.length; index++) {
    const molecule = molecules[index] ?? mixture.pending[index - molecules.length];
    if (index < molecules.length && mixture.destinations[index]?.zone === molecule.zone) continue;
    isNeeded = true;
    for (const cell of molecule.cells) {
      const arrival = Math.max(tick + 1, carrier.since + distance(carrier.cell, cell));
      least = Math.min(least, arrival + distance(cell, carrier.home) - carrier.homeTick);
      // While there is chemistry to do, a detour only has to be possible.
      if (mixture.distance > 0 && least <= setting.lap) return 0;
    }
  }
  if (!isNeeded) return 0;
  if (least <= setting.lap) return Math.max(least - ticksUsed(setting, carrier, tick), 0);
  // What is left may be a reaction that needs no carrying.
  const isByZones = mixture.pending.length === 0 && molecules.every(({ right }) => right >= OUTPUT_COLUMN);
  return isByZones && mixture.distance > 0 ? 0 : Infinity;
}
