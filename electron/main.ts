import { hash } from 'node:crypto'
import path from 'node:path'
import { parseArgs } from 'node:util'
import { app, dialog, Menu, nativeTheme } from 'electron'
import { Refused } from '#core/base/refusal.ts'
import { languageOf } from '#core/device/preferences.ts'
import type { Key, Translate } from '#locales/phrases/catalogue.ts'
import { translator } from '#locales/phrases/translator.ts'
import { wordRefusal } from '#locales/wording/refusal.ts'
import { resetPinAt } from '#service/access/pins.ts'
import { logFile } from '#service/system/log.ts'
import { FOLDERS, ledgerPath } from '#service/system/paths.ts'
import { keepAwakeDuringShifts } from './awake.ts'
import { connect } from './bridge.ts'
import { followWithMenu } from './menu.ts'
import { OpenLedger } from './open-ledger.ts'
import { askBeforeStoppingTables } from './quitting.ts'
import { lockDownSession, lockDownWindows } from './security.ts'
import { bringForward, openWindow } from './window.ts'

// Not strict, because Chromium's own flags are here too.
const flags = parseArgs({
  args: process.argv.slice(1),
  options: { ledger: { type: 'string' }, listen: { type: 'string' }, 'reset-pin': { type: 'string' } },
  strict: false,
}).values
const file = ledgerPath(typeof flags.ledger === 'string' ? flags.ledger : undefined)

const systemWords = (): Translate => translator(languageOf(app.getLocale()))

function openConsole(): void {
  // The launcher falls back to the browser console only if it never sees this.
  console.log('tableside: started')
  logFile.info(`Tableside ${app.getVersion()}, Electron ${process.versions.electron}, ${process.platform}`)
  const ledger = new OpenLedger(file, typeof flags.listen === 'string' ? flags.listen : undefined)
  lockDownSession()
  nativeTheme.themeSource = 'dark'
  const window = openWindow()
  connect(window, ledger)
  followWithMenu(window, ledger)
  keepAwakeDuringShifts(ledger)
  askBeforeStoppingTables(window, ledger)
  app.on('second-instance', () => bringForward(window))
  app.once('will-quit', (event) => {
    event.preventDefault()
    void ledger.close().finally(() => app.exit())
  })
}

/** An installer brings no `tableside` command, so the app itself resets a forgotten PIN. */
async function resetPin(name: string): Promise<void> {
  const pin = await resetPinAt(file, Date.now(), name)
  // With no window open, the other form's promise was seen never to settle.
  dialog.showMessageBoxSync({ message: systemWords()('cli.newPin', { name, pin }) })
  app.exit()
}

/** With no window to close, the process would otherwise live on unseen and turn away every later launch. */
function giveUp(error: unknown, heading: Key = 'app.cannotOpen'): void {
  const t = systemWords()
  const cause = error instanceof Refused ? wordRefusal(t, error.refusal) : String(error)
  logFile.warn(error)
  console.error(cause)
  dialog.showErrorBox(t(heading), cause)
  app.exit(2)
}

process.on('uncaughtExceptionMonitor', (error) => logFile.error(error))
process.on('unhandledRejection', (error) => logFile.error(error))
// Electron would otherwise build a menu of its own first.
Menu.setApplicationMenu(null)
// Electron keeps one instance for each profile, so a profile for each ledger gives one console a ledger.
app.setPath('userData', path.join(FOLDERS.cache, 'profiles', hash('sha256', file).slice(0, 16)))

const forgetful = flags['reset-pin']
if (typeof forgetful === 'string') {
  app
    .whenReady()
    .then(() => resetPin(forgetful))
    .catch((error: unknown) => giveUp(error, 'app.pinNotReset'))
} else if (app.requestSingleInstanceLock()) {
  lockDownWindows()
  app.whenReady().then(openConsole).catch(giveUp)
} else {
  app.quit()
}
