// The tuned constants that the planner and the assembler share.

/** The limits on the reactions that a reactor is given. */
export const ROUNDS = {
  mostAtoms: 128,
  /** The reactions that may be tried in vain before balancing gives up: for fixed inputs, and for one edge of a larger graph. */
  mostMisses: 1500,
  mostMissesOfEdge: 300,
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
  /** The most atoms of stock, and the most edges of a state graph that a program can have a branch for. */
  mostStock: 24,
  mostEdges: 12,
} as const;

export const WASTE_CHAINS = {
  /** The size of a reaction whose waste is stored. */
  mostDraws: 5,
  mostProducts: 3,
  mostAtoms: 5,
  /** It replaces a balanced one that takes at least so much work, if it takes less than this share of that. */
  longWork: 200,
  workShare: 0.3,
} as const;

/** The fewest copies of a molecule that the planner builds a product of in a loop. */
export const FEWEST_COPIES = 3;

/** The longest chain that may lie across the reactor. It has to be turned to fit a zone. */
export const LONGEST_TURNABLE = 5;

/** How often a tunnel's exit is put in an output zone. */
export const TUNNELS_IN_ZONES = 0.5;
