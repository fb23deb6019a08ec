import type { Glance } from '#core/round/game.ts'
import { seated } from '#core/round/seat.ts'
import { bettingOf } from './betting.ts'
import type { Fact } from './facts.ts'
import type { Felt } from './felt.ts'
import { promptOf } from './prompt.ts'

export function glance(felt: Felt): Glance {
  const prompt = promptOf(felt)
  const seats = felt.dealt ? bettingOf(felt).alive : seated(felt.seats).map(({ seat }) => seat)
  return { seats, board: [], phase: prompt.kind, seat: 'seat' in prompt ? prompt.seat : null }
}

/** An undo can reopen the betting after cards were keyed, so none is shown until the round has its result. */
export function hide(fact: Fact, felt: Felt): Fact {
  return fact.type === 'card' && promptOf(felt).kind !== 'result' ? { ...fact, card: null } : fact
}
