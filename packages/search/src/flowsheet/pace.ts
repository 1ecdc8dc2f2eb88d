// How fast a flowsheet can run, once its reactors have been designed for speed.
import type { Species } from '../chemistry/species.js';
import { type Mix, type Operation, perMolecule, ratioOf } from './operations.js';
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
  return PACE.ticksPerWork * work + (work / PACE.crowdingWork) ** 2;
}

/** About how long a reactor works on each molecule of its first feed. */
export function busyTicks(operation: Operation): number {
  const branching = operation.reactions.length > 1 ? PACE.branchTicks : 0;
  return perMolecule(operation, ({ estimate }) => likelyPeriod(estimate) + branching);
}

/**
 * A step runs at the pace of the slowest of its feeds and itself, and holds back all that is joined to it. Returns the
 * ticks between the molecules that it takes from its first feed, and what becomes of any other stream's interval.
 */
export function intervalsAfter(
  operation: Operation,
  first: GroupedFlow,
  second: GroupedFlow | undefined,
): { interval: number; slowed: (stream: GroupedFlow) => number } {
  const bySecond = second === undefined ? 0 : second.interval * ratioOf(operation);
  const interval = Math.max(first.interval, bySecond, busyTicks(operation));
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
