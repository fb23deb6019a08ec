import path from 'node:path'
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
