// Shares an assembly's steps between the waldos, so that neither track is too full and they seldom have to take turns.
import { columnOf, Op, rowOf } from '@waldo/sim/engine';
import { REACTOR_COLUMNS, REACTOR_ROWS } from '@waldo/sim/model';
import { distance } from '../core/grid.js';
import { groupedBy } from '../core/hash.js';
import type { Rng } from '../core/rng.js';
import type { Placed } from '../reactor/placed.js';
import { BLUE, Flowchart, RED, type Routine } from './flowchart.js';
import { type Carry, leavesOf, type Step } from './steps.js';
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

/**
 * In how many headings a waldo can cross the cell with no arrow there. Beside a wall, the arrow that sends one pass in would
 * turn the opposite one back.
 */
function headingsThrough(cell: number): number {
  const along = (line: number, size: number): number => Math.min(2, line, size - 1 - line);
  return Math.max(1, along(columnOf(cell), REACTOR_COLUMNS) + along(rowOf(cell), REACTOR_ROWS));
}

/** A grab or drop of a lone atom, which leaves no choice of cell. Its block is the branch or the loop that it is in. */
interface Grip {
  readonly step: Carry;
  readonly cell: number;
  readonly block: readonly Step[];
}

function gripsIn(block: readonly Step[]): Grip[] {
  const carries = block.filter((step) => step.kind === 'carry');
  const grips = carries.flatMap((step, index) => {
    const [{ from, to }] = step.hauls;
    // A waldo can hold on to the atom, if it is to carry that next.
    const isHeld = carries[index + 1]?.hauls[0].from.area.meets(to.area);
    return from.cells.length > 1
      ? []
      : [from, ...(isHeld ? [] : [to])].map(({ cells: [cell] }) => ({ step, cell, block }));
  });
  return [...grips, ...block.flatMap((step) => (step.kind === 'loop' ? gripsIn(step.body) : []))];
}

/** How many more headings one waldo's grips at a cell need than it has. A flip-flop can only part two of the same block. */
function shortfallOf(cell: number, grips: readonly Grip[]): number {
  const blocks = [...groupedBy(grips, ({ block }) => block).values()];
  return Math.max(0, blocks.reduce((needed, { length }) => needed + Math.ceil(length / 2), 0) - headingsThrough(cell));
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
export function shareOut(routines: readonly Routine[], maySync: boolean, haste: number, rng: Rng): Flowchart[] {
  const leaves = routines.flatMap(({ steps }) => leavesOf(steps));
  const places = new Map(leaves.map((step, place) => [step, place]));
  const carries = leaves.filter((step) => step.kind === 'carry');
  const clashes = carries.flatMap((first, index) =>
    carries.slice(index + 1).map((second, later) => ({
      one: leaves.indexOf(first),
      other: leaves.indexOf(second),
      clash: clashOf(first, second, later === 0, haste),
    })),
  );
  const grips = routines.flatMap(({ steps }) => gripsIn(steps));
  const bottlenecks = [...groupedBy(grips, ({ cell }) => cell)].filter(([cell, some]) => shortfallOf(cell, some) > 0);
  const crowding = rng.magnitude(...SHARING.crowding);
  const chartsOf = (colours: readonly number[]): Flowchart[] =>
    [RED, BLUE].map((colour) => new Flowchart(routines, (step) => colours[places.get(step) ?? 0], colour));
  const costOf = (colours: readonly number[]): number => {
    let cost = 0;
    for (const chart of chartsOf(colours)) {
      const load = loadOf(chart, haste);
      cost += load + load ** 2 / SHARING.roominess;
    }
    for (const [cell, some] of bottlenecks) {
      for (const own of groupedBy(some, ({ step }) => colours[places.get(step) ?? 0]).values())
        cost += SHARING.bottleneck * shortfallOf(cell, own);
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
