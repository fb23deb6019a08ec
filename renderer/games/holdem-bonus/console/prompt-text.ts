import { known } from '#core/base/invariant.ts'
import { showCard } from '#core/cards/card.ts'
import { STREET_RULES, streetOfCard } from '#core/games/holdem-bonus/play/bets.ts'
import {
  cardsOf,
  hasBets,
  hasFolded,
  isKeyedAtShowdown,
  sizeOfBet,
} from '#core/games/holdem-bonus/play/felt.ts'
import type { CardSlot } from '#core/games/holdem-bonus/play/prompt.ts'
import { showAmount } from '#core/money/format.ts'
import type { PromptText } from '#renderer/ui/console/ConsoleFrame.vue'
import { t } from '#renderer/ui/words/words.ts'
import { nameOfCardSlot } from '../felt/spots.ts'
import { placeOf, stopInHand } from '../keying/state/cursor.ts'
import { mayAllHaveFolded } from '../keying/moves/decisions.ts'
import type { Round } from '../keying/state/round.ts'
import type { State } from '../keying/state/state.ts'
import { callAloud } from './aloud.ts'
import { payoutText } from './payout-text.ts'

export function promptText(state: State, round: Round): PromptText {
  return { ...instruction(state, round), aloud: () => callAloud(t, round, stopInHand(state, round)) }
}

function instruction(state: State, round: Round): PromptText {
  const { felt, settings, previous } = round
  const at = placeOf(state, round)
  if (state.choosingSeat) return { title: t('prompt.whichSeat'), hint: t('hint.whichSeat') }
  const stop = stopInHand(state, round)
  if (stop) return payoutText(state.walk, round, stop)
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
    case 'circles':
      return { title: t('prompt.circles', { seat: at.seat }), hint: t('hint.circles') }
    case 'card':
      return { title: nameOfCardSlot(at), hint: cardHint(state, round, at) }
    case 'seat':
      return { title: t('prompt.mainOf', { seat: at.seat }), hint: t('hint.seat') }
    case 'pay':
      return { title: t('phase.pay'), hint: '' }
  }
}

function cardHint({ rank }: State, { felt }: Round, { holder, index }: CardSlot): string {
  if (rank) return t('hint.suit')
  const standing = cardsOf(felt, holder)[index]
  if (standing) return t('hint.replace', { card: showCard(standing) })
  if (holder === 'board' && isKeyedAtShowdown(felt))
    return t(mayAllHaveFolded(felt) ? 'hint.playTheHand' : 'hint.card')
  if (typeof holder !== 'number')
    return t(
      holder === 'board' && STREET_RULES[streetOfCard(index)].cards[0] === index ? 'hint.board' : 'hint.card',
    )
  return t(hasFolded(known(felt.seats[holder])) ? 'hint.foldedCards' : 'hint.seatCards')
}
