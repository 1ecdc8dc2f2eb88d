/** The tuned constants of the walks, other than those of the moves. */
export const WALKS = {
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
  isolate: {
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
    /** The chances that a step is one move, and that a longer one is two and not three. */
    oneMove: 0.65,
    twoMoves: 0.85,
    /** That a step of a job with donors is a graft, and what that costs in cycles. */
    graftChance: 0.25,
    graftCycles: 20,
  },
  /** `setupCycles` is what routing, validating and loading an overworld cost. `slowest` is as for a walk. */
  overworld: { setupCycles: 2500, slowest: 4 },
  /** Temperatures and prices are in units of a small step uphill, whatever the formula's own scale. */
  byFormula: {
    hot: [0.35, 2.5],
    /** The unit follows this quantile of the steps uphill, by this factor a step. */
    quantile: 0.25,
    adaptation: 0.1,
    /** Needless symbols and cycles get in a walk's way, so they have a price even where the formula gives them none. */
    symbolPrice: [0.15, 1],
    logCyclesPrice: 2,
    /** A candidate with no fewer symbols may take so many times the cycles, and so many more. */
    slowest: 1.5,
    spareCycles: 30,
    /** What working out one term costs, in reactor-cycles. */
    termWork: 15,
    /** So many earlier bests are kept to fall back on, where the last proves precognitive. */
    fallbacks: 3,
  },
} as const;
