import { app, type BrowserWindow, dialog } from 'electron'
import { languageOf } from '#core/device/preferences.ts'
import { translator } from '#locales/phrases/translator.ts'
import { logFile } from '#service/system/log.ts'
import type { OpenLedger } from './open-ledger.ts'

/** Every paired table stops with the host. */
export function askBeforeStoppingTables(window: BrowserWindow, ledger: OpenLedger): void {
  let language = languageOf(app.getLocale())
  ledger.watch((table) => (language = table?.setup.language ?? language))

  function keepsRunning(): boolean {
    const count = ledger.dealingOnDevices.length
    if (count === 0) return false
    const t = translator(language)
    const chosen = dialog.showMessageBoxSync(window, {
      ...{ type: 'warning', defaultId: 0, cancelId: 0 },
      message: t('sharing.dealing', { count }),
      detail: t('sharing.quitMeans'),
      buttons: [t('sharing.keepRunning'), t('sharing.quit')],
    })
    return chosen === 0
  }

  window.on('close', (event) => {
    try {
      if (keepsRunning()) event.preventDefault()
    } catch (error) {
      // Thrown from here, it would leave an app that cannot be closed.
      logFile.error(error)
    }
  })
}
