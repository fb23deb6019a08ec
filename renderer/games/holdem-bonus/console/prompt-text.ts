import { known } from '#core/base/invariant.ts'
import { showCard } from '#core/cards/card.ts'
import { STREET_RULES, streetOfCard } from '#core/games/holdem-bonus/play/bets.ts'
import { cardsOf, hasBets, hasFolded, sizeOfBet } from '#core/games/holdem-bonus/play/felt.ts'
import type { CardSlot } from '#core/games/holdem-bonus/play/prompt.ts'
import { showAmount } from '#core/money/format.ts'
import { wordMotion, wordWhy } from '#locales/games/holdem-bonus/result.ts'
import { labelled } from '#locales/wording/text.ts'
import { t } from '#renderer/ui/words/words.ts'
import { nameOfCardSlot } from '../felt/spots.ts'
import { placeOf } from '../keying/cursor.ts'
import { motionAt } from '../keying/pay-walk.ts'
import type { Round, State } from '../keying/state.ts'

export interface PromptText {
  readonly title: string
  readonly hint: string
}

export function promptText(state: State, round: Round): PromptText {
  const { felt, settings, previous } = round
  const at = placeOf(state, round)
  if (state.choosingSeat) return { title: t('prompt.whichSeat'), hint: t('hint.whichSeat') }
  switch (at.kind) {
    case 'bets': {
      const hint = hasBets(felt) ? 'hint.deal' : previous ? 'hint.repeat' : 'hint.firstBet'
      return { title: t('prompt.bets'), hint: t(hint) }
    }
    case 'amount':
      return {
        title: t('prompt.amount', { seat: at.seat, bet: t(`bet.${at.bet}`) }),
        hint: t(`hint.${at.bet}`),
      }
    case 'decision': {
      const amount = showAmount(sizeOfBet(known(felt.seats[at.seat]).ante, at.street), settings.currency)
      return {
        title: t(`prompt.${STREET_RULES[at.street].decline === 'fold' ? 'betOrFold' : 'betOrCheck'}`, {
          seat: at.seat,
        }),
        hint: t('hint.decision', { bet: t(`bet.${at.street}`), amount }),
      }
    }
    case 'card':
      return { title: nameOfCardSlot(at), hint: cardHint(state, round, at) }
    case 'pay':
      return payText(state, round)
  }
}

function cardHint({ rank }: State, { felt }: Round, { holder, index }: CardSlot): string {
  if (rank) return t('hint.suit')
  const standing = cardsOf(felt, holder)[index]
  if (standing) return t('hint.replace', { card: showCard(standing) })
  if (typeof holder !== 'number')
    return t(
      holder === 'board' && STREET_RULES[streetOfCard(index)].cards[0] === index ? 'hint.board' : 'hint.card',
    )
  return t(hasFolded(known(felt.seats[holder])) ? 'hint.foldedCards' : 'hint.seatCards')
}

function payText({ stop }: State, { felt, settings, results, motions }: Round): PromptText {
  const motion = known(motionAt(motions, stop))
  const result = known(results.find(({ seat }) => seat === motion.seat))
  const { currency } = settings
  const taken = result.outcome === 'fold' && motion.part === 'main'
  const doing = taken
    ? t('table.taken', { amount: showAmount(motion.amount, currency) })
    : wordMotion(t, motion, currency)
  return {
    title: labelled(t, t(`prompt.${motion.part}Of`, { seat: motion.seat }), doing),
    hint: wordWhy(t, result, motion.part, felt.rules),
  }
}
