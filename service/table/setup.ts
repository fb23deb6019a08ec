import type { Preferences } from '#core/device/preferences.ts'
import { type FactOf, GAME_IDS, type GameId } from '#core/games/games.ts'
import { HOST, readPreferences } from '#db/devices.ts'
import type { Ledger } from '#db/ledger.ts'
import { readClassList } from '#db/school.ts'
import { readCalls, readSeatCalls, type SeatCalls, type UnfinishedCalls } from '#db/sittings.ts'
import type { Table } from '#db/table.ts'
import { carriedOver } from '../rounds/carry-over.ts'

/** The state of four owners, side by side as callers were first given it. */
export interface Setup extends Omit<Table, 'roundId' | 'shiftId'>, Preferences {
  /** The class list. */
  readonly roster: readonly string[]
  readonly calls: UnfinishedCalls | null
  readonly seatCalls: SeatCalls | null
  /** For each game's next opening: seating that was keyed but not yet dealt, and corrections still to reach the stacks. */
  readonly carried: Partial<Record<GameId, { parked: FactOf[] | null; amends: FactOf[] }>>
}

export function setupOf(
  ledger: Ledger,
  { game, dealer, payFirst, players }: Table,
  carried: Setup['carried'],
): Setup {
  return {
    ...{ game, dealer, payFirst, players, carried },
    roster: readClassList(ledger),
    calls: readCalls(ledger),
    seatCalls: readSeatCalls(ledger),
    ...readPreferences(ledger, HOST),
  }
}

/** A game's round in progress has what was carried in its own first entry. */
export function carriedOf(ledger: Ledger, open: GameId | undefined): Setup['carried'] {
  const all: Setup['carried'] = {}
  for (const game of GAME_IDS) {
    const carried = carriedOver(ledger, game)
    if (!carried) continue
    const { stacks, seating, amends } = carried
    all[game] = {
      parked: seating.length > 0 ? [...stacks, ...seating] : null,
      amends: game === open ? [] : amends,
    }
  }
  return all
}
