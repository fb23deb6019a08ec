import { z } from 'zod'
import { refuse } from '#core/base/refusal.ts'
import { preferencesSchema } from '#core/device/preferences.ts'
import { GAME_IDS } from '#core/games/games.ts'
import { nameSchema } from '#core/round/name.ts'
import { seatSchema } from '#core/round/seat.ts'
import { WAYS } from '#core/round/way.ts'
import { changePreferences } from '#db/devices.ts'
import { keepWay } from '#db/keying-ways.ts'
import { knownName } from '#db/people.ts'
import { changeTable, nameSeat, readTable } from '#db/table.ts'
import { keepBookmark } from '#db/table-notes.ts'
import {
  type Access,
  command,
  DEALER,
  deviceOf,
  EVERYONE,
  log,
  nothing,
  query,
  STAFF,
} from '../calls/handler.ts'
import { enrol } from '../people/class-list.ts'
import { dropEmptyRound, openRound } from '../rounds/open-round.ts'
import { stepSchema } from '../rounds/steps.ts'
import { confirm } from './dealing.ts'
import { enterSent } from './enter-sent.ts'
import { leave } from './leaving.ts'
import { recogniseSeat } from './recognise.ts'
import { startedMispaySchema, startMispay } from './started-mispays.ts'
import { viewOn } from './view-on-device.ts'
import { tableView } from './view.ts'

const FRESH: Access = { fresh: ['table'] }
const APPROVED: Access = { ...FRESH, supervised: true }

export const tableHandlers = {
  /** All that the dealer's screen shows. */
  'table.view': query(nothing, ({ ledger, device }) => viewOn(device, ledger, tableView(ledger)), EVERYONE),

  /** Keys one step of the round in progress: its facts, or `undo`. */
  'table.enter': command(stepSchema, (context, step) => enterSent(context, step, false), {
    ...FRESH,
    ...DEALER,
  }),

  /** The same, for a step that needs a supervisor, such as a bet over the limit. */
  'table.enter-approved': command(stepSchema, (context, step) => enterSent(context, step, true), {
    ...APPROVED,
    ...DEALER,
  }),

  /** Makes the round final, and gives its number. */
  'table.confirm': command(nothing, (context) => confirm(context, false), { ...FRESH, ...DEALER }),

  /** The same, for a payout or a mispay that needs a supervisor. */
  'table.confirm-approved': command(nothing, (context) => confirm(context, true), { ...APPROVED, ...DEALER }),

  /** Names a seat's player, or with `null` takes the name away. One who left an Indian Poker match gets their stack back. */
  'table.name-seat': command(
    z.strictObject({ seat: seatSchema, name: nameSchema.nullable() }),
    (context, { seat, name }) => {
      nameSeat(context.ledger, seat, name)
      recogniseSeat(context, seat)
    },
    DEALER,
  ),

  /** A Hold'em Bonus player leaves this seat: its name and bets go, and the last round's are not offered again. */
  'table.leave': command(seatSchema, leave, DEALER),

  /** Notes what was really paid on a bet of the round in progress, or with `null` takes that back. If it is not what is due, confirming needs a supervisor, and books a mispay. */
  'table.start-mispay': command(startedMispaySchema, startMispay, { ...FRESH, ...DEALER }),

  /** Changes the dealer, and adds them to the class list. */
  'table.dealer': command(
    nameSchema,
    (context, typed) => {
      const { ledger } = context
      const dealer = knownName(ledger, typed)
      changeTable(ledger, { dealer })
      enrol(ledger, dealer)
      log(context, 'dealer', { name: dealer }, null)
    },
    STAFF,
  ),

  /** Remembers how the dealer likes to key a round. A round's own way is a fact, which `table.enter` takes. */
  'table.way': command(
    z.enum(WAYS),
    ({ ledger }, way) => keepWay(ledger, readTable(ledger).dealer, way),
    DEALER,
  ),

  /** Keeps a console's place in paying a round, which `table.view` gives back. */
  'table.bookmark': command(
    z.strictObject({
      round: z.int(),
      place: z.unknown().refine((place) => JSON.stringify(place ?? null).length <= 8000),
    }),
    ({ ledger }, bookmark) => keepBookmark(ledger, bookmark),
    DEALER,
  ),

  /** Changes the game, between rounds. */
  'table.game': command(
    z.enum(GAME_IDS),
    (context, game) => {
      dropEmptyRound(context)
      if (openRound(context.ledger)) refuse('bad-action.mid-round')
      changeTable(context.ledger, { game })
    },
    DEALER,
  ),

  /** Sets the language, the deck's colours, the sound or the spoken calls on this device. */
  'table.prefer': command(
    preferencesSchema.partial(),
    (context, preferences) => changePreferences(context.ledger, deviceOf(context), preferences),
    EVERYONE,
  ),
}
