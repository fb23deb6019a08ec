import { z } from 'zod'
import { quote, refuse } from '../base/refusal.ts'

/** A whole number of hundredths of the table's unit. */
export type Money = number & { readonly brand: 'Money' }

/** A sum across rounds, in hundredths. It can pass 2^53 and JSON has no bigint, so it is digits. */
export type Total = `${bigint}`

export function hundredths(count: number): Money {
  if (!Number.isSafeInteger(count)) throw new Error(`Broken invariant: ${count} hundredths`)
  // Adding zero turns -0 into 0.
  return (count + 0) as Money
}

export function units(count: number): Money {
  return hundredths(count * 100)
}

export const ZERO = hundredths(0)
export const MAX_STAKE = units(100_000_000)

export const moneySchema = z.int().transform(hundredths)
export const stakeSchema = z.int().min(1).max(MAX_STAKE).transform(hundredths)
export const stakeOrZeroSchema = z.int().min(0).max(MAX_STAKE).transform(hundredths)

export function times(amount: Money, factor: number): Money {
  return hundredths(amount * factor)
}

export function minus(amount: Money, less: Money): Money {
  return hundredths(amount - less)
}

export function negate(amount: Money): Money {
  return minus(ZERO, amount)
}

export function magnitude(amount: Money): Money {
  return hundredths(Math.abs(amount))
}

export function sum(amounts: readonly Money[]): Money {
  return hundredths(amounts.reduce<number>((all, amount) => all + amount, 0))
}

export function total(plus: readonly (Money | Total)[], less: readonly (Money | Total)[] = []): Total {
  const add = (amounts: readonly (Money | Total)[]): bigint =>
    amounts.reduce((all, each) => all + BigInt(each), 0n)
  return `${add(plus) - add(less)}`
}

export function unsigned(amount: Total): Total {
  return BigInt(amount) < 0 ? total([], [amount]) : amount
}

/** `1150` hundredths are `11.5`. */
export function makeAmount(amount: Money | Total): string {
  const digits = String(amount).replace('-', '').padStart(3, '0')
  const fraction = digits.slice(-2).replace(/0+$/, '')
  return `${Number(amount) < 0 ? '-' : ''}${digits.slice(0, -2)}${fraction ? `.${fraction}` : ''}`
}

/** For JSON output. Any amount within a round has at most 15 digits, so it prints exactly. */
export function toJsonAmount(amount: Money): number {
  return Number(makeAmount(amount))
}

/** Reads a plain decimal digit by digit, so that 1.15 is 115 hundredths. */
export function parseAmount(written: unknown): Money {
  const fail = (why: 'not-a-number' | 'decimals' | 'range'): never =>
    refuse(`bad-amount.${why}`, { value: quote(written) })
  if (typeof written === 'number' && /e|Infinity/.test(String(written)))
    fail(Math.abs(written) < 1 ? 'decimals' : 'range')
  const text = typeof written === 'number' || typeof written === 'string' ? String(written) : ''
  const [, sign = '', whole = '', fraction = ''] = /^([+-]?)(\d*)(?:\.(\d*))?$/.exec(text.trim()) ?? []
  if (!whole && !fraction) fail('not-a-number')
  if (/[^0]/.test(fraction.slice(2))) fail('decimals')
  const count = Number(sign + whole + fraction.padEnd(2, '0').slice(0, 2))
  return Number.isSafeInteger(count) ? hundredths(count) : fail('range')
}

export function checkStake(amount: Money): Money {
  if (amount <= 0 || amount > MAX_STAKE) refuse('bad-amount.range', { value: makeAmount(amount) })
  return amount
}
