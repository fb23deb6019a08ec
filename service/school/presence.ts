import type { Device } from '#db/pairings.ts'

/** A device says each second that it is there. */
const AWAY_AFTER_MS = 4000

/** When each device was last heard from. The ledger keeps only its last command. */
export class Presence {
  readonly #heard = new Map<string, number>()

  hear(device: Device, now: number): void {
    this.#heard.set(device.id, now)
  }

  /** Null while it is connected. */
  awaySince(device: Device, now: number): number | null {
    const heard = this.#heard.get(device.id)
    return heard !== undefined && now - heard < AWAY_AFTER_MS ? null : (heard ?? device.seenAt)
  }
}
