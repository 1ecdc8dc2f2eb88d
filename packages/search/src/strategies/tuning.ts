/** The strategies' tuned constants. Sizes are in evaluations, of which a core does over 100,000 a second. */
export const JOBS = {
  /** The usual size of a walk's job, and of one with beams. A beam under way may take it to so many times that. */
  walkSize: 6500,
  beamSize: 50_000,
  overrun: 4,
  /** A job with fewer is of no use to a beam. */
  leastForBeams: 15_000,
  /** How many solutions with the parent's score a job notes, evenly over its size. The last is its `drifted`. */
  driftNotes: 12,
} as const;

/** Each strategy's share of a level's time, before anything is known of what pays there. */
export const SHARES = {
  anneal: 11,
  isolate: 4,
  layout: 1.5,
  /** By the goal. Near a record, a new design seldom gains. */
  redesign: { cycles: 150, pareto: 30, symbols: 0, reactors: 0, nearRecord: 0.3 },
  replan: {
    research: { cycles: 2, pareto: 10, symbols: 80, reactors: 80, nearRecord: 0.05 },
    production: { cycles: 80, pareto: 32, symbols: 80, reactors: 80, nearRecord: 0.05 },
  },
} as const;

export const GUARDS = {
  /** How many other seeds a candidate must survive before the full check for precognition is worth its cost. */
  seeds: 5,
  /** How many seeds are tried in looking for them. */
  tries: 30,
  /** How many times its own cycles a solution may take on another seed. */
  slowdown: 2,
  /** What the full check costs, in runs of the solution. */
  checkRuns: 30,
} as const;

export const REDESIGN = {
  /** It gives up once its reactors are so much less busy than one that it cannot redesign. */
  leastLoad: 0.85,
  /** It gives up too where an input's rate, and the time after the start-up, each account for this share of the cycles. */
  inputShare: 0.93,
  /** A longer run is not looked at for that. */
  longestProfile: 20_000,
  /** A design may take so many times the best cycles and still serve as a guide, and so many to be polished. */
  slowest: 2.6,
  polishWithin: 1.06,
  polishSize: 2500,
  /** A reactor with 10% less to do than the busiest gets a third of the beams. */
  focus: 10,
  /** How many reactors' tasks are remembered for a level. */
  mostTasks: 24,
  mostPaces: 200,
} as const;

export const REASSEMBLY = {
  /** A reactor with the shorter period gets no assemblies. One with the longer gets a job of them for so many beams. */
  periods: [16, 64],
  beamsBetween: 4,
  /** A still longer period gets up to so many times that. */
  mostNeed: 2.5,
  /** The fastest program of a job is polished for so long, if it takes at most so many times the best cycles. */
  polishSize: 15_000,
  polishWithin: 1.3,
  /** The range of what a tick is worth, in symbols. */
  haste: [0.3, 1.3],
  /** The assemblies of a reactor with this period, or less if it branches, always go to the router. For a shorter one, the chance falls by this power. */
  longestScript: 320,
  routedPower: 2,
  /** The conflicts that a failed beam counts as, and so many more if it got nowhere. */
  nearMiss: 0.4,
  farMiss: 5,
  /** How many of the periodic beam's leads lend their features. */
  leads: 4,
  /** The share of an assembly's ticks that the periodic beam typically leaves. */
  ticksLeft: 0.6,
} as const;

export const REPLAN = {
  /** What walks typically leave of a planned solution's symbols. */
  symbolsLeft: 0.9,
  /** The flowsheet search runs again, wider, once the steps have had this many times its effort, and this much more. */
  firstWidth: 12,
  widening: 1.3,
  greatestWidth: 150,
  searchRatio: 3,
  searchInterval: 150_000,
  mostForSearch: 600_000,
  /** It gives up after so many searches in a row that bring nothing to work on. */
  mostSearchesInVain: 6,
  mostVentures: 120,
  /** The range of a search's haste, where the goal is cycles. */
  haste: [3, 8],
  /** An unsolved step is expected to take this many times what it has already had. */
  pessimism: 1.5,
  /** The share of its difficulty that is left of a step which has been solved for molecules that lay otherwise. */
  familiarity: 0.25,
  /** Once there is a solution, the shares of flowsheets with about a third of its reactors, of the shortest one, and of the rest. */
  shares: { fewerReactors: 6, shortest: 0.6, other: 0.15 },
  /** A flowsheet's share falls as a power of its cycles: a low one for the first solution, and a high one for speed. */
  speedGreed: { first: 0.5, later: 6 },
  /** It gets none for speed if its inputs alone take this share of the best cycles. */
  inputBound: 0.94,
  /**
   * It gets none if it promises so many times the cycles of one that runs already. The bar is higher while the solutions
   * still take over `fulfilment` times what that one promises, since two would then share the periodic beam's time.
   */
  slowest: { fulfilled: 1.25, pending: 0.88 },
  fulfilment: 1.15,
  /**
   * While a faster flowsheet is unbuilt, the share of `replan` grows by a power of the gain, and while a smaller one is, by
   * a fixed factor. Both fade with the evaluations that those flowsheets have had.
   */
  urgency: { power: 5, most: 12, fewerReactors: 3, halfLife: 700_000 },
  /** In looking for fewer reactors, a long step's difficulty is averaged with so many evaluations for each unit of work. */
  leastPerWork: 2500,
  /** The evaluations that the planner has on a reactor before the assembler gets any. */
  draftsFirst: 30_000,
  /** In a repair, the share of the attempts that are given the player's reactor to go on from. */
  sketchShare: 0.7,
} as const;
