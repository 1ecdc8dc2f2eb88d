import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: { include: ['packages/*/test/**/*.test.ts'], testTimeout: 120_000 },
});
