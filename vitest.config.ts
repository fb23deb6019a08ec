import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    tags: [{ name: 'long', description: 'A sweep that only `npm test -- --all` runs' }],
    globalSetup: ['tests/support/build.ts'],
    setupFiles: ['tests/support/each-file.ts'],
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: '100%',
    // Workers strip their types with WebAssembly, and Node 24 can crash as it frees that code.
    execArgv: ['--no-wasm-code-gc'],
    // A guard against hangs. No test measures speed.
    testTimeout: 180_000,
    // A process takes its locale as it starts, which is before the set-up file.
    env: { LC_ALL: 'en_US.UTF-8' },
  },
})
