import { refused } from '#core/base/refusal.ts'
import type { Bridge, Host, Reply, Request, ServiceEvent } from '#service/protocol.ts'

declare global {
  interface Window {
    /** Put there by the desktop's preload. */
    readonly tableside?: Bridge
  }
}

async function post(request: Request): Promise<Reply> {
  const response = await fetch('call', { method: 'POST', body: JSON.stringify(request) })
  if (response.status === 413) return refused('bad-request', { detail: '413' })
  return (await response.json()) as Reply
}

// Addresses are relative, so each carries the token that is in the page's own.
const overHttp: Host = {
  // A command's id makes the second try harmless, even if the first did arrive.
  call: (request) =>
    post(request)
      .catch(() => post(request))
      .catch(() => refused('disconnected')),

  listen(listener) {
    let events: EventSource | undefined
    // A browser allows six connections to one host, so a hidden tab gives its own up, and catches up later.
    const follow = (): void => {
      events?.close()
      if (document.hidden) return
      events = new EventSource('events')
      events.onmessage = ({ data }: MessageEvent<string>) => listener(JSON.parse(data) as ServiceEvent)
      events.onopen = () => listener({ type: 'reconnected' })
    }
    document.addEventListener('visibilitychange', follow)
    follow()
  },
}

function overBridge(bridge: Bridge): Host {
  return {
    call: async (request) => JSON.parse(await bridge.call(request)) as Reply,
    listen: (listener) => bridge.listen((event) => listener(JSON.parse(event) as ServiceEvent)),
    savePdf: bridge.savePdf,
  }
}

export const host: Host = window.tableside ? overBridge(window.tableside) : overHttp
