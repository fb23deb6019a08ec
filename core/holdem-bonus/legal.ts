import { type Card, showCard } from '../cards/card.ts'
import { showAmount } from '../money/format.ts'
import { type Refusal, refuse } from '../refusal.ts'
import { type Seat, seated } from '../table/seat.ts'
import type { Settings } from '../table/settings.ts'
import { choicesOn, type Decision, type Street, streetOfCard, STREETS } from './bets.ts'
import type { Fact } from './facts.ts'
import { hasReached, type Slot } from './prompt.ts'
import {
  cardsOf,
  hasBets,
  hasFolded,
  holdersOfCards,
  mustDecide,
  type SeatSheet,
  type Sheet,
} from './sheet.ts'
import { couldBeUnburnt, isFullyReported } from './ruling.ts'

/** Whether play has reached this slot. One that is already filled can always be changed. */
export function isOpen(sheet: Sheet, slot: Slot): boolean {
  if (sheet.voided) return false
  if (slot.kind === 'amount') return slot.bet === 'ante' || slot.seat in sheet.seats
  if (!sheet.dealt) return false
  if (slot.kind === 'decision') {
    const seat = sheet.seats[slot.seat]
    if (!seat || seat.voided || (slot.street !== 'flop' && hasFolded(seat))) return false
    return slot.street in seat.decisions || hasReached(sheet, slot.street)
  }
  if (typeof slot.holder === 'number') return slot.holder in sheet.seats && slot.index < 2
  if (slot.holder === 'dealer') return slot.index < 2
  if (slot.index <= sheet.board.findLastIndex(Boolean)) return true
  const street = streetOfCard(slot.index)
  return hasReached(sheet, street) && !seated(sheet.seats).some((seat) => mustDecide(seat, street))
}

/** A seat gives up its cards after a fold, or once it has no decision left to make. */
export function canMuck(seat: SeatSheet): boolean {
  return !seat.voided && !STREETS.some((street) => mustDecide(seat, street))
}

export function checkDecision(street: Street, written: unknown): Decision {
  const choices = choicesOn(street)
  const values = { street, value: String(written), decision: choices[1] ?? '' }
  return choices.find((choice) => choice === written) ?? refuse('bad-action.illegal', values)
}

export function check(sheet: Sheet, fact: Fact): void {
  if (sheet.voided) refuse('bad-action.round-void')
  switch (fact.type) {
    case 'ante':
      return
    case 'bonus':
      if (!sheet.seats[fact.seat]) refuse('bad-action.bonus-alone', {}, { seat: fact.seat })
      return
    case 'sit-out':
    case 'void-seat':
    case 'reinstate-seat':
      occupant(sheet, fact.seat)
      return
    case 'deal':
      if (sheet.dealt) refuse('bad-action.already-dealt')
      return checkSomeBet(sheet)
    case 'void-round':
      return checkSomeBet(sheet)
    case 'decide': {
      const { seat, street } = fact
      if (occupant(sheet, seat).voided) refuse('bad-action.seat-void', {}, { seat })
      if (street !== 'flop' && hasFolded(occupant(sheet, seat)))
        refuse('bad-action.after-fold', { street }, { seat })
      checkDecision(street, fact.decision)
      return checkOpen(sheet, { kind: 'decision', seat, street })
    }
    case 'card':
      if (typeof fact.holder === 'number') occupant(sheet, fact.holder)
      checkOpen(sheet, { ...fact, kind: 'card' })
      if (fact.card && cardsOf(sheet, fact.holder)[fact.index] !== fact.card) checkUnused(sheet, fact.card)
      return
    case 'muck':
      if (!canMuck(occupant(sheet, fact.seat)) && fact.mucked)
        refuse('bad-action.too-early', {}, { seat: fact.seat })
      return
    case 'irregularity':
      checkSomeBet(sheet)
      if (!isFullyReported(fact)) refuse('bad-request', { detail: fact.kind })
      for (const seat of fact.seats) occupant(sheet, seat)
      if (fact.card && fact.kind !== 'burn-missed') checkUnused(sheet, fact.card)
      else if (fact.card && !couldBeUnburnt(sheet, fact.card)) refuse('bad-action.too-early')
      return
    case 'discard':
      return checkUnused(sheet, fact.card)
  }
}

export function objection(fact: Fact, { limits, currency }: Settings, sheet: Sheet): Refusal | null {
  // A seat that has played cannot be made to vanish, stakes and all.
  const vanishes = fact.type === 'sit-out' && sheet.seats[fact.seat]?.decisions.flop !== undefined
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

function occupant(sheet: Sheet, seat: Seat): SeatSheet {
  return sheet.seats[seat] ?? refuse('bad-seat.empty', {}, { seat })
}

function checkSomeBet(sheet: Sheet): void {
  if (!hasBets(sheet)) refuse('bad-action.no-bets')
}

function checkOpen(sheet: Sheet, slot: Slot): void {
  if (!isOpen(sheet, slot)) refuse('bad-action.too-early')
}

function checkUnused(sheet: Sheet, card: Card): void {
  const holder = holdersOfCards(sheet).get(card)
  if (holder) refuse('duplicate-card', { card: showCard(card), holder })
}
