/** The optimizer's tuned constants, other than those of the moves and the periodic beam. Work is in reactor-cycles. */
export const TUNING = {
  campaign: {
    /** Jobs under way for each worker. Where replies are taken in order, these cover for a slow one. */
    jobsAhead: 6,
    /** A budget is cut into at least so many jobs for each level, up to `fewLevels`. */
    jobsPerLevel: 3,
    mostJobEvals: 150_000,
    /** A long job is cut to this share of the time that is left, at first at so much work a second. */
    shareOfTime: 0.5,
    firstPace: 4_000_000,
    /** A large pool gets longer jobs, so that replies come no faster than one coordinator can take them. */
    threadsPerStretch: 8,
    mostStretch: 16,
    /** Up to so many levels each get a job before any gets a second. */
    fewLevels: 64,
    mostHardSeeds: 6,
    /** Overtaken finds still make good starts for a while. */
    mostOvertaken: 8,
  },
  job: {
    /** A usual job: about a twentieth of a second. */
    work: 400_000,
    /** A job on a slow solution gets the work of so many runs of it, up to `longWork`, and never fewer than the least. */
    runs: 150,
    longWork: 4_000_000,
    leastRuns: 4,
    /** Each try of a solution lengthens its jobs by this share of the usual work, up to a point. */
    patiencePerTry: 0.5,
    mostPatience: 4,
    /** The fewest candidates that a job of the usual length is any use with. */
    leastEvals: 600,
    leastLongWork: 1_500_000,
    /** Within so many times the listed record, a new design is unlikely to gain. */
    nearRecord: 1.15,
    /** With so few levels, a long job that finds nothing may go on for up to so many times as long. */
    longestStretch: 6,
    /** A long strategy's share of a level is divided by up to so much, while its jobs there find nothing. */
    mostPenalty: 12,
    /** What is left of its share where its job would be too short to be of use. */
    lastResort: 1e-9,
    mostDonors: 3,
    /** A donor that differs by so many symbols is half as likely. */
    donorDistance: 4,
    /** How many solutions with the parent's score a job notes, evenly over its work. The last is its `drifted`. */
    driftNotes: 12,
  },
  /** For `SuccessRate`: the first guess, how many tries it is worth, and for how many tries a win counts. */
  success: {
    parent: { confidence: 3, memory: 6 },
    level: { guess: 0.1, confidence: 10, memory: 40 },
    strategy: { guess: 0.05, confidence: 100, memory: 2000, floor: 0.002 },
  },
  /** The chance that a usual job improves a solution, before any has tried. Fitted to jobs on the leaderboard. */
  prior: { source: 0.3, find: 0.45, halfAtSymbols: 20, halfAtWork: 8000 },
  relevance: {
    overtaken: 0.2,
    /** With a goal, a solution that is 6% worse in it than the best gets half the time. */
    power: 12,
    floor: 1e-6,
  },
  annealing: {
    /** Temperatures are in symbols. Each walk starts within `hot`, and cools to `cold`. */
    hot: [0.35, 1.25],
    cold: 0.15,
    /** What a reactor is worth, in symbols. */
    reactorPrice: 25,
    /** The range of the weight of ln(cycles), for each goal. At a weight of `cycles`, a cycle is worth a symbol. */
    weights: (cycles: number, symbols: number) => ({
      pareto: [1, cycles + 4],
      cycles: [2 * symbols + 2, 4 * (cycles + symbols) + 4],
      symbols: [0.5, 8],
      reactors: [2, 2 * cycles + 4],
    }),
  },
  replan: {
    shares: { symbols: 80, reactors: 80, pareto: 10, cycles: 120, record: 0 },
    stretch: 40,
    /** One of the planner's evaluations, in reactor-cycles. */
    evaluationWork: 60,
    /** A planned solution is polished if it has at most so many times the parent's symbols. */
    polishWithin: 1.25,
    polishWork: 400_000,
  },
  isolate: {
    share: 4,
    /** How much of the run is recorded, and how many of its rarer product the sub-level asks for. */
    recordedTicks: 500,
    quota: 4,
    /** After so many gains in a row that fail in the whole, the walk goes back to the last that did not. */
    mostRefusals: 12,
    /** For speed, a reactor gets jobs by this power of its load. */
    focus: 6,
    /** A step is kept while the whole solution takes at most so many times its cycles. */
    slack: 3,
  },
  walk: {
    /** The share of the edits that go to one reactor. */
    focus: 0.8,
    /** A candidate that could be a new symbol record may take so many times its parent's cycles, and so many more. */
    slowest: 12,
    spareCycles: 200,
  },
  anneal: {
    /** Its share of the time. Those of the other strategies are to be read beside this one. */
    share: 11,
    /** The chances that a step is one move, and that a longer one is two and not three. */
    oneMove: 0.65,
    twoMoves: 0.85,
    /** That a job has donors, and that a step of such a job is a graft. */
    donorChance: 0.12,
    graftChance: 0.25,
    graftWork: 20,
  },
  /** `setupWork` is what routing, validating and loading a layout cost. `slowest` is as for a walk. */
  layout: { share: 1.5, setupWork: 2500, slowest: 4 },
  guards: {
    /** How many other seeds a candidate must survive before the full check for precognition is worth its cost. */
    seeds: 5,
    /** How many seeds are tried in looking for them. */
    tries: 30,
    /** How many times its own cycles a solution may take on another seed. */
    slowdown: 2,
    /** What the full check costs, in runs of the solution. */
    checkRuns: 30,
  },
} as const;
