export { editable } from '../validate/export-design.js';
export { applyEdits } from './apply.js';
export { diffDesigns, listedDesign } from './designs.js';
export { diffSolutions, matchBuildings } from './diff.js';
export { type Edit, layerOf } from './edit.js';
export { explainEdits, faceName, type Member, memberName, sayEdit } from './explain.js';
export { peersOf } from './features.js';
export {
  donorPaths,
  EDIT_LIST_EXTENSION,
  type EditList,
  listedHeader,
  looksLikeEditList,
  parseEditList,
  type WrittenEditList,
  writeEditList,
} from './list.js';
export { withoutNeedlessEdits } from './needless.js';
export { redesignedReactors, summarizeEdits } from './summary.js';
export { addition, removal } from './symbols.js';
export { MIRRORINGS, transformReactor } from './transform.js';
export { transform } from './transform-design.js';
export { describeEdit } from './wording.js';
