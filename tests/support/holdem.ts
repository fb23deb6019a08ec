import { parseCards } from '#core/cards/notation.ts'
import { units } from '#core/money/money.ts'

export const ante = (seat, amount) => ({ type: 'ante', seat, amount: units(amount) })
export const bonus = (seat, amount) => ({ type: 'bonus', seat, amount: units(amount) })
export const deal = { type: 'deal' }
export const keying = (way) => ({ type: 'keying', way })
export const decide = (seat, street, decision) => ({ type: 'decide', seat, street, decision })
export const muck = (seat) => ({ type: 'muck', seat, mucked: true })
export const cards = (holder, text, from = 0) =>
  parseCards(text).map((card, index) => ({ type: 'card', holder, index: from + index, card }))

/** Seat 1 bets 25 all the way with a flush and wins 125; seat 2 checks down 10 and loses 30. */
export const FLUSH_ROUND = [
  ante(1, 25),
  ante(2, 10),
  deal,
  decide(1, 'flop', 'bet'),
  decide(2, 'flop', 'bet'),
  ...cards('board', 'Kh 8h 3h'),
  decide(1, 'turn', 'bet'),
  decide(2, 'turn', 'check'),
  ...cards('board', '9s', 3),
  decide(1, 'river', 'bet'),
  decide(2, 'river', 'check'),
  ...cards('board', '2d', 4),
  ...cards('dealer', 'Ks Qd'),
  ...cards(1, 'Jh 4h'),
  ...cards(2, '7c 6d'),
]

/** The same round: the board and the dealer, then each seat's circles and cards. */
export const FLUSH_AT_SHOWDOWN = [
  ...[ante(1, 25), ante(2, 10), keying('at-showdown'), deal],
  ...['board', 'dealer', 1, 2].flatMap((who) =>
    FLUSH_ROUND.slice(3).filter(({ holder, seat }) => (holder ?? seat) === who),
  ),
]

export function irregularity(kind, details = {}) {
  return { type: 'irregularity', kind, seats: [], card: null, street: null, amount: null, ...details }
}
