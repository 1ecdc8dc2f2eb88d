// How fast a flowsheet can run, once its reactors have been designed for speed.
import * as v from 'valibot';
import { bulkOf, moleculesIn, type Reaction, type Reactions } from '../chemistry/reactions.js';
import type { Species } from '../chemistry/species.js';
import { cached } from '../core/hash.js';
import { AMOUNT } from '../core/schemas.js';
import type { Placed } from '../reactor/placed.js';
import { FIRST_OUTLET } from '../reactor/recording.js';
import { type Mix, type Operation, perMolecule, WASTE } from './operations.js';
import { PACE } from './tuning.js';

/** Molecules that can come so many ticks apart. */
export interface Flow {
  readonly mix: Mix | null;
  readonly interval: number;
}

interface GroupedFlow extends Flow {
  readonly group: number;
}

/** About the period that the periodic beam reaches for a round of so much work. */
export function likelyPeriod(work: number): number {
  return PACE.leastPeriod * Math.exp(work / PACE.workScale);
}

/** Equal for reactors that take the same species and send the same, whatever their counts and zones. */
function signatureOf(taken: readonly number[], sent: readonly number[]): string {
  return [taken, sent].map((ids) => [...new Set(ids)].sort()).join('>');
}

/** The same from the molecules that have passed each of a reactor's ports. */
export function signatureOfPorts(ports: readonly (readonly Placed[])[]): string {
  const ids = ports.map((port) => port.map(({ pose }) => pose.shape.key));
  return signatureOf(ids.slice(0, FIRST_OUTLET).flat(), ids.slice(FIRST_OUTLET).flat());
}

/** By signature, the ticks that reactors have been found to work for each molecule that they take. */
export type Paces = Readonly<Record<string, Pace>>;

export const PACE_FOUND = v.object({
  ticks: AMOUNT,
  /** The evaluations that beams have spent on it. Null if none can redesign it. */
  effort: v.nullable(AMOUNT),
});
export type Pace = v.InferOutput<typeof PACE_FOUND>;

export function mergedPace(pace: Pace, earlier: Pace | undefined): Pace {
  if (earlier === undefined) return pace;
  const effort = (pace.effort ?? earlier.effort) === null ? null : (pace.effort ?? 0) + (earlier.effort ?? 0);
  return { ticks: Math.min(pace.ticks, earlier.ticks), effort };
}

/** What a reactor is expected to come to. It moves from the estimate to what has been reached, as beams fail to do better. */
export function expectedTicks(estimate: number, pace: Pace | undefined): number {
  if (pace === undefined) return estimate;
  const hope = pace.effort === null ? 0 : 0.5 ** (pace.effort / PACE.hopeHalfLife);
  return Math.min(pace.ticks, estimate ** hope * pace.ticks ** (1 - hope));
}

/** How many molecules an operation takes for each of its first feed, with a train counted by its parts. */
export function takenBy(operation: Operation): number {
  return perMolecule(operation, ({ inputs }) => moleculesIn(inputs).length);
}

/** Says how long a reactor works on each molecule of an operation's first feed. */
export class Timekeeper {
  private readonly ticks = new Map<Operation, number>();

  constructor(
    private readonly reactions: Reactions,
    private readonly paces: Paces,
  ) {}

  /** Without mapping atoms, unless that has been done. */
  rough(operation: Operation): number {
    return cached(this.ticks, operation, () => {
      const isKnown = !operation.outlets.includes(WASTE) && this.signatureOf(operation) in this.paces;
      return isKnown ? this.analysed(operation) : likelyTicks(operation, ({ estimate }) => estimate);
    });
  }

  analysed(operation: Operation): number {
    const taken = takenBy(operation);
    const ticks = taken * expectedTicks(this.estimated(operation) / taken, this.paces[this.signatureOf(operation)]);
    this.ticks.set(operation, ticks);
    return ticks;
  }

  /** From its work alone. */
  estimated(operation: Operation): number {
    return likelyTicks(operation, (reaction) => this.reactions.analyse(reaction)?.work ?? Infinity);
  }

  signatureOf({ reactions }: Operation): string {
    const taken = reactions.flatMap(({ inputs }) => moleculesIn(inputs));
    const sent = reactions.flatMap((reaction) => [
      ...moleculesIn(reaction.products),
      ...this.reactions.wasteIn(reaction),
    ]);
    return signatureOf(
      taken.map(({ id }) => id),
      sent.map(({ id }) => id),
    );
  }
}

function likelyTicks(operation: Operation, workOf: (reaction: Reaction) => number): number {
  const branching = operation.reactions.length > 1 ? PACE.branchTicks : 0;
  return perMolecule(operation, (reaction) => {
    // Unlike the planner, the beam minds the number of molecules and not their size.
    const amounts = [...reaction.inputs, ...reaction.products];
    const work = workOf(reaction) - bulkOf(amounts) + PACE.moleculeWork * moleculesIn(amounts).length;
    return likelyPeriod(work) + branching;
  });
}

/**
 * A step runs at the pace of the slowest of its feeds and itself, and holds back all that is joined to it. Returns the
 * ticks between the molecules that it takes from its first feed, and what becomes of any other stream's interval.
 */
export function intervalsAfter(
  { ratio }: Operation,
  busy: number,
  first: GroupedFlow,
  second: GroupedFlow | undefined,
): { interval: number; slowed: (stream: GroupedFlow) => number } {
  const bySecond = second === undefined ? 0 : second.interval * ratio;
  const interval = Math.max(first.interval, bySecond, busy);
  const slowed = (stream: GroupedFlow): number => {
    if (stream.group === first.group) return (stream.interval * interval) / first.interval;
    return stream.group === second?.group ? (stream.interval * interval) / bySecond : stream.interval;
  };
  return { interval, slowed };
}

/** How much of something a flow brings in a tick. */
function rateOf({ mix, interval }: Flow, amountIn: (species: Species) => number): number {
  let [amount, molecules] = [0, 0];
  for (const { species, count } of mix ?? []) {
    amount += count * amountIn(species);
    molecules += count;
  }
  return amount && amount / molecules / interval;
}

/** The ticks that these flows take to bring the atoms of some products, or where atoms can be changed their protons. */
export function ticksToSupply(
  flows: readonly Flow[],
  wanted: readonly { readonly species: Species; readonly quota: number }[],
  isNuclear: boolean,
): number {
  const ticksFor = (amountIn: (species: Species) => number): number =>
    wanted.reduce((total, { species, quota }) => total + quota * amountIn(species), 0) /
    flows.reduce((total, flow) => total + rateOf(flow, amountIn), 0);
  if (wanted.length === 0) return 0;
  if (isNuclear) return ticksFor(({ protons }) => protons || 1);
  let ticks = 0;
  for (const { species } of wanted) {
    for (const element of species.atoms.keys())
      ticks = Math.max(
        ticks,
        ticksFor(({ atoms }) => atoms.get(element) ?? 0),
      );
  }
  return ticks;
}
