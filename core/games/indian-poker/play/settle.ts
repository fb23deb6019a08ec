import { known } from '#core/base/invariant.ts'
import { refuse } from '#core/base/refusal.ts'
import { type Card, heightOf, suitOf, SUITS } from '#core/cards/card.ts'
import { minus, type Money, sum, units, ZERO } from '#core/money/money.ts'
import type { BookedSeat, Booking, Outcome } from '#core/round/booking.ts'
import type { Seat } from '#core/round/seat.ts'
import { type Betting, bettingOf, lastActionOf } from './betting.ts'
import type { Felt } from './felt.ts'
import { promptOf } from './prompt.ts'

export interface SettledSeat extends BookedSeat {
  /** Its share of the pot. Its gain is `net`. */
  readonly received: Money
  readonly stack: Money
  readonly oddChip: boolean
}

export interface Settlement extends Booking {
  readonly pot: Money
  /** In seat order. */
  readonly winners: readonly Seat[]
  readonly reason: 'void' | 'last-seat' | 'highest' | 'suit' | 'shared'
  /** A bet that nobody called goes back, and is no part of the pot. */
  readonly uncalled: { readonly seat: Seat; readonly amount: Money } | null
  readonly seats: readonly SettledSeat[]
}

/** What a seat has put in so far, an uncalled bet included. */
export function putIn({ rules }: Felt, { order, matched }: Betting, seat: Seat): Money {
  return order.includes(seat) ? units(rules.ante + (matched.includes(seat) ? rules.bet : 0)) : ZERO
}

export function settle(felt: Felt): Settlement {
  checkFinished(felt)
  const betting = bettingOf(felt)
  const { order, matched, alive } = betting
  const [bettor] = matched
  const uncalled =
    !felt.voided && bettor && matched.length === 1 && alive.includes(bettor)
      ? { seat: bettor, amount: units(felt.rules.bet) }
      : null
  const stakeOf = (seat: Seat): Money =>
    minus(putIn(felt, betting, seat), uncalled?.seat === seat ? uncalled.amount : ZERO)
  const pot = felt.voided ? ZERO : sum(order.map(stakeOf))
  // From the button's left, which is the order in which odd chips go.
  const { winners, reason } = winnersOf(felt, alive)
  const chips = pot / units(1)

  const seats = order.toSorted().map((seat): SettledSeat => {
    const { stack, card } = known(felt.seats[seat])
    const place = winners.indexOf(seat)
    const oddChip = place >= 0 && place < chips % winners.length
    const received = place < 0 ? ZERO : units(Math.floor(chips / winners.length) + Number(oddChip))
    const net = felt.voided ? ZERO : minus(received, stakeOf(seat))
    const last = lastActionOf(betting, seat)
    const lost: Outcome = last === 'fold' || last === 'out' ? last : 'lose'
    const outcome = felt.voided ? 'void' : place < 0 ? lost : winners.length > 1 ? 'tie' : 'win'
    const result = felt.voided ? 'void' : place < 0 ? 'lose' : 'win'
    return {
      ...{ seat, outcome, cards: card ? [card] : [], hand: null, line: null, received, net, oddChip },
      stack: sum([stack, net]),
      bets: [{ bet: 'pot', stake: stakeOf(seat), result, net }],
    }
  })
  return {
    houseNet: ZERO,
    voided: felt.voided,
    board: [],
    dealerCards: [],
    pot,
    winners: winners.toSorted(),
    reason,
    uncalled,
    seats,
  }
}

function winnersOf(felt: Felt, alive: readonly Seat[]): Pick<Settlement, 'winners' | 'reason'> {
  if (felt.voided) return { winners: [], reason: 'void' }
  if (alive.length === 1) return { winners: alive, reason: 'last-seat' }
  const best = (seats: readonly Seat[], worth: (card: Card) => number): Seat[] => {
    const worthOf = (seat: Seat): number => worth(known(felt.seats[seat]?.card))
    return seats.filter((seat) => worthOf(seat) === Math.max(...seats.map(worthOf)))
  }
  const highest = best(alive, heightOf)
  if (highest.length === 1) return { winners: highest, reason: 'highest' }
  if (!felt.rules.suitsBreakTies) return { winners: highest, reason: 'shared' }
  return { winners: best(highest, (card) => -SUITS.indexOf(suitOf(card))), reason: 'suit' }
}

function checkFinished(felt: Felt): void {
  const prompt = promptOf(felt)
  if (prompt.kind === 'seats') refuse('bad-action.unfinished')
  if (prompt.kind === 'action') refuse('bad-action.unanswered', {}, { seat: prompt.seat })
  if (prompt.kind === 'card') refuse('missing-cards.card', {}, { seat: prompt.seat })
}
