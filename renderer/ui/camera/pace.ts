/** No quicker, however many frames a camera sends: three of these are how long a card must lie still. */
const STIRRING_MS = 90
/** A hand takes longer than this to turn a card, so it is seen before the card lies still. */
const RESTING_MS = 300
/** A hand that has paused will soon move again. */
const LINGER_MS = 1000
/** Until the camera has a new frame. */
const RETRY_MS = 20

/** How often the table is looked at: at nearly every frame while something stirs, and seldom at rest. */
export class Pace {
  #askedAt = -Infinity
  #stirredAt = -Infinity

  asked(now: number): void {
    this.#askedAt = now
  }

  stirred(now: number): void {
    this.#stirredAt = now
  }

  waitAt(now: number): number {
    if (now - this.#stirredAt > LINGER_MS) return RESTING_MS
    return Math.max(this.#askedAt + STIRRING_MS - now, RETRY_MS)
  }
}
