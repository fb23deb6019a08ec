import { known } from '#core/base/invariant.ts'
import { compareHands, type Hand } from '#core/cards/hand.ts'
import { bonusOdds } from '#core/games/holdem-bonus/play/bonus.ts'
import type { Felt } from '#core/games/holdem-bonus/play/felt.ts'
import { type Motion, motionsInOrder, type Part } from '#core/games/holdem-bonus/play/paying.ts'
import type { Rules } from '#core/games/holdem-bonus/play/rules.ts'
import { outcomeOf, settle, type SettledSeat } from '#core/games/holdem-bonus/play/settle.ts'
import { type Currency, showAmount, showSigned } from '#core/money/format.ts'
import type { Translate } from '#locales/phrases/catalogue.ts'
import { showCards, wordHand, wordRank } from '#locales/wording/cards.ts'
import { capitalise, labelled } from '#locales/wording/text.ts'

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

export function wordHoldemResult(t: Translate, felt: Felt): string[] {
  const { seats, dealerHand, houseNet } = settle(felt)
  const motions = motionsInOrder(seats, { order: 'seat-by-seat', from: 1 }).map((motion) => {
    const seat = known(seats.find((each) => each.seat === motion.seat))
    const label = `${t('common.seat', { seat: motion.seat })} ${t(`part.${motion.part}`)}`
    return `${labelled(t, label, wordMotion(t, motion, 'chips'))} — ${wordWhy(t, seat, motion.part, felt.rules)}`
  })
  const dealer = dealerHand ? [labelled(t, t('common.dealer'), wordHand(t, dealerHand))] : []
  return [...dealer, ...motions, labelled(t, t('common.house'), showSigned(houseNet))]
}
