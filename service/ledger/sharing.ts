import { type Refusal, refuse, Refused } from '#core/base/refusal.ts'
import type { Ledger } from '#db/ledger.ts'
import { supervisorNames } from '#db/supervisors.ts'
import type { HeldLedger } from './held-ledger.ts'

/** Where paired devices are being served. */
export interface Shared {
  /** The likeliest first. */
  readonly addresses: readonly string[]
  readonly port: number
  /** The certificate's SHA-256, to compare with what a browser shows. */
  readonly fingerprint: string
}

/** The flags that a host shares with. */
export type Terms = Readonly<Partial<Record<'listen' | 'cert' | 'key', string>>>

export type Listening = Shared & { readonly terms: Terms; close(): void }

/** Starts a host's HTTPS server: on the remembered port if there is one, and with the certificate kept in that file. Its own flags overrule `earlier`. */
export type Listen = (port: number | null, certificateFile: string, earlier: Terms) => Promise<Listening>

/** Without one, a name alone would sign for anything on any device. */
export function needSupervisor(ledger: Ledger): void {
  if (supervisorNames(ledger).length === 0) refuse('sharing.no-supervisor')
}

/** Whether the ledger is shared on the network. */
export class Sharing {
  readonly #held: HeldLedger
  readonly #listen: Listen | undefined
  #listening: Listening | null = null
  #starting: Promise<Listening> | undefined
  /** Why it could not be switched on again at launch. */
  problem: Refusal | null = null

  constructor(held: HeldLedger, listen: Listen | undefined) {
    this.#held = held
    this.#listen = listen
  }

  get shared(): Shared | null {
    if (!this.#listening) return null
    const { addresses, port, fingerprint } = this.#listening
    return { addresses, port, fingerprint }
  }

  /** For this run only. */
  async start(earlier: Terms = {}): Promise<Shared> {
    const { ledger, isSample, remembered } = this.#held
    if (isSample) refuse('sharing.sample')
    needSupervisor(ledger)
    const listen = this.#listen ?? refuse('sharing.off')
    this.#listening ??= await (this.#starting ??= listen(
      remembered.facts.sharedPort,
      remembered.certificateFile,
      earlier,
    ).finally(() => (this.#starting = undefined)))
    remembered.change({ sharedPort: this.#listening.port })
    this.problem = null
    return this.#listening
  }

  /** For this run and those after it. */
  async switchTo(on: boolean): Promise<void> {
    if (on) await this.start()
    else await this.stop()
    this.#held.remembered.change({ sharing: on, sharedTerms: this.#listening?.terms ?? {} })
  }

  /** A console still opens when it cannot share as it did. */
  async resume(): Promise<void> {
    if (!this.#held.remembered.facts.sharing) return
    await this.start(this.#held.remembered.facts.sharedTerms).catch((error: unknown) => {
      if (!(error instanceof Refused)) throw error
      this.problem = error.refusal
    })
  }

  async stop(): Promise<void> {
    const listening = this.#listening ?? (await this.#starting?.catch(() => null))
    listening?.close()
    this.#listening = null
  }
}
