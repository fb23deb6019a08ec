import type { Stake } from '#core/round/game.ts'
import { SEATS } from '#core/round/seat.ts'
import { bettingOf } from './betting.ts'
import type { Fact } from './facts.ts'
import type { Felt } from './felt.ts'
import { rulingOn } from './record.ts'
import { putIn } from './settle.ts'

/** What a seat puts in is known once the betting is over, and only then are cards keyed. */
export function stakes(felt: Felt): Stake[] {
  const betting = bettingOf(felt)
  if (!felt.dealt || betting.waiting.length > 0) return []
  return SEATS.map((seat) => ({ seat, bet: 'pot', amount: putIn(felt, betting, seat) }))
}

export function tellsOn(fact: Fact): boolean {
  return fact.type === 'card' && fact.card !== null
}

export function voids(fact: Fact, { rules }: Felt): boolean {
  return fact.type === 'irregularity' ? rulingOn(rules, fact.seat) === 'void' : fact.type === 'void-round'
}
