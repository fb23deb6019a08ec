import { isComplete } from '#core/cards/card.ts'
import { ZERO } from '#core/money/money.ts'
import type { Stake } from '#core/round/game.ts'
import { SEATS } from '#core/round/seat.ts'
import { streetOfCard, STREETS } from './bets.ts'
import type { Fact } from './facts.ts'
import { decisionOf, type Felt, isKeyedAtShowdown, sizeOfBet } from './felt.ts'
import { rulingOn } from './ruling.ts'

export function stakes(felt: Felt): Stake[] {
  const all: Stake[] = []
  for (const seat of SEATS) {
    const facts = felt.seats[seat]
    all.push({ seat, bet: 'ante', amount: facts?.ante ?? ZERO })
    for (const street of STREETS) {
      const decision = facts && decisionOf(facts, street)
      if (decision)
        all.push({ seat, bet: street, amount: decision === 'bet' ? sizeOfBet(facts.ante, street) : ZERO })
    }
    all.push({ seat, bet: 'bonus', amount: facts?.bonus ?? ZERO })
  }
  return all
}

/** The Ante and the Bonus go down before any card. A later bet is made knowing the board so far. */
export function tellsOn(fact: Fact, { seat, bet }: Stake, felt: Felt): boolean {
  const street = STREETS.findIndex((each) => each === bet)
  if (fact.type === 'deal') return street < 0
  // At the showdown the board and the dealer are keyed before any circles, so any seat's turn settles those before it.
  const isAllOpen = isKeyedAtShowdown(felt) && isComplete(felt.dealer)
  if (fact.type === 'muck') return fact.mucked && (street < 0 || isAllOpen || fact.seat === seat)
  if (fact.type !== 'card' || !fact.card) return false
  if (fact.holder === 'board') return STREETS.indexOf(streetOfCard(fact.index)) >= street
  return street < 0 || isAllOpen || fact.holder === 'dealer' || fact.holder === seat
}

export function voids(fact: Fact, felt: Felt): boolean {
  if (fact.type === 'irregularity') return rulingOn(felt, fact).verdict !== 'play-on'
  return fact.type === 'void-round' || fact.type === 'void-seat'
}
