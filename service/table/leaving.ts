import { refuse } from '#core/base/refusal.ts'
import { feltOf } from '#core/games/felt-of.ts'
import { gameOf } from '#core/games/games.ts'
import type { Seat } from '#core/round/seat.ts'
import { lastDealtRound } from '#db/rounds.ts'
import { nameSeat, readTable } from '#db/table.ts'
import { keepLeavers, type Leavers, readTableNotes } from '#db/table-notes.ts'
import type { Context } from '../calls/handler.ts'
import { openRound } from '../rounds/open-round.ts'
import { enter } from './dealing.ts'

export function leftSince(round: number | undefined, leavers: Leavers | null): readonly Seat[] {
  return leavers && leavers.round === round ? leavers.seats : []
}

/** Frees a seat: its name, any bets that are not yet dealt to, and its part in repeating the last round's. */
export function leave(context: Context, seat: Seat): void {
  const { ledger, now } = context
  const game = gameOf(readTable(ledger).game)
  const sitOut = game.sitOut?.(seat) ?? refuse('bad-request')
  const round = openRound(ledger)
  const felt = round && feltOf(round)
  if (felt && game.oversight.stakes(felt).some((each) => each.seat === seat && each.amount > 0)) {
    if (felt.dealt) refuse('bad-action.still-playing', { seat })
    enter(context, [{ step: [sitOut], at: now }], false)
  }
  nameSeat(ledger, seat, null)
  const last = lastDealtRound(ledger, game.id)
  if (last === undefined) return
  const earlier = leftSince(last, readTableNotes(ledger).leavers)
  keepLeavers(ledger, { round: last, seats: [...new Set([...earlier, seat])] })
}
