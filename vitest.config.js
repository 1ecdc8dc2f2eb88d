import { availableParallelism } from 'node:os';
import { defaultExclude, defineConfig } from 'vitest/config';
import { BUNDLED_SOURCES } from './scripts/build-for-tests.js';

/** The tests keep every core busy, so V8 should collect garbage seldom and on one thread, and compile less. */
const V8_FLAGS = [
  '--single-threaded-gc',
  '--min-semi-space-size=32',
  '--max-semi-space-size=32',
  ...(process.versions.node.startsWith('20.') ? ['--interrupt-budget=400000'] : []),
];

const WORKERS = 'packages/search/test/workers.test.ts';

const project = (test) => ({
  plugins: [BUNDLED_SOURCES],
  test: {
    // Files share a process, and so what V8 has compiled.
    isolate: false,
    execArgv: V8_FLAGS,
    // One more than there are cores, since some tests wait for a server or a browser.
    maxWorkers: availableParallelism() + 1,
    tags: [{ name: 'data', description: 'Reads ../shared/data', timeout: 1_800_000 }],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    ...test,
  },
});

export default defineConfig({
  test: {
    globalSetup: 'scripts/build-for-tests.js',
    projects: [
      project({
        name: 'all',
        include: ['packages/*/test/**/*.test.ts', 'test/*.test.ts'],
        exclude: [...defaultExclude, WORKERS],
        restoreMocks: true,
        unstubEnvs: true,
        unstubGlobals: true,
      }),
      // A thread runs out of memory here. With the larger nursery, that would take its whole process down.
      project({ name: 'workers', include: [WORKERS], execArgv: [] }),
      // The rules and the property tests again, on the kernel's other build.
      project({
        name: 'javascript',
        include: ['packages/sim/test/{rules,legacy,shortcuts}/*.test.ts'],
        setupFiles: 'test/support/without-wasm.ts',
      }),
    ],
  },
});
