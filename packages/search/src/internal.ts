// What the other packages of this workspace need beyond the public interface. None of it is a promise to users.
export * from './workers/index.js';
