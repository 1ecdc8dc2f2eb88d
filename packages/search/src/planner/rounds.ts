import { protons, transmutation, unmatched } from '../chemistry/nuclear.js';
import { WORK } from '../chemistry/work.js';
import { cached } from '../core/hash.js';
import type { Rng } from '../core/rng.js';
import type { Delivery, Feed, Recipe, Round, Task } from '../reactor/task.js';
import { ROUNDS } from './tuning.js';

/** What a program has to get through: the inputs in order, cut into rounds that each leave the reactor empty, or nearly. */
export interface Schedule {
  readonly deliveries: readonly (readonly Delivery[])[];
  /** The last is not required. It lets a program start on a round before it has finished the one before. */
  readonly rounds: readonly Round[];
  /** For each round, the atoms that it leaves for the next, if it may leave any. */
  readonly leftovers?: readonly (readonly number[])[];
  /** A rough measure of how long a program for it is. */
  readonly work: number;
}

/**
 * A random input starts with one of each kind, so that a program meets them all while it still has room to branch.
 * Where the order cannot upset the balance, every two kinds then follow each other.
 */
function deliveriesOf(source: Feed | null, anyOrder: boolean, rng: Rng): Delivery[] {
  if (source === null) return [];
  const kinds = source.shuffled ? rng.shuffled([...new Set(source.bag)]) : [...source.opening];
  if (source.shuffled && anyOrder)
    kinds.push(...kinds.flatMap((kind, index) => kinds.slice(index).flatMap((other) => [kind, other])));
  while (source.bag.length > 0 && kinds.length < ROUNDS.mostDraws * (ROUNDS.fixedRounds + 1)) {
    kinds.push(...(source.shuffled ? rng.shuffled(source.bag) : source.bag));
  }
  return kinds.map((kind) => source.kinds[kind]);
}

function elementsOf(deliveries: readonly Delivery[]): number[] {
  return deliveries.flat().flatMap(({ pose }) => pose.shape.graph.elements);
}

/** The protons in the first 0, 1, 2, … deliveries. */
function runningProtons(deliveries: readonly Delivery[]): number[] {
  const totals = [0];
  for (const [index, delivery] of deliveries.entries()) totals.push(totals[index] + protons(elementsOf([delivery])));
  return totals;
}

/** How many more reactions that fail to balance, or take too much work, may be looked at. */
interface Patience {
  left: number;
}

interface BalancedRound {
  readonly round: Round;
  readonly work: number;
}

/** The easiest balanced reactions that use the first few of these deliveries, easiest first. */
function balance(
  task: Task,
  upcoming: readonly (readonly Delivery[])[],
  wanted: (round: Round) => boolean,
  patience: Patience,
): BalancedRound[] {
  const [psi, omega] = [0, 1].map((zone) => task.products[zone]?.graph.elements ?? []);
  const [alphaProtons, betaProtons] = upcoming.map(runningProtons);
  const found: BalancedRound[] = [];
  let easiest = Infinity;
  for (let sent = 1; sent <= ROUNDS.mostAtoms && patience.left > 0; sent++) {
    for (let toPsi = 0; toPsi <= sent; toPsi++) {
      const toOmega = sent - toPsi;
      const size = toPsi * psi.length + toOmega * omega.length;
      if ((toPsi > 0 && psi.length === 0) || (toOmega > 0 && omega.length === 0)) continue;
      const handling = size * WORK.reorder + sent * (WORK.deliver + WORK.output);
      if (size > ROUNDS.mostAtoms || handling > easiest * ROUNDS.worstAlternative) continue;
      const total = toPsi * protons(psi) + toOmega * protons(omega);
      for (let alpha = 0; alphaProtons[alpha] <= total; alpha++) {
        // Element 0 weighs nothing, so several counts can give one total.
        const rest = total - alphaProtons[alpha];
        for (let beta = betaProtons.indexOf(rest); betaProtons[beta] === rest; beta++) {
          const round: Round = [alpha, beta, toPsi, toOmega];
          const moving = handling + (alpha + beta) * WORK.input;
          if (moving > easiest * ROUNDS.worstAlternative || !wanted(round) || patience.left <= 0) continue;
          const have = elementsOf([...upcoming[0].slice(0, alpha), ...upcoming[1].slice(0, beta)]);
          const need = [...Array(toPsi).fill(psi), ...Array(toOmega).fill(omega)].flat();
          const steps = have.length > ROUNDS.mostAtoms ? null : transmutation(have, need, task.tools);
          const work = steps === null ? Infinity : moving + steps.fusions * WORK.fuse + steps.splits * WORK.split;
          if (steps === null || work > easiest * ROUNDS.worstAlternative) {
            patience.left -= task.tools.fuser && task.tools.splitter ? ROUNDS.nuclearMiss : 1;
            continue;
          }
          found.push({ round, work });
          easiest = Math.min(easiest, work);
        }
      }
    }
  }
  return found.filter(({ work }) => work <= easiest * ROUNDS.worstAlternative).sort((a, b) => a.work - b.work);
}

function varies(source: Feed | null): boolean {
  return source !== null && new Set([...source.opening, ...source.bag]).size > 1;
}

function servesAll({ products }: Task, rounds: readonly Round[]): boolean {
  return products.every((product, zone) => !product || rounds.some((round) => round[2 + zone] > 0));
}

/** The ways to balance inputs that never vary, easiest first. */
function steadySchedules(task: Task, deliveries: Schedule['deliveries']): Schedule[] {
  const upcoming = deliveries.map((all) => all.slice(0, ROUNDS.mostDraws));
  return balance(task, upcoming, (round) => servesAll(task, [round]), { left: ROUNDS.mostMisses }).map(
    ({ round, work }) => ({
      deliveries,
      rounds: new Array<Round>(ROUNDS.fixedRounds + 1).fill(round),
      work,
    }),
  );
}

/** Cuts inputs that vary into rounds, each the easiest that draws on one of them. */
function varyingSchedules(task: Task, deliveries: Schedule['deliveries']): Schedule[] {
  const drawn = [0, 0];
  const rounds: Round[] = [];
  const wanted = (round: Round): boolean => task.sources.some((source, zone) => varies(source) && round[zone] > 0);
  const patience = { left: ROUNDS.mostMisses };
  let work = 0;
  while (rounds.length <= ROUNDS.randomRounds) {
    const upcoming = deliveries.map((all, zone) => all.slice(drawn[zone], drawn[zone] + ROUNDS.mostDraws / 4));
    const ties = balance(task, upcoming, wanted, patience).filter(({ work }, _, [first]) => work === first.work);
    // Where both outputs take one product, the kinds share them out.
    const kind = Math.max(...task.sources.map((source, zone) => source?.kinds.indexOf(upcoming[zone][0]) ?? 0));
    const easiest = ties.at(kind % ties.length);
    if (easiest === undefined) break;
    rounds.push(easiest.round);
    work += easiest.work;
    for (const zone of [0, 1]) drawn[zone] += easiest.round[zone];
  }
  // A round for each kind of molecule has to be written.
  const kinds = Math.max(...deliveries.map((all) => new Set(all).size));
  return servesAll(task, rounds) && rounds.length > ROUNDS.fixedRounds
    ? [{ deliveries, rounds, work: (kinds * work) / rounds.length }]
    : [];
}

/** The smallest round that uses up these atoms but for a part of one molecule of the fixed input, and that part. */
function roundWithLeftovers(task: Task, have: readonly number[], fixed: readonly number[]): [Round, number[]] | null {
  const [psi, omega] = [0, 1].map((zone) => task.products[zone]?.graph.elements ?? []);
  for (let draws = 0; draws <= ROUNDS.mostDrawsWithLeftovers; draws++) {
    const atoms = [...have, ...Array(draws).fill(fixed).flat()];
    let best: [Round, number[]] | null = null;
    for (let toPsi = 0; toPsi <= (psi.length && atoms.length / psi.length); toPsi++) {
      for (let toOmega = toPsi > 0 ? 0 : 1; toOmega <= (omega.length && atoms.length / omega.length); toOmega++) {
        const [left, lacking] = unmatched(atoms, [...Array(toPsi).fill(psi), ...Array(toOmega).fill(omega)].flat());
        if (lacking.length === 0 && left.length < (best?.[1] ?? fixed).length && unmatched(left, fixed)[0].length === 0)
          best = [[draws, toPsi, toOmega], left];
      }
    }
    if (best !== null) return best;
  }
  return null;
}

/** Gives each molecule of a random input a round of its own, where that leaves some atoms of the other input over. */
function schedulesWithLeftovers(task: Task, rng: Rng): Schedule[] {
  const zone = task.sources.findIndex((source) => source?.shuffled);
  const other = task.sources[1 - zone];
  if (zone < 0 || other === null || varies(other)) return [];
  const deliveries = task.sources.map((source) => deliveriesOf(source, true, rng));
  const fixed = elementsOf([deliveries[1 - zone][0]]);
  const rounds: Round[] = [];
  const leftovers: number[][] = [];
  const kinds = new Set(deliveries[zone]);
  const met = new Map<string, Set<Delivery>>();
  for (let draw = 0; draw <= ROUNDS.randomRounds; draw++) {
    const atHand = leftovers.at(-1) ?? [];
    // What has not yet come with these leftovers comes first.
    const known = cached(met, String(atHand), () => new Set());
    const delivery = [...kinds].find((kind) => !known.has(kind)) ?? deliveries[zone][draw];
    known.add(delivery);
    deliveries[zone][draw] = delivery;
    const found = roundWithLeftovers(task, [...atHand, ...elementsOf([delivery])], fixed);
    if (found === null) return [];
    const [round, left] = found;
    rounds.push(round.toSpliced(zone, 0, 1));
    leftovers.push(left);
  }
  return servesAll(task, rounds) && leftovers.some(({ length }) => length > 0)
    ? [{ deliveries, rounds, leftovers, work: 1 }]
    : [];
}

function recipeSchedule(task: Task, { reactions }: Recipe, deliveries: Schedule['deliveries']): Schedule {
  if (reactions.length === 1)
    return { deliveries, rounds: new Array<Round>(ROUNDS.fixedRounds + 1).fill(reactions[0]), work: 1 };
  const zone = task.sources.findIndex(varies);
  const kinds = task.sources[zone]?.kinds ?? [];
  const rounds = deliveries[zone]
    .slice(0, ROUNDS.randomRounds + 1)
    .map((delivery) => reactions[kinds.indexOf(delivery)]);
  return { deliveries, rounds, work: 1 };
}

/**
 * The schedules worth trying, easiest first, or none if every reaction that was looked at leaves waste. Random inputs
 * are shuffled here and not by the level's seed, so that a program cannot learn the real sequence.
 */
export function schedulesFor(task: Task, rng: Rng): Schedule[] {
  const deliveries = task.sources.map((source) => deliveriesOf(source, task.recipe !== null, rng));
  if (task.recipe !== null) return [recipeSchedule(task, task.recipe, deliveries)];
  const withLeftovers = schedulesWithLeftovers(task, rng);
  if (withLeftovers.length > 0) return withLeftovers;
  const using = (zones: readonly number[]): Schedule[] => {
    const some = deliveries.map((all, zone) => (zones.includes(zone) ? all : []));
    const schedules = zones.some((zone) => varies(task.sources[zone]))
      ? varyingSchedules(task, some)
      : steadySchedules(task, some);
    return schedules.filter(({ rounds }) => zones.every((zone) => rounds.some((round) => round[zone] > 0)));
  };
  const all = [[0], [1], [0, 1]]
    .filter((zones) => zones.every((zone) => task.sources[zone] !== null))
    .flatMap(using)
    .sort((a, b) => a.work - b.work);
  return all.filter(({ work }) => work <= all[0].work * ROUNDS.worstAlternative).slice(0, ROUNDS.mostAlternatives);
}
