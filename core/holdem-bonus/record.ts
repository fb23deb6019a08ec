import { known } from '../invariant.ts'
import type { Seat } from '../table/seat.ts'
import type { Fact } from './facts.ts'
import { blankSeat, cardsOf, hasFolded, type SeatSheet, type Sheet } from './sheet.ts'
import { rulingOn } from './ruling.ts'

export function record(sheet: Sheet, fact: Fact): void {
  switch (fact.type) {
    case 'ante':
      ;(sheet.seats[fact.seat] ??= blankSeat(fact.seat)).ante = fact.amount
      return
    case 'bonus':
      seatOf(sheet, fact.seat).bonus = fact.amount
      return
    case 'sit-out':
      Reflect.deleteProperty(sheet.seats, fact.seat)
      return
    case 'deal':
      sheet.dealt = true
      return
    case 'decide':
      // A muck that went with a fold goes with it.
      if (fact.street === 'flop' && hasFolded(seatOf(sheet, fact.seat)))
        seatOf(sheet, fact.seat).mucked &&= fact.decision === 'fold'
      seatOf(sheet, fact.seat).decisions[fact.street] = fact.decision
      return
    case 'card':
      cardsOf(sheet, fact.holder)[fact.index] = fact.card
      // A card keyed for a mucked seat means that it showed after all.
      if (typeof fact.holder === 'number' && fact.card) seatOf(sheet, fact.holder).mucked = false
      return
    case 'muck':
      seatOf(sheet, fact.seat).mucked = fact.mucked
      return
    case 'discard':
      sheet.discards.push(fact.card)
      return
    case 'void-seat':
    case 'reinstate-seat':
      seatOf(sheet, fact.seat).voided = fact.type === 'void-seat'
      return
    case 'irregularity':
      for (const consequence of rulingOn(sheet, fact).facts) {
        record(sheet, consequence)
        if (fact.kind === 'walked-away' && consequence.type === 'decide')
          (seatOf(sheet, consequence.seat).madeForIt ??= []).push(consequence.street)
      }
      if (fact.kind === 'one-card-exposed') sheet.exposed = true
      return
    case 'void-round':
      sheet.voided = true
  }
}

function seatOf(sheet: Sheet, seat: Seat): SeatSheet {
  return known(sheet.seats[seat], 'seat')
}
