// The game's save files, given a way to query SQLite.

export { databaseImage, isDatabase, type Query, SAVE_SIGNATURE, type SqlValue } from './database.js';
export { researchNetId } from './level-ids.js';
export { playerNames } from './profiles.js';
export { isExtra, readSave, type SavedSolution, type SaveSlot } from './read.js';
export { type Import, type ImportOptions, type Placement, writeSave } from './write.js';
