// The planner's tuned constants. The weights of the beam's heuristic are in beam/weights.ts.

export const BEAM = {
  /** An attempt runs beam after beam, until it has had so many times the effort of its first. */
  effortRatio: 3,
  /** Where beams die young, it goes on for so many evaluations for each unit of width. */
  leastAttempt: 3000,
  /** The share of the beams that start from nothing. The others take up an earlier one's line, from part of the way. */
  freshShare: 0.2,
  /** The same after one that ends where another did, and what that adds to the charge for each cell of its features. */
  freshShareInTrap: 0.4,
  shunning: 1.5,
  keptOnRetry: { least: 0.15, most: 0.9 },
  /** In shares of a round: what a line loses for each time that it is taken up, and for each symbol once it is a solution. */
  fading: 0.04,
  symbolWorth: 0.1,
  /** How fast the beam narrows from round to round, with fixed inputs and with random ones. */
  narrowing: 1.5,
  randomRoundsToHalf: 4,
  /** A bucket for each `STEP` of progress, and after each a few for drafts that are preparing the next step. */
  ranksPerStep: 4,
  mostStalls: 4,
  /** A draft that follows its own track is given up after this many events, or ticks, that bring nothing. */
  mostCoastingStalls: 12,
  mostIdleTicks: 200,
  /** The arrivals that the router looks at for a typical draft. */
  arrivalsPerEvaluation: 10,
  /** The evaluations that continuing a typical draft takes. */
  typicalExpansion: 80,
  /** A bucket keeps this many times its width, since drafts that are boxed in cost little to look at. */
  spareCapacity: 3,
  /** A bucket gets less than its share of effort once this many drafts for each unit of width have advanced, else more. */
  enoughAdvances: 3,
  leastEffort: 0.5,
  mostEffort: 1.6,
  /** The share of the width for buckets whose drafts have gone two moves or more without progress. */
  stalledShare: 0.3,
  /** Up to this many symbols are added to each value at random, so that attempts differ. */
  noise: 0.5,
} as const;

export const VARIETY = {
  /** The charge, in symbols, for each doubling of the better drafts that have the same molecules, or the same features. */
  sameChemistry: 0.8,
  sameLayout: 0.7,
  /** The same for having those molecules in the same parts of the reactor. */
  samePlaces: 0.6,
  /** Few drafts come within this of the least heuristic. */
  heuristicSlack: 3,
} as const;

export const EVALUATOR = {
  /** What a nat of the odds of getting far is worth, in symbols, unless a program of less than so many is known. */
  trust: 7,
  longProgram: 70,
  /** In cells. */
  longTrack: 22,
  /** With this much of a round still to do, room to work matters as much as it ever does. */
  longWay: 30,
  /** The most by which an attempt changes each weight, as a share of it. */
  jitter: 0.5,
  edgeCosts: [1, 0.4, 0.1, 0],
} as const;

export const MOVES = {
  /** Once one route makes progress, those with this many more symbols are not looked at, but for the shortest. */
  patience: 2,
  leastReach: 5,
  /** The routes kept for each input, output, delivery or clearing, and for each of the reactions below. */
  routes: 3,
  repeats: 2,
  swaps: 4,
  equippedReactions: 2,
  /** How often a tunnel's exit is put in an output zone. */
  tunnelsInZones: 0.5,
} as const;

export const ROUTES = {
  mostSymbols: 8,
  /** A cell that the waldo has not been to before costs this much, since it is in the way of later routes. */
  newCell: 1,
  mostArrivals: 1000,
} as const;

export const RELAY = {
  /** How many places to try for the second waldo, for each way in which the first can step aside. */
  entrances: 4,
  /** Between these shares of a round, the second waldo takes over. */
  earliest: 0.3,
  latest: 0.6,
  /** The other strategies go first, as if it had already had this width, and it is dropped once a program is this short. */
  delay: 14,
  fewestSymbols: 36,
} as const;

export const ROUNDS = {
  mostAtoms: 128,
  mostMisses: 1500,
  /** A miss counts as this many where splitting and fusing both have to be searched. */
  nuclearMiss: 30,
  mostDraws: 120,
  mostDrawsWithLeftovers: 6,
  /** A program that gets through this many rounds is taken to repeat. */
  fixedRounds: 10,
  randomRounds: 30,
  /** A reaction is worth trying if it takes at most this many times the work of the easiest. */
  worstAlternative: 1.7,
  mostAlternatives: 4,
} as const;

export const ATTEMPT = {
  /** On another seed a run may take this many times as long. */
  slowdown: 3,
  /** No program that the planner writes for a sensible quota takes longer. */
  mostCycles: 2_000_000,
  /** A draft for a random level must complete on these seeds too. */
  otherSeeds: [101, 202, 303, 404, 505, 606],
} as const;

export const FLOWSHEETS = {
  /** The size of the search: reactors, species that may pass between them, and operations on each pair of streams. */
  mostReactors: 6,
  mostSpecies: 60,
  mostOperations: 80,
  /** Inputs past these limits are left unused. */
  mostSources: 10,
  mostKinds: 8,
  /** The size of one reaction. */
  mostInputs: 9,
  mostProducts: 6,
  mostNuclearProducts: 4,
  mostAtoms: 28,
  mostWork: 170,
  /** A step of no work takes this many evaluations, and e times as many for each `workScale` more. */
  leastDifficulty: 3000,
  workScale: 20,
  /** The molecules of waste that a reaction is taken to leave, until it is analysed. */
  typicalWaste: 1.5,
  /** Each atom of a molecule after the first few is in the way, and a ring is hard to close. */
  handyAtoms: 4,
  bulkWork: 1,
  ringWork: 6,
  /** Each molecule after the first that goes to one outlet has to be brought to the same place. */
  repeatWork: 4,
  /** Each branch after the first adds a share of its work, and some more. */
  branchShare: 0.8,
  branchWork: 6,
  /** Work is scaled by this power of the typical bonders over those at hand. */
  typicalBonders: 4,
  bonderGain: 0.12,
  /** What the rest of a flowsheet is charged for each stream that it must share out, sort, or gather from three. */
  sharingWork: 14,
  sortingWork: 14,
  gatheringWork: 30,
  /** The same where one reactor must cut and another join. */
  handOverWork: 30,
  /** Waste that no recycler takes can fill a pipe that leads nowhere. */
  longestDump: 90,
  dumpMargin: 4,
  dumpCost: 200_000,
  /** The most by which chance multiplies the estimate of the rest. */
  noise: 1.5,
  keptForEachCount: 6,
  /** For each state that is kept, so many are analysed, within so many evaluations. */
  surplus: 3,
  effortForEachState: 400,
  /** In evaluations. */
  estimateCost: 0.5,
  proposalCost: 1,
  analysisCost: 15,
  /** The tries at laying out a flowsheet. */
  wirings: 6,
  placings: 4,
  quantumPipeUse: 0.7,
  slackWithoutTank: 14,
} as const;

export const PORTFOLIO = {
  firstWidth: 4,
  widening: 1.4,
  /** A short program takes a wider beam than any program does. */
  shortening: 3,
  /** Past these, fresh starts do better than a wider beam, and memory stays small. */
  greatestWidth: 150,
  greatestUnsolved: 12,
  /** What a unit of width is taken to cost until an attempt has shown it, and how many times that it may take. */
  evaluationsPerWidth: 6000,
  overrun: 3,
  /** A program this much longer than the best is still worth having, since it may polish better or run faster. */
  symbolSlack: 4,
  noSymbolLimit: 160,
  /** How steeply a strategy's share falls as it gets less far, or needs more symbols, than the best. */
  reachGreed: 6,
  symbolGreed: 6,
  /** A narrow beam's failure says little, so no strategy's share falls below this. */
  leastPromise: 0.06,
  /** The share of a strategy that has come close, once another has a solution. */
  unsolvedPromise: 0.5,
} as const;

export const PRODUCTION = {
  /** The flowsheet search runs again, wider, once the steps have had this many times its effort, and this much more. */
  firstWidth: 30,
  widening: 1.6,
  greatestWidth: 300,
  searchRatio: 6,
  searchInterval: 150_000,
  /** It goes on for so many evaluations at a time, so that the workers and a signal are not kept waiting. */
  searchSlice: 10_000,
  /** An unsolved step is expected to take this many times what it has already had. */
  pessimism: 1.5,
  /** The share of its difficulty that is left of a step which has been solved for molecules that lay otherwise. */
  familiarity: 0.25,
  /** Once there is a solution, the shares of flowsheets with fewer reactors, of the shortest one, and of the rest. */
  promise: { fewerReactors: 1, shortest: 0.6, other: 0.15 },
  /** It gives up after so many searches, each with so many flowsheets, of which none can be laid out. */
  mostSearchesInVain: 6,
  mostLayoutsInVain: 30,
  /** That of a step's own level. */
  quota: 10,
  /** How many molecules can wait where two streams meet again, tried in turn. */
  slacks: [0, 10, 24, 48],
  /** In evaluations. */
  layoutCost: 3000,
} as const;

export const POLISHING = {
  /** Once there is a solution, the evaluations that each end of the frontier gets for one that planning gets. */
  ratios: {
    pareto: { symbols: 0.35, cycles: 1.7 },
    cycles: { cycles: 3 },
    symbols: { symbols: 0.15 },
  },
  /** The same for a tournament's formula. */
  metricRatio: 2,
  /** The periodic beam needs a long job. A line's jobs grow as the root of their number. */
  jobSize: { symbols: 20_000, cycles: 500_000 },
  /** A candidate of the optimizer's counts as one evaluation, but as more where it runs long or has pipes to lay. */
  typicalCycles: 500,
  prices: { edit: { research: 1, production: 20 }, redesign: { research: 5, production: 6 } },
  /** What polishing typically leaves of a planned solution's score. */
  typicalShrinkage: { symbols: 0.93, cycles: 0.55 },
  /** Each doubling of the barren jobs counts as this share of the score. */
  disappointment: 0.06,
} as const;

export const PACE = {
  /** Every job is charged at least this, for setting itself up. */
  leastCharge: 2000,
  /** Jobs are cut to fit this share of the time that is left, but not below `smallJob`. */
  shareOfTime: 0.5,
  smallJob: 100_000,
  /** The optimizer is told to stop after this share of it, whatever its evaluations. */
  polishingShare: 0.8,
  /** The last part of the budget goes to one job at a time. */
  lastShare: 1 / 8,
  /**
   * With a budget in evaluations, a job is chosen knowing the outcomes of all but a few jobs before it, however many workers there are. That lag
   * grows, so that a long search can keep many workers busy.
   */
  lag: { first: 2, jobsPerStep: 16, most: 64 },
} as const;

export const CHAINS = {
  fewestCopies: 3,
  /** A chain that lies across the reactor has to be turned to fit a zone. */
  longestTurnable: 5,
  /** The share of a strategy that builds a chain, against one that does not. */
  prior: 8,
  leastPromise: 0.3,
} as const;

/** The size of a reaction whose waste is stored. */
export const WASTE_CHAINS = { mostDraws: 5, mostProducts: 3, mostAtoms: 5 } as const;

/** How far along its track a waldo looks for a place to count. */
export const COUNTERS = { halfTicksAhead: 24 } as const;

export const PACKING = {
  /** The partial packings that are kept. */
  width: 20,
  /** What a bond that could still be kept counts for, and that as a share of the least that a kept one saves. */
  hope: 7,
  hopeShare: 0.4,
  /** Of a product's drawings about so many are looked at, and so many are kept. With few, none is looked at. */
  sampledDrawings: 120,
  mostDrawings: 14,
  fewDrawings: 2,
  /** Up to this much is added to a drawing's saving at random. */
  noise: 8,
  /** In evaluations. */
  outlookCost: 3,
  extensionCost: 0.1,
  fragmentCost: 0.05,
} as const;
