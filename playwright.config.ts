import fs from 'node:fs'
import { defineConfig } from '@playwright/test'

// A whole browser builds its own toolbars for each test, which costs more than most tests do.
const browser = process.env.TABLESIDE_BROWSER
const shell = `${browser}-headless-shell`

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
    launchOptions: { executablePath: fs.existsSync(shell) ? shell : browser, env: { ...process.env } },
  },
})
