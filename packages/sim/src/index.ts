export { type ClaimOptions, checkClaims, type Verdict } from './analysis/claims.js';
export { type ChosenInput, chosenInputs } from './analysis/inputs.js';
export { type InputSequence, inputSequences, type LevelFault, levelFaults } from './analysis/level-check.js';
export { diffDesigns, editDesign } from './edits/designs.js';
export type { Edit } from './edits/edit.js';
export { parseEditList, type WrittenEditList, writeEditList } from './edits/list.js';
export { type Transformed, type TransformOptions, transform } from './edits/transform-design.js';
export { describeEdit } from './edits/wording.js';
export { sameMolecule } from './engine/molecules.js';
export {
  type Moment,
  type RunOptions,
  run,
  Simulation,
  type SimulationOptions,
  type Snapshot,
} from './engine/simulation.js';
export { declaredFlags, type Header } from './format/header.js';
export { writeLevel } from './format/level-code.js';
export { type ParsedSolution, parseSolution, parseSolutions } from './format/parse-solution.js';
export { decodeText } from './format/text.js';
export { writeSolution } from './format/write-solution.js';
export { auditFolder, type Finding, type LevelFolder } from './leaderboard/audit.js';
export { type Category, categoriesHeld, categoryHolder, levelCategories } from './leaderboard/categories.js';
export { dominates, isNewPoint, paretoFrontier } from './leaderboard/frontier.js';
export { mendFolder, type Repairs } from './leaderboard/mend.js';
export { type ArchiveEntry, type Listing, parseSolutionsPsv, writeSolutionsPsv } from './leaderboard/psv.js';
export { addToList, earnedStanding, listChanges, type Placing } from './leaderboard/record.js';
export type { Standing } from './leaderboard/standing.js';
export { storedExport } from './leaderboard/stored.js';
export { sameLevel } from './level/identity.js';
export { sameName } from './level/names.js';
export { parseLevel } from './level/parse-level.js';
export { LIMITS, MAX_CYCLES } from './limits.js';
export { evaluateMetric, rankByMetric } from './metrics/evaluate.js';
export { type Measurement, type MeasureOptions, measure, scoreMetric } from './metrics/measure.js';
export { type Metric, parseMetric } from './metrics/parse-metric.js';
export { TERM_NAMES, type TermName, type Terms } from './metrics/terms.js';
export type { Building, Design, Pipe } from './model/design.js';
export { ELEMENTS, type Element, elementSymbol } from './model/elements.js';
export type { Cell, Heading, Point } from './model/geometry.js';
export {
  type BossName,
  type BuildingSpec,
  isRandomLevel,
  type Level,
  type MoleculeCount,
  type Preset,
  type QuantumWall,
  type ReactorSpec,
  type Supply,
} from './model/level.js';
export type { Atom, Molecule } from './model/molecule.js';
export type { CrashCause, Evidence, Outcome, ReactorPlace, RunResult } from './model/outcome.js';
export type { Problem, Result } from './model/result.js';
export {
  BUGS,
  type Bug,
  RULES,
  type Rules,
  type RulesName,
  UNCONFIRMED_RULES,
  type UnconfirmedRule,
} from './model/rules.js';
export { type Flags, type Score, scoreName } from './model/score.js';
export type {
  Colour,
  CommandKind,
  Component,
  Feature,
  FeatureKind,
  Instruction,
  InstructionKind,
  Solution,
} from './model/solution.js';
export type { Activity, BuildingView, ReactorView, View, WaldoView } from './model/view.js';
export { checkPrecognition, type Precognition, type PrecognitionOptions } from './precognition/check.js';
export { type Profile, type ProfileOptions, profile } from './profile/profile.js';
export { exportDesign } from './validate/export-design.js';
export { validate } from './validate/validate.js';
