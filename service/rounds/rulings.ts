import { showAmount } from '#core/money/format.ts'
import { sum } from '#core/money/money.ts'
import type { Booking } from '#core/round/booking.ts'
import { type Fact, standingFacts, stepsOf } from '#core/round/entries.ts'
import { isRuling } from '#core/round/void.ts'
import type { Round } from '#db/rounds.ts'
import { type Context, log } from '../calls/handler.ts'

export function logRulings(context: Context, round: Round, { seats }: Booking, dealer: string | null): void {
  for (const fact of standingFacts(stepsOf(round)).filter(isRuling))
    log(context, 'ruling', aboutFact(round, fact), dealer)
  for (const { seat, bets } of seats.filter(({ outcome }) => outcome === 'void')) {
    const amount = showAmount(sum(bets.map(({ stake }) => stake)))
    log(context, 'refund', { round: round.number, seat, amount }, dealer)
  }
}

export function aboutFact({ number, game }: Round, fact: Fact): Record<string, string | number> {
  return { round: number, game, fact: JSON.stringify(fact) }
}
