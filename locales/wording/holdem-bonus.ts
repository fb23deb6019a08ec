import { compareHands, type Hand } from '#core/cards/hand.ts'
import { bonusOdds } from '#core/holdem-bonus/bonus.ts'
import type { Motion, Part } from '#core/holdem-bonus/paying.ts'
import type { Rules } from '#core/holdem-bonus/rules.ts'
import { outcomeOf, type SettledSeat } from '#core/holdem-bonus/settle.ts'
import { type Currency, showAmount } from '#core/money/format.ts'
import type { Translate } from '../catalogue.ts'
import { showCards, wordHand, wordRank } from './cards.ts'
import { capitalise } from './text.ts'

export function wordMotion(
  t: Translate,
  { action, amount }: Pick<Motion, 'action' | 'amount'>,
  currency: Currency,
): string {
  return t(`motion.${action}`, { amount: showAmount(amount, currency) })
}

/** One sentence of why a seat's Bonus, or its main bets, ended as they did. */
export function wordWhy(t: Translate, seat: SettledSeat, part: Part, rules: Rules): string {
  const reason = seat.bets.find(({ bet }) => bet === (part === 'bonus' ? 'bonus' : 'ante'))?.reason
  if (!reason) return ''
  if (reason === 'void' || reason === 'muck') return t(`why.${reason}`)
  if (part === 'bonus') {
    if (seat.line)
      return t('why.bonus-line', { line: t(`line.${seat.line}`), odds: bonusOdds(seat.line, rules) })
    return reason === 'fold' ? t('why.bonus-fold') : t('why.no-bonus-line', { cards: showCards(seat.cards) })
  }
  if (!seat.showdown) return t('why.fold')
  if (reason !== 'qualified' && reason !== 'below-qualifier') return wordShowdown(t, seat.showdown)
  return t(`why.${reason}`, {
    comparison: wordComparison(t, seat.showdown),
    qualifier: t(`qualifier.${rules.anteQualifier}`),
  })
}

export function wordShowdown(t: Translate, showdown: { player: Hand; dealer: Hand }): string {
  const comparison = wordComparison(t, showdown)
  return outcomeOf(showdown) === 'tie' ? comparison : t('why.plain', { comparison })
}

function wordComparison(t: Translate, showdown: { player: Hand; dealer: Hand }): string {
  const outcome = outcomeOf(showdown)
  const comparison = compareHands(showdown.player, showdown.dealer)
  const hands = { player: wordHand(t, showdown.player), dealer: wordHand(t, showdown.dealer) }
  if (outcome === 'tie') return capitalise(t(comparison.by === 'board' ? 'why.board' : 'why.tie', hands))
  if (comparison.by !== 'kicker' && comparison.by !== 'flush-card')
    return capitalise(t(`why.${outcome}.hand`, hands))
  const ranks = {
    high: wordRank(t, comparison.high),
    low: wordRank(t, comparison.low),
    place: comparison.place + 1,
  }
  return capitalise(t(`why.${outcome}.${comparison.by}`, { ...hands, ...ranks }))
}
