import type { Glance } from '#core/round/game.ts'
import { seated } from '#core/round/seat.ts'
import { type Felt, isContesting } from './felt.ts'
import { phaseOf, promptOf } from './prompt.ts'

export function glance(felt: Felt): Glance {
  const prompt = promptOf(felt)
  return {
    seats: seated(felt.seats)
      .filter(isContesting)
      .map(({ seat }) => seat),
    board: felt.board.filter((card) => card !== null),
    phase: phaseOf(felt),
    seat: 'seat' in prompt ? prompt.seat : null,
  }
}
