// Random layouts for a beam to begin with.
import { CELLS, Op, stepTo } from '@waldo/sim/engine';
import type { Rng } from '../core/rng.js';
import { isBonder, type Layout, type PlacedFeature } from './features.js';

/** The bonders of a random cluster, and the chances that a change moves features, or else replaces the bonders that it takes. */
const [CLUSTER, SHIFT_CHANCE, REGROW_CHANCE] = [4, 0.4, 0.5];

/** With more bonders, each next to an earlier one, until there are so many. */
function grown(layout: Layout, size: number, rng: Rng): Layout {
  let result = layout;
  for (let tries = 5 * size; tries > 0 && result.bonders.length < size && result.spareBonders > 0; tries--) {
    const cell = result.bonders.length === 0 ? rng.pick(CELLS) : rng.pick(result.bonders) + stepTo(rng.below(4));
    result = result.withBonder(rng.pick([Op.BondPlus, Op.BondMinus]), cell) ?? result;
  }
  return result;
}

/** The layout itself, if one of the features would have no room. */
function shifted(layout: Layout, moving: readonly PlacedFeature[], step: number): Layout {
  let result: Layout | null = layout.only((feature) => !moving.includes(feature));
  for (const { kind, cell } of moving) result = result?.tryWith({ kind, cell: cell + step }) ?? null;
  return result ?? layout;
}

/** With a cluster of bonders anywhere. */
export function scattered(layout: Layout, rng: Rng): Layout {
  return grown(layout, CLUSTER, rng);
}

/** With some features moved, or taken away for the beam to place again. Tunnels are only moved. */
export function varied(layout: Layout, rng: Rng): Layout {
  const { features } = layout;
  if (features.length === 0) return layout;
  const one = rng.pick(features);
  const alike = features.filter(({ kind }) => kind === one.kind);
  if (one.kind === 'tunnel' || rng.chance(SHIFT_CHANCE)) {
    let step = 0;
    for (let count = rng.few(); count > 0; count--) step += stepTo(rng.below(4));
    return shifted(layout, one.kind === 'tunnel' ? [one] : rng.pick([alike, features]), step);
  }
  const dropped = rng.shuffled(alike).slice(0, rng.few());
  const fewer = layout.only((feature) => !dropped.includes(feature));
  return isBonder(one.kind) && rng.chance(REGROW_CHANCE) ? grown(fewer, layout.bonders.length, rng) : fewer;
}
