import { watch } from 'vue'
import type { ServiceEvent } from '#service/protocol.ts'
import { contact, IS_SHARED } from './contact.ts'

const REOPEN_MS = 2000

/** `interrupted`: the stream opened or broke, so events may have been missed. */
export type Heard = ServiceEvent | { readonly type: 'interrupted' }

/**
 * A browser allows six connections to one host, so its windows share one event stream.
 * Whichever holds the lock reads it for them all. A hidden one may be frozen, and so never does.
 */
export function followEvents(hear: (event: Heard) => void): void {
  // The path is the token, so a window left over from an earlier server has no part in this one's.
  const name = `events ${location.pathname}`
  const others = new BroadcastChannel(name)
  others.onmessage = ({ data }: MessageEvent<Heard>) => hear(data)

  function pass(event: Heard): void {
    others.postMessage(event)
    hear(event)
  }

  async function read(until: AbortSignal): Promise<void> {
    if (until.aborted) return
    const stream = new EventSource('events')
    stream.onmessage = ({ data }: MessageEvent<string>) => pass(JSON.parse(data) as ServiceEvent)
    stream.onopen = stream.onerror = () => {
      pass({ type: 'interrupted' })
      // A browser gives up on a stream that was refused.
      if (IS_SHARED && stream.readyState === stream.CLOSED && !contact.unpaired) setTimeout(follow, REOPEN_MS)
    }
    await new Promise((resolve) => until.addEventListener('abort', resolve))
    stream.close()
  }

  let shown = new AbortController()
  function follow(): void {
    shown.abort()
    if (document.hidden) return
    const { signal } = (shown = new AbortController())
    // The request is rejected if the window is hidden before its turn.
    navigator.locks.request(name, { signal }, () => read(signal)).catch(() => undefined)
    hear({ type: 'interrupted' })
  }
  // The stream may still be on the connection that died.
  if (IS_SHARED) watch(() => contact.returns, follow)
  document.addEventListener('visibilitychange', follow)
  follow()
}
