import { defineConfig } from 'vitest/config';

// The editor's test harness runs under vitest, so this benchmark does too.
export default defineConfig({
  test: {
    include: ['test/bench/extension/measure.ts'],
    setupFiles: ['test/support/scratch-home.ts'],
    testTimeout: 900_000,
  },
});
