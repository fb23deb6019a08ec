import { promiseTimeout } from '@vueuse/core'
import { refused } from '#core/base/refusal.ts'
import type { Reply, Request, ServiceEvent } from '#service/protocol.ts'
import { contact, IS_SHARED } from './contact.ts'

const UNREAD = IS_SHARED ? 'disconnected.host' : 'disconnected.unread'

/** The server answers within a second, if only to say that it is still working. */
const SILENCE_MS = 6000
const RETRY_MS = 1000
const STILL_WORKING = 202
const UNPAIRED = 401
const TOO_LARGE = 413
const NO_LEDGER = 503
/** Together, they tell of a lost host within three seconds. */
const BEAT_MS = 1000
const BEAT_SILENCE_MS = 1700

/** Undefined when no reply came. */
type Ask = () => Promise<Reply | undefined>

/** A browser's calls. Addresses are relative, so each carries the token that is in the page's own. */
export class HttpCalls {
  readonly #tell: (event: ServiceEvent) => void
  /** The server's count of changes of ledger, as of its latest response. */
  #ledger: number | undefined
  #checking: Promise<unknown> | undefined

  constructor(tell: (event: ServiceEvent) => void) {
    this.#tell = tell
  }

  async call(request: Request): Promise<Reply> {
    const writes = request.id !== undefined
    await this.#checking
    // It might be the same thing, entered again.
    if (writes && contact.inDoubt > 0) return refused('disconnected.in-doubt')
    if (contact.lost) return refused(writes ? 'disconnected' : UNREAD)
    const ask = this.#asker(request)
    const sentAt = performance.now()
    const reply = (await ask()) ?? (await (writes ? findOut(ask, sentAt) : ask()))
    if (!reply) void this.check()
    return reply ?? refused(UNREAD)
  }

  /** Finds out whether the console answers, waits until it does, and has the screens catch up. */
  async check(): Promise<void> {
    if (!(await (this.#checking = this.#ping()))) await this.#lose()
    else if (!contact.lost) this.#tell({ type: 'reconnected' })
  }

  /** A network fails in silence, so a paired device keeps asking. That also tells the floor that it is there. */
  async beat(): Promise<void> {
    while (!contact.unpaired) {
      const signal = AbortSignal.timeout(BEAT_SILENCE_MS)
      const status = await fetch('alive', { method: 'POST', signal }).then(
        (response) => response.status,
        () => null,
      )
      if (status === UNPAIRED) contact.unpaired = true
      await (status === null || status === NO_LEDGER ? this.#lose() : null)
      await promiseTimeout(BEAT_MS)
    }
  }

  readonly #ping: Ask = () => this.#asker({ name: 'table.view' })()

  async #lose(): Promise<void> {
    if (contact.lost) return
    contact.lost = true
    await untilAnswered(this.#ping)
    contact.lost = false
    contact.returns++
    this.#tell({ type: 'reconnected' })
  }

  /** Each asking is the same call to the server, which does it once. */
  #asker(request: Request): Ask {
    const headers = { 'Tableside-Call': crypto.randomUUID(), 'Tableside-Ledger': String(this.#ledger ?? '') }
    const body = JSON.stringify(request)
    const post = async (): Promise<Reply | undefined> => {
      const signal = AbortSignal.timeout(SILENCE_MS)
      const response = await fetch('call', { method: 'POST', headers, body, signal })
      if (response.status === TOO_LARGE) return refused('bad-request', { detail: String(TOO_LARGE) })
      if (response.status === UNPAIRED) {
        contact.unpaired = true
        return refused('access.unpaired')
      }
      if (!response.ok) return undefined
      this.#noteLedger(Number(response.headers.get('Tableside-Ledger')))
      return response.status === STILL_WORKING ? post() : ((await response.json()) as Reply)
    }
    return () => post().catch(() => undefined)
  }

  #noteLedger(count: number): void {
    const before = this.#ledger ?? count
    this.#ledger = Math.max(before, count)
    if (count > before) this.#tell({ type: 'ledger-changed' })
  }
}

/** Only the console knows whether a call without a reply was done, so it is asked until it says. */
async function findOut(ask: Ask, sentAt: number): Promise<Reply> {
  contact.inDoubt++
  const reply = (await ask()) ?? (await untilAnswered(ask))
  contact.inDoubt--
  if (performance.now() - sentAt > RETRY_MS) contact.returns++
  return reply
}

async function untilAnswered(ask: Ask): Promise<Reply> {
  for (;;) {
    const reply = await promiseTimeout(RETRY_MS).then(ask)
    if (reply) return reply
  }
}
