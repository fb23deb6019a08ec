import { DECK } from '../cards/card.ts'
import { known } from '../invariant.ts'
import type { Random } from '../random.ts'
import type { Step } from '../round/entries.ts'
import type { Seat } from '../table/seat.ts'
import { bettingOf, choicesIn } from './betting.ts'
import type { Fact } from './facts.ts'
import { standingsOf } from './match.ts'
import { promptOf } from './prompt.ts'
import { record } from './record.ts'
import type { Sheet } from './sheet.ts'

export function simulate(sheet: Sheet, seats: readonly Seat[], _: unknown, random: Random): Step<Fact>[] {
  const deck = random.shuffled(DECK)
  const steps: Step<Fact>[] = []
  function key(fact: Fact): void {
    record(sheet, fact)
    steps.push([fact])
  }

  if (standingsOf(sheet)) key({ type: 'new-match' })
  for (const seat of seats) if (!sheet.seats[seat]) key({ type: 'join', seat })
  key({ type: 'deal' })
  for (let at = promptOf(sheet); 'seat' in at; at = promptOf(sheet)) {
    const { seat } = at
    if (at.kind === 'card') key({ type: 'card', seat, card: known(deck.pop()) })
    else if (random.chance(0.004)) key({ type: 'irregularity', kind: 'saw-own-card', seat })
    else key({ type: 'act', seat, action: known(choicesIn(bettingOf(sheet))[random.chance(0.45) ? 0 : 1]) })
  }
  return steps
}
