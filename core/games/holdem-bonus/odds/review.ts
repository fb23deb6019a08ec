import { known } from '#core/base/invariant.ts'
import { codeOf, isComplete } from '#core/cards/card.ts'
import { hundredths, type Money } from '#core/money/money.ts'
import { type Seat, seated } from '#core/round/seat.ts'
import { type Decision, type Street, STREET_RULES, STREETS } from '../play/bets.ts'
import { decisionOf, type Felt } from '../play/felt.ts'
import { decisionValue } from './decision.ts'
import { flopBetValue, FOLD_VALUE } from './edges.ts'
import { startingHandOf } from './starting-hands.ts'

export interface ReviewedDecision {
  readonly seat: Seat
  readonly street: Street
  readonly made: Decision
  readonly best: Decision
  /** What the choice gave up on average: in Antes, and at this seat's Ante to the nearest hundredth. */
  readonly antes: number
  readonly cost: Money
}

/** Each decision of each seat whose cards are known, against best play in the main game. */
export function reviewDecisions({ seats, board, rules, voided }: Felt): ReviewedDecision[] {
  return seated(seats).flatMap((facts) =>
    STREETS.flatMap((street): ReviewedDecision[] => {
      const { seat, cards, ante } = facts
      const made = decisionOf(facts, street)
      const shown = board.slice(0, STREET_RULES[street].cards[0])
      // A refunded stake cost nothing, and a player who walked away chose nothing.
      if (voided || facts.voided || facts.madeForIt?.includes(street)) return []
      if (!made || !isComplete(cards) || !isComplete(shown)) return []
      const hand = startingHandOf(codeOf(known(cards[0])), codeOf(known(cards[1])))
      const { bet, check } =
        street === 'flop'
          ? { bet: flopBetValue(hand, rules), check: FOLD_VALUE }
          : decisionValue(cards, shown, rules)
      // Where the two are worth the same, either is best.
      const best = Math.abs(bet - check) < 1e-12 ? made : bet > check ? 'bet' : STREET_RULES[street].decline
      const antes = made === best ? 0 : Math.abs(bet - check)
      return [{ seat, street, made, best, antes, cost: hundredths(Math.round(antes * ante)) }]
    }),
  )
}
