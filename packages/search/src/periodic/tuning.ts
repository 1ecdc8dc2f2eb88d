import type { Rng } from '../core/rng.js';

/** The periodic beam's tuned constants. */
export const PERIODIC = {
  portfolio: {
    /**
     * How often a beam's features are those of a working design, which then guides it; those of any lead; some changes
     * to those; none; or many random clusters.
     */
    origins: { guided: 4, same: 1.2, varied: 3, free: 2.5, scattered: 0.6 },
    variations: [1, 6],
    scatterings: 12,
    splitShare: 0.5,
    /** The share of the beams that guard their inputs. The busiest reactor seldom waits for one. */
    guardedShare: { busiest: 0.45, other: 0.9 },
    /** The share of the beams that take the weights of one that did well, and the chance that each is then drawn anew. */
    inheritedShare: 0.4,
    mutation: 0.25,
    /** Where symbols count, the share of the beams that give them this weight. */
    thriftyShare: 0.5,
    thrift: [0.4, 2],
    /** A beam's period, as a multiple of the best so far; that of a guided one is at most `mostSlack`. */
    slack: [0.95, 1.5],
    mostSlack: 1.25,
    firstAmbition: 0.4,
    fading: 0.9,
    leastPeriod: 3,
    mostPeriod: [36, 64],
    widths: { twin: [25, 140], split: [20, 110] },
    /** The width grows as the root of one more for every so many beams. */
    beamsToWiden: 150,
    /** How many leads outlive a job, of which the fastest few with a guide always do; and how many sets of weights. */
    keptLeads: 24,
    keptGuides: 4,
    keptWeights: 16,
    /** The mean rank of the lead that is followed. */
    leadSpread: 1.5,
    /** What is added to a lead's period: for each try, for another solution's, and for a plan that failed. */
    handicaps: { try: 0.4, other: 2, undrawn: 3, unfinished: 5 },
  },
  forks: {
    mostKinds: 4,
    /** The share of the attempts that plan for only one kind, until those fail. */
    unbranchedShare: 0.25,
    /** How many stems the first beam chooses from, and how many draws may go to finding them. */
    stems: 8,
    stemTries: 120,
    /** How many beams a later branch gets. */
    branchTries: 3,
    /** In a split, one kind's round may take so many times the period that is aimed at. */
    longestRound: 1.8,
    /** How many finished plans of a beam are closed, in all and of one tick, and how often each. */
    mostPlans: 40,
    plansPerTick: 8,
    closeTries: 6,
    /** That a waldo stays out until the last command of a round. */
    stayChance: 0.7,
  },
  layouts: { cluster: 4, shiftChance: 0.4, regrowChance: 0.5 },
  round: { mostMultiple: 4, mostAtoms: 32 },
  /** How much of a solution's run is recorded, for its round and as a guide. */
  recordedTicks: 1500,
  /** How many rounds of a new design are recorded; and the work of each event, in ticks of carrying. */
  guide: { rounds: 5, grab: 1.5, reaction: 3, usualDetour: 2 },
  scenes: { mostKept: 100_000, mostNewSites: 2 },
  beam: {
    /** A plan may last for two periods, and so many ticks. */
    overrun: 8,
    /** A beam with only deliveries left has so much more patience. */
    walkBack: 3,
    /** A successor that scores so much worse than the best is dropped. */
    margin: 45,
    /** So many times the width are looked at for variety. */
    shortlist: 12,
    /** Of one waldo's options, where they are paired with the other's. */
    mostOptions: 7,
    routeEffort: 40,
    /** How much longer than the shortest a way home may be. */
    homeDetour: 4,
    /** By how much a reaction may set the chemistry back. */
    mostSetback: { free: 4, guided: 14 },
    /** What each costs, in reactor-cycles. */
    work: { successor: 10, reaction: 150, chemistry: 40 },
  },
  lap: {
    /** The charge for a reaction that has to happen by the zones with no waldo's help. */
    strandedReaction: 10,
  },
  estimate: {
    /** Bonders count in full with so much chemical work left, and at most so many times that. */
    bonderWork: 15,
    mostBonderShare: 1.5,
    /** In ticks: each further call of one input, a molecule that must be turned to fit its zone, and two that clash. */
    nextInput: 2,
    misfit: 2,
    clash: 3,
    /** The steps that turning a molecule is taken to save at most, in bringing an atom to a cell. */
    turnSaving: 1,
  },
  drawing: {
    /** How many finished plans of a beam are drawn, in all and of one tick. */
    mostPlans: 9,
    plansPerTick: 3,
    /** How many laps shorter than the planned one are tried, and how often each. */
    shortLaps: 3,
    tries: 8,
    longestLap: 90,
    /** How many lengths of a way home are tried, and how many places to wait on it. */
    waysHome: 4,
    waitTries: 5,
    startTries: 6,
    /** The most ticks by which a Start comes before the plan, and by which a command or Sync is shifted to find room. */
    mostLeadIn: 3,
    mostShift: 6,
    /** That a waldo calls its own round's input, starts before a turn that it will not make, and waits out all its slack. */
    ownInputChance: 0.8,
    passTurnsChance: 0.3,
    wholeWaitChance: 0.4,
    routeEffort: 200,
    work: 600,
  },
} as const;

/** The range from which each beam draws each of its weights, evenly on a logarithmic scale. Scores are in ticks. */
const RANGES = {
  /** For each unit of chemical work, input that is still to be called, and product that is still to be sent. */
  chemistry: [1.2, 8],
  input: [0.3, 6],
  output: [1, 12],
  /** For each bonder that is placed, less so much for each pair that they form. */
  bonder: [2, 4.5],
  pair: [0.4, 0.8],
  /** For each molecule that has yet to be grabbed. */
  grab: [0.7, 7],
  /** For each tick of carrying that is left. Of the way to a zone, joining parts and further products, these shares. */
  carry: [1.2, 3],
  haul: [0.25, 0.7],
  join: [0.2, 1],
  furtherProduct: [0.4, 1.2],
  /** For each move to the nearest useful reaction. The next six are counts of such moves. */
  approach: [0.9, 3.5],
  fetch: [1, 3],
  release: [0.3, 10],
  clearing: [0.7, 4],
  calling: [0.3, 12],
  newBonder: [0.5, 2],
  unexplored: [1.5, 5],
  farthest: [8, 12],
  /** For each tick that a molecule lies still, in the way of the next round, and for each symbol. */
  rest: [0.015, 0.2],
  symbol: [0.02, 0.25],
  /** For each grab, and each cell that a molecule is carried through again, which leave less room. */
  clutter: [0.6, 2],
  /** For each tick of work that the guide sees ahead; how it counts a tick off its path, and a shape that it never had. */
  guide: [0.8, 3.6],
  detour: [1.2, 2.8],
  unguided: [1, 2.5],
  /** For each molecule that lies on the path of another. */
  blocking: [1, 12],
  /** With a guide, the share of the chemistry, carrying and approach that still counts. */
  generic: [0.15, 1],
  /** For the logarithm of a state's rank among those like it, and for each tick since the beam first held its like. */
  leveling: [0.05, 0.9],
  progress: [0.3, 3],
  crowding: [1.5, 6],
  staleChemistry: [0.2, 1],
  staleScene: [0.4, 2],
  staleGrip: [4, 20],
  stalePlace: [0.1, 3],
  /** The share that counts of the ticks before the first grab, and of a detour while there is chemistry left to do. */
  lateStart: [0.5, 2],
  earlyDetour: [0.25, 1],
  homeward: [0.1, 0.6],
  /** The ticks without progress after which a beam gives up. */
  patience: [7, 18],
} as const;

/** The same, for those that are one of a few values. */
const CHOICES = {
  /** For each molecule of a shape that no working solution has had. */
  unknownShape: [0, 1.5, 3],
  /** How many states may differ only in their past, and whether states with other features count as unlike. */
  copies: [1, 1, 1, 2],
  byGrip: [0, 1],
  byLayout: [0, 0, 0, 1],
  /** Up to this period, where slots are scarce, commands may stand in cells that are passed twice. A guide doubles it. */
  sharingPeriod: [0, 12, 12, 20],
  /** Whether an early branch of a fork goes straight on where it grabs or drops. */
  gripsStraight: [0, 1],
  /** How many ticks longer than need be an empty waldo's walk may take. */
  dawdling: [2, 6, 99],
} as const;

export type Weights = Readonly<Record<keyof typeof RANGES | keyof typeof CHOICES, number>>;

export function drawWeights(rng: Rng, parent: Partial<Weights> | null = null): Weights {
  const ranged = Object.entries(RANGES).map(([name, [least, most]]) => [name, rng.magnitude(least, most)]);
  const chosen = Object.entries(CHOICES).map(([name, values]) => [name, rng.pick<number>(values)]);
  const drawn = [...ranged, ...chosen];
  const mutated = drawn.filter(() => rng.chance(PERIODIC.portfolio.mutation));
  return { ...Object.fromEntries(drawn), ...parent, ...Object.fromEntries(mutated) };
}
