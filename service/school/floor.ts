import type { Activity, ActivityKind } from '#core/books/activity.ts'
import { feltOf } from '#core/games/felt-of.ts'
import { type GameId, gameOf } from '#core/games/games.ts'
import type { Currency } from '#core/money/format.ts'
import type { Total } from '#core/money/money.ts'
import type { Glance } from '#core/round/game.ts'
import { roundsAnHour } from '#core/school/tally.ts'
import { latestActivity } from '#db/activity.ts'
import type { Ledger } from '#db/ledger.ts'
import { type Device, listPairings } from '#db/pairings.ts'
import { latestRevision } from '#db/revisions.ts'
import { readSettings } from '#db/settings.ts'
import { type ShiftSoFar, shiftSoFar } from '#db/shift-results.ts'
import { readSummons, type Summons } from '#db/summons.ts'
import { openTest } from '#db/table-tests.ts'
import { readTable } from '#db/table.ts'
import { listTables } from '#db/tables.ts'
import { openRound } from '../rounds/open-round.ts'

export interface FloorTable {
  readonly id: number
  readonly game: GameId
  readonly dealer: string | null
  /** Null between rounds. */
  readonly glance: Glance | null
  readonly testing: boolean
  /** Of its shift in progress. */
  readonly shift: {
    readonly rounds: number
    readonly roundsAnHour: number | null
    readonly mispays: number
    readonly houseNet: Total
    readonly currency: Currency
  } | null
  /** Unanswered. */
  readonly summons: Summons | null
  /** When its device was last heard from, if it has any and none is connected. */
  readonly awaySince: number | null
}

export interface Floor {
  readonly tables: readonly FloorTable[]
  /** Newest first. */
  readonly news: readonly Activity[]
}

/** Less dealing than this says nothing of a pace. */
const PACE_AFTER_MS = 60_000

const NEWS: readonly ActivityKind[] = [
  ...(['mispay', 'mispay-made-good', 'correction', 'ruling', 'late-stake', 'flagged'] as const),
  ...(['approved-entry', 'approved-payout', 'signature-refused', 'dealer'] as const),
  ...(['shift-closed', 'shift-counted', 'test-started', 'test-ended', 'test-abandoned'] as const),
]

export function floorOf(ledger: Ledger, awaySince: (device: Device) => number | null): Floor {
  const devices = listPairings(ledger)
  const tables = listTables(ledger)
    .filter(({ retired }) => !retired)
    .map(({ id }) => {
      const absences = devices.filter(({ table }) => table === id).map(awaySince)
      const isAway = absences.length > 0 && absences.every((since) => since !== null)
      return { ...rememberedTable(ledger.at(id)), awaySince: isAway ? Math.max(...absences) : null }
    })
  return { tables, news: latestActivity(ledger, NEWS, 12) }
}

type Watched = Omit<FloorTable, 'awaySince'>

const remembered = new WeakMap<Ledger, { revision: number; table: Watched }>()

/** Every floor view asks at the same moment, and the tables' entries wait while it is worked out. */
function rememberedTable(ledger: Ledger): Watched {
  const [earlier, revision] = [remembered.get(ledger), latestRevision(ledger)]
  if (earlier?.revision === revision) return earlier.table
  const table = floorTable(ledger)
  remembered.set(ledger, { revision, table })
  return table
}

function floorTable(ledger: Ledger): Watched {
  const { game, dealer, shiftId } = readTable(ledger)
  const [round, summons] = [openRound(ledger), readSummons(ledger)]
  const figures = ({ ms, ...others }: ShiftSoFar): FloorTable['shift'] => ({
    ...others,
    roundsAnHour: ms < PACE_AFTER_MS ? null : roundsAnHour(others.rounds, ms),
    currency: readSettings(ledger).currency,
  })
  return {
    ...{ id: ledger.table, game, dealer },
    glance: round ? gameOf(game).glance(feltOf(round)) : null,
    testing: openTest(ledger) !== undefined,
    shift: shiftId === null ? null : figures(shiftSoFar(ledger, shiftId)),
    summons: summons?.answer ? null : summons,
  }
}
