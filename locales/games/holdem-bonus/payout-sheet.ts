import type { Due } from '#core/games/holdem-bonus/payout-sheet/check-round.ts'
import type { Remark } from '#core/games/holdem-bonus/payout-sheet/layout.ts'
import type { CheckedRow } from '#core/games/holdem-bonus/payout-sheet/verify.ts'
import { type Slip, slipOn, slipsBehind } from '#core/games/holdem-bonus/play/slips.ts'
import { minus, type Money } from '#core/money/money.ts'
import type { Translate } from '#locales/phrases/catalogue.ts'
import { wordDifference } from '#locales/wording/money.ts'
import { wordRefusal } from '#locales/wording/refusal.ts'
import { capitalise, labelled, listed, sentences } from '#locales/wording/text.ts'
import { wordWhy } from './result.ts'

/** Each explanation is one or two slips, and any of them would account for the difference. */
function wordSlips(t: Translate, explanations: readonly (readonly Slip[])[]): string {
  const texts = explanations.map((slips) =>
    listed(
      t,
      slips.map((slip) => t(`slip.${slip}`)),
    ),
  )
  return texts.length > 0 ? t('verify.likely', { slips: texts.join(t('verify.or')) }) : ''
}

export function wordPayment(t: Translate, { seat, rules }: Due, paid: Money): string {
  return sentences(t, [
    wordDifference(t, minus(paid, seat.net)),
    wordSlips(t, slipsBehind(seat, paid, rules)),
  ])
}

export function wordCheckedRow(t: Translate, { refusal, due, paid, parts, isWrong }: CheckedRow): string {
  if (refusal) return wordRefusal(t, refusal)
  if (!isWrong || paid === undefined) return t('verify.right')
  const why = new Set([wordWhy(t, due.seat, 'main', due.rules), wordWhy(t, due.seat, 'bonus', due.rules)])
  if (!parts) return sentences(t, [wordPayment(t, due, paid), ...why])
  const found = (['main', 'bonus'] as const).flatMap((part) => {
    const slip = slipOn(due.seat, part, parts[part].paid, due.rules)
    const text = sentences(t, [wordDifference(t, parts[part].difference), wordSlips(t, slip ? [[slip]] : [])])
    return parts[part].difference === 0 ? [] : labelled(t, capitalise(t(`column.${part} paid`)), text)
  })
  return sentences(t, [...found, ...why])
}

const MOST_LISTED = 20

/** One sentence for each kind of remark on each tab, however many rows it is about. */
export function wordRemarks(t: Translate, remarks: readonly Remark[]): string[] {
  const groups = new Map<string, { first: Remark; all: (string | number)[] }>()
  for (const remark of remarks) {
    const key = `${remark.kind} ${remark.tab ?? ''}`
    const group = groups.get(key) ?? { first: remark, all: [] }
    group.all.push('row' in remark ? remark.row : 'name' in remark ? remark.name : remark.column)
    groups.set(key, group)
  }
  return [...groups.values()].map(({ first: { kind, tab }, all }) => {
    const text = t(`remark.${kind}`, {
      list: listed(t, all.slice(0, MOST_LISTED)) + (all.length > MOST_LISTED ? ` … (${all.length})` : ''),
    })
    return tab === undefined ? text : labelled(t, capitalise(t('at.tab', { value: tab })), text)
  })
}

/** The columns before a checked row's finding, on the screen and in the saved report. */
export const FIGURE_HEADINGS = [
  'verify.row',
  'verify.round',
  'filter.seat',
  'verify.paid',
  'verify.due',
  'verify.difference',
] as const
