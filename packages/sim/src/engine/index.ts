// The only door to the kernel: a machine to load, patch, run, fork and observe, and the pure rules that searches plan by.

export {
  bondOn,
  canBond,
  elementIn,
  fusedElement,
  placedAtom,
  singleBond,
  spareBonds,
  splitOff,
  turned,
} from '../kernel/atoms.js';
export { bonderPair, cellAt, columnOf, Direction, Grid, isInside, opposite, rowOf, stepTo } from '../kernel/cells.js';
export { End } from '../kernel/ending.js';
export type { Fork } from '../kernel/layout.js';
export { Motion } from '../kernel/reactor/waldos.js';
export { Loop } from '../kernel/shortcuts/loops.js';
export { cellOfStep, headingOfStep, stepOf } from '../kernel/survey.js';
export {
  arrowIn,
  arrowWord,
  commandWord,
  headingAfterArrow,
  headingIn,
  Op,
  operandIn,
  opIn,
  symbolsIn,
  takesHeading,
  Word,
} from '../kernel/symbols.js';
export { fastestKernel, JAVASCRIPT, type Kernel } from './builds.js';
export { CELLS, fromCell, toCell } from './cells.js';
export { type Census, takeCensus } from './census.js';
export { describeEnd } from './describe.js';
export { bonderPairs, compileFeatures, type Features } from './features.js';
export { type PipeGauge, pipeGauges, type QuotaGauge, quotaGauges } from './gauges.js';
export type { LiveReactor } from './live-reactor.js';
export { Machine } from './machine.js';
export { branches, cellAhead, exitsOf, followArrows, type Path } from './paths.js';
export { cellOfSite, colourOfSite, compileProgram, decompileProgram, type Program, siteOf } from './program.js';
export { Survey, type Track, UNREACHED } from './survey.js';
export { Turn } from './turns.js';
export { compileWalls, type Walls } from './walls.js';
