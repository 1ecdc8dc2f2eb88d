import type { Rng } from '../core/rng.js';

/** The periodic beam's tuned constants. */
export const PERIODIC = {
  portfolio: {
    /** How often a beam begins with each sort of features. */
    origins: {
      /** Those of a working design, which then guides it. */
      guided: 4,
      /** Those of any lead, as they are or changed. */
      same: 1.2,
      varied: 3,
      /** None: it places each when a reaction needs it. */
      free: 2.5,
      /** Random clusters of bonders. */
      scattered: 0.6,
    },
    /** How many layouts a varied beam and a scattered one choose from. */
    variations: [1, 6],
    scatterings: 12,
    splitShare: 0.5,
    scriptedSplitShare: 0.7,
    /** The share of the guided beams that follow a script. It is half way up this range at the long period. */
    scriptedShare: [0.15, 0.8],
    longPeriod: 28,
    /** For a beam that follows an assembly: its period over the expected ticks, and its width. */
    scriptSlack: [0.85, 1.2],
    scriptWidths: [30, 70],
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
    /** The share of the period that the first beams try to cut, and what each failure leaves of that share. */
    firstAmbition: 0.4,
    fading: 0.9,
    leastPeriod: 3,
    /** The ranges from which a beam's longest period and its width are drawn. */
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
  branches: {
    mostKinds: 4,
    /** The share of the attempts that plan for only one kind, until those fail. */
    unbranchedShare: 0.25,
    /** How many openings the first beam chooses from, and how many draws may go to finding them. */
    openings: 10,
    openingTries: 60,
    /** The most steps between the beginning of a loop and an input's atom, and the chance that blue's begins so near. */
    mostApproach: 3,
    nearChance: 0.6,
    /** The share of the usual width that a branch's beam gets. */
    narrowing: 0.5,
    /** What a plan is charged for each tick by which a Sense is overdue. */
    overdue: 6,
    /** What it costs to part two kinds that go the same way, where parting two others gains 1. */
    needlessParting: 0.3,
    /** The chance that the kind with most chemical work leads. */
    hardestFirstChance: 0.7,
    /** How many finished plans of a beam are closed, in all and of one tick, and how often each. */
    mostPlans: 40,
    plansPerTick: 8,
    closeTries: 6,
    /** The chance that a waldo stays out until the last command of a round. */
    stayChance: 0.7,
  },
  /** The share of the beams for a blind round that turn no molecule. */
  blindStraightShare: 0.6,
  round: { mostMultiple: 16, mostAtoms: 32, mostBatches: 12 },
  /** How much of a solution's run is recorded, for its round and as a guide. */
  recordedTicks: 1500,
  /** Of a slow production solution, this share is recorded, within the limit. */
  slowRecording: { share: 0.15, mostTicks: 20_000 },
  /**
   * How many rounds of a new design are recorded, and the work of each event in ticks of carrying. A molecule's traffic in
   * a cell falls as a power of its size, and the cells' traffic is levelled by another.
   */
  guide: { rounds: 5, grab: 1.5, reaction: 3, usualDetour: 2, sizePower: 1.3, levelling: 0.7 },
  scenes: { mostKept: 100_000, mostNewSites: 2 },
  beam: {
    /** A plan may last for two periods, and so many ticks. */
    overrun: 8,
    /** A beam with only deliveries left may go so many more ticks without progress. */
    walkBack: 3,
    /** A successor that scores so much worse than the best is dropped. */
    margin: 45,
    /** The beam is chosen for variety out of the best successors, up to so many times its width. */
    shortlist: 12,
    /** The most options of one waldo that are paired with the other's. */
    mostOptions: 7,
    routeEffort: 100,
    /** The share of the wear that counts where a waldo carries a molecule straight through a cell. */
    straightWear: 0.3,
    /** How much longer than the shortest a way home may be. */
    homeDetour: 8,
    /** By how much a reaction may set the chemistry back. */
    mostSetback: { free: 4, guided: 14 },
    /** What each costs, in reactor-cycles. */
    work: { successor: 10, reaction: 150, chemistry: 40 },
  },
  /** What an empty waldo's step is charged: for an arrow, more for one in a busy cell, and for a cell that is busy or has been visited. */
  walks: { arrow: 1, busyArrow: 3, busyCell: 5, revisit: 4, noise: 0.5 },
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
    /** Which of the laps that are shorter than the planned one are tried, from the shortest, and how often each. */
    shortLaps: [0, 1, 2, 4, 7, 11, 16] as readonly number[],
    tries: 8,
    /** How many lags near half a lap are tried for twins. */
    lags: 3,
    longestLap: 90,
    /** By how many steps a way home may differ from the length that is wanted. */
    homeDetour: 6,
    /** How many places to wait on a way home are tried, and how many places for a Start. */
    waitTries: 5,
    startTries: 6,
    /** The most ticks by which a Start comes before the plan, and by which a command or Sync is shifted to find room. */
    mostLeadIn: 3,
    mostShift: 6,
    /** The chances that a waldo calls its own round's input, starts before a turn that it will not make, and waits out all its slack. */
    ownInputChance: 0.8,
    passTurnsChance: 0.3,
    wholeWaitChance: 0.4,
    routeEffort: 200,
    work: 600,
  },
} as const;

/** The range from which each beam draws each of its weights, evenly on a logarithmic scale. Scores are in ticks. */
const RANGES = {
  // The work that is left, wherever the molecules lie.
  /** For each unit of chemical work. */
  chemistry: [1.2, 8],
  /** For each input that is still to be called. */
  input: [0.3, 6],
  /** For each product that is still to be sent. */
  output: [1, 12],
  /** For each bonder that is placed, since it cannot be placed again for a later reaction. */
  bonder: [2, 4.5],

  // The carrying that is left.
  /** For each molecule that has yet to be grabbed. */
  grab: [0.7, 7],
  /** For each tick of carrying. */
  carry: [1.2, 3],
  /** The share that counts of an unfinished product's way to its zone. */
  haul: [0.25, 0.7],
  /** The share that counts of the gaps between parts that have to be joined. */
  join: [0.2, 1],
  /** The share of the first product's way that each further product adds. */
  furtherProduct: [0.4, 1.2],

  // The way to the nearest useful reaction, which is counted in moves.
  /** For each such move. */
  approach: [0.9, 3.5],
  /** The moves that it takes to fetch a molecule which no waldo holds. */
  fetch: [1, 3],
  /** The moves that it takes to clear away a molecule which lies where the reaction would be. */
  clearing: [0.7, 4],
  /** The moves that it takes to call a molecule which has not come in yet. */
  calling: [0.3, 12],
  /** The moves that placing a bonder counts as. */
  newBonder: [0.5, 2],
  /** The moves that are assumed for a mixture whose reactions are not listed yet. */
  unexplored: [1.5, 5],
  /** The most moves that are counted. */
  farthest: [8, 12],

  // What the plan has done so far.
  /** For each symbol. */
  symbol: [0.02, 0.25],
  /** For each grab, and each cell that a molecule is carried through again. Both leave less room for commands. */
  clutter: [0.6, 2],
  /** For each step between a waldo and the beginning of its loop. */
  homeward: [0.1, 0.6],

  // Following a guide.
  /** For each tick of work that the guide sees ahead. */
  guide: [0.8, 3.6],
  /** The ticks of work that each tick off the guide's path counts as. */
  detour: [1.2, 2.8],
  /** A shape that the guide never had counts as so many times the most work that the guide had ahead. */
  unguided: [1, 2.5],
  /** In a script, the ticks of work for a molecule that lies in the way of the next reaction. */
  blocking: [4, 12],
  /** In a script, for each pass that later stages need of a cell in which a waldo grabs, drops or changes its heading. */
  wear: [0.8, 2.5],
  /** In a script, the share that counts of the work done on a molecule that only a later reaction needs. */
  foresight: [0.3, 0.8],
  /** The share of the chemistry, carrying and approach that counts beside the guide. */
  generic: [0.15, 1],

  // Keeping the beam varied. A *family* is the states with one mixture and like hands.
  /** For each doubling of a state's rank in its family. */
  crowding: [1.5, 6],
  /** The share that is forgiven of how far a family's best is behind the best of all. */
  leveling: [0.05, 0.9],
  /** So much of that gap, for each unit of chemical work left, is not forgiven. */
  progress: [0.3, 3],
  /** For each tick since the beam first held the same mixture. */
  staleChemistry: [0.2, 1],
  /** If it has held the same scene before, with the same atoms in hand. */
  staleGrip: [4, 20],
  /** The ticks without progress after which a beam gives up. */
  patience: [7, 18],
} as const;

/** The weights that each beam picks from a few values. */
const CHOICES = {
  /** Up to this period, where slots are scarce, commands may stand in cells that are passed twice. A guide doubles it. */
  sharingPeriod: [0, 12, 12, 20],
  /** In a loop that branches, the ticks for which red works alone. */
  syncTick: [1, 2, 3, 4, 5, 8],
  /** One kind's round may take so many times the period that is aimed at. */
  longestRound: [0.9, 1.1, 1.3, 1.6],
  /** The ticks by which the first Sense is put off. */
  senseDelay: [0, 0, 1, 2, 4],
  /** Whether kinds of one shape share their chemistry, and are only sensed after it. */
  sensesLate: [0, 1, 1],
  /** How many ticks longer than need be an empty waldo's walk may take. */
  dawdling: [2, 6, 99],
} as const;

/** A beam that follows a script has these ranges in place of those in `RANGES`. */
const SCRIPTED = {
  guide: [2, 3.8],
  patience: [10, 14],
} as const;

export type Weights = Readonly<Record<keyof typeof RANGES | keyof typeof CHOICES, number>>;

export function drawWeights(rng: Rng, parent: Partial<Weights> | null = null, isScripted = false): Weights {
  const ranged = Object.entries({ ...RANGES, ...(isScripted && SCRIPTED) }).map(([name, [least, most]]) => [
    name,
    rng.magnitude(least, most),
  ]);
  const chosen = Object.entries(CHOICES).map(([name, values]) => [name, rng.pick<number>(values)]);
  const drawn = [...ranged, ...chosen];
  const mutated = drawn.filter(() => rng.chance(PERIODIC.portfolio.mutation));
  return { ...Object.fromEntries(drawn), ...parent, ...Object.fromEntries(mutated) };
}
