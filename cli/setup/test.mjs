// `npm test`: set up whatever is missing, then run vitest and Playwright. `--all` adds the long sweeps.
import path from 'node:path'
import { ensureBrowser } from './browser.mjs'
import { prepareCheckout, tool } from './checkout.mjs'
import { findElectron } from './electron.mjs'
import { ROOT, say, step } from './run.mjs'

await prepareCheckout()
process.env.TABLESIDE_BROWSER = await ensureBrowser()
// The tests start the command, and its workers, many hundreds of times.
process.env.NODE_COMPILE_CACHE = path.join(ROOT, '.cache', 'compiled')
const electron = findElectron()
if ('missing' in electron) {
  process.env.TABLESIDE_NO_DESKTOP =
    'cause' in electron ? `Electron could not be downloaded (${electron.cause})` : 'there is no display'
}

const all = process.argv.includes('--all')
const passed = [
  [tool('vitest'), 'run', ...(all ? [] : ['--tagsFilter=!long'])],
  [tool('@playwright/test', 'playwright'), 'test', ...(all ? [] : ['--grep-invert=@long'])],
].map((args) => step(process.execPath, args, { stdio: 'inherit' }))

if ('missing' in electron) say(`the desktop tests were skipped: ${process.env.TABLESIDE_NO_DESKTOP}.`)
if (!all) say('the long sweeps were left out. `npm test -- --all` runs them too.')
process.exit(passed.every(Boolean) ? 0 : 1)
