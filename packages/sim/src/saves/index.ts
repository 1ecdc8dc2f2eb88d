// The game's save files, given a way to query SQLite.

export { isDatabase, type Query, withCopy } from './database.js';
export {
  describePlacement,
  type Import,
  importSolutions,
  type Placement,
} from './import.js';
export { researchNetId } from './level-ids.js';
export { playerNames } from './profiles.js';
export { isExtra, isResearchNet, readSave, type SavedSolution, type SaveSlot } from './read.js';
export {
  type DrawingVerdict,
  isJudged,
  type SaveFacts,
  storedRemark,
  verifyDrawing,
  whyUnverifiable,
} from './verdicts.js';
