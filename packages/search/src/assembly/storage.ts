// Where no reaction uses up the inputs, each round's waste stays in the reactor. A round is planned as if the reactor were
// empty. Steps that store its waste are then added, and the whole is tried for as many rounds as the quotas need.
import { CELLS, columnOf, Op, rowOf } from '@waldo/sim/engine';
import { cornerFor, type Shape } from '../chemistry/shapes.js';
import { NOWHERE, OUTPUT_COLUMN } from '../core/grid.js';
import type { Rng } from '../core/rng.js';
import { Area, areaOf } from '../reactor/area.js';
import type { Layout } from '../reactor/features.js';
import { isOutput } from '../reactor/ops.js';
import type { Placed } from '../reactor/placed.js';
import { secondCell, siteAt } from '../reactor/sites.js';
import { STORED } from '../reactor/task.js';
import { type Chain, chainsOf, hasRoom } from '../synthesis/chains.js';
import { Floor } from '../synthesis/floor.js';
import type { Assembly } from './assembly.js';
import { withCases } from './cases.js';
import { Pursuit } from './pursuit.js';
import { allRedone, replay } from './repeats.js';
import { leavesOf, mergedSteps, type Step } from './steps.js';
import { atHand } from './subgoals.js';
import { STORAGE } from './tuning.js';

function bring(assembly: Assembly, piece: Placed, to: Placed): boolean {
  return new Pursuit(assembly, [{ reagent: atHand(piece), to }]).gather();
}

/** A place for a chain of waste. */
interface Lane {
  readonly chain: Chain;
  /** Where each link is put, and the layout with the bonders that join it. */
  readonly link: Placed;
  readonly layout: Layout;
}

/** The ways to make a chain of the waste that stay out of the busy cells. */
function lanesOf({ premises, layout: present, bars }: Assembly, waste: Shape, busy: Area, rounds: number): Lane[] {
  const { placements, task } = premises.laboratory;
  const chains = task.allowed[Op.BondPlus]
    ? waste.poses.flatMap((pose) => chainsOf(pose, rounds, null).map((chain) => ({ pose, chain })))
    : [];
  return chains.flatMap(({ pose, chain }) =>
    CELLS.map((cell) => cornerFor(pose, 0, cell)).flatMap((corner) => {
      const link = corner === NOWHERE ? null : placements.at(pose, corner);
      if (link === null || !hasRoom(chain, link, busy)) return [];
      const withSite = (layout: Layout | null, site: number): Layout | null =>
        layout?.withSite(Op.BondPlus, site + siteAt(corner), bars) ?? null;
      const layout = chain.sites.reduce(withSite, present);
      return layout === null ? [] : { chain, link, layout };
    }),
  );
}

/** The root's features, with bonders set aside for a chain of its waste, if it has any. A round would else use them all. */
export function withRoomForWaste(root: Assembly, rng: Rng): Layout {
  const { task, deliveries, drawings } = root.premises;
  const rounds = task.recipe?.rounds;
  if (rounds === undefined) return root.layout;
  const waste = rng.pick(drawings[task.products.findIndex((product) => product?.zone === STORED)]);
  const outputs = CELLS.filter(
    (cell) =>
      columnOf(cell) >= OUTPUT_COLUMN &&
      task.products.some((product) => product?.zone === Math.floor(rowOf(cell) / task.zoneHeight)),
  );
  const busy = areaOf(deliveries.flat(2));
  const choices = [busy.with(Area.of(outputs)), busy].map((area) => lanesOf(root, waste, area, rounds));
  const lanes = choices.find(({ length }) => length > 0);
  return lanes === undefined ? root.layout : rng.pick(lanes).layout;
}

/** Bonds the waste to a chain, and pushes that on. */
function chained(done: Assembly, waste: Placed, lanes: readonly Lane[], rng: Rng): Assembly | null {
  const lane = rng.favouring(lanes, STORAGE.spread);
  if (lane === undefined) return null;
  const { chain } = lane;
  const assembly = Object.assign(done.copy(), { layout: lane.layout });
  const moves = new Array(chain.pitch).fill({ rotation: Op.None, heading: chain.heading });
  if (!bring(assembly, waste, lane.link) || !assembly.command(Op.BondPlus)) return null;
  return assembly.carry(assembly.floor.pieces[0], { moves, grips: lane.link.area }) && assembly;
}

/** Fuses the atom that holds the earlier rounds' waste into this round's, and parks it again. */
function fused(done: Assembly, waste: Placed, busy: Area, rng: Rng): Assembly | null {
  const { placements, task } = done.premises.laboratory;
  const site = done.layout.sites(Op.Fuse).at(0) ?? siteAt(rng.pick(CELLS));
  const layout = task.allowed[Op.Fuse] && waste.cells.length === 1 && done.layout.withSite(Op.Fuse, site, done.bars);
  if (!layout) return null;
  const [left, right] = [site >> 1, secondCell(site)].map((cell) => placements.at(waste.pose, cell));
  const ready = Object.assign(done.copy(), { layout });
  if (!bring(ready, waste, right)) return null;
  const parked = ready.copy();
  if (!new Pursuit(parked, []).park(parked.floor.pieces[0], busy.with(left.area).with(right.area))) return null;
  const fetched = Object.assign(parked.copy(), { floor: parked.floor.with(right) });
  if (!bring(fetched, parked.floor.pieces[0], left) || !fetched.command(Op.Fuse)) return null;
  return allRedone(ready, [...fetched.stepsSince(parked.steps), ...parked.stepsSince(ready.steps)]);
}

/** The assembly with its steps run in every round, or null if they fail. The last round ends with its last output. */
function inEveryRound(first: Assembly, rounds: number): Assembly | null {
  const { premises } = first;
  const sends = (step: Step): boolean => leavesOf([step]).some((each) => each.kind === 'command' && isOutput(each.op));
  let [steps, run] = [first.routine, first];
  for (let left = rounds - 1; left > 0; left--) {
    run = withCases(run, [{ premises, floor: run.floor, counts: first.counts.map(() => 0) }]);
    const again = replay(run, left > 1 ? steps : steps.slice(0, steps.findLastIndex(sends) + 1), true);
    if (again === null || String(run.counts) !== String(first.counts)) return null;
    steps = steps.map((step, index) => (index < again.length ? mergedSteps(step, again[index]) : step));
  }
  const assembly = Object.assign(first.copy(), { past: run.past, floor: Floor.EMPTY, steps: null });
  for (const step of steps) assembly.add(step);
  return assembly;
}

/** `done` has sent its products, and holds nothing but the waste. Null if no way to store that is found. */
export function withWasteStored(done: Assembly, rounds: number, rng: Rng): Assembly | null {
  const [waste] = done.floor.pieces;
  const floors = leavesOf(done.routine).flatMap((step) =>
    step.kind === 'command' ? [...step.floors, ...step.results] : [],
  );
  const busy = areaOf(floors);
  const lanes = lanesOf(done, waste.pose.shape, busy, rounds).sort(
    (a, b) => waste.ticksTo(a.link, 1) - waste.ticksTo(b.link, 1),
  );
  // An assembly that has been retraced stores it already.
  let stored = inEveryRound(done, rounds);
  for (let left = STORAGE.tries; stored === null && left > 0; left--) {
    done.premises.laboratory.evaluations += STORAGE.cost;
    const first = rng.chance(0.5) ? chained(done, waste, lanes, rng) : fused(done, waste, busy, rng);
    stored = first && inEveryRound(first, rounds);
  }
  return stored;
}
