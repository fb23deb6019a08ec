import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { _electron, expect, test as base } from '@playwright/test'
import Database from 'better-sqlite3'
import { ROOT, startServing } from '../../support/cli.ts'
import { enterPrivateHome } from '../../support/home.ts'

export { expect }

// eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
async function privateHome({}, use) {
  const { folder, leave } = enterPrivateHome()
  await use(folder)
  await leave()
}

export const test = base.extend({
  viewport: { width: 1366, height: 768 },
  locale: 'en-US',

  /** Where Tableside keeps its data, settings, cache and log: one for each test, and one for `beforeAll`. */
  home: [privateHome, { auto: true }],
  workerHome: [privateHome, { auto: true, scope: 'worker' }],

  /** Reads Tableside's log, wherever in the home this system keeps it. */
  readLog: ({ home }, use) =>
    use(() => fs.readFileSync(path.join(home, fs.globSync('**/tableside.log', { cwd: home })[0]), 'utf8')),

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  folder: async ({}, use) => {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'tableside-'))
    await use(folder)
    await fs.promises.rm(folder, { recursive: true, force: true, maxRetries: 5 })
  },

  /** A ledger to begin with a copy of. */
  startFrom: [null, { option: true }],

  ledger: ({ folder, startFrom }, use) => {
    const file = path.join(folder, 'ledger.sqlite')
    if (startFrom) fs.copyFileSync(startFrom, file)
    return use(file)
  },

  /** Reads the ledger as a supervisor's own SQL would. */
  sql: ({ ledger }, use) =>
    use((text) => {
      const database = new Database(ledger, { readonly: true })
      const rows = database.prepare(text).raw().all()
      database.close()
      return rows
    }),

  server: async ({ ledger }, use) => {
    const server = await startServing(['serve', '--ledger', ledger])
    await use(server)
    await server.stop()
  },

  /** The browser console, ready to deal. Any error on the page fails the test. */
  table: async ({ page, server }, use) => {
    const errors = []
    page.on('pageerror', (error) => errors.push(error.message))
    page.on(
      'console',
      (message) =>
        message.type() === 'error' && !message.text().includes('net::') && errors.push(message.text()),
    )
    await page.goto(server.address)
    await page.locator('[data-test=prompt]').waitFor()
    await use(page)
    expect(errors).toEqual([])
  },

  launchDesktop: async ({ ledger }, use) => {
    const missing = process.env.TABLESIDE_NO_DESKTOP
    if (missing && process.env.TABLESIDE_REQUIRE_DESKTOP)
      throw new Error(`The desktop tests must run, but ${missing}`)
    test.skip(!!missing, missing)
    const apps = []
    const env = { ...process.env, TABLESIDE_LEDGER: ledger }
    await use(async (flags = []) => {
      const app = await _electron.launch({ args: [ROOT, '--lang=en-US', ...flags], env })
      apps.push(app)
      const page = await app.firstWindow()
      await page.locator('[data-test=prompt]').waitFor()
      return { app, page, env }
    })
    for (const app of apps) await app.close().catch(() => undefined)
  },
})
