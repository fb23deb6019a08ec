import path from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { _electron } from '@playwright/test'
import { findElectron } from '../../cli/setup/electron.mjs'

export const BARE = path.join(import.meta.dirname, 'bare-window.mjs')

export function hasDesktop() {
  const electron = findElectron()
  if ('missing' in electron) console.error(`The desktop benchmarks were skipped: ${electron.missing}.`)
  return !('missing' in electron)
}

export async function launch(target, ledger = '', flags = []) {
  const start = performance.now()
  const app = await _electron.launch({
    args: [target, '--lang=en-US', ...flags],
    env: { ...process.env, TABLESIDE_LEDGER: ledger },
  })
  const page = await app.firstWindow()
  await page.waitForFunction(() => document.querySelector('[data-test=prompt]'))
  return { app, page, ms: performance.now() - start }
}

const WATCH_MS = 15_000

/** The share of one core that all of an app's processes take. */
export async function coresOf({ app }) {
  const seconds = () =>
    app.evaluate(({ app }) => app.getAppMetrics().reduce((all, { cpu }) => all + cpu.cumulativeCPUUsage, 0))
  const before = await seconds()
  await setTimeout(WATCH_MS)
  return (1000 * ((await seconds()) - before)) / WATCH_MS
}

/** Soon after launch the ledger is checked, and perhaps backed up. At 300,000 rounds that takes a core for minutes. */
export async function afterChores(window) {
  await setTimeout(WATCH_MS)
  while ((await coresOf(window)) > 0.05);
}
