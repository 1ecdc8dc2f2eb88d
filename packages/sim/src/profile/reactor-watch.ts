// Watches one reactor, turn by turn, for where its waldos' time goes.

import {
  arrowIn,
  CELLS,
  fromCell,
  Grid,
  headingAfterArrow,
  type LiveReactor,
  Motion,
  Op,
  opIn,
  siteOf,
  toCell,
} from '../engine/index.js';
import type { Building } from '../model/design.js';
import type { Cell } from '../model/geometry.js';
import { COLOURS, type Colour, type Instruction } from '../model/solution.js';
import { sum } from '../numbers.js';

/** A waldo waits for a molecule in a zone, for its way out, or for the other waldo; or it runs against a wall. */
export const STALL_CAUSES = ['input-alpha', 'input-beta', 'output-psi', 'output-omega', 'sync', 'wall'] as const;
export type StallCause = (typeof STALL_CAUSES)[number];

/** Times are in cycles. `carrying`, `empty` and `stalled` add up to the profile's. */
export interface WaldoProfile {
  readonly colour: Colour;
  readonly carrying: number;
  /** The part of `carrying` that went on rotations. */
  readonly rotating: number;
  readonly empty: number;
  readonly stalled: number;
  readonly stalledBy: Readonly<Record<StallCause, number>>;
  /** Longest first. */
  readonly stalls: readonly (Cell & { readonly cause: StallCause; readonly cycles: number })[];
  /** Every cell in which it spent a cycle. */
  readonly cells: readonly (Cell & { readonly cycles: number; readonly stalled: number })[];
}

/** A symbol that never changed anything in this run. */
export type IdleSymbol = Omit<Instruction, 'line'> & { readonly reached: boolean };

export interface ReactorProfile {
  /** Its index among the design's buildings. */
  readonly building: number;
  /** From 1, in the order of acting. */
  readonly number: number;
  /** The cycles in which it could only wait: for an in-pipe, and for an out-pipe. */
  readonly starved: number;
  readonly blocked: number;
  /** The share of the cycles in which it did neither, nor stood still for good. */
  readonly load: number;
  /** The zone that keeps it waiting the longest in the second half of the run. Null if it hardly waits. */
  readonly waitsFor: StallCause | null;
  readonly waldos: readonly WaldoProfile[];
  readonly idleSymbols: readonly IdleSymbol[];
}

/** How a cycle can be spent: a stall's cause by its index, or one of these. */
enum Use {
  Sync = 4,
  Wall,
  Empty,
  Carrying,
  Rotating,
  Count,
}

enum Seen {
  Reached = 1,
  ArrowActed = 2,
  CommandActed = 4,
}

const ZONES = STALL_CAUSES.slice(0, Use.Sync);
/** A reactor that waits for less than this share of the time is taken to run flat out. */
const LEAST_WAIT = 0.02;

/** Room for every atom's cell. */
const atoms = new Int32Array(Grid.Size);

function useOf(motion: Motion, op: Op, holds: boolean): number {
  if (motion === Motion.Move) return holds ? Use.Carrying : Use.Empty;
  if (motion === Motion.AwaitInput || motion === Motion.AwaitOutput) return op - Op.InputAlpha;
  if (motion === Motion.AwaitSync) return Use.Sync;
  return motion === Motion.AgainstWall ? Use.Wall : Use.Rotating;
}

/**
 * How long a reactor stands still, by the weightiest cause, given the cycles for each pair of uses. It stands while no
 * waldo moves, but a waldo that never carries anything, beside one that does, is only a helper.
 */
function waitsIn(together: Float64Array, waldos: readonly WaldoProfile[]): Record<StallCause, number> {
  const isHelper = waldos.map(({ carrying }, colour) => carrying === 0 && waldos[1 - colour].carrying > 0);
  const waits = Object.fromEntries(STALL_CAUSES.map((cause) => [cause, 0])) as Record<StallCause, number>;
  together.forEach((cycles, pair) => {
    const causes = [Math.floor(pair / Use.Count), pair % Use.Count].map((use) => STALL_CAUSES.at(use));
    if (causes.some((cause, colour) => cause === undefined && !isHelper[colour])) return;
    const cause = (causes.includes(undefined) ? ZONES : STALL_CAUSES).find((each) => causes.includes(each));
    if (cause !== undefined) waits[cause] += cycles;
  });
  return waits;
}

export class ReactorWatch {
  /** By site and use. */
  private readonly cycles = new Float64Array(2 * Grid.Size * Use.Count);
  /** By red's use and blue's. */
  private readonly together = new Float64Array(Use.Count * Use.Count);
  private firstHalf = this.together.slice();
  private readonly seen = new Uint8Array(2 * Grid.Size);
  /** Where each waldo had its latest turn, and on what. */
  private readonly sites = [0, 0];
  private readonly ops = [Op.None, Op.None];
  /** How the turn would leave things if its command did nothing. Null once that command has been seen to act. */
  private untouched: string | null = null;

  constructor(private readonly reactor: LiveReactor) {}

  beforeTurn(colour: number): void {
    const { reactor, seen } = this;
    const site = siteOf(colour, reactor.cellOf(colour));
    const word = reactor.wordUnder(colour);
    const heading = reactor.headingOf(colour);
    this.sites[colour] = site;
    this.ops[colour] = opIn(word);
    seen[site] |= Seen.Reached;
    if (arrowIn(word) >= 0 && arrowIn(word) !== heading) seen[site] |= Seen.ArrowActed;
    // Even where it never waits, the other waldo would wait for ever without it.
    if (opIn(word) === Op.Sync) seen[site] |= Seen.CommandActed;
    const isInDoubt = opIn(word) > Op.Start && (seen[site] & Seen.CommandActed) === 0;
    this.untouched = isInDoubt ? this.state(colour, headingAfterArrow(word, heading), Motion.Move) : null;
  }

  afterTurn(colour: number): void {
    const { reactor, untouched } = this;
    if (untouched !== null && untouched !== this.state(colour, reactor.headingOf(colour), reactor.motionOf(colour))) {
      this.seen[this.sites[colour]] |= Seen.CommandActed;
    }
  }

  /** The turn stopped the run. */
  afterLastTurn(colour: number): void {
    this.afterTurn(colour);
    if (this.ops[colour] !== Op.Pause) this.seen[this.sites[colour]] |= Seen.CommandActed;
  }

  afterTick(): void {
    const red = this.spend(0);
    this.together[red * Use.Count + this.spend(1)]++;
  }

  atHalfTime(): void {
    this.firstHalf = this.together.slice();
  }

  profile({ instructions }: Building, number: number, cycles: number): ReactorProfile {
    const waldos = COLOURS.map((colour, index) => this.waldoProfile(colour, index));
    const waits = waitsIn(this.together, waldos);
    const [starved, blocked] = [
      waits['input-alpha'] + waits['input-beta'],
      waits['output-psi'] + waits['output-omega'],
    ];
    const secondHalf = this.together.map((count, pair) => count - this.firstHalf[pair]);
    const late = waitsIn(secondHalf, waldos);
    const [longest] = ZONES.toSorted((a, b) => late[b] - late[a]);
    const waitsFor = late[longest] > (LEAST_WAIT * cycles) / 2 ? longest : null;
    const idleSymbols = instructions.flatMap(({ line: _line, ...symbol }) => {
      const seen = this.seen[siteOf(COLOURS.indexOf(symbol.colour), fromCell(symbol))];
      const acted = symbol.kind === 'start' || seen & (symbol.kind === 'arrow' ? Seen.ArrowActed : Seen.CommandActed);
      return acted ? [] : { ...symbol, reached: seen !== 0 };
    });
    const load = cycles === 0 ? 0 : 1 - (starved + blocked + waits.sync + waits.wall) / cycles;
    return { building: this.reactor.building, number, starved, blocked, load, waitsFor, waldos, idleSymbols };
  }

  private state(colour: number, heading: number, motion: Motion): string {
    const { reactor } = this;
    let state = `${heading} ${motion} ${reactor.isHolding(colour)} ${reactor.isDetached}`;
    for (const cell of atoms.subarray(0, reactor.listAtoms(atoms))) state += ` ${cell}:${reactor.bitsAt(cell)}`;
    return state;
  }

  private spend(colour: number): number {
    const use = useOf(this.reactor.motionOf(colour), this.ops[colour], this.reactor.isHolding(colour));
    this.cycles[this.sites[colour] * Use.Count + use]++;
    return use;
  }

  private waldoProfile(colour: Colour, index: number): WaldoProfile {
    const usesIn = (cell: number): number[] => [
      ...this.cycles.subarray(siteOf(index, cell) * Use.Count).subarray(0, Use.Count),
    ];
    const visited = CELLS.map((cell) => ({ ...toCell(cell), uses: usesIn(cell) })).filter(({ uses }) => sum(uses) > 0);
    const spentOn = (use: number): number => sum(visited.map(({ uses }) => uses[use]));
    const cells = visited.map(({ uses, ...cell }) => ({
      ...cell,
      cycles: sum(uses),
      stalled: sum(uses.slice(0, STALL_CAUSES.length)),
    }));
    const stalls = visited.flatMap(({ uses, ...cell }) =>
      STALL_CAUSES.flatMap((cause, use) => (uses[use] > 0 ? { ...cell, cause, cycles: uses[use] } : [])),
    );
    const stalledBy = Object.fromEntries(STALL_CAUSES.map((cause, use) => [cause, spentOn(use)]));
    return {
      colour,
      carrying: spentOn(Use.Carrying) + spentOn(Use.Rotating),
      rotating: spentOn(Use.Rotating),
      empty: spentOn(Use.Empty),
      stalled: sum(stalls.map(({ cycles }) => cycles)),
      stalledBy: stalledBy as Record<StallCause, number>,
      stalls: stalls.sort((a, b) => b.cycles - a.cycles),
      cells,
    };
  }
}
