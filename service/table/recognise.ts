import { feltOf } from '#core/games/felt-of.ts'
import { gameOf } from '#core/games/games.ts'
import type { Seat } from '#core/round/seat.ts'
import { knownName } from '#db/people.ts'
import { readSettings } from '#db/settings.ts'
import { readTable } from '#db/table.ts'
import type { Context } from '../calls/handler.ts'
import { openingOf } from '../rounds/carry-over.ts'
import { openRound } from '../rounds/open-round.ts'
import { enter } from './dealing.ts'

/** Enters what the game makes of a seat's name, as a step of its own that an undo takes back. */
export function recogniseSeat(context: Context, seat: Seat): void {
  const { ledger, now } = context
  const { game: id, players } = readTable(ledger)
  const game = gameOf(id)
  if (!game.recognise || !players[seat]) return
  const round = openRound(ledger) ?? {
    game: id,
    rules: readSettings(ledger).rules[id],
    steps: [openingOf(ledger, id)],
  }
  const step = game.recognise(feltOf(round), seat, (name) => knownName(ledger, name) === players[seat])
  if (step.length > 0) enter(context, [{ step, at: now }], false)
}
