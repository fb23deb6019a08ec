import { known } from '#core/base/invariant.ts'
import type { Card } from '#core/cards/card.ts'
import { minus, type Money } from '#core/money/money.ts'
import { type Seat, seated } from '#core/round/seat.ts'
import {
  firstCardOf,
  isBefore,
  type Stage,
  type Street,
  STREET_RULES,
  streetOfCard,
  STREETS,
} from './bets.ts'
import type { Fact, Irregularity } from './facts.ts'
import { type Felt, type FeltSeat, hasActed, holdersOfCards, mustDecide, sizeOfBet } from './felt.ts'
import { BY_DECISIONS, IRREGULARITIES } from './irregularity-kinds.ts'
import { promptOf } from './prompt.ts'

export const VERDICTS = ['void-round', 'void-seats', 'play-on'] as const

export interface Ruling {
  readonly verdict: (typeof VERDICTS)[number]
  /** The seats whose stakes go back. */
  readonly voids: readonly Seat[]
  /** What the ruling does to the felt. */
  readonly facts: readonly Fact[]
  /** For a bet of the wrong size: above zero it is refunded, below zero topped up. */
  readonly excess?: Money
}

export function isFullyReported({ kind, seats, card, street, amount }: Irregularity): boolean {
  const oneSeat = seats.length === 1
  const given = {
    nothing: true,
    seats: seats.length > 0,
    seat: oneSeat,
    card: card !== null,
    street: street !== null,
    bet: oneSeat && street !== null && amount !== null,
  }
  return given[IRREGULARITIES[kind]]
}

export function rulingOn(felt: Felt, report: Irregularity): Ruling {
  const seats = seated(felt.seats).filter((seat) => !seat.voided)
  const named = (seat: FeltSeat): boolean => report.seats.includes(seat.seat)
  // Reported at the showdown, it may have happened before a River decision that is keyed by now.
  const isEarly = isBefore(report.during ?? 'river', 'river')
  const stillDeciding = seats.filter(
    (seat) => mustDecide(seat, 'river') || (isEarly && hasActed(seat, 'river')),
  )

  switch (report.kind) {
    case 'shared-ante':
    case 'supervisor-void':
      return voidSeats(seats.filter(named), report)
    case 'early-board':
      return voidSeats(
        seats.filter((seat) => mustDecide(seat, known(report.street))),
        report,
      )
    case 'dealer-card-exposed':
      return voidSeats(stillDeciding, report)
    case 'player-revealed':
      return voidSeats(
        stillDeciding.filter((seat) => !named(seat)),
        report,
      )
    case 'stake-changed':
    case 'drawn-unseen':
      return playOn([])
    case 'wrong-bet-size': {
      const { ante } = known(felt.seats[known(report.seats[0])])
      return { ...playOn([]), excess: minus(known(report.amount), sizeOfBet(ante, known(report.street))) }
    }
    case 'one-card-exposed':
    case 'drawn-seen':
      if (felt.exposed && report.kind === 'one-card-exposed')
        return voidRound(seats, { ...report, kind: 'cards-exposed' })
      return playOn([{ type: 'discard', card: known(report.card) }])
    case 'walked-away':
      return playOn(seats.filter(named).flatMap(walkAway))
    case 'burn-missed':
      return burnLate(felt, known(report.card), report.during) ?? voidRound(seats, report)
    case 'bad-cards':
    case 'cards-exposed':
    case 'burn-missed-acted':
    case 'other':
      return voidRound(seats, report)
  }
}

/** The seats whose decisions so far a ruling needs: to say who is void, or what a void seat gets back. */
export function seatsConcerned(felt: Felt, report: Irregularity): FeltSeat[] {
  const seats = seated(felt.seats).filter((seat) => !seat.voided)
  if (BY_DECISIONS.some((kind) => kind === report.kind)) return seats
  const concerned = report.kind === 'walked-away' ? report.seats : rulingOn(felt, report).voids
  return seats.filter(({ seat }) => concerned.includes(seat))
}

/**
 * Whether this can be the card that a missed burn turned: a street's first, keyed or about to be.
 * Where the console has not followed the hand, the dealer says which street it was `during`.
 */
export function couldBeUnburnt(felt: Felt, card: Card, during?: Stage | null): boolean {
  const isUnused = !holdersOfCards(felt).has(card)
  const turned = streetBegunBy(felt, card)
  // A later street on the board means that the seats have acted since, whether or not that is keyed.
  if (during)
    return isUnused || (turned === during && during === streetOfCard(felt.board.findLastIndex(Boolean)))
  const at = promptOf(felt)
  const isNext =
    at.kind === 'card' && at.holder === 'board' && at.index === firstCardOf(streetOfCard(at.index))
  return turned !== undefined || (isNext && isUnused)
}

/** The street whose first card this is. */
export function streetBegunBy(felt: Felt, card: Card | null): Street | undefined {
  return STREETS.find((street) => card && felt.board[firstCardOf(street)] === card)
}

/** Whether any player is known to have acted since this street's cards were turned. */
export function isActedOn(felt: Felt, street: Stage): boolean {
  const next = STREETS.find((each) => isBefore(street, each))
  return next !== undefined && seated(felt.seats).some((seat) => hasActed(seat, next))
}

/** The first card turned becomes the burn, and the rest move up. Null if someone has acted since. */
function burnLate(felt: Felt, card: Card, during?: Stage | null): Ruling | null {
  const burn: Fact = { type: 'discard', card }
  const turned = streetBegunBy(felt, card)
  const street = turned ?? during
  if (street && isActedOn(felt, street)) return null
  if (!turned) return playOn([burn])
  const places = STREET_RULES[turned].cards
  const moved = places.map((index): Fact => {
    return {
      type: 'card',
      holder: 'board',
      index,
      card: places.includes(index + 1) ? (felt.board[index + 1] ?? null) : null,
    }
  })
  return playOn([...moved, burn])
}

/** A player who leaves folds if the Flop bet is not made, and otherwise checks down. */
function walkAway(seat: FeltSeat): Fact[] {
  const left = mustDecide(seat, 'flop')
    ? (['flop'] as const)
    : STREETS.filter((street) => mustDecide(seat, street))
  return left.map((street) => ({
    type: 'decide',
    seat: seat.seat,
    street,
    decision: STREET_RULES[street].decline,
  }))
}

function playOn(facts: Fact[]): Ruling {
  return { verdict: 'play-on', voids: [], facts }
}

function voidSeats(seats: FeltSeat[], { kind }: Irregularity): Ruling {
  if (seats.length === 0) return playOn([])
  const voids = seats.map(({ seat }) => seat)
  return {
    verdict: 'void-seats',
    voids,
    facts: voids.map((seat) => ({ type: 'void-seat', seat, reason: kind })),
  }
}

function voidRound(seats: FeltSeat[], { kind }: Irregularity): Ruling {
  return {
    verdict: 'void-round',
    voids: seats.map(({ seat }) => seat),
    facts: [{ type: 'void-round', reason: kind }],
  }
}
