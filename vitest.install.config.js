import { defineConfig } from 'vitest/config';

// These tests reach the npm registry, and so are kept apart from the others.
export default defineConfig({
  test: { include: ['test/install/*.test.ts'], testTimeout: 600_000, hookTimeout: 600_000 },
});
