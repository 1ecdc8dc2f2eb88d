import type { Building, BuildingSpec, Point } from '@waldo/sim';
import {
  footprint,
  inletCell,
  isBlocked,
  isOnMap,
  OVERWORLD_COLUMNS,
  OVERWORLD_ROWS,
  outletCell,
  pointKey,
  type Site,
} from '@waldo/sim/model';
import { cached } from '../core/hash.js';
import type { Rng } from '../core/rng.js';
import { STEPS } from './pipes.js';
import { type Plan, type Plot, realise } from './plan.js';

const PLACING = {
  /** How often each building is given the best place, with the others where they are. */
  passes: 3,
  /** The most by which chance changes the cost of a place, in cells of pipe. */
  noise: 8,
  /** The most free cells that are kept between buildings, and what each missing one costs. */
  widestGap: 4,
  crowding: 12,
  /** The length of a pipe that has no way at all. */
  noWay: 500,
  routings: 3,
} as const;

/** The ground that the terrain and the presets leave free. */
class FreeGround {
  private readonly taken: ReadonlySet<number>;
  private readonly walks = new Map<number, Int16Array>();
  private readonly spots = new Map<BuildingSpec, Site[]>();

  constructor(private readonly plan: Plan) {
    const presets = plan.plots.filter(({ preset }) => preset);
    const stubs = presets.flatMap((plot) =>
      plot.connections.flatMap(({ cells }, outlet) => cells ?? outletCell(plot, outlet)),
    );
    const inlets = plan.plots.flatMap(({ connections }) =>
      connections.flatMap(({ to }) => (to?.plot.preset ? inletCell(to.plot, to.inlet) : [])),
    );
    this.taken = new Set(presets.flatMap(footprint).filter(isOnMap).map(pointKey));
    const piped = new Set([...stubs, ...inlets].map(pointKey));
    for (const { spec, preset } of plan.plots) {
      const fits = (site: Site): boolean =>
        footprint(site).every((cell) => this.isFree(cell) && !piped.has(pointKey(cell))) &&
        Array.from({ length: spec.outPipes }, (_, outlet) => outletCell(site, outlet)).every((cell) =>
          this.isFree(cell),
        );
      if (!preset) cached(this.spots, spec, () => EVERYWHERE.map((point) => ({ spec, ...point })).filter(fits));
    }
  }

  spotsFor(spec: BuildingSpec): readonly Site[] {
    return this.spots.get(spec) ?? [];
  }

  /** The length of the shortest pipe between two cells, if nothing else were built. */
  distance(from: Point, to: Point): number {
    if (!this.isFree(from) || !this.isFree(to)) return PLACING.noWay;
    return cached(this.walks, pointKey(from), () => this.walkFrom(from))[pointKey(to)];
  }

  private isFree(cell: Point): boolean {
    return !isBlocked(this.plan, cell) && !this.taken.has(pointKey(cell));
  }

  private walkFrom(start: Point): Int16Array {
    const steps = new Int16Array(EVERYWHERE.length).fill(PLACING.noWay);
    steps[pointKey(start)] = 0;
    const reached = [start];
    for (const cell of reached) {
      for (const { x, y } of STEPS) {
        const next = { x: cell.x + x, y: cell.y + y };
        if (!this.isFree(next) || steps[pointKey(next)] !== PLACING.noWay) continue;
        steps[pointKey(next)] = steps[pointKey(cell)] + 1;
        reached.push(next);
      }
    }
    return steps;
  }
}

const EVERYWHERE: readonly Point[] = Array.from({ length: OVERWORLD_COLUMNS * OVERWORLD_ROWS }, (_, key) => ({
  x: key % OVERWORLD_COLUMNS,
  y: Math.floor(key / OVERWORLD_COLUMNS),
}));

/** What it costs that two buildings stand less than the gap apart. Pipes begin and end at their sides. */
function crowding(a: Site, b: Site, gap: number): number {
  const across = Math.max(a.x - b.x - b.spec.width, b.x - a.x - a.spec.width);
  const down = Math.max(a.y - b.y - b.spec.height, b.y - a.y - a.spec.height);
  if (across < 1 && down < 0) return across < 0 ? Infinity : PLACING.crowding * (gap + 1);
  return PLACING.crowding * Math.max(0, gap - Math.max(across, down + 1));
}

function moveToBestSpot(plot: Plot, others: readonly Plot[], ground: FreeGround, gap: number, rng: Rng): void {
  const feeds = others.flatMap((other) =>
    other.connections.flatMap(({ to }, outlet) =>
      to?.plot === plot ? { from: outletCell(other, outlet), ...to } : [],
    ),
  );
  const drains = plot.connections.flatMap(({ to }, outlet) =>
    to !== null && others.includes(to.plot) ? { outlet, end: inletCell(to.plot, to.inlet) } : [],
  );
  let least = Infinity;
  for (const spot of ground.spotsFor(plot.spec)) {
    let cost = PLACING.noise * rng.fraction();
    for (const { from, inlet } of feeds) cost += ground.distance(from, inletCell(spot, inlet));
    for (const { outlet, end } of drains) cost += ground.distance(end, outletCell(spot, outlet));
    for (let index = 0; index < others.length && cost < least; index++) cost += crowding(spot, others[index], gap);
    if (cost >= least) continue;
    least = cost;
    plot.x = spot.x;
    plot.y = spot.y;
  }
}

/** Finds places for the buildings that are not presets, and routes the pipes. Null if none of the tries succeeds. */
export function placeAndRoute(plan: Plan, tries: number, rng: Rng): Building[] | null {
  const ground = new FreeGround(plan);
  const movable = plan.plots.filter(({ preset }) => !preset);
  const pipes = plan.plots.flatMap(({ connections }) => connections.filter(({ fixed }) => !fixed));
  for (let tried = 0; tried < tries; tried++) {
    const gap = rng.between(Math.min(tried + 1, 2), PLACING.widestGap);
    const placed = new Set(plan.plots.filter(({ preset }) => preset));
    for (let pass = 0; pass < PLACING.passes; pass++) {
      for (const plot of rng.shuffled(movable)) {
        placed.delete(plot);
        moveToBestSpot(plot, [...placed], ground, gap, rng);
        placed.add(plot);
      }
    }
    for (let routing = 0; routing < PLACING.routings; routing++) {
      for (const pipe of pipes) pipe.cells = null;
      const buildings = realise(plan, rng, true);
      if (buildings !== null) return buildings;
    }
  }
  return null;
}
