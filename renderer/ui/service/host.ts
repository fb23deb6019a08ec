import type { Bridge, Host, Reply, ServiceEvent } from '#service/protocol.ts'
import { IS_SHARED } from './contact.ts'
import { HttpCalls } from './http-calls.ts'
import { followEvents } from './http-events.ts'
import { isSavedOver } from './receipts.ts'

declare global {
  interface Window {
    /** Put there by the desktop's preload. */
    readonly tableside?: Bridge
  }
}

function overHttp(): Host {
  let tell: ((event: ServiceEvent) => void) | undefined
  const calls = new HttpCalls((event) => tell?.(event))
  if (IS_SHARED) void calls.beat()
  return {
    call: (request) => calls.call(request),
    listen(listener) {
      tell = listener
      // A change of ledger is learnt from the next response, so that it is told once, heard or not.
      followEvents((event) =>
        ['interrupted', 'ledger-changed', 'unpaired'].includes(event.type)
          ? void calls.check()
          : listener(event as ServiceEvent),
      )
    },
  }
}

function overBridge(bridge: Bridge): Host {
  const read = async (reply: Promise<string>): Promise<Reply> => JSON.parse(await reply) as Reply
  const isSaved = isSavedOver(bridge)
  return {
    call: (request) => read(bridge.call(request)),
    post(command) {
      bridge.post(command)
      return { isSaved: () => isSaved(command.id), collect: () => read(bridge.collect(command.id)) }
    },
    listen: (listener) => bridge.listen((event) => listener(JSON.parse(event) as ServiceEvent)),
    savePdf: bridge.savePdf,
    pickFolder: bridge.pickFolder,
  }
}

export const host: Host = window.tableside ? overBridge(window.tableside) : overHttp()
