// Names and wording for the command and the page, and drawings for a terminal.

export { sideBySide } from './canvas.js';
export { exhibits } from './exhibits.js';
export { safeFileName } from './file-name.js';
export { drawMolecule } from './molecule.js';
export {
  buildingName,
  featureTally,
  formulaOf,
  instructionName,
  reactorIndices,
  reactorNumber,
  typeName,
  writtenFormula,
} from './names.js';
export { drawReactor, REACTOR_LEGEND } from './reactor.js';
export { capitalised, counted, escaped, grouped, indented, listed, percent, withoutTick } from './words.js';
