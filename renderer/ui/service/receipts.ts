import type { Bridge, ReceiptsPort } from '#service/protocol.ts'

const UUID_LENGTH = 36

/** The id of the last command that was saved, as far as a worker has heard. A page that is busy drawing hears nothing itself. */
function hearReceipts(): () => string {
  const latest = new Uint16Array(new SharedArrayBuffer(UUID_LENGTH * Uint16Array.BYTES_PER_ELEMENT))
  const { port1, port2 } = new MessageChannel()
  new Worker(new URL('./receipts.worker.ts', import.meta.url), { type: 'module' }).postMessage(latest, [
    port1,
  ])
  postMessage('receipts' satisfies ReceiptsPort, { transfer: [port2] })
  return () => String.fromCharCode(...latest)
}

/** Asking the desktop takes a millisecond, so it is asked only while the receipt has not come. */
export function isSavedOver(bridge: Bridge): (id: string) => boolean {
  let heard: (() => string) | undefined
  return (id) => {
    // Not at launch, which has enough to do. Under `npm run dev` the page is not isolated, and always asks.
    if (crossOriginIsolated) heard ??= hearReceipts()
    return heard?.() === id || bridge.lastSaved() === id
  }
}
