import { type BrowserWindow, ipcMain } from 'electron'
import { CHANNELS } from './channels.ts'
import { pickFolder } from './dialogs.ts'
import type { OpenLedger } from './open-ledger.ts'
import { savePdf } from './saving.ts'
import { checkSender } from './security.ts'

/** Carries the service's calls and events over IPC. The service validates each message. */
export function connect(window: BrowserWindow, ledger: OpenLedger): void {
  const { webContents } = window
  function answer(channel: string, work: (...values: unknown[]) => unknown): void {
    ipcMain.handle(channel, (event, ...values: unknown[]) => {
      checkSender(event, webContents)
      return work(...values)
    })
  }
  let calling = false
  answer(CHANNELS.call, async (request) => {
    calling = true
    const reply = ledger.call(request)
    calling = false
    return JSON.stringify(await reply)
  })
  answer(CHANNELS.savePdf, (name) => savePdf(window, name))
  answer(CHANNELS.pickFolder, () => pickFolder(window))
  const stop = ledger.listen((event) => {
    // The window's own command brings the table back in its reply.
    if (!(calling && event.type === 'table')) webContents.send(CHANNELS.event, JSON.stringify(event))
  })
  webContents.once('destroyed', stop)
}
