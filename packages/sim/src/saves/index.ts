// The game's save files, given a way to query SQLite.

export { databaseImage, isDatabase, type Query, SAVE_SIGNATURE, type SqlValue } from './database.js';
export {
  describePlacement,
  type Import,
  type ImportOptions,
  type ImportProgress,
  importSolutions,
  type Placement,
} from './import.js';
export { researchNetId } from './level-ids.js';
export { playerNames } from './profiles.js';
export { isExtra, readSave, type SavedSolution, type SaveSlot } from './read.js';
export {
  type DrawingVerdict,
  isJudged,
  loadDrawing,
  type SaveFacts,
  storedRemark,
  verifyDrawing,
  whyUnverifiable,
} from './verdicts.js';
