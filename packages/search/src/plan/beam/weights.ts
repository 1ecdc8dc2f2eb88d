/** What a unit of progress is worth, in symbols. */
export const WORK_WEIGHT = 0.75;

/** What each trait of a draft is likely to cost later, in symbols. */
export const WEIGHTS = {
  /** Progress lost since the peak. */
  setback: 0.14,
  /** Errands since the peak. */
  stalls: 1.19,
  /** The symbols that the last errand took, and whether it took none. */
  lastErrand: 0.28,
  coasted: -0.41,
  /** A second waldo has taken over. This has to outweigh the Syncs, or no relay would survive. */
  relayed: -7.5,

  cells: -0.07,
  revisitedCells: 0.09,
  arrows: 0.4,
  /** Flip-flops that are on. */
  flipped: 1.28,
  /** The arrows needed to get back to the first input, and the same again towards the end of a round. */
  arrowsHome: -0.04,
  arrowsHomeLate: 0.49,
  noWayHome: 2.17,
  /** Only a branch can lead to a new cell. */
  trapped: 0.34,
  trappedOnRandom: -2.02,
  /** Not even a flip-flop can. */
  sealed: 4.73,
  sealedWithSensor: -2.41,
  branches: -0.14,
  /** The new cells in reach, and those within one arrow. */
  room: 0.02,
  nearRoom: -0.04,
  waldoAtEdge: -0.75,
  facingWall: -0.48,

  bonders: 0.41,
  noSpareBonders: 0.3,
  /** How many adjacent pairs the bonders are short of one chain. */
  bonderGaps: -0.69,
  otherFeatures: 0.61,
  bonderPairs: -0.3,
  featuresInInput: 0.66,
  featuresInOutput: 0.47,
  featuresAtEdge: 2.51,
  /** The track on and beside the features. */
  crowdedFeatures: 0.01,
  coveredFeatures: 0.44,
  arrowsToFeatures: -0.14,
  /** An atom waits on a feature, with room for a partner. */
  staged: -1.86,
  /** Bonder pairs at which a Bond+ would act. */
  touching: 0.25,

  outputsLeft: 0.59,
  /** How many more bonds the products have than the molecules at hand and to come, and how many fewer atoms. */
  bondsShort: -0.4,
  atomsOver: 0.01,
  inputsLeft: -1.59,
  /** Of the inputs that are still needed: those under a resting molecule, the held one, the track, or a feature. */
  blockedInputs: 0.94,
  heldOnInput: -0.29,
  wornInputs: 0.27,
  featuresOnInput: -1.6,

  /** Molecules that are not yet delivered. */
  pieces: 0.25,
  piecesSquared: 0.13,
  loneAtoms: -0.16,
  products: -0.01,
  delivered: -2.41,
  largest: -0.5,
  misplaced: 0.7,
  piecesAtEdge: 1.46,
  /** The arrows needed to grab the nearest molecule, and each of them. */
  reach: 1.23,
  fetching: 0.17,
  nothingInReach: 1.98,
  stranded: 0.58,
  /** How far molecules are from the features, and products from their zones. */
  offBench: 0.06,
  offOutput: 0.09,

  holding: -1.51,
  holdingProduct: -1.01,
  holdingLone: 0.99,
  holdingLarge: 0.19,
  blockedMoves: 0.5,
  blockedTurns: -0.48,
};

export type Traits = typeof WEIGHTS;
