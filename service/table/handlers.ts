import { z } from 'zod'
import { refuse } from '#core/base/refusal.ts'
import { preferencesSchema } from '#core/device/preferences.ts'
import { GAME_IDS } from '#core/games/games.ts'
import type { Step } from '#core/round/entries.ts'
import { nameSchema } from '#core/round/name.ts'
import { seatSchema } from '#core/round/seat.ts'
import { classListSchema } from '#core/school/people.ts'
import { changeSetup, nameSeat, readTableState } from '#db/table-state.ts'
import { command, type Context, log, nothing, query } from '../calls/handler.ts'
import { dropEmptyRound, openRound } from '../rounds/open-round.ts'
import { readStep, stepSchema } from '../rounds/steps.ts'
import { confirm, enter } from './dealing.ts'
import { tableView } from './view.ts'

const FRESH = { fresh: true }
const APPROVED = { fresh: true, supervised: true }

function enterSent(context: Context, sent: Step, approved: boolean): void {
  const { game } = readTableState(context.ledger).setup
  enter(context, [{ step: readStep(game, sent), at: context.now }], approved)
}

export const tableHandlers = {
  'table.view': query(nothing, ({ ledger }) => tableView(ledger)),
  'table.enter': command(stepSchema, (context, step) => enterSent(context, step, false), FRESH),
  'table.enter-approved': command(stepSchema, (context, step) => enterSent(context, step, true), APPROVED),
  'table.confirm': command(nothing, (context) => confirm(context, false), FRESH),
  'table.confirm-approved': command(nothing, (context) => confirm(context, true), APPROVED),

  'table.name-seat': command(
    z.strictObject({ seat: seatSchema, name: nameSchema.nullable() }),
    ({ ledger }, { seat, name }) => nameSeat(ledger, seat, name),
  ),

  'table.dealer': command(nameSchema, (context, dealer) => {
    const { roster } = readTableState(context.ledger).setup
    changeSetup(context.ledger, { dealer, roster: [...new Set([...roster, dealer])].slice(-99) })
    log(context, 'dealer', { name: dealer }, null)
  }),

  'table.game': command(z.enum(GAME_IDS), (context, game) => {
    dropEmptyRound(context)
    if (openRound(context.ledger)) refuse('bad-action.mid-round')
    changeSetup(context.ledger, { game })
  }),

  'table.roster': command(classListSchema, ({ ledger }, roster) =>
    changeSetup(ledger, { roster: [...new Set(roster)] }),
  ),
  'table.prefer': command(preferencesSchema.partial(), ({ ledger }, preferences) =>
    changeSetup(ledger, preferences),
  ),
}
