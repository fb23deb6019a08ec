import { known } from '#core/base/invariant.ts'
import { fold, type Step } from '#core/round/entries.ts'
import type { Seat } from '#core/round/seat.ts'
import { isBefore } from './bets.ts'
import type { Fact } from './facts.ts'
import {
  blankFelt,
  blankSeat,
  cardsOf,
  type Felt,
  type FeltSeat,
  hasFolded,
  isKeyedAtShowdown,
} from './felt.ts'
import type { Rules } from './rules.ts'
import { rulingOn } from './ruling.ts'
import { leastStage } from './so-far.ts'

export function feltOf({ rules, steps }: { rules: Rules; steps: readonly Step<Fact>[] }): Felt {
  return fold({ blankFelt, record }, rules, steps)
}

export function record(felt: Felt, fact: Fact): void {
  switch (fact.type) {
    case 'ante':
      ;(felt.seats[fact.seat] ??= blankSeat(fact.seat)).ante = fact.amount
      return
    case 'bonus':
      seatOf(felt, fact.seat).bonus = fact.amount
      return
    case 'sit-out':
      Reflect.deleteProperty(felt.seats, fact.seat)
      return
    case 'keying':
      if (felt.dealt && !isKeyedAtShowdown(felt)) felt.reached = leastStage(felt)
      felt.way = fact.way
      return
    case 'deal':
      felt.dealt = true
      return
    case 'decide':
      // A muck that went with a fold goes with it.
      if (fact.street === 'flop' && hasFolded(seatOf(felt, fact.seat)))
        seatOf(felt, fact.seat).mucked &&= fact.decision === 'fold'
      seatOf(felt, fact.seat).decisions[fact.street] = fact.decision
      return
    case 'card':
      cardsOf(felt, fact.holder)[fact.index] = fact.card
      // A card keyed for a mucked seat means that it showed after all.
      if (typeof fact.holder === 'number' && fact.card) seatOf(felt, fact.holder).mucked = false
      return
    case 'muck':
      seatOf(felt, fact.seat).mucked = fact.mucked
      return
    case 'discard':
      felt.discards.push(fact.card)
      return
    case 'void-seat':
    case 'reinstate-seat':
      seatOf(felt, fact.seat).voided = fact.type === 'void-seat'
      return
    case 'irregularity':
      for (const consequence of rulingOn(felt, fact).facts) {
        record(felt, consequence)
        if (fact.kind === 'walked-away' && consequence.type === 'decide')
          (seatOf(felt, consequence.seat).madeForIt ??= []).push(consequence.street)
      }
      if (fact.kind === 'one-card-exposed') felt.exposed = true
      if (fact.during && isBefore(felt.reached ?? 'flop', fact.during)) felt.reached = fact.during
      return
    case 'void-round':
      felt.voided = true
  }
}

function seatOf(felt: Felt, seat: Seat): FeltSeat {
  return known(felt.seats[seat], 'seat')
}
