import { defineConfig } from 'vitest/config';

// The limits only end a hung test. Speed is measured by the benchmarks.
const patience = { testTimeout: 300_000, hookTimeout: 300_000 };
const project = (name, more = {}) => ({
  test: {
    name,
    include: [`test/${name}/**/*.test.{ts,tsx}`],
    setupFiles: ['test/support/scratch-home.ts'],
    ...patience,
    ...more,
  },
});

export default defineConfig({
  test: { projects: [project('unit'), project('surfaces'), project('editor', { fileParallelism: false, retry: 1 })] },
});
