import { known } from '#core/base/invariant.ts'
import type { Random } from '#core/base/random.ts'
import { DECK } from '#core/cards/card.ts'
import { times } from '#core/money/money.ts'
import type { Step } from '#core/round/entries.ts'
import type { Seat } from '#core/round/seat.ts'
import type { Stakes } from '#core/round/stakes.ts'
import type { Fact } from './play/facts.ts'
import type { Felt } from './play/felt.ts'
import { promptOf } from './play/prompt.ts'
import { record } from './play/record.ts'
import { ordinaryDecision, wouldMuck } from './simulated/choosing.ts'
import { dealHands, handOf } from './simulated/dealing.ts'

/** Plays a round out on `felt` as a class would, with the odd slip and misdeal. Returns what the dealer keyed. */
export function simulate(
  felt: Felt,
  seats: readonly Seat[],
  { limits }: Stakes,
  random: Random,
): Step<Fact>[] {
  const deck = random.shuffled(DECK)
  const hands = dealHands(deck, seats)
  const steps: Step<Fact>[] = []
  function key(...facts: Fact[]): void {
    for (const fact of facts) record(felt, fact)
    steps.push(facts)
  }

  key(
    ...seats.flatMap((seat): Fact[] => [
      { type: 'ante', seat, amount: times(limits.ante.min, random.pick([1, 1, 2, 2, 3, 5, 5, 10])) },
      ...(random.chance(0.55)
        ? [{ type: 'bonus', seat, amount: times(limits.bonus.min, random.pick([1, 2, 5, 5, 10])) } as const]
        : []),
    ]),
  )
  key({ type: 'deal' })
  for (let at = promptOf(felt); at.kind === 'decision' || at.kind === 'card'; at = promptOf(felt)) {
    if (random.chance(0.0007)) {
      const kind = random.pick(['bad-cards', 'shared-ante', 'shared-ante'] as const)
      key({
        type: 'irregularity',
        kind,
        seats: kind === 'shared-ante' ? [random.pick(seats)] : [],
        card: null,
        street: null,
        amount: null,
      })
    } else if (at.kind === 'decision') {
      key({
        type: 'decide',
        seat: at.seat,
        street: at.street,
        decision: ordinaryDecision(at.street, hands, at.seat, random),
      })
    } else if (typeof at.holder === 'number' && at.index === 0 && wouldMuck(hands, at.holder, random)) {
      key({ type: 'muck', seat: at.holder, mucked: true })
    } else {
      const { holder, index } = at
      if (random.chance(0.01)) steps.push([{ type: 'card', holder, index, card: random.pick(deck) }], 'undo')
      key({ type: 'card', holder, index, card: known(handOf(hands, holder)[index]) })
    }
  }
  return steps
}
