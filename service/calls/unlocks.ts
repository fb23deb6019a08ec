import { refuse } from '#core/base/refusal.ts'

export const UNLOCK_MS = 3 * 60 * 1000

/** Who has unlocked which window. It lives in memory, so a restart locks everything. */
export class Unlocks {
  readonly #byKey = new Map<string, { name: string; from: number }>()

  grant(key: string, name: string, now: number): void {
    this.#byKey.set(key, { name, from: now })
  }

  find(key: string | undefined, now: number): string | null {
    const unlock = key === undefined ? undefined : this.#byKey.get(key)
    // A clock that is set back must not stretch an unlock.
    return unlock && now >= unlock.from && now < unlock.from + UNLOCK_MS ? unlock.name : null
  }

  require(key: string | undefined, now: number): string {
    return this.find(key, now) ?? refuse('access.needed')
  }

  revoke(which: (key: string, name: string) => boolean): void {
    for (const [key, { name }] of this.#byKey) if (which(key, name)) this.#byKey.delete(key)
  }
}

/** A key is good only on the device that made it. */
export function keyOn(device: string, key: string): string {
  return `${device} ${key}`
}
