// What the other packages of this workspace need beyond the public interface. None of it is a promise to users.
export * from './model/geometry.js';
export * from './model/level.js';
export * from './model/rules.js';
export * from './model/score.js';
export * from './model/solution.js';
