// Questions answered by running a solution.

export { leastWhere } from '../numbers.js';
export { countingRun, isBugged, rulesFor, runsOf, type TrialOptions } from './bugged.js';
export {
  type ClaimOptions,
  checkClaims,
  checkPrecognitive,
  earnsPrecog,
  type Invalid,
  invalidVerdict,
  type Verdict,
  withoutEvidence,
  wrongScore,
} from './claims.js';
export { bugsUsed, compareRules, type Divergence, partingCrash } from './compare.js';
export { cycleLimit } from './cycle-limit.js';
export { chosenInputs } from './inputs.js';
export {
  type Action,
  type Delivery,
  describeAction,
  describeBugs,
  describeDelivery,
  fatalTurn,
  type TickTrace,
  traceTick,
} from './trace.js';
export { withTrueHeader } from './true-header.js';
