import { randomInt } from 'node:crypto'
import { refuse } from '#core/base/refusal.ts'
import type { Invitation } from '#core/school/roles.ts'
import { waitAfter } from '../access/pins.ts'

/** None that is read as another. */
const ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ'
const LENGTH = 8
export const INVITATION_MS = 5 * 60_000
/** From all addresses together, in one code's lifetime. Beyond it nobody pairs until a supervisor makes a new code. */
const MOST_WRONG = 100

export interface Offered {
  readonly invitation: Invitation
  readonly by: string | null
  readonly at: number
}

/** The codes that admit a device. They live in memory, so a restart ends them all. */
export class Invitations {
  readonly #byCode = new Map<string, Offered>()
  /** Wrong tries, by the address that made them. */
  readonly #wrong = new Map<string, { count: number; at: number }>()
  #allWrong = 0

  offer(offered: Offered): string {
    const code = Array.from({ length: LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join('')
    this.#byCode.set(code, offered)
    this.#wrong.clear()
    this.#allWrong = 0
    return code
  }

  /** Refuses a wrong code, and makes whoever keeps trying wait. */
  find(typed: string, from: string, now: number): Offered & { code: string } {
    for (const [code, { at }] of this.#byCode)
      if (now < at || now >= at + INVITATION_MS) this.#byCode.delete(code)
    if (this.#byCode.size === 0) refuse('pairing.wrong-code')
    const wrong = this.#wrong.get(from) ?? { count: 0, at: now }
    const wait = waitAfter(wrong.count) - Math.abs(now - wrong.at)
    if (wait > 0) refuse('pairing.wait', { seconds: Math.ceil(wait / 1000) })
    const code = typed
      .normalize('NFKC')
      .toUpperCase()
      .replace(/[^0-9A-Z]/g, '')
    const offered = this.#byCode.get(code)
    if (offered) return { ...offered, code }
    this.#wrong.set(from, { count: wrong.count + 1, at: now })
    if (++this.#allWrong >= MOST_WRONG) this.clear()
    return refuse('pairing.wrong-code')
  }

  withdraw(code: string): void {
    this.#byCode.delete(code)
  }

  clear(): void {
    this.#byCode.clear()
  }
}
