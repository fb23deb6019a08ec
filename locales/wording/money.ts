import { type Currency, showAmount } from '#core/money/format.ts'
import { magnitude, type Money } from '#core/money/money.ts'
import type { Translate } from '../phrases/catalogue.ts'

export function actionOf(net: Money): 'pay' | 'push' | 'take' {
  return net > 0 ? 'pay' : net < 0 ? 'take' : 'push'
}

/** A player's gain as the dealer's motion: "pay 25", "push", "take 10". */
export function wordNet(t: Translate, net: Money): string {
  return t(`motion.${actionOf(net)}`, { amount: showAmount(magnitude(net)) })
}

/** What a mispay leaves to be paid to a seat, or recovered from it. */
export function wordOwed(t: Translate, seat: number, owed: Money, currency: Currency): string {
  return t(owed > 0 ? 'mispay.under' : 'mispay.over', { seat, amount: showAmount(magnitude(owed), currency) })
}

export function wordDifference(t: Translate, difference: Money): string {
  if (difference === 0) return t('verify.right')
  return t(difference > 0 ? 'verify.over' : 'verify.under', { amount: showAmount(magnitude(difference)) })
}

export function wordStacks(stacks: readonly { value: Money; count: number }[]): string {
  return stacks.map(({ value, count }) => `${showAmount(value)} × ${count}`).join(' + ')
}

export function wordPile(pile: readonly Money[]): string {
  const values = [...new Set(pile)].sort((one, other) => other - one)
  return wordStacks(values.map((value) => ({ value, count: pile.filter((each) => each === value).length })))
}
