// The assembler's tuned constants. Costs are in symbols, unless they are said to be evaluations.
import { byDistanceToEdge } from '../core/grid.js';
import type { Rng } from '../core/rng.js';

/** What an assembly's steps are charged. The figures follow how often the router then finds conflicts. */
export const COSTS = {
  command: 0.8,
  /** For a carry, and more unless the waldo holds the molecule already. */
  carry: 1,
  grab: 1.2,
  /** For each arrow, turn and step of a carry, and each step of the walk to it. */
  arrow: 0.4,
  turn: 1.2,
  step: 0.65,
  walk: 0.25,
  /** For each earlier grab or drop in the same cell or the next one, and for one at the edge of the reactor. */
  sameCell: 1.4,
  nextCell: 0.5,
  edge: 1.8,
  /** At the edge there are fewer ways round, and so the earlier ones count for so much more. */
  cramped: 0.7,
  /** For a loop's way back, and for each flip-flop that counts it. */
  loop: 8,
  flipFlop: 5,
  /** For each way out of a Sense that comes after shared steps. */
  fork: 2.5,
} as const;

/** How long a command and a grab are taken to hold a round up, and each step of the walk to that. */
export const TICKS = { command: 0.4, grab: 2.5, walk: 0.5 } as const;

export const SEARCH = {
  /** How often a beam begins in each way. See `AssemblySearch`. */
  origins: { fresh: 1.5, tail: 1.5, same: 0.5, varied: 1, scattered: 0.6 },
  /** The mean rank of the assembly that a beam begins from, and the layouts from which a varied beam chooses. */
  spread: 2,
  variations: 3,
  /** The chance that the features are an earlier job's, and the number of its own assemblies that halves that. */
  earlierShare: 0.6,
  earlierHalved: 12,
  /** The chance that the sensor is not put where the random molecules land: if it cannot tell all apart there, and if it can. */
  lateSensor: [0.5, 0.25],
  /** The chance that it stays where a good assembly has it. */
  keptSensor: 0.6,
  /** The drawings of a product that it may choose from, where it does not keep to the level's own. */
  drawings: 3,
  /** The range of a beam's width. It is narrower in proportion where there is more work. */
  width: [3, 18],
  usualWork: 100,
  /** An assembly is dropped once it costs so many times the best. */
  slack: 1.2,
  /** How many of a beam's finished assemblies are kept. */
  keptOfBeam: 2,
  /** What each conflict that the router has left adds to an assembly's cost, and the most that count of one try. */
  conflictCharge: 4,
  mostConflicts: 10,
  /** In evaluations. */
  beamCost: 20,
} as const;

export const ATTEMPTS = {
  /** In evaluations: a job's size, how many times that it may take, and what goes to beams before any routing. */
  size: 120_000,
  overrun: 2,
  beamsFirst: 8000,
  /** The share of the time for routing falls from the most, at an easy cost, to nothing at a hopeless one. */
  routingShare: 0.75,
  easy: 120,
  hopeless: 230,
  /** Once one is routed, only those with at most so many times its price are. */
  slack: 1.06,
  /** How many assemblies outlive a job. The next takes their features, and mostly goes on with the steps of the best few. */
  keptLeads: 6,
  takenUp: 3,
  takingUpShare: 0.8,
} as const;

/** The assembler's share of the time that goes to writing one reactor. The planner has the rest. */
export const TIME_SHARES = {
  /** While there is no program: if it has an assembly that is not hopeless, and if not. */
  hopeful: 0.8,
  doubtful: 0.5,
  /** Once there is a program, the share grows from nothing to `hopeful` over this range of its symbols. */
  symbols: [36, 80],
  /** A schedule's share falls as this power of its cheapest assembly's cost. */
  greed: 4,
} as const;

export const BEAM = {
  /** For each unit of width, so many subgoals of a bucket are worked out, of at most so many tries. */
  surplus: 2,
  mostTries: 6,
  /** How many subgoals of one assembly are kept. */
  mostSubgoals: 16,
  /** An assembly is dropped after so many moves with no progress. */
  mostStalls: 2,
  /** Or once it costs so much. */
  mostCost: 320,
  /** In evaluations. */
  pursuitCost: 2,
  expansionCost: 6,
} as const;

export const DETOURS = {
  /** The most of the beams that take detours. It is less as fewer of the others get stuck. */
  share: 0.75,
  /** The range of how many are drawn for each assembly, and the moves with no progress that such a beam allows. */
  draws: [2, 8],
  mostStalls: 6,
  /** In evaluations. */
  cost: 2,
} as const;

export const SUBGOALS = {
  /** So many of the reactions, none over the margin behind the best, are looked at closely. */
  mostRough: 24,
  margin: 12,
  /** The places in an output zone that are tried, and the new sites for each sort of reaction. */
  deliveries: 3,
  newSites: 4,
  /** New sites are tried in cells with a lower charge for the edge, and each is charged so many times its own. */
  innerEdgeCost: 0.5,
  newSiteCharge: 3,
  /** What parking a molecule is taken to cost. */
  clearing: 7,
  /** In evaluations. */
  roughCost: 0.06,
  refinedCost: 0.3,
} as const;

export const WAYS = {
  /** In steps. */
  arrow: 1,
  turn: 2,
  /** For turning a molecule about another atom than the one in hand. */
  regrab: 4,
  /** The weight of the estimate in A*, and the places that it may look at. */
  greed: 2,
  mostPoints: 120,
  /** In evaluations. */
  pointCost: 0.15,
} as const;

export const LOOPS = {
  longestBody: 32,
  mostPasses: 128,
  /** A flip-flop counts fewer passes as cheaply as a Sense does. */
  leastSensed: 3,
  /** And fewer than these more cheaply than a visit to the sensor does. */
  leastVisiting: 9,
  /** What a carry is taken to cost beside its steps, if it finds nothing in the first pass. */
  missedCarry: 6,
  /** In evaluations. */
  stepCost: 0.6,
} as const;

export const RESETS = {
  /** The chance that one is sought for some steps, which have to be at least so many. */
  share: 0.5,
  shortestBody: 3,
  /** The most molecules that they may have used up, and the most that they may have left. */
  mostMolecules: 2,
  /** A stand-in's likeness is 1 for each like atom, more for one that reacts, and less for each atom more or fewer. */
  keyAtom: 4,
  otherSize: 0.1,
  /** The mean rank of the one that is taken. */
  spread: 0.5,
  /** In evaluations. */
  cost: 1,
} as const;

export const CHAINS = {
  fewestLinks: 2,
  /** The share of the beams that plan a link. It is less where the whole product takes less work than this. */
  share: 0.6,
  longWork: 130,
  /** The places of the chain from which such a beam chooses, and how many of its plans are tried as loops. */
  places: 8,
  plans: 4,
  /** One of these is how many of a joint's bonds get their bonders beforehand. */
  joints: [1, 1, 2, 4],
} as const;

export const STORAGE = {
  /** The ways to store a round's waste that are tried, and the mean rank of a chain's place among the nearest. */
  tries: 8,
  spread: 1.5,
  /** In evaluations. */
  cost: 10,
} as const;

export const ESTIMATE = {
  /** By distance from the edge of the reactor. */
  edgeCosts: [1, 0.45, 0.12, 0],
  /** The features count in full with so much work left, and at most so many times that. */
  longWay: 40,
  mostAhead: 2,
} as const;

/** By cell, a charge for being near the edge of the reactor. */
export const EDGE_COSTS = byDistanceToEdge(ESTIMATE.edgeCosts);

export const SHARING = {
  /** The changes that are tried in sharing the steps between the waldos, and the temperature of the first. */
  tries: 200,
  temperature: 2,
  /** The square of a waldo's load over this is added, so that a long program is shared out. */
  roominess: 25,
  /** What a Sync adds to the load, where other commands add 1; and a carry, beside its turns, and each of its steps. */
  sync: 1.3,
  carry: 3,
  step: 0.5,
  /** The charge for two of a waldo's grabs or drops, and its share by how far apart they are. */
  clash: 3,
  nearness: [1.5, 0.2],
  /** The range of what the square of one carry's charges counts for, since a third grab in a cell seldom fits. */
  crowding: [0.003, 0.1],
  /** For each heading that a waldo's grabs and drops in one cell lack. */
  bottleneck: 60,
  /** In evaluations. */
  cost: 800,
} as const;

export const ROUTING = {
  /** What passing a cell costs, and a flip-flop that parts two passes. */
  cell: 0.25,
  flipFlop: 2,
  /** The share of a conflict for each cell that two passes leave together, if they cannot be parted later. */
  abreast: 0.3,
  /** The charge for a conflict: at first, its growth in each round, and at most. */
  firstConflict: 2,
  conflictGrowth: 1.15,
  mostConflict: 5,
  /** The share of that for a conflict with a pass that has been ripped up, but will be laid again. */
  ghost: 0.5,
  /** What each conflict adds to its cell's history, and the most that a cell has at random to begin with. */
  history: 0.7,
  noise: 0.3,
  /** The share of its history that a cell costs even with no conflict. */
  wear: 0.2,
  /** The conflicts that are ripped up in one round, and the range of how many passes go on each side of one. */
  perRound: 2,
  reach: [3, 60],
  /** The ways through one leg that are kept: so many, and within the margin of the best. */
  width: 14,
  margin: 6,
  mostArrivals: 3000,
  /** The share of the haste that counts while there are conflicts. */
  earlyHaste: 0.5,
  /** A finished track is polished in so many places for each pass, with this reach and these charges for a cell and a conflict. */
  polishings: 0.6,
  polishingReach: [3, 20],
  polishedCell: 0.08,
  forbidding: 100,
  /** In evaluations. The router gives up after `effort` divided by its fewest conflicts, or by `hopeless` if that is less. */
  arrivalCost: 0.25,
  effort: 21_000,
  hopeless: 8,
  /** The second track is tried again up to so many times, while it leaves no more conflicts than there are tries left. */
  retries: 3,
} as const;

/** The range from which each beam draws each of its weights, evenly on a logarithmic scale. */
const RANGES = {
  /** For each unit of work that is left. */
  work: [1.2, 2.2],
  /** For each molecule at hand or to come, more for each at hand, and for each step between it and the features. */
  molecule: [0.6, 2],
  clutter: [0.5, 1.5],
  away: [0.15, 0.5],
  /** For each bonder that is placed, the share of that which each of their pairs gives back, and for features at the edge. */
  bonder: [1, 3],
  pair: [0.35, 0.65],
  edge: [1.5, 4],
  /** For each doubling of the better assemblies with the same molecules, features or parent. */
  sameChemistry: [2, 5],
  sameLayout: [0.5, 1.5],
  sameParent: [0.5, 1.2],
  /** The most that is added to a subgoal's value at random. */
  noise: [1, 3],
  /** An assembly is not continued if one with more progress has a value that is so much lower. */
  lag: [25, 80],
} as const;

export type AssemblyWeights = Readonly<Record<keyof typeof RANGES | 'detours', number>>;

export function drawWeights(rng: Rng, haste: number, takesDetours: boolean): AssemblyWeights {
  const drawn = Object.entries(RANGES).map(([name, [least, most]]) => [
    name,
    rng.magnitude(least, most) * (name === 'pair' ? 1 : 1 + haste / 2),
  ]);
  return { ...Object.fromEntries(drawn), detours: takesDetours ? Math.round(rng.magnitude(...DETOURS.draws)) : 0 };
}
