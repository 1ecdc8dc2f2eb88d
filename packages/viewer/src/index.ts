export { frontierChart, type Series } from './art/chart.js';
export { drawPoster } from './art/poster.js';
export * from './picture/index.js';
export { blankDesign, isBlank } from './replay/blank.js';
export { PHASES } from './replay/frame.js';
export { optionsOf, type RunSetup, runSetup } from './replay/setup.js';
export { type Landmark, Timeline } from './replay/timeline.js';
export { fillPage, packDesigns, readySession, type Session, STAGING } from './session.js';
export { arePair, MOST_SOLUTIONS } from './shelf/entry.js';
