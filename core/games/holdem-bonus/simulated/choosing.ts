import type { Random } from '#core/base/random.ts'
import { heightOf, suitOf } from '#core/cards/card.ts'
import { bestHand, reaches } from '#core/cards/hand.ts'
import type { Seat } from '#core/round/seat.ts'
import { type Decision, firstCardOf, type Street, STREET_RULES } from '../play/bets.ts'
import { holeLine } from '../play/bonus.ts'
import { handOf, type Hands } from './dealing.ts'

/** As most people play: by whether their own cards add anything, with the odd lapse. */
export function ordinaryDecision(street: Street, hands: Hands, seat: Seat, random: Random): Decision {
  const [hole, shown] = [handOf(hands, seat), handOf(hands, 'board').slice(0, firstCardOf(street))]
  const rags =
    hole.every((card) => heightOf(card) < 7) && new Set(hole.map(suitOf)).size === 2 && !holeLine(hole)
  const likes =
    street === 'flop'
      ? !rags || random.chance(0.55)
      : !reaches(bestHand(shown, []).name, bestHand(shown, hole).name)
  return likes === random.chance(0.95) ? 'bet' : STREET_RULES[street].decline
}

export function wouldMuck(hands: Hands, seat: Seat, random: Random): boolean {
  const [hole, board] = [handOf(hands, seat), handOf(hands, 'board')]
  return (
    random.chance(0.2) &&
    !holeLine(hole) &&
    bestHand(board, hole).strength < bestHand(board, handOf(hands, 'dealer')).strength
  )
}
