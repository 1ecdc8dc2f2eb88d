// Shares an assembly's steps between the waldos, so that neither track is too full and they seldom have to take turns.
import { Op } from '@waldo/sim/engine';
import { distance } from '../core/grid.js';
import type { Rng } from '../core/rng.js';
import type { Placed } from '../reactor/placed.js';
import { BLUE, type EdgeScript, Flowchart, RED } from './flowchart.js';
import { type Carry, leavesOf } from './steps.js';
import { SHARING } from './tuning.js';

/** How likely a grab or drop of one molecule is to be in the way of one of another. */
function overlap(piece: Placed, other: Placed): number {
  let total = 0;
  for (const cell of piece.cells) for (const each of other.cells) total += SHARING.nearness[distance(cell, each)] ?? 0;
  return total / (piece.cells.length * other.cells.length);
}

/** The charge for giving two carries to one waldo. */
function clashOf({ hauls: [first] }: Carry, { hauls: [second] }: Carry, isNext: boolean, haste: number): number {
  const ends = overlap(first.from, second.from) + overlap(first.from, second.to) + overlap(first.to, second.to);
  if (!isNext) return SHARING.clash * (ends + overlap(first.to, second.from));
  // The other waldo could have walked there in the meantime.
  const walk = first.to.area.meets(second.from.area) ? 0 : distance(first.to.corner, second.from.corner);
  return SHARING.clash * ends + haste * walk;
}

/** About how much of its grid a flowchart needs. */
function loadOf({ runs }: Flowchart, haste: number): number {
  let load = 0;
  for (const { legs } of runs) {
    for (const { step, word } of legs) {
      if (step?.kind !== 'carry') load += word === Op.Sync ? SHARING.sync + haste / 4 : 1;
      else
        load += step.moves.reduce<number>(
          (sum, { rotation }) => sum + SHARING.step + Number(rotation !== Op.None),
          SHARING.carry,
        );
    }
  }
  return load;
}

/** Red's flowchart and blue's, by a short anneal. */
export function shareOut(scripts: readonly EdgeScript[], maySync: boolean, haste: number, rng: Rng): Flowchart[] {
  const leaves = scripts.flatMap(({ steps }) => leavesOf(steps));
  const places = new Map(leaves.map((step, place) => [step, place]));
  const carries = leaves.filter((step) => step.kind === 'carry');
  const clashes = carries.flatMap((first, index) =>
    carries.slice(index + 1).map((second, later) => ({
      one: leaves.indexOf(first),
      other: leaves.indexOf(second),
      clash: clashOf(first, second, later === 0, haste),
    })),
  );
  const crowding = rng.magnitude(...SHARING.crowding);
  const chartsOf = (colours: readonly number[]): Flowchart[] =>
    [RED, BLUE].map((colour) => new Flowchart(scripts, (step) => colours[places.get(step) ?? 0], colour));
  const costOf = (colours: readonly number[]): number => {
    let cost = 0;
    for (const chart of chartsOf(colours)) {
      const load = loadOf(chart, haste);
      cost += load + load ** 2 / SHARING.roominess;
    }
    const crowds = leaves.map(() => 0);
    for (const { one, other, clash } of clashes) {
      if (colours[one] !== colours[other]) continue;
      crowds[one] += clash;
      crowds[other] += clash;
    }
    return crowds.reduce((total, crowd) => total + crowd / 2 + crowding * crowd ** 2, cost);
  };
  let colours = leaves.map(() => RED);
  let cost = costOf(colours);
  for (let left = maySync && leaves.length > 0 ? SHARING.tries : 0; left > 0; left--) {
    const first = rng.below(leaves.length);
    const end = first + Math.round(rng.magnitude(1, leaves.length));
    const [own, isSwap] = [colours[first], rng.chance(0.5)];
    const changed = colours.map((colour, at) => (at < first || at >= end ? colour : 1 - (isSwap ? colour : own)));
    const next = costOf(changed);
    if (next < cost + rng.slack((SHARING.temperature * left) / SHARING.tries)) [colours, cost] = [changed, next];
  }
  return chartsOf(colours);
}
