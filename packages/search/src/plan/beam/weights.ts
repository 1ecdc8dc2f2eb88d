/** What a unit of progress is worth, in symbols. */
export const WORK_WEIGHT = 0.25;

/** What each trait of a draft is likely to cost later, in symbols. */
export const WEIGHTS = {
  /** Progress lost since the peak. */
  setback: 0.24,
  /** Errands since the peak. */
  stalls: 0.65,
  /** Molecules drawn for the next round. */
  headStart: 0.98,

  cells: -0.03,
  revisitedCells: 0.05,
  arrows: 0.02,
  /** Flip-flops that are on. */
  flipped: 0.31,
  /** The arrows needed to get back to the first input, and the same again towards the end of a round. */
  arrowsHome: 0,
  arrowsHomeLate: 0.22,
  noWayHome: 1.19,
  /** Only a branch can lead to a new cell. */
  trapped: 1.88,
  /** The new cells in reach, and those within one arrow. */
  room: 0.02,
  nearRoom: -0.02,
  waldoAtEdge: 0.05,
  facingWall: -0.36,

  bonders: 0.39,
  noSpareBonders: -0.78,
  /** How many adjacent pairs the bonders are short of one chain. */
  bonderGaps: 0.92,
  otherFeatures: 0.38,
  featuresAtEdge: 1.74,
  /** The track on and beside the features. */
  crowdedFeatures: 0.07,
  coveredFeatures: 0.6,
  arrowsToFeatures: -0.09,
  /** An atom waits on a feature, with room for a partner. */
  staged: -1.35,
  /** Bonder pairs at which a Bond+ would act. */
  touching: 0.35,

  inputsLeft: -1.05,
  /** Of the inputs that are still needed: those under a resting molecule, the held one, the track, or a feature. */
  blockedInputs: 0.57,
  heldOnInput: -0.19,
  wornInputs: 0.01,
  featuresOnInput: -0.95,

  /** Molecules that are not yet delivered. */
  pieces: 0.61,
  piecesSquared: 0.11,
  products: 0.59,
  delivered: -1.99,
  largest: 0.04,
  misplaced: 0.7,
  piecesAtEdge: 0.14,
  /** The arrows needed to grab the nearest molecule, and each of them. */
  reach: 0.79,
  fetching: 0,
  nothingInReach: 1.69,
  stranded: 0.86,
  /** How far molecules are from the features, and products from their zones. */
  offBench: 0.06,
  offOutput: 0.06,

  holding: -2.36,
  holdingLone: 1.04,
  holdingLarge: 0.39,
  blockedMoves: 0.47,
  blockedTurns: 0.09,
};

export type Traits = typeof WEIGHTS;
