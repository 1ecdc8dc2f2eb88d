// Ranking solutions as the leaderboard does.

export { auditFolder, type Finding, isNote, type LevelFolder } from './audit.js';
export {
  type Category,
  categoriesHeld,
  categoryHolder,
  leadingMeasures,
  levelCategories,
} from './categories.js';
export {
  compareStandings,
  covers,
  dominates,
  isNewPoint,
  paretoFrontier,
  sameStanding,
} from './frontier.js';
export { type Gap, gapsToRecords } from './gaps.js';
export { mendFolder, type Repairs } from './mend.js';
export {
  type ArchiveEntry,
  type Listing,
  misspellings,
  PSV_NAME,
  parseSolutionsPsv,
  writeSolutionsPsv,
} from './psv.js';
export {
  addToList,
  displacedVideos,
  earnedStanding,
  type Gain,
  isAccepted,
  listChanges,
  type Placing,
  wholeList,
  whyRefused,
  whyUncleared,
} from './record.js';
export {
  claimOf,
  exportFileName,
  NO_FLAGS,
  parseExportFileName,
  parseStandingName,
  type Standing,
  standingName,
} from './standing.js';
export { archiveFolder, storedExport } from './stored.js';
export { describeHeader, type ValidatorFields, type ValidatorOptions, validatorFields } from './validator.js';
