// The entry for levels and solutions: what they are, how they are read and written, and what makes them valid.

export { looksLikeExport } from './format/find-exports.js';
export { withFlags } from './format/header.js';
export { decodeLevelCode, levelTextsIn } from './format/level-code.js';
export { INSTRUCTION_VARIANTS } from './format/members.js';
export { parseMolecule, writeMolecule } from './format/molecule.js';
export { cutAtHeaders, mentionsHeader, type Passage, peekHeader } from './format/passages.js';
export { catalogLevels, isCatalog, OFFICIAL_CATALOG } from './level/catalog.js';
export { levelKey, sameLevel } from './level/identity.js';
export { looseKey, nameKey, sameName, suggestNames } from './level/names.js';
export { hasRandomBoss, mendedId } from './level/official.js';
export {
  followSteps,
  footprint,
  groundUsed,
  inletCell,
  isBlocked,
  isOnMap,
  isUncharted,
  outletCell,
  pointKey,
  pointName,
  type Site,
  samePoint,
  stepsAlong,
} from './level/overworld.js';
export { levelFromJson } from './level/parse-level.js';
export { HEAVIEST_FUSION, LARGEST_SEED } from './model/constants.js';
export { canSense } from './model/elements.js';
export {
  cellName,
  HEADINGS,
  isOnGrid,
  OVERWORLD_COLUMNS,
  OVERWORLD_ROWS,
  type Point,
  REACTOR_COLUMNS,
  REACTOR_ROWS,
  sameCell,
  ZONE_SIZE,
} from './model/geometry.js';
export { isRandomLevel, isSafeToWrite, type Level, type Preset, suppliedMolecules } from './model/level.js';
export { failure } from './model/result.js';
export { presetName } from './model/rules.js';
export { flagLetters, MEASURES, sameScore } from './model/score.js';
export {
  byGroup,
  COLOURS,
  COMMAND_KINDS,
  CONTROL_SWITCHES,
  type CommandKind,
  countSymbols,
  DEFAULT_STARTS,
  FEATURE_KINDS,
  type FeatureKind,
  isWide,
  otherColour,
} from './model/solution.js';
export { requireKnownNames } from './option-names.js';
export { exportText, parseDesign } from './validate/design-text.js';
export { courseAt } from './validate/layout.js';
export { featureCells, type Leniency } from './validate/reactor.js';
