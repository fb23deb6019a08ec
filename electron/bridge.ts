import { type BrowserWindow, ipcMain, type MessagePortMain } from 'electron'
import type { Request } from '#service/protocol.ts'
import { CHANNELS } from './channels.ts'
import { pickFolder } from './dialogs.ts'
import type { OpenLedger } from './open-ledger.ts'
import { savePdf } from './saving.ts'
import { isOurs } from './security.ts'

/** Carries the service's calls and events over IPC. The service validates each message. */
export function connect(window: BrowserWindow, ledger: OpenLedger): void {
  const { webContents } = window
  function answer(channel: string, work: (...values: unknown[]) => unknown): void {
    ipcMain.handle(channel, (event, ...values: unknown[]) => {
      if (!isOurs(event, webContents)) throw new Error('Refused: the message is not from the console')
      return work(...values)
    })
  }
  let calling = false
  let lastSaved: string | null = null
  let receipts: MessagePortMain | undefined
  answer(CHANNELS.call, async (request) => {
    calling = true
    const replying = ledger.call(request)
    calling = false
    const reply = await replying
    // A query's reply has no table.
    if (reply.ok && reply.table) {
      lastSaved = (request as Request).id ?? ''
      receipts?.postMessage(lastSaved)
    }
    return JSON.stringify(reply)
  })
  // Messages are taken in order, and a command is carried out before the next.
  ipcMain.on(
    CHANNELS.lastSaved,
    (event) => (event.returnValue = isOurs(event, webContents) ? lastSaved : null),
  )
  ipcMain.on(CHANNELS.receipts, (event) => {
    if (isOurs(event, webContents)) receipts = event.ports[0]
  })
  answer(CHANNELS.savePdf, (name) => savePdf(window, name))
  answer(CHANNELS.pickFolder, () => pickFolder(window))
  const stop = ledger.listen((event) => {
    // The window's own command brings the table back in its reply.
    if (!(calling && event.type === 'table')) webContents.send(CHANNELS.event, JSON.stringify(event))
  })
  webContents.once('destroyed', stop)
}
