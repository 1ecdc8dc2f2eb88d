/** What a unit of progress is worth, in symbols. */
export const WORK_WEIGHT = 0.6;

/** What each trait of a draft is likely to cost later, in symbols. */
export const WEIGHTS = {
  /** Progress lost since the peak. */
  setback: 0.04,
  /** Errands since the peak. */
  stalls: 1.09,
  /** The symbols that the last errand took, and whether it took none. */
  lastErrand: 0.21,
  coasted: -0.24,
  /** A second waldo has taken over. This has to outweigh the Syncs, or no relay would survive. */
  relayed: -8,
  /** Molecules drawn for the next round. */
  headStart: 0.98,

  cells: -0.09,
  revisitedCells: 0.11,
  arrows: 0.49,
  /** Flip-flops that are on. */
  flipped: 1.3,
  /** The arrows needed to get back to the first input, and the same again towards the end of a round. */
  arrowsHome: -0.12,
  arrowsHomeLate: 0.66,
  noWayHome: 2.5,
  /** Only a branch can lead to a new cell. */
  trapped: 0.88,
  trappedOnRandom: -1.52,
  /** Not even a flip-flop can. */
  sealed: 4.14,
  sealedWithSensor: -2.24,
  branches: -0.27,
  /** The new cells in reach, and those within one arrow. */
  room: 0.01,
  nearRoom: -0.04,
  waldoAtEdge: -0.59,
  facingWall: -0.46,

  bonders: 0.41,
  noSpareBonders: -0.29,
  /** How many adjacent pairs the bonders are short of one chain. */
  bonderGaps: -0.18,
  otherFeatures: 0.41,
  bonderPairs: -0.07,
  featuresInInput: 0.61,
  featuresInOutput: 0.77,
  featuresAtEdge: 2.37,
  /** The track on and beside the features. */
  crowdedFeatures: 0,
  coveredFeatures: 0.48,
  arrowsToFeatures: -0.07,
  /** An atom waits on a feature, with room for a partner. */
  staged: -1.75,
  /** Bonder pairs at which a Bond+ would act. */
  touching: 0.41,

  outputsLeft: 0.34,
  /** How many more bonds the products have than the molecules at hand and to come, and how many fewer atoms. */
  bondsShort: -0.08,
  atomsOver: -0.04,
  inputsLeft: -1.45,
  /** Of the inputs that are still needed: those under a resting molecule, the held one, the track, or a feature. */
  blockedInputs: 0.81,
  heldOnInput: -0.36,
  wornInputs: 0.42,
  featuresOnInput: -1.33,

  /** Molecules that are not yet delivered. */
  pieces: 0.45,
  piecesSquared: 0.06,
  loneAtoms: -0.04,
  products: 0.19,
  delivered: -2.27,
  largest: -0.25,
  misplaced: 0.63,
  piecesAtEdge: 1.08,
  /** The arrows needed to grab the nearest molecule, and each of them. */
  reach: 1.17,
  fetching: 0.1,
  nothingInReach: 1.78,
  stranded: 0.77,
  /** How far molecules are from the features, and products from their zones. */
  offBench: 0.13,
  offOutput: 0.07,

  holding: -1.55,
  holdingProduct: -0.67,
  holdingLone: 1.52,
  holdingLarge: 0.17,
  blockedMoves: 0.45,
  blockedTurns: -0.4,
};

export type Traits = typeof WEIGHTS;
