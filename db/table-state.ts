import { known } from '#core/base/invariant.ts'
import type { Seat } from '#core/round/seat.ts'
import { type Setup, setupSchema } from '#core/table/setup.ts'
import type { Ledger } from './ledger.ts'

export interface TableState {
  /** Counts changes to the table, so that a window that missed one is refused. */
  readonly revision: number
  /** The round in progress. */
  readonly roundId: number | null
  readonly shiftId: number | null
  readonly setup: Setup
}

let lastParsed: { text: string; setup: Setup } | undefined

export function readTableState(ledger: Ledger): TableState {
  const row = known(
    ledger.get<Omit<TableState, 'setup'> & { setup: string }>(
      'SELECT revision, round_id AS roundId, shift_id AS shiftId, setup FROM table_state',
    ),
  )
  if (lastParsed?.text !== row.setup)
    lastParsed = { text: row.setup, setup: setupSchema.parse(JSON.parse(row.setup)) }
  return { ...row, setup: lastParsed.setup }
}

export function changeSetup(ledger: Ledger, changes: Partial<Setup>): void {
  ledger.run(
    'UPDATE table_state SET setup = ?',
    JSON.stringify({ ...readTableState(ledger).setup, ...changes }),
  )
}

export function nameSeat(ledger: Ledger, seat: Seat, name: string | null): void {
  changeSetup(ledger, { players: { ...readTableState(ledger).setup.players, [seat]: name ?? undefined } })
}

export function setOpenRound(ledger: Ledger, roundId: number | null): void {
  ledger.run('UPDATE table_state SET round_id = ?', roundId)
}

export function setOpenShift(ledger: Ledger, shiftId: number | null): void {
  ledger.run('UPDATE table_state SET shift_id = ?', shiftId)
}

const REMEMBERED_COMMANDS = 64

/** Counts a command, and keeps its reply so that a retry gets the same one. */
export function noteCommand(ledger: Ledger, id: string, reply: unknown): void {
  ledger.run('UPDATE table_state SET revision = revision + 1')
  ledger.run(
    `REPLACE INTO recent_commands SELECT revision % ${REMEMBERED_COMMANDS}, ?, ? FROM table_state`,
    id,
    JSON.stringify(reply ?? null),
  )
}

export function earlierReply(ledger: Ledger, id: string): { value: unknown } | undefined {
  const [reply] = ledger.column<string>('SELECT reply FROM recent_commands WHERE id = ?', id)
  return reply === undefined ? undefined : { value: JSON.parse(reply) }
}
