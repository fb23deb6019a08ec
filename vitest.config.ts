import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/support/seed.ts'],
    // A guard against hangs. No test measures speed.
    testTimeout: 180_000,
    env: { LC_ALL: 'en_US.UTF-8' },
  },
})
