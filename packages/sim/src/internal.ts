// What the other packages of this workspace need beyond the public interface. None of it is a promise to users.

export { looksLikeExport } from './format/find-exports.js';
export { withFlags } from './format/header.js';
export { type DecodedLevel, decodeLevelCode } from './format/level-code.js';
export { hasHeading } from './format/members.js';
export { parseMolecule, writeMolecule } from './format/molecule.js';
export { straightenQuotes } from './format/text.js';
export { byPosition } from './format/write-solution.js';
export * from './leaderboard/categories.js';
export * from './leaderboard/frontier.js';
export * from './leaderboard/psv.js';
export * from './leaderboard/standing.js';
export * from './level/overworld.js';
export { levelFromJson } from './level/parse-level.js';
export * from './model/geometry.js';
export * from './model/level.js';
export * from './model/rules.js';
export * from './model/score.js';
export * from './model/solution.js';
export { sideBySide } from './text/canvas.js';
export { drawMolecule } from './text/molecule.js';
export { drawReactor, REACTOR_LEGEND } from './text/reactor.js';
export { type Course, courseAt } from './validate/layout.js';
export { featureCells } from './validate/reactor.js';
