/** The flowsheet search's tuned constants. */
export const FLOWSHEETS = {
  mostReactors: 6,
  /** For each place in the beam, so many operations are listed that make a product, and so many others on one stream or two. */
  operations: { finishing: 1.5, onOne: 3.5, onTwo: 1.25 },
  mostOperations: 80,
  /** A batch of more molecules than this only makes products, once there are as many other operations as two streams get. */
  smallBatch: 3,
  /** Inputs past these limits are left unused. */
  mostSources: 10,
  mostKinds: 8,
  /** What is left of a random stream is fit for another step if it has so many kinds, or no more than before. */
  mostKindsLeft: 3,
  /** A step of no work takes this many evaluations, and e times as many for each `workScale` more. */
  leastDifficulty: 3000,
  workScale: 20,
  /** Each branch after the first adds a share of its work, and some more. */
  branchShare: 0.8,
  branchWork: 6,
  /** And more again where there is no sensor, or twice that if only their bonds tell the kinds apart. */
  blindWork: 15,
  /** Work is scaled by this power of the typical bonders over those at hand. */
  typicalBonders: 4,
  bonderGain: 0.12,
  /** What the rest of a flowsheet is charged for each stream that it must share out, sort, or gather from three. */
  sharingWork: 14,
  sortingWork: 14,
  gatheringWork: 30,
  /** And for each molecule of waste to a product, in choosing how to make it where there is no recycler. */
  wasteWork: 5,
  /** It multiplies the cost of the rest for each reactor that it seems to lack. */
  crowding: 4,
  /** Waste that no recycler takes can fill pipes that lead nowhere, over this share of the free ground and at this cost. */
  dumpShare: 0.35,
  dumpCost: 150_000,
  /** What such a pipe holds beyond its waste, and in all if a counter needs the molecules. */
  dumpMargin: 4,
  countedDump: 90,
  /** Weights on the estimate of the rest, each with an equal part of the beam. A high one keeps hard steps from being put off. */
  greeds: [1, 8],
  /** The beam is so many times as wide before the last step, which is quick to find. */
  lastWidening: 3,
  /** How many ways to make each product a forecast chooses from. */
  waysCompared: 4,
  /** The most by which chance multiplies the estimate of the rest. */
  noise: 1.5,
  keptForEachCount: 6,
  /** The range of the power to which a search raises a proposal's rank among those that make the same, before its haste. */
  variety: [0.15, 1.1],
  /** For each state that is kept, so many are analysed, within so many evaluations. */
  surplus: 2,
  effortForEachState: 400,
  /** In evaluations. */
  proposalCost: 4,
  layoutCost: 3000,
  /** The tries at laying out a flowsheet. */
  wirings: 6,
  placings: 4,
  quantumPipeUse: 0.7,
  /** How many molecules can wait where two streams meet again, tried in turn. Past some number, a tank holds them. */
  slacks: [0, 10, 24, 48],
  slackWithoutTank: 14,
  /** For how long a given solution is watched, and the share of its difficulty that is left of a step that it has. */
  recordedTicks: 3000,
  givenShare: 0.1,
  /** The quota of a step's own level. */
  quota: 10,
} as const;

export const PACE = {
  /** The period of a round of no work, which is e times as long for each `workScale` more. Each molecule adds some work. */
  leastPeriod: 4.3,
  workScale: 36,
  moleculeWork: 2,
  /** Of the steps that are not yet chosen, each has this much work however many share a task. */
  handlingWork: 10,
  /**
   * Each search draws a factor on their periods from this range, and one on the molecules that a single reactor would take.
   * No one value suits all levels.
   */
  caution: [1.3, 2.5],
  thrift: [0.55, 0.9],
  /** How far a forecast goes from the fastest ways to make the products, towards what the easiest would take from the inputs. */
  realism: [0.35, 0.9],
  /** What telling one kind from another adds to a round. */
  branchTicks: 6,
  /** What each reactor and its pipe add before the first product arrives. */
  startUpTicks: 30,
  /** After beams have spent so many evaluations on a reactor, half of the hope that it will meet its estimate is gone. */
  hopeHalfLife: 250_000,
} as const;
