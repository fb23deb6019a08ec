import { STREET_RULES, STREETS } from '#core/games/holdem-bonus/play/bets.ts'
import type { CardHolder } from '#core/games/holdem-bonus/play/facts.ts'
import { cardsOf, type Felt, holdersOfCards } from '#core/games/holdem-bonus/play/felt.ts'
import { isOpen } from '#core/games/holdem-bonus/play/legal.ts'
import { needsCards } from '#core/games/holdem-bonus/play/prompt.ts'
import { seated } from '#core/round/seat.ts'
import type { Eyes } from '#renderer/ui/camera/eyes.ts'
import type { Hand } from '#renderer/ui/camera/sighting.ts'
import { isMidEntry } from './state/cursor.ts'
import { isHeldUp } from './state/pay-first.ts'
import type { Terms } from './state/state.ts'

export const EYES: Eyes<Terms> = {
  gaze: () => 'watching',
  // An entry would clear the calls that a trainee has begun.
  isBusy: (state, round) => isMidEntry(state) || isHeldUp(state, round),
  hands: ({ felt }) =>
    (['board', 'dealer', ...seated(felt.seats).map(({ seat }) => seat)] as const).map((holder) =>
      handOf(felt, holder),
    ),
  prompt: ({ prompt }) => ({
    at: prompt.kind === 'card' ? prompt.holder : prompt.kind === 'circles' ? prompt.seat : null,
    takesCards: prompt.kind === 'card',
  }),
  elsewhere: ({ felt }) => felt.discards,
  lastRound: ({ previous }) => (previous ? [...holdersOfCards(previous).keys()] : []),
  enter: (placings, by) => () => {
    const last = placings.at(-1)?.holder
    return {
      enter: placings.map((placing) => ({ type: 'card', ...placing, by })),
      next: [(state) => (typeof last === 'number' ? { state: { ...state, shown: last } } : {})],
    }
  },
}

function handOf(felt: Felt, holder: CardHolder): Hand {
  const cards = cardsOf(felt, holder)
  const seat = typeof holder === 'number' ? felt.seats[holder] : undefined
  // A card keyed for a mucked seat would say that it showed after all.
  if (seat && !needsCards(felt, seat)) return { holder, cards, wants: [] }
  const open = [...cards.keys()].filter(
    (index) => !cards[index] && isOpen(felt, { kind: 'card', holder, index }),
  )
  if (holder !== 'board') return { holder, cards, wants: open.length > 0 ? [open] : [] }
  // The next street, or at the showdown the whole board at once.
  const [street = []] = STREETS.map((each) =>
    open.filter((index) => STREET_RULES[each].cards.includes(index)),
  ).filter(({ length }) => length > 0)
  return {
    holder,
    cards,
    wants: [street, ...(open.length === cards.length ? [open] : [])].filter(({ length }) => length > 0),
  }
}
