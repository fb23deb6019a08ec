import { holdemBonus } from '#core/holdem-bonus/game.ts'
import type { Sheet } from '#core/holdem-bonus/sheet.ts'
import { sheetOf } from '#core/round/sheet-of.ts'
import { idSchema, job } from '../handler.ts'
import { settledRound } from '../history/detail.ts'

export const oddsHandlers = {
  // Only for a settled round: at the live table, players could see it.
  'odds.review': job(idSchema, async ({ ledger }, number) => {
    const round = settledRound(ledger(), number)
    return round.game === holdemBonus.id
      ? (await import('#core/odds/review.ts')).reviewDecisions(sheetOf(round) as Sheet)
      : []
  }),
}
