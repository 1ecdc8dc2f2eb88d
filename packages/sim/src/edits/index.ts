export { applyEdits } from './apply.js';
export { diffSolutions, matchBuildings } from './diff.js';
export type { Edit } from './edit.js';
export { donorPaths, EDIT_LIST_EXTENSION, type EditList, parseEditList, writeEditList } from './list.js';
export { describeEdit } from './wording.js';
