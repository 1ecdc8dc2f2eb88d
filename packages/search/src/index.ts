export type { Reach } from './plan/attempt.js';
export type { Find } from './plan/finds.js';
export { type SolveOptions, type SolveReport, solve } from './plan/solve.js';
