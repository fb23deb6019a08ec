import { z } from 'zod'
import { refuse } from '#core/base/refusal.ts'
import { preferencesSchema } from '#core/device/preferences.ts'
import { GAME_IDS } from '#core/games/games.ts'
import type { Step } from '#core/round/entries.ts'
import { nameSchema } from '#core/round/name.ts'
import { seatSchema } from '#core/round/seat.ts'
import { WAYS } from '#core/round/way.ts'
import { changePreferences } from '#db/devices.ts'
import { keepWay } from '#db/keying-ways.ts'
import { knownName } from '#db/people.ts'
import { changeTable, nameSeat, readTable } from '#db/table.ts'
import { keepBookmark } from '#db/table-notes.ts'
import { type Access, command, type Context, log, nothing, query } from '../calls/handler.ts'
import { enrol } from '../people/class-list.ts'
import { dropEmptyRound, openRound } from '../rounds/open-round.ts'
import { readStep, stepSchema } from '../rounds/steps.ts'
import { confirm, enter } from './dealing.ts'
import { leave } from './leaving.ts'
import { recogniseSeat } from './recognise.ts'
import { startedMispaySchema, startMispay } from './started-mispays.ts'
import { tableView } from './view.ts'

const FRESH: Access = { fresh: ['table'] }
const APPROVED: Access = { ...FRESH, supervised: true }

function enterSent(context: Context, sent: Step, approved: boolean): void {
  const { game } = readTable(context.ledger)
  const step = readStep(game, sent)
  enter(context, [{ step, at: context.now }], approved)
  // A seat may have had its name before it was taken.
  for (const fact of step === 'undo' ? [] : step) if (fact.type === 'join') recogniseSeat(context, fact.seat)
}

export const tableHandlers = {
  /** All that the dealer's screen shows. */
  'table.view': query(nothing, ({ ledger }) => tableView(ledger)),

  /** Keys one step of the round in progress: its facts, or `undo`. */
  'table.enter': command(stepSchema, (context, step) => enterSent(context, step, false), FRESH),

  /** The same, for a step that needs a supervisor, such as a bet over the limit. */
  'table.enter-approved': command(stepSchema, (context, step) => enterSent(context, step, true), APPROVED),

  /** Makes the round final, and gives its number. */
  'table.confirm': command(nothing, (context) => confirm(context, false), FRESH),

  /** The same, for a payout or a mispay that needs a supervisor. */
  'table.confirm-approved': command(nothing, (context) => confirm(context, true), APPROVED),

  /** Names a seat's player, or with `null` takes the name away. One who left an Indian Poker match gets their stack back. */
  'table.name-seat': command(
    z.strictObject({ seat: seatSchema, name: nameSchema.nullable() }),
    (context, { seat, name }) => {
      nameSeat(context.ledger, seat, name)
      recogniseSeat(context, seat)
    },
  ),

  /** A Hold'em Bonus player leaves this seat: its name and bets go, and the last round's are not offered again. */
  'table.leave': command(seatSchema, leave),

  /** Notes what was really paid on a bet of the round in progress, or with `null` takes that back. If it is not what is due, confirming needs a supervisor, and books a mispay. */
  'table.start-mispay': command(startedMispaySchema, startMispay, FRESH),

  /** Changes the dealer, and adds them to the class list. */
  'table.dealer': command(nameSchema, (context, typed) => {
    const { ledger } = context
    const dealer = knownName(ledger, typed)
    changeTable(ledger, { dealer })
    enrol(ledger, dealer)
    log(context, 'dealer', { name: dealer }, null)
  }),

  /** Remembers how the dealer likes to key a round. A round's own way is a fact, which `table.enter` takes. */
  'table.way': command(z.enum(WAYS), ({ ledger }, way) => keepWay(ledger, readTable(ledger).dealer, way)),

  /** Keeps a console's place in paying a round, which `table.view` gives back. */
  'table.bookmark': command(
    z.strictObject({
      round: z.int(),
      place: z.unknown().refine((place) => JSON.stringify(place ?? null).length <= 8000),
    }),
    ({ ledger }, bookmark) => keepBookmark(ledger, bookmark),
  ),

  /** Changes the game, between rounds. */
  'table.game': command(z.enum(GAME_IDS), (context, game) => {
    dropEmptyRound(context)
    if (openRound(context.ledger)) refuse('bad-action.mid-round')
    changeTable(context.ledger, { game })
  }),

  /** Sets the language, the deck's colours, the sound or the spoken calls on the host's own screens. */
  'table.prefer': command(preferencesSchema.partial(), ({ ledger }, preferences) =>
    changePreferences(ledger, preferences),
  ),
}
