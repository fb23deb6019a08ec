import type { Answers, Calls } from '#core/drills/answers.ts'
import type { CallStop } from '#core/drills/question.ts'
import type { Ledger } from './ledger.ts'
import { revise } from './revisions.ts'

/** A trainee's calls so far, on the round as it stood after that many entries. */
export interface UnfinishedCalls extends Calls {
  readonly round: number
  readonly entries: number
}

/** A round that is being called one seat at a time. Its stops are final, and become one answer when the round ends. */
export interface SeatCalls {
  readonly name: string
  /** The test that its latest stop was called in. */
  readonly test: number | null
  readonly stops: readonly CallStop[]
  readonly answers: Answers
  readonly ms: number
  /** At the next stop. */
  readonly unfinished: UnfinishedCalls | null
}

export function readCalls(ledger: Ledger): UnfinishedCalls | null {
  return read(ledger, 'calls') as UnfinishedCalls | null
}

export function setCalls(ledger: Ledger, calls: UnfinishedCalls | null): void {
  write(ledger, 'calls', calls)
}

export function readSeatCalls(ledger: Ledger): SeatCalls | null {
  return read(ledger, 'seat_calls') as SeatCalls | null
}

export function setSeatCalls(ledger: Ledger, calls: SeatCalls | null): void {
  write(ledger, 'seat_calls', calls)
}

type Column = 'calls' | 'seat_calls'

function read(ledger: Ledger, column: Column): unknown {
  return JSON.parse(
    ledger.column<string>(`SELECT ${column} FROM sittings WHERE table_id = ?`, ledger.table)[0] ?? 'null',
  )
}

function write(ledger: Ledger, column: Column, value: object | null): void {
  ledger.run("INSERT OR IGNORE INTO sittings VALUES (?, 'null', 'null')", ledger.table)
  ledger.run(`UPDATE sittings SET ${column} = ? WHERE table_id = ?`, JSON.stringify(value), ledger.table)
  revise(ledger, 'sitting')
}
