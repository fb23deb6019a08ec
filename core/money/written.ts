import { attempt, quote, refuse } from '../base/refusal.ts'
import { type Money, negate, parseAmount } from './money.ts'

export type DecimalMark = '.' | ','

const CURRENCY = /(?:US|A|HK|NT|S)?\$|[¥\\€£円]|JPY|USD|EUR|GBP/giu
const MINUS = '[-−‐‑–—ー▲△]'
const NUMBER = "\\s*([\\d.,][\\d.,'’ ]*?)\\s*"
const SIGNED = new RegExp(`^(?:\\+?${NUMBER}|${MINUS}${NUMBER}|\\(${NUMBER}\\)|${NUMBER}${MINUS})$`)
const LONGEST = 100

/**
 * Reads an amount as people and spreadsheets write it: `1,500`, `12,50`, `¥1,500`, `(25)`, `▲25`.
 * `1.500` alone could be 1500 or 1.5, so it is read only where `decimalMark` is known.
 */
export function parseWrittenAmount(written: string, decimalMark?: DecimalMark): Money {
  const value = quote(written)
  const { digits, negative } = unsigned(written) ?? refuse('bad-amount.not-a-number', { value })
  const own = apparentMark(written)
  const threeAfter = !own && /^[1-9]\d{0,2}([.,])\d{3}$/.exec(digits)?.[1]
  // In English and Japanese, a comma before three digits groups thousands.
  if (threeAfter && (threeAfter === '.' ? !decimalMark : decimalMark === ','))
    refuse('bad-amount.ambiguous', { value })

  const mark = own ?? (threeAfter === '.' ? decimalMark : '.') ?? '.'
  const [whole = '', fraction = '', ...more] = digits.split(mark)
  const grouped = /^(\d*|[1-9]\d{0,2}([., '’])\d{3}(\2\d{3})*|\d{1,2}(,\d\d)+,\d{3})$/.test(whole)
  if (!grouped || more.length > 0 || !/^\d*$/.test(fraction)) refuse('bad-amount.not-a-number', { value })
  if (/[^0]/.test(fraction.slice(2))) refuse('bad-amount.decimals', { value })
  const amount = parseAmount(`${whole.replace(/\D/g, '')}.${fraction}`)
  return negative ? negate(amount) : amount
}

/** The decimal mark that this one amount proves, if it proves any. One that cannot be read proves nothing. */
export function decimalMarkOf(written: string): DecimalMark | undefined {
  const mark = apparentMark(written)
  return mark && attempt(() => parseWrittenAmount(written)).ok ? mark : undefined
}

function apparentMark(written: string): DecimalMark | undefined {
  const digits = unsigned(written)?.digits ?? ''
  const marks = (digits.match(/[.,]/g) ?? []) as DecimalMark[]
  const last = marks.at(-1)
  if (!last) return undefined
  if (marks.length > 1) return marks[0] !== last ? last : last === '.' ? ',' : '.'
  return /^[1-9]\d{0,2}[.,]\d{3}$/.test(digits) ? undefined : last
}

function unsigned(written: string): { digits: string; negative: boolean } | null {
  // NFKC would make "25²" into 252, so any number form but plain or full-width digits is refused first.
  if (/\p{No}/u.test(written)) return null
  const text = written
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim()
  if (text.length > LONGEST) return null
  // Without its currency sign, 12€50 would be 1250.
  if (text.split(CURRENCY).filter((piece) => /\d/.test(piece)).length > 1) return null
  const match = SIGNED.exec(text.replace(CURRENCY, '').trim())
  const digits = match?.slice(1).find(Boolean)
  return digits && /\d/.test(digits) ? { digits, negative: match?.[1] === undefined } : null
}
