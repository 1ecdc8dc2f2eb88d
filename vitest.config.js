import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: { include: ['packages/*/test/**/*.test.ts'], globalSetup: 'scripts/build-for-tests.js', testTimeout: 120_000 },
});
