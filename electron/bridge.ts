import { type BrowserWindow, ipcMain, type IpcMainEvent, type MessagePortMain } from 'electron'
import { dropTables } from '#service/late-replies.ts'
import type { Reply, Request } from '#service/protocol.ts'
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
  function hear(channel: string, work: (event: IpcMainEvent, value: unknown) => void): void {
    ipcMain.on(channel, (event, value: unknown) => isOurs(event, webContents) && work(event, value))
  }

  let calling = false
  function call(request: unknown): Promise<Reply> {
    calling = true
    const replying = ledger.call(request)
    calling = false
    return replying
  }
  answer(CHANNELS.call, async (request) => JSON.stringify(await call(request)))

  const uncollected = new Map<unknown, Promise<Reply>>()
  let lastSaved: string | null = null
  let receipts: MessagePortMain | undefined
  hear(CHANNELS.receipts, ({ ports }) => (receipts = ports[0]))
  hear(CHANNELS.post, (_, command) => {
    const { id = '' } = (command ?? {}) as Request
    const replying = call(command)
    uncollected.set(id, replying)
    void replying.then(({ ok }) => {
      if (!ok) return
      lastSaved = id
      receipts?.postMessage(id)
    })
  })
  answer(CHANNELS.collect, async (id) => {
    const replying = uncollected.get(id)
    uncollected.delete(id)
    return JSON.stringify(await replying)
  })
  // Messages are taken in order, and a command is carried out before the next.
  ipcMain.on(
    CHANNELS.lastSaved,
    (event) => (event.returnValue = isOurs(event, webContents) ? lastSaved : null),
  )

  answer(CHANNELS.savePdf, (name) => savePdf(window, name))
  answer(CHANNELS.pickFolder, () => pickFolder(window))
  const stop = ledger.listen((event) => {
    if (event.type === 'ledger-changed') dropTables(uncollected)
    // The window's own command brings the table back in its reply.
    if (!(calling && event.type === 'table')) webContents.send(CHANNELS.event, JSON.stringify(event))
  })
  webContents.once('destroyed', stop)
}
