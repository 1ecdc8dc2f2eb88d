// Where the cycles of a run go.

export { inputBound } from './input-bound.js';
export { rhythmOfRun } from './product-watch.js';
export { type PipeProfile, type Profile, profile } from './profile.js';
export type { IdleSymbol, ReactorProfile, StallCause, WaldoProfile } from './reactor-watch.js';
export type { Rhythm } from './rhythm.js';
export { summarizeProfile } from './summary.js';
