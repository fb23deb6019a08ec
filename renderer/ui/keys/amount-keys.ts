import { quote, refuse } from '#core/base/refusal.ts'
import { makeAmount, type Money, parseAmount, sum, times, ZERO } from '#core/money/money.ts'
import { characterOf, digitOf, type Key } from './key.ts'

const AMOUNT_SO_FAR = /^(\d{1,9}(\.\d{0,2})?)?$/

/** The keys that multiply an amount and end it. */
const SCALES: Readonly<Record<string, number>> = { K: 1000, '/': 1000, H: 100 }

/** A key that did not fit stays in the amount, so that no later Enter can book what is left of it. */
export function isSpoilt(typed: string): boolean {
  return !AMOUNT_SO_FAR.test(typed)
}

/** The digits so far, after a digit, a point or an undo. Undefined for a key that does not fit an amount. */
export function typedAfter(typed: string, key: Key): string | undefined {
  if (key.name === 'Undo' && typed) return isSpoilt(typed) ? '' : typed.slice(0, -1)
  const next = (typed || (key.name === '.' ? '0' : '')) + key.name
  return (digitOf(key) !== undefined || key.name === '.') && !isSpoilt(next) ? next : undefined
}

/** What the thousands or the hundreds key multiplies these digits by. Undefined for any other key. */
export function scaleOf(typed: string, { name }: Key): number | undefined {
  return typed ? SCALES[name] : undefined
}

/** The amount with a stray key in it. Undefined for a key that writes nothing, and for a tool's before the first digit. */
export function spoiltBy(typed: string, key: Key): string | undefined {
  const character = characterOf(key)
  if (!character || key.name === '?' || (key.isTool && !typed)) return undefined
  return (typed + character).slice(0, 16)
}

export function amountTyped(typed: string, scale = 1): Money {
  if (/^\d+\.\d{3}$/.test(typed)) refuse('bad-amount.thousands', { value: typed })
  if (isSpoilt(typed)) refuse('bad-amount.stray', { value: quote(typed) })
  return times(parseAmount(typed), scale)
}

export function typedWithChip(typed: string, chip: Money): string {
  return makeAmount(sum([typed && !isSpoilt(typed) ? parseAmount(typed) : ZERO, chip]))
}
