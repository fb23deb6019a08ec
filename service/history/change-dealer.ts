import { z } from 'zod'
import { known } from '#core/base/invariant.ts'
import { refuse } from '#core/base/refusal.ts'
import { MOST_REASSIGNED, runsOf } from '#core/books/runs.ts'
import { nameSchema } from '#core/round/name.ts'
import { findRounds } from '#db/history.ts'
import type { Ledger } from '#db/ledger.ts'
import { knownName } from '#db/people.ts'
import { addCorrection } from '#db/round-detail.ts'
import { addChangeOfDealer } from '#db/settlements.ts'
import { closeOf } from '#db/shifts.ts'
import { readTable } from '#db/table.ts'
import { type Context, idSchema, log, supervisorOf } from '../calls/handler.ts'
import { type SettledRound, settledRound } from '../rounds/detail.ts'

interface Span {
  readonly first: number
  readonly last: number
}

const span = { first: idSchema, last: idSchema }
const isAllowed = ({ first, last }: Span): boolean => last >= first && last - first < MOST_REASSIGNED

export const spanSchema = z.strictObject(span).refine(isAllowed)
export const reassignmentSchema = z.strictObject({ ...span, dealer: nameSchema }).refine(isAllowed)

function roundsIn(ledger: Ledger, { first, last }: Span): SettledRound[] {
  return findRounds(
    ledger,
    { table: ledger.table },
    { after: first - 1, order: 'ASC', limit: last - first + 1 },
  )
    .filter((number) => number <= last)
    .map((number) => settledRound(ledger, number))
}

export interface Dealers {
  readonly runs: readonly (Span & { readonly dealer: string | null })[]
  /** The first or the last round asked for, if there is no such finished round at this table. */
  readonly missing: number | null
  /** The shifts of these rounds whose reports are final. */
  readonly closedShifts: readonly number[]
}

export function dealersOf(ledger: Ledger, asked: Span): Dealers {
  const rounds = roundsIn(ledger, asked)
  const shifts = new Set(rounds.map(({ versions }) => known(versions[0]).shiftId))
  const dealt = rounds.map(({ number, current }) => ({ round: number, dealer: current.dealer }))
  return {
    runs: runsOf(dealt, (one, next) => one.dealer === next.dealer).map(({ first, last, dealer }) => ({
      first,
      last,
      dealer,
    })),
    missing: [asked.first, asked.last].find((end) => !rounds.some(({ number }) => number === end)) ?? null,
    closedShifts: [...shifts].filter((shift) => closeOf(ledger, shift)),
  }
}

/** Returns how many rounds changed hands. */
export function reassign(context: Context, input: z.infer<typeof reassignmentSchema>): number {
  const { ledger, now: at } = context
  const dealer = knownName(ledger, input.dealer)
  const rounds = roundsIn(ledger, input).filter(({ current }) => current.dealer !== dealer)
  if (rounds.length === 0) refuse('books.no-change')
  const open = readTable(ledger).shiftId
  for (const { number, current } of rounds) {
    // It moves no money, so it is no reason to open a shift.
    const shiftId = open ?? current.shiftId
    const id = addChangeOfDealer(ledger, number, current.version, { shiftId, at, dealer })
    const reason = `${current.dealer ?? '–'} → ${dealer}`
    addCorrection(ledger, id, current.id, 'reassignment', supervisorOf(context), reason)
  }
  log(context, 'reassignment', {
    first: known(rounds[0]).number,
    last: known(rounds.at(-1)).number,
    name: dealer,
  })
  return rounds.length
}
