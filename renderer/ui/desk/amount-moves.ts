import { amountTyped, spoiltBy, typedAfter } from '../keys/amount-keys.ts'
import type { Key } from '../keys/key.ts'
import type { Move, Terms } from './move.ts'

/** What a key with no other meaning does to an amount: it adds a digit, or it spoils the whole and is refused. */
export function typeInto<T extends Terms & { state: { typed: string } }>(
  typed: string,
  key: Key,
): Move<T> | undefined {
  const next = typedAfter(typed, key) ?? spoiltBy(typed, key)
  if (next === undefined) return undefined
  const check: Move<T> = () => (next && amountTyped(next), {})
  return (state) => ({ state: { ...state, typed: next }, next: [check] })
}
