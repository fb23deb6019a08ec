import { known } from '#core/base/invariant.ts'
import { fiveCards } from '#core/cards/hand.ts'
import { asksOf } from '#core/games/holdem-bonus/drills/asks.ts'
import type { Question } from '#core/games/holdem-bonus/drills/question.ts'
import { seatBySeat } from '#core/games/holdem-bonus/drills/stops.ts'
import type { Part } from '#core/games/holdem-bonus/play/paying.ts'
import { feltOf } from '#core/games/holdem-bonus/play/record.ts'
import { dealerHandOf, resultsOf } from '#core/games/holdem-bonus/play/settle.ts'
import type { Seat } from '#core/round/seat.ts'
import type { Translate } from '#locales/phrases/catalogue.ts'
import type { Place } from '#locales/wording/place.ts'

/** Each seat that was called. A round that was called as a whole began with the dealer's hand. */
export function placesAtTable(t: Translate, question: Question): Place[] {
  if (question.stops)
    return seatBySeat(question, question.stops).map((each) => {
      const { seat, parts } = known(each.stops?.[0])
      return seatPlace(t, each, seat, parts)
    })
  return [...new Set(asksOf(question, {}).map(({ seat }) => seat))].map((seat) =>
    seat ? seatPlace(t, question, seat, ['bonus', 'main']) : dealerPlace(t, question),
  )
}

function seatPlace(t: Translate, question: Question, seat: Seat, parts: readonly Part[]): Place {
  const { cards, showdown } = known(resultsOf(feltOf(question)).find((each) => each.seat === seat))
  return {
    title: t('common.seat', { seat }),
    question,
    hole: cards,
    fives:
      showdown && parts.includes('main')
        ? [
            { label: t('training.playersFive'), cards: fiveCards(showdown.player) },
            { label: t('training.dealersFive'), cards: fiveCards(showdown.dealer) },
          ]
        : [],
    asks: (ask) => ask.seat === seat,
    has: (mistake) => mistake.seat === seat && parts.includes(mistake.part ?? 'main'),
  }
}

function dealerPlace(t: Translate, question: Question): Place {
  const felt = feltOf(question)
  return {
    title: t('common.dealer'),
    question,
    hole: felt.dealer.filter((card) => card !== null),
    fives: [{ label: t('training.dealersFive'), cards: fiveCards(known(dealerHandOf(felt))) }],
    asks: ({ seat }) => !seat,
    has: ({ seat }) => !seat,
  }
}
