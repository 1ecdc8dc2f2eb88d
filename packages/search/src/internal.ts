// What the other packages of this workspace need beyond the public interface. None of it is a promise to users.

export { type Ground, routePipe } from './layout/pipes.js';
export { runPlanJob } from './plan/jobs.js';
export { DEFAULT_SECONDS, type PlanPool } from './plan/solve.js';
export * from './workers/index.js';
