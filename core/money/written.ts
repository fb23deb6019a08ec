import { plainText } from '../base/plain-text.ts'
import { attempt, quote, refuse } from '../base/refusal.ts'
import { hundredths, type Money, parseAmount } from './money.ts'

export type DecimalMark = '.' | ','

const CURRENCY = /(?:US|A|HK|NT|S)?\$|[¥\\€£円]|JPY|USD|EUR|GBP/giu
const MINUS = '[-−‐‑–—ー▲△]'
const DIGITS = "[\\d.,][\\d.,'’ ]*?"
const NUMBER = `\\s*(${DIGITS}(?:[eE][+-]?\\d{1,2}|[億万千百][\\d.,億万千百 ]*?)?)\\s*`
const SIGNED = new RegExp(`^(?:\\+?${NUMBER}|${MINUS}${NUMBER}|\\(${NUMBER}\\)|${NUMBER}${MINUS})$`)
const LONGEST = 100
/** Most amounts leave nothing to interpret. */
const PLAIN = /^-?\d{1,12}(\.\d\d?)?$/

/** Japanese counts by ten thousands, and within each by thousands and hundreds. Highest first. */
const POWERS = [
  ['億', 8],
  ['万', 4],
  ['千', 3],
  ['百', 2],
] as const

/**
 * Reads an amount as people and spreadsheets write it: `1,500`, `12,50`, `¥1,500`, `(25)`, `▲25`, `1.5万`, `1.5E+03`.
 * `1.500` alone could be 1500 or 1.5, so it is read only where `decimalMark` is known.
 */
export function parseWrittenAmount(written: string, decimalMark?: DecimalMark): Money {
  if (PLAIN.test(written)) return parseAmount(written)
  const fail = (why: 'not-a-number' | 'ambiguous' | 'decimals' | 'range'): never =>
    refuse(`bad-amount.${why}`, { value: quote(written) })

  /** In hundredths, and multiplied by ten to the `power`. */
  function decimal(digits: string, power: number, mark = markIn(digits)): bigint {
    const [whole = '', fraction = '', ...more] = digits.split(mark)
    const grouped = /^(\d*|[1-9]\d{0,2}([., '’])\d{3}(\2\d{3})*|\d{1,2}(,\d\d)+,\d{3})$/.test(whole)
    if (!grouped || more.length > 0 || !/^\d*$/.test(fraction) || !/\d/.test(digits)) fail('not-a-number')
    const scaled = BigInt(whole.replace(/\D/g, '') + fraction) * 10n ** BigInt(Math.max(power, 0) + 2)
    const divisor = 10n ** BigInt(fraction.length - Math.min(power, 0))
    return scaled % divisor === 0n ? scaled / divisor : fail('decimals')
  }

  function markIn(digits: string): DecimalMark {
    const threeAfter = /^[1-9]\d{0,2}([.,])\d{3}$/.exec(digits)?.[1]
    if (threeAfter === '.') return decimalMark ?? fail('ambiguous')
    // In English and Japanese, a comma before three digits groups thousands.
    if (threeAfter === ',' && decimalMark === ',') fail('ambiguous')
    return apparentMark(digits) ?? '.'
  }

  /** `1万5千` is one times 万, and then five times 千. */
  function counted(text: string, power: number, level = 0): bigint {
    const [sign, step] = POWERS[level] ?? []
    if (!sign) return decimal(text.trim(), power, '.')
    const [count = '', rest, ...more] = text.split(sign)
    if (rest === undefined) return counted(text, power, level + 1)
    const below = rest.trim() ? counted(rest, power, level + 1) : 0n
    const fits = below < decimal('1', power + step) && !(below && count.includes('.'))
    if (!fits || more.length > 0) fail('not-a-number')
    // Aloud, 1万5 is 15,000.
    if (/^\s*\d\s*$/.test(rest)) fail('not-a-number')
    return counted(count, power + step, level + 1) + below
  }

  const { digits, negative } = unsigned(written) ?? fail('not-a-number')
  const [mantissa = '', exponent] = digits.split(/e/i)
  const size = exponent
    ? decimal(mantissa, Number(exponent), /^\d,\d+$/.test(mantissa) ? ',' : '.')
    : /[億万千百]/.test(digits)
      ? counted(digits, 0)
      : decimal(digits, 0)
  return size > Number.MAX_SAFE_INTEGER ? fail('range') : hundredths(Number(negative ? -size : size))
}

/** Nothing, or a dash: an accounting format shows zero as ` - € ` or `¥ -`. */
export function emptinessOf(written: string): 'empty' | 'dash' | undefined {
  if (/\d/.test(written)) return undefined
  const text = plainText(written).replace(CURRENCY, '')
  return text === '' ? 'empty' : /^[-−‐–—―ー]$/.test(text) ? 'dash' : undefined
}

/** The decimal mark that this one amount proves, if it proves any. One that cannot be read proves nothing. */
export function decimalMarkOf(written: string): DecimalMark | undefined {
  if (PLAIN.test(written)) return written.includes('.') ? '.' : undefined
  const digits = unsigned(written)?.digits ?? ''
  const mark = /[e億万千百]/i.test(digits) ? undefined : apparentMark(digits)
  return mark && attempt(() => parseWrittenAmount(written)).ok ? mark : undefined
}

function apparentMark(digits: string): DecimalMark | undefined {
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
