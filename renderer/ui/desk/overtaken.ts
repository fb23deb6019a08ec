import { rankOfKey } from '../keys/card-keys.ts'
import type { Key } from '../keys/key.ts'
import { t } from '../words/words.ts'
import { Miskey } from './input-queue.ts'

/** A finger that is already on its way lands within this. */
const ON_ITS_WAY_MS = 600

let last = { at: -Infinity, wasOffering: false }

/** The camera has answered the prompt that the dealer may be about to answer. */
export function overtake(wasOffering: boolean): void {
  last = { at: performance.now(), wasOffering }
}

/** A key that was meant for that prompt must not answer the next. */
export function refuseIfOvertaken(key: Key, pressedAt: number): void {
  const wasForIt = rankOfKey(key) !== undefined || (key.name === 'Enter' && last.wasOffering)
  if (wasForIt && pressedAt - last.at < ON_ITS_WAY_MS) throw new Miskey(() => t('camera.overtook'))
}
