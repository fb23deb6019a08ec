import { DECK } from '#core/cards/card.ts'
import { holdemBonus } from '#core/games/holdem-bonus/game.ts'
import { choicesOn } from '#core/games/holdem-bonus/play/bets.ts'
import { promptOf } from '#core/games/holdem-bonus/play/prompt.ts'
import { SEATS } from '#core/round/seat.ts'

/** Answers each prompt at random, through the same checks as the live table. */
export function randomRound(random) {
  const rules = holdemBonus.parseRules({
    anteQualifier: random.pick(['flush', 'straight']),
    bonusOnFold: random.pick(['live', 'lost']),
  })
  const felt = holdemBonus.blankFelt(rules)
  const steps = []
  const key = (fact) => {
    holdemBonus.check(felt, fact)
    holdemBonus.record(felt, fact)
    steps.push([fact])
  }
  const deck = random.shuffled(DECK)
  const seats = random.shuffled(SEATS).slice(0, random.between(1, 7))
  for (const seat of seats) {
    key({ type: 'ante', seat, amount: random.between(1, 10_000_000_000) })
    if (random.chance(0.6)) key({ type: 'bonus', seat, amount: random.between(1, 50_000) })
  }
  key({ type: 'deal' })
  for (let at = promptOf(felt); at.kind !== 'pay'; at = promptOf(felt)) {
    if (random.chance(0.005)) key({ type: 'void-round', reason: 'misdeal' })
    else if (random.chance(0.01)) key({ type: 'void-seat', seat: random.pick(seats), reason: 'left' })
    else if (at.kind === 'decision')
      key({
        type: 'decide',
        seat: at.seat,
        street: at.street,
        decision: choicesOn(at.street)[random.chance(0.7) ? 0 : 1],
      })
    else if (typeof at.holder === 'number' && random.chance(0.1))
      key({ type: 'muck', seat: at.holder, mucked: true })
    else key({ type: 'card', holder: at.holder, index: at.index, card: deck.pop() })
  }
  return { rules, steps, felt }
}
