import { type Refusal, refuse } from '#core/base/refusal.ts'
import { type Card, showCard } from '#core/cards/card.ts'
import { showAmount } from '#core/money/format.ts'
import { type Seat, seated } from '#core/round/seat.ts'
import type { Stakes } from '#core/round/stakes.ts'
import { choicesOn, type Decision, isBefore, type Street, streetOfCard, STREETS } from './bets.ts'
import type { Fact, Irregularity } from './facts.ts'
import {
  cardsOf,
  type Felt,
  type FeltSeat,
  hasActed,
  hasBets,
  hasFolded,
  holdersOfCards,
  isKeyedAtShowdown,
  lacksDecision,
  mayBeAhead,
  mustDecide,
} from './felt.ts'
import { hasReached, type Slot } from './prompt.ts'
import { couldBeUnburnt, isFullyReported, seatsConcerned } from './ruling.ts'

/** Whether play has reached this slot. One that is already filled can always be changed. */
export function isOpen(felt: Felt, slot: Slot): boolean {
  if (felt.voided) return false
  if (slot.kind === 'amount') return slot.bet === 'ante' || slot.seat in felt.seats
  if (!felt.dealt) return false
  if (slot.kind !== 'card') {
    const seat = felt.seats[slot.seat]
    if (!seat || seat.voided) return false
    return slot.kind === 'circles' ? isKeyedAtShowdown(felt) : canDecide(felt, seat, slot.street)
  }
  if (typeof slot.holder === 'number') return slot.holder in felt.seats && slot.index < 2
  if (slot.holder === 'dealer') return slot.index < 2
  if (isKeyedAtShowdown(felt) || slot.index <= felt.board.findLastIndex(Boolean)) return true
  const street = streetOfCard(slot.index)
  const seats = seated(felt.seats)
  // Taking an earlier card away to put it right does not undo the betting that followed it.
  const isReached = hasReached(felt, street) || seats.some((seat) => hasActed(seat, street))
  return isReached && !seats.some((seat) => mustDecide(seat, street))
}

function canDecide(felt: Felt, seat: FeltSeat, street: Street): boolean {
  if (street !== 'flop' && hasFolded(seat)) return false
  if (street in seat.decisions) return true
  const earlier = STREETS.slice(0, STREETS.indexOf(street))
  return mayBeAhead(felt) ? !earlier.some((each) => mustDecide(seat, each)) : hasReached(felt, street)
}

/** A seat gives up its cards after a fold, or once it has no decision left to make. */
export function canMuck(seat: FeltSeat): boolean {
  return !seat.voided && !lacksDecision(seat)
}

export function checkDecision(street: Street, written: unknown): Decision {
  const choices = choicesOn(street)
  const values = { street, value: String(written), decision: choices[1] ?? '' }
  return choices.find((choice) => choice === written) ?? refuse('bad-action.illegal', values)
}

export function check(felt: Felt, fact: Fact): void {
  if (felt.voided) refuse('bad-action.round-void')
  switch (fact.type) {
    case 'ante':
      return
    case 'bonus':
      if (!felt.seats[fact.seat]) refuse('bad-action.bonus-alone', {}, { seat: fact.seat })
      return
    case 'sit-out':
    case 'void-seat':
    case 'reinstate-seat':
      occupant(felt, fact.seat)
      return
    case 'deal':
      if (felt.dealt) refuse('bad-action.already-dealt')
      return checkSomeBet(felt)
    case 'keying':
    case 'void-round':
      return checkSomeBet(felt)
    case 'decide': {
      const { seat, street } = fact
      if (occupant(felt, seat).voided) refuse('bad-action.seat-void', {}, { seat })
      if (street !== 'flop' && hasFolded(occupant(felt, seat)))
        refuse('bad-action.after-fold', { street }, { seat })
      checkDecision(street, fact.decision)
      return checkOpen(felt, { kind: 'decision', seat, street })
    }
    case 'card':
      if (typeof fact.holder === 'number') occupant(felt, fact.holder)
      checkOpen(felt, { ...fact, kind: 'card' })
      if (fact.card && cardsOf(felt, fact.holder)[fact.index] !== fact.card) checkUnused(felt, fact.card)
      return
    case 'muck':
      if (!canMuck(occupant(felt, fact.seat)) && fact.mucked)
        refuse('bad-action.too-early', {}, { seat: fact.seat })
      return
    case 'irregularity':
      checkSomeBet(felt)
      if (!isFullyReported(fact)) refuse('bad-request', { detail: fact.kind })
      for (const seat of fact.seats) occupant(felt, seat)
      if (fact.card && fact.kind !== 'burn-missed') checkUnused(felt, fact.card)
      else if (fact.card && !couldBeUnburnt(felt, fact.card, fact.during)) refuse('bad-action.too-early')
      return checkCaughtUp(felt, fact)
    case 'discard':
      return checkUnused(felt, fact.card)
  }
}

export function objection(fact: Fact, { limits, currency }: Stakes, felt: Felt): Refusal | null {
  // A seat that has played cannot be made to vanish, stakes and all. Keyed at the showdown, any may have.
  const vanishes =
    fact.type === 'sit-out' && (felt.seats[fact.seat]?.decisions.flop !== undefined || mayBeAhead(felt))
  const bySupervisor =
    fact.type === 'irregularity'
      ? fact.kind === 'supervisor-void'
      : ['void-seat', 'reinstate-seat'].includes(fact.type)
  if (bySupervisor || vanishes) return { code: 'needs-approval.entry', values: {} }
  if (fact.type !== 'ante' && fact.type !== 'bonus') return null
  const { min, max } = limits[fact.type]
  if (fact.amount === 0 || (fact.amount >= min && fact.amount <= max)) return null
  const [value = '', low = '', high = ''] = [fact.amount, min, max].map((amount) =>
    showAmount(amount, currency),
  )
  return { code: 'out-of-limit', values: { bet: fact.type, value, low, high }, at: { seat: fact.seat } }
}

function occupant(felt: Felt, seat: Seat): FeltSeat {
  return felt.seats[seat] ?? refuse('bad-seat.empty', {}, { seat })
}

function checkSomeBet(felt: Felt): void {
  if (!hasBets(felt)) refuse('bad-action.no-bets')
}

/** Unkeyed does not mean undecided, so the seats that a ruling goes by must be keyed up to where it happened. */
function checkCaughtUp(felt: Felt, report: Irregularity): void {
  if (!mayBeAhead(felt)) return
  const past = STREETS.filter((street) => isBefore(street, report.during ?? 'showdown'))
  for (const facts of seatsConcerned(felt, report)) {
    const street = past.find((each) => mustDecide(facts, each))
    if (street) refuse('bad-action.missing', { street }, { seat: facts.seat })
  }
}

function checkOpen(felt: Felt, slot: Slot): void {
  if (!isOpen(felt, slot)) refuse('bad-action.too-early')
}

function checkUnused(felt: Felt, card: Card): void {
  const holder = holdersOfCards(felt).get(card)
  if (holder) refuse('duplicate-card', { card: showCard(card), holder })
}
