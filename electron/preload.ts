import { contextBridge, ipcRenderer } from 'electron'
import type { Bridge, ReceiptsPort } from '#service/protocol.ts'
import { CHANNELS } from './channels.ts'

const bridge: Bridge = {
  call: (request) => ipcRenderer.invoke(CHANNELS.call, request),
  post: (command) => ipcRenderer.send(CHANNELS.post, command),
  collect: (id) => ipcRenderer.invoke(CHANNELS.collect, id),
  lastSaved: () => ipcRenderer.sendSync(CHANNELS.lastSaved) as string | null,
  savePdf: (name) => ipcRenderer.invoke(CHANNELS.savePdf, name),
  pickFolder: () => ipcRenderer.invoke(CHANNELS.pickFolder),
  listen: (listener) => void ipcRenderer.on(CHANNELS.event, (_, event: string) => listener(event)),
}

contextBridge.exposeInMainWorld('tableside', bridge)
addEventListener('message', ({ data, ports }) => {
  if (data === ('receipts' satisfies ReceiptsPort))
    ipcRenderer.postMessage(CHANNELS.receipts, null, [...ports])
})
