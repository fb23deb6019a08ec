import type { Language } from '#core/device/preferences.ts'
import type { Chip } from '#core/money/chips.ts'
import { cutChips } from '#core/money/cut.ts'
import { showAmount } from '#core/money/format.ts'
import { makeAmount, type Money } from '#core/money/money.ts'

const compactIn = (language: Language): Intl.NumberFormat =>
  new Intl.NumberFormat(language, { notation: 'compact', maximumSignificantDigits: 15 })
const COMPACT = { en: compactIn('en'), ja: compactIn('ja') }

/** The most characters that can be read on one line of a chip. */
const LINE = 5

/** 1.5M or 150万 where that saves room, and else the amount in full. It is never rounded. */
export function shortAmount(amount: Money, language: Language): string {
  const full = showAmount(amount)
  if (full.length <= LINE) return full
  const short = COMPACT[language].format(makeAmount(amount) as `${number}`)
  // 1.5万 is everyday Japanese, but 4.99万 has to be worked out.
  return short.length <= LINE && !/\.\d\d万/.test(short) ? short : full
}

/** What is written on a stake: one line, or two where one would be too small to read. */
export function linesOnStake(amount: Money, language: Language): string[] {
  const text = shortAmount(amount, language)
  if (text.length <= LINE) return [text]
  const [, myriads, rest] = /^(\d+)(\d{4})$/.exec(makeAmount(amount)) ?? []
  if (language === 'ja' && myriads && rest)
    return [`${myriads}万`, ...(Number(rest) ? [`${Number(rest)}`] : [])]
  return text.length === LINE + 1 ? [text] : [text.slice(0, -3), text.slice(-3)]
}

/** An amount that is being typed, as it was typed. Of one with more than nine characters, only the end fits. */
export function linesOfDigits(typed: string): string[] {
  return typed.length <= LINE ? [typed] : [typed.slice(-4 - LINE, -4), typed.slice(-4)]
}

/** The biggest chip in the stake, and whether others lie under it. Grey if the table has none so small. */
export function topOfStake(
  amount: Money,
  chips: readonly Chip[],
): { colour: Chip['colour']; piled: boolean } {
  const [top] = cutChips(amount, chips).stacks
  return { colour: top?.colour ?? 'grey', piled: top !== undefined && top.value !== amount }
}
