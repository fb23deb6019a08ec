import { known } from '#core/base/invariant.ts'
import type { Random } from '#core/base/random.ts'
import { DECK } from '#core/cards/card.ts'
import type { Step } from '#core/round/entries.ts'
import type { Seat } from '#core/round/seat.ts'
import { bettingOf } from './play/betting.ts'
import type { Fact } from './play/facts.ts'
import type { Felt } from './play/felt.ts'
import { isMatchOver } from './play/match.ts'
import { promptOf } from './play/prompt.ts'
import { record } from './play/record.ts'
import { actionOf, KEEN } from './simulated/choosing.ts'

export function simulate(felt: Felt, seats: readonly Seat[], _: unknown, random: Random): Step<Fact>[] {
  const deck = random.shuffled(DECK)
  const steps: Step<Fact>[] = []
  function key(fact: Fact): void {
    record(felt, fact)
    steps.push([fact])
  }

  if (isMatchOver(felt)) key({ type: 'new-match' })
  for (const seat of seats) if (!felt.seats[seat]) key({ type: 'join', seat })
  key({ type: 'deal' })
  for (let at = promptOf(felt); 'seat' in at; at = promptOf(felt)) {
    const { seat } = at
    if (at.kind === 'card') key({ type: 'card', seat, card: known(deck.pop()) })
    else if (random.chance(0.004)) key({ type: 'irregularity', kind: 'saw-own-card', seat })
    else key({ type: 'act', seat, action: actionOf(bettingOf(felt), random.chance(KEEN)) })
  }
  return steps
}
