import { CELLS, cellOfSite, colourOfSite, columnOf, Grid, Op, rowOf } from '@waldo/sim/engine';
import { REACTOR_COLUMNS, REACTOR_ROWS, ZONE_SIZE } from '@waldo/sim/model';
import { bitCount } from '../core/bits.js';
import { has, type Ops, setOf } from '../reactor/ops.js';
import { CUTTERS, couldMake, moleculesNeeded, widestSpan } from './chemistry.js';
import { DROPS, GRABS, INPUTS, type Puzzle } from './puzzle.js';
import type { Role } from './roles.js';
import { OFTEN, type Route } from './route.js';

/**
 * What a solution may have to contain. The bits below these are those of `Ops`, and ask for one such command, with
 * `Op.Grab` asking for any grab. docs/enumeration.md argues for each.
 */
enum Need {
  /** Inputs that are passed often enough to call every molecule. */
  Supply = 1 << 21,
  /** A grab where an atom can be before anything has been carried. */
  FirstGrab = 1 << 22,
  /** Grabs on such cells, reached often enough to fetch every molecule. */
  Fetches = 1 << 23,
  /** Drops in ψ, reached often enough for its quota. The next bit is for ω. */
  Drops = 1 << 24,
  /** A carrier that comes within a molecule's length of ψ. The next bit is for ω. */
  Reach = 1 << 26,
  /** A grab of red's. The next bit is for blue. */
  OwnGrab = 1 << 28,
}

const CARRYING = Need.FirstGrab | Need.Fetches | (3 * Need.Drops);
const ANY_GRAB = 1 << Op.Grab;
/** Each of these takes a symbol that meets no other need. */
const SEPARATE = setOf(Op.OutputPsi, Op.OutputOmega, Op.BondPlus) | CUTTERS;
const TOOLS = INPUTS | CUTTERS | setOf(Op.Grab, Op.BondPlus);

/** What some symbols provide, or all that a route could: the needs that are met, and the counts towards others. */
export interface Coverage {
  met: number;
  calls: number;
  fetches: number;
  psiDrops: number;
  omegaDrops: number;
}

export function nothing(): Coverage {
  return { met: 0, calls: 0, fetches: 0, psiDrops: 0, omegaDrops: 0 };
}

/** All that one way of making the products needs, as bits of `Need`. Every solution meets one such set. */
export type Requirements = number;

/** A lower bound on the commands that a level takes. */
export class Needs {
  private readonly requirements: Requirements[];
  private readonly requirementsByOffer = new Map<number, Requirements[]>();
  /** For each cell, the needs that carrying there works towards. */
  private readonly uses = new Int32Array(Grid.Size);
  private readonly molecules: number;
  private readonly quotas = [0, 0];

  constructor(puzzle: Puzzle) {
    this.requirements = requirementsOf(puzzle);
    this.molecules = moleculesNeeded(puzzle);
    for (const { zone, quota } of puzzle.products) this.quotas[zone] = quota;
    const splits = has(puzzle.commands, Op.Split);
    for (const cell of puzzle.landings) {
      this.uses[cell] |= Need.FirstGrab | Need.Fetches;
      if (splits) this.uses[cell + 1] |= Need.FirstGrab | Need.Fetches;
    }
    const reach = widestSpan(puzzle) + Number(splits);
    for (const { zone } of puzzle.products) {
      for (const cell of CELLS) {
        const distance = distanceToZone(cell, zone, puzzle.reactor.largeOutput);
        if (distance === 0) this.uses[cell] |= Need.Drops << zone;
        if (distance <= reach) this.uses[cell] |= Need.Reach << zone;
      }
    }
  }

  /** What a carrier on this route would provide with a Grab/Drop in every cell but the Start's. */
  offerOf({ cells, arrivals }: Pick<Route, 'cells' | 'arrivals'>): Coverage {
    const offer = nothing();
    offer.met = ANY_GRAB;
    for (let index = 1; index < cells.length; index++)
      this.carryAt(offer, cells[index], GRABS | DROPS, arrivals[index]);
    for (const cell of cells) offer.met |= this.uses[cell] & (3 * Need.Reach);
    return offer;
  }

  /** As much as any route in the role offers. With no loop, a waldo enters a cell at most once in each of its headings. */
  bestOffer({ job, turns, loops }: Role): Coverage | null {
    if (job !== 'carrier') return null;
    const cells = [0, ...CELLS];
    return this.offerOf({ cells, arrivals: cells.map(() => (loops ? OFTEN : Math.min(4, turns + 1))) });
  }

  /** The sets that two waldos could meet, given the offer of each that is a carrier, less what routes alone meet. */
  requirementsFor(red: Coverage | null, blue: Coverage | null): readonly Requirements[] {
    let offered = ~(CARRYING | ANY_GRAB | (3 * Need.Reach) | (3 * Need.OwnGrab));
    if (red !== null) offered |= (red.met & ~(3 * Need.OwnGrab)) | Need.OwnGrab;
    if (blue !== null) offered |= (blue.met & ~(3 * Need.OwnGrab)) | (Need.OwnGrab << 1);
    offered |= this.counted(
      (red?.fetches ?? 0) + (blue?.fetches ?? 0),
      (red?.psiDrops ?? 0) + (blue?.psiDrops ?? 0),
      (red?.omegaDrops ?? 0) + (blue?.omegaDrops ?? 0),
    );
    let requirements = this.requirementsByOffer.get(offered);
    if (requirements === undefined) {
      requirements = this.requirements
        .filter((required) => (required & ~offered) === 0)
        .map((required) => required | (offered & (3 * Need.OwnGrab)));
      this.requirementsByOffer.set(offered, requirements);
    }
    return requirements;
  }

  /** Sets `after` to `before` and one more symbol, which is one of these commands. */
  add(before: Coverage, after: Coverage, ops: Ops, site: number, arrivals: number, passes: number): void {
    after.met = before.met | ops;
    after.calls = before.calls + ((ops & INPUTS) !== 0 ? passes : 0);
    after.fetches = before.fetches;
    after.psiDrops = before.psiDrops;
    after.omegaDrops = before.omegaDrops;
    if (after.calls >= Math.min(this.molecules, OFTEN)) after.met |= Need.Supply;
    if ((ops & (GRABS | DROPS)) === 0) return;
    const colour = colourOfSite(site);
    this.carryAt(after, cellOfSite(site), ops, arrivals);
    after.met |= ANY_GRAB | (Need.OwnGrab << colour) | this.counted(after.fetches, after.psiDrops, after.omegaDrops);
  }

  private carryAt(coverage: Coverage, cell: number, ops: Ops, arrivals: number): void {
    const uses = this.uses[cell];
    if ((ops & GRABS) !== 0) {
      coverage.met |= uses & Need.FirstGrab;
      if ((uses & Need.Fetches) !== 0) coverage.fetches += arrivals;
    }
    if ((ops & DROPS) === 0) return;
    if ((uses & Need.Drops) !== 0) coverage.psiDrops += arrivals;
    if ((uses & (Need.Drops << 1)) !== 0) coverage.omegaDrops += arrivals;
  }

  private counted(fetches: number, psiDrops: number, omegaDrops: number): number {
    return (
      (fetches >= Math.min(this.molecules, OFTEN) ? Need.Fetches : 0) |
      (psiDrops >= Math.min(this.quotas[0], OFTEN) ? Need.Drops : 0) |
      (omegaDrops >= Math.min(this.quotas[1], OFTEN) ? Need.Drops << 1 : 0)
    );
  }
}

/** At least how many more commands it takes to meet one of these sets. Infinite if there are none. */
export function commandsMissing(requirements: readonly Requirements[], met: number): number {
  let least = Infinity;
  for (let index = 0; index < requirements.length; index++) {
    const lack = requirements[index] & ~met;
    const inputs = Math.max(bitCount(lack & INPUTS), bitCount(lack & Need.Supply));
    const carrying = Math.max(bitCount(lack & CARRYING), bitCount(lack & (3 * Need.OwnGrab)));
    least = Math.min(least, bitCount(lack & SEPARATE) + inputs + carrying);
  }
  return least;
}

/** The requirements of each set of tools that could do, less those that contain another. */
function requirementsOf(puzzle: Puzzle): Requirements[] {
  const available = TOOLS & (puzzle.commands | ((puzzle.commands & GRABS) !== 0 ? ANY_GRAB : 0));
  const requirements: Requirements[] = [];
  for (let tools = available; tools !== 0; tools = (tools - 1) & available) {
    if (couldMake(puzzle, tools)) requirements.push(requirementsWith(puzzle, tools));
  }
  return requirements.filter(
    (required) => !requirements.some((other) => other !== required && (other & ~required) === 0),
  );
}

function requirementsWith({ products }: Puzzle, tools: Ops): Requirements {
  let required = tools | Need.Supply;
  for (const { zone } of products) required |= setOf(Op.OutputPsi + zone);
  if (has(tools, Op.Swap)) return required;
  required |= has(tools, Op.BondPlus) || has(tools, Op.Fuse) ? Need.FirstGrab : Need.Fetches;
  for (const { zone } of products) {
    if ((tools & CUTTERS) === 0) required |= Need.Drops << zone;
    if (!has(tools, Op.BondPlus)) required |= Need.Reach << zone;
  }
  return required;
}

function distanceToZone(cell: number, zone: number, large: boolean): number {
  const top = zone * ZONE_SIZE;
  const bottom = (large ? REACTOR_ROWS : top + ZONE_SIZE) - 1;
  const row = rowOf(cell);
  return Math.max(0, REACTOR_COLUMNS - ZONE_SIZE - columnOf(cell)) + Math.max(0, top - row, row - bottom);
}
