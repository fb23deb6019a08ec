export const MOST_CONNECTIONS = 400
/** One address cannot take them all. */
export const MOST_FROM_AN_ADDRESS = 100
/** For one device. */
export const MOST_STREAMS = 4
export const MOST_AT_ONCE = 16
export const MAX_KNOCK_BYTES = 1024

const A_SECOND = 50
const BURST = 200

/** Lets a device make a burst of requests, and then so many a second. */
export class Allowance {
  #left = BURST
  #at = performance.now()

  take(): boolean {
    const now = performance.now()
    this.#left = Math.min(BURST, this.#left + ((now - this.#at) * A_SECOND) / 1000)
    this.#at = now
    if (this.#left < 1) return false
    this.#left--
    return true
  }
}
