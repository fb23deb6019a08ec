import { makeAmount, type Money, parseAmount, sum, ZERO } from '#core/money/money.ts'
import { digitOf, type Key } from './key.ts'

/** The digits so far, after a digit, a point or an undo. Undefined for a key that does not fit an amount. */
export function typedAfter(typed: string, key: Key): string | undefined {
  if (key.name === 'Undo' && typed) return typed.slice(0, -1)
  const next = (typed || (key.name === '.' ? '0' : '')) + key.name
  const fits = (digitOf(key) !== undefined || key.name === '.') && /^\d{1,9}(\.\d{0,2})?$/.test(next)
  return fits ? next : undefined
}

export function typedWithChip(typed: string, chip: Money): string {
  return makeAmount(sum([typed ? parseAmount(typed) : ZERO, chip]))
}
