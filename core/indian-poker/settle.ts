import { type Card, heightOf, suitOf, SUITS } from '../cards/card.ts'
import { known } from '../invariant.ts'
import { minus, type Money, sum, units, ZERO } from '../money/money.ts'
import { refuse } from '../refusal.ts'
import type { BookedSeat, Booking, Outcome } from '../round/game.ts'
import type { Seat } from '../table/seat.ts'
import { type Betting, bettingOf, lastActionOf } from './betting.ts'
import { promptOf } from './prompt.ts'
import type { Sheet } from './sheet.ts'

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
export function putIn({ rules }: Sheet, { order, matched }: Betting, seat: Seat): Money {
  return order.includes(seat) ? units(rules.ante + (matched.includes(seat) ? rules.bet : 0)) : ZERO
}

export function settle(sheet: Sheet): Settlement {
  checkFinished(sheet)
  const betting = bettingOf(sheet)
  const { order, matched, alive } = betting
  const [bettor] = matched
  const uncalled =
    !sheet.voided && bettor && matched.length === 1 && alive.includes(bettor)
      ? { seat: bettor, amount: units(sheet.rules.bet) }
      : null
  const stakeOf = (seat: Seat): Money =>
    minus(putIn(sheet, betting, seat), uncalled?.seat === seat ? uncalled.amount : ZERO)
  const pot = sheet.voided ? ZERO : sum(order.map(stakeOf))
  // From the button's left, which is the order in which odd chips go.
  const { winners, reason } = winnersOf(sheet, alive)
  const chips = pot / units(1)

  const seats = order.toSorted().map((seat): SettledSeat => {
    const { stack, card } = known(sheet.seats[seat])
    const place = winners.indexOf(seat)
    const oddChip = place >= 0 && place < chips % winners.length
    const received = place < 0 ? ZERO : units(Math.floor(chips / winners.length) + Number(oddChip))
    const net = sheet.voided ? ZERO : minus(received, stakeOf(seat))
    const last = lastActionOf(betting, seat)
    const lost: Outcome = last === 'fold' || last === 'out' ? last : 'lose'
    const outcome = sheet.voided ? 'void' : place < 0 ? lost : winners.length > 1 ? 'tie' : 'win'
    const result = sheet.voided ? 'void' : place < 0 ? 'lose' : 'win'
    return {
      ...{ seat, outcome, cards: card ? [card] : [], hand: null, line: null, received, net, oddChip },
      stack: sum([stack, net]),
      bets: [{ bet: 'pot', stake: stakeOf(seat), result, net }],
    }
  })
  return {
    houseNet: ZERO,
    voided: sheet.voided,
    board: [],
    dealerCards: [],
    pot,
    winners: winners.toSorted(),
    reason,
    uncalled,
    seats,
  }
}

function winnersOf(sheet: Sheet, alive: readonly Seat[]): Pick<Settlement, 'winners' | 'reason'> {
  if (sheet.voided) return { winners: [], reason: 'void' }
  if (alive.length === 1) return { winners: alive, reason: 'last-seat' }
  const best = (seats: readonly Seat[], worth: (card: Card) => number): Seat[] => {
    const worthOf = (seat: Seat): number => worth(known(sheet.seats[seat]?.card))
    return seats.filter((seat) => worthOf(seat) === Math.max(...seats.map(worthOf)))
  }
  const highest = best(alive, heightOf)
  if (highest.length === 1) return { winners: highest, reason: 'highest' }
  if (!sheet.rules.suitsBreakTies) return { winners: highest, reason: 'shared' }
  return { winners: best(highest, (card) => -SUITS.indexOf(suitOf(card))), reason: 'suit' }
}

function checkFinished(sheet: Sheet): void {
  const prompt = promptOf(sheet)
  if (prompt.kind === 'seats') refuse('bad-action.unfinished')
  if (prompt.kind === 'action') refuse('bad-action.unanswered', {}, { seat: prompt.seat })
  if (prompt.kind === 'card') refuse('missing-cards.card', {}, { seat: prompt.seat })
}
