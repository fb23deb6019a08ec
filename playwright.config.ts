import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'tests/e2e',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 2,
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  use: {
    actionTimeout: 15_000,
    // The browser outlives each test's private home, so it keeps the user's.
    launchOptions: { executablePath: process.env.TABLESIDE_BROWSER, env: { ...process.env } },
  },
})
