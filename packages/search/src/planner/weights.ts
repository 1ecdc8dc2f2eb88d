/** What a unit of progress is worth, in symbols. */
export const WORK_WEIGHT = 0.75;

/**
 * What the evaluator measures of a draft. Each trait has two weights: the symbols that it is likely to add to a short
 * program, and by how much it lowers the natural logarithm of the odds of getting far at all. `pnpm bench weights` fits
 * them. Traits overlap, so one weight says little by itself. Those of the features shrink as the round nears its end.
 */
export const WEIGHTS = {
  /** Progress lost since the peak. */
  setback: [0.08, 0.033],
  /** Moves since the peak. */
  stalls: [1.18, 0.168],
  /** The symbols that the last move took, and whether it took none. */
  lastMove: [0.17, 0],
  coasted: [-0.47, -0.157],

  cells: [-0.09, 0.004],
  commands: [0, 0.017],
  /** The new cells in reach, and the passed ones that could still take a flip-flop. */
  newCells: [0, -0.002],
  forks: [0, -0.01],
  revisitedCells: [0.07, -0.004],
  arrows: [0.26, 0.021],
  /** Flip-flops that are on, and the same where the track is too long for them to be counting. */
  flipped: [1.24, 0.117],
  flippedLate: [5, 0.443],
  /** The arrows needed to get back to the first input, and the same again towards the end of a round. */
  arrowsHome: [-0.14, 0.007],
  arrowsHomeLate: [0.35, 0],
  noWayHome: [3.6, 0.529],
  /** Only a branch can lead to a new cell. */
  trapped: [0.34, -0.007],
  trappedOnRandom: [-2.02, -0.053],
  /** Not even a flip-flop can. */
  sealed: [4.66, 0.422],
  /** Every cell of its loop has a command, so that no branch can be added. */
  jammed: [3, 0.037],
  sealedWithSensor: [-2.46, -0.126],
  branches: [-0.04, 0.03],
  /** The new cells in reach while there is much to do, and those within one arrow. */
  room: [0.03, 0.003],
  nearRoom: [-0.04, -0.001],
  waldoAtEdge: [-0.8, 0.025],
  facingWall: [-0.4, 0.002],

  bonders: [0.51, 0.005],
  spareBonders: [0, -0.078],
  noSpareBonders: [0.3, 0.041],
  /** How many adjacent pairs the bonders are short of one chain. */
  bonderGaps: [-0.66, -0.107],
  otherFeatures: [0.53, -0.066],
  bonderPairs: [-0.24, -0.025],
  featuresInInput: [0.79, 0.04],
  featuresInOutput: [0.32, 0.056],
  featuresAtEdge: [2.6, 0.11],
  /** The track on and beside the features. */
  crowdedFeatures: [-0.06, 0.006],
  coveredFeatures: [0.43, 0.044],
  arrowsToFeatures: [-0.12, -0.004],
  /** Bonder pairs at which a Bond+ would act. */
  touching: [0.25, 0.025],

  /** Whether a molecule waits on a feature with room for a partner, and whether the waldo holds that. */
  staged: [-1.69, -0.013],
  holdsPartner: [0, -0.046],
  /** How many symbols short of `OUT_OF_REACH` a join is, and a change within the held molecule. */
  nearJoin: [-0.2, -0.061],
  nearChangeHeld: [-0.1, -0.011],

  outputsLeft: [0.51, 0.005],
  /** How many more bonds the products have than the molecules at hand and to come, and how many fewer atoms. */
  bondsShort: [-0.43, -0.01],
  atomsOver: [0.14, 0.05],
  inputsLeft: [-1.4, -0.103],
  /** Of the inputs that are still needed: those under a resting molecule, the held one, the track, or a feature. */
  blockedInputs: [0.93, 0.005],
  heldOnInput: [-0.23, -0.065],
  wornInputs: [0.19, 0.03],
  featuresOnInput: [-1.63, -0.073],

  /** Molecules that are not yet delivered. */
  pieces: [0.17, 0.249],
  piecesSquared: [0.17, -0.012],
  loneAtoms: [-0.15, 0.022],
  products: [-0.07, -0.06],
  delivered: [-2.46, -0.17],
  largest: [-0.33, 0.017],
  piecesAtEdge: [1.47, 0.015],
  /** The arrows needed to grab the nearest molecule, and each of them. */
  reach: [1.16, -0.004],
  fetching: [0.07, 0.007],
  nothingInReach: [1.92, 0.009],
  stranded: [0.49, -0.019],
  /** How far molecules are from the features, and products from their zones. */
  offBench: [0.07, 0.002],
  offOutput: [0.03, -0.031],

  holding: [-1.58, -0.134],
  holdingProduct: [-1.07, -0.245],
  holdingLone: [0.94, 0.002],
  holdingLarge: [0.23, -0.078],
  blockedMoves: [0.39, 0.046],
  blockedTurns: [-0.28, 0.067],
};

export type Traits = Record<keyof typeof WEIGHTS, number>;
