import { known } from '#core/base/invariant.ts'
import type { Random } from '#core/base/random.ts'
import { type Card, DECK, heightOf, suitOf } from '#core/cards/card.ts'
import { bestHand, reaches } from '#core/cards/hand.ts'
import { times } from '#core/money/money.ts'
import type { Step } from '#core/round/entries.ts'
import type { Seat } from '#core/round/seat.ts'
import type { Stakes } from '#core/round/stakes.ts'
import { type Decision, type Street, STREET_RULES } from './play/bets.ts'
import { holeLine } from './play/bonus.ts'
import type { Fact } from './play/facts.ts'
import type { Felt } from './play/felt.ts'
import { promptOf } from './play/prompt.ts'
import { record } from './play/record.ts'

/** Plays a round out on `felt` as a class would, with the odd slip and misdeal. Returns what the dealer keyed. */
export function simulate(
  felt: Felt,
  seats: readonly Seat[],
  { limits }: Stakes,
  random: Random,
): Step<Fact>[] {
  const deck = random.shuffled(DECK)
  const hands = {
    board: deck.splice(0, 5),
    dealer: deck.splice(0, 2),
    ...Object.fromEntries(seats.map((seat) => [seat, deck.splice(0, 2)])),
  }
  const cardsOf = (holder: Seat | 'board' | 'dealer'): Card[] =>
    known((hands as Record<string, Card[]>)[holder])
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
        decision: decide(at.street, cardsOf(at.seat), hands.board, random),
      })
    } else if (
      typeof at.holder === 'number' &&
      at.index === 0 &&
      wouldMuck(cardsOf(at.holder), hands, random)
    ) {
      key({ type: 'muck', seat: at.holder, mucked: true })
    } else {
      const { holder, index } = at
      if (random.chance(0.01)) steps.push([{ type: 'card', holder, index, card: random.pick(deck) }], 'undo')
      key({ type: 'card', holder, index, card: known(cardsOf(holder)[index]) })
    }
  }
  return steps
}

function decide(street: Street, hole: Card[], board: Card[], random: Random): Decision {
  const { decline, cards } = STREET_RULES[street]
  const shown = board.slice(0, cards[0])
  const rags =
    hole.every((card) => heightOf(card) < 7) && new Set(hole.map(suitOf)).size === 2 && !holeLine(hole)
  const likes =
    street === 'flop'
      ? !rags || random.chance(0.55)
      : !reaches(bestHand(shown, []).name, bestHand(shown, hole).name)
  return likes === random.chance(0.95) ? 'bet' : decline
}

function wouldMuck(
  hole: Card[],
  { board, dealer }: { board: Card[]; dealer: Card[] },
  random: Random,
): boolean {
  return (
    random.chance(0.2) && !holeLine(hole) && bestHand(board, hole).strength < bestHand(board, dealer).strength
  )
}
