import { z } from 'zod'
import { historyFilterSchema } from '#core/books/history-filter.ts'
import { reasonSchema } from '#core/round/void.ts'
import { historyTotals } from '#db/history-totals.ts'
import { findRounds, historyRow } from '#db/history.ts'
import { namesOf } from '#db/people.ts'
import { addNote } from '#db/round-detail.ts'
import {
  atTable,
  command,
  type Context,
  idSchema,
  job,
  log,
  nothing,
  query,
  signerOf,
  STAFF,
  SUPERVISED,
} from '../calls/handler.ts'
import { roundDetail, settledRound } from '../rounds/detail.ts'
import { dealersOf, reassign, reassignmentSchema, spanSchema } from './change-dealer.ts'
import { correct, correctionSchema } from './corrections.ts'
import { listOpenMispays, mispaySchema, recordMispay } from './mispays.ts'

const PAGE = 25

/** What is done to a round is booked and logged at the table that dealt it. */
function atItsTable(context: Context, round: number): Context {
  return atTable(context, settledRound(context.ledger, round).table)
}

function note(anywhere: Context, round: number, text: string, flag: 0 | 1 | null): void {
  const context = atItsTable(anywhere, round)
  addNote(context.ledger, round, { at: context.now, text, flag, by: signerOf(context) })
  log(context, flag === null ? 'note' : flag ? 'flagged' : 'unflagged', { round, text })
}

export const historyHandlers = {
  /** 25 settled rounds that match a filter, newest first, from the round after `after`. */
  'history.page': query(
    z.strictObject({ filter: historyFilterSchema, after: idSchema.optional() }),
    ({ ledger }, { filter, after }) => {
      const numbers = findRounds(ledger, filter, { after, order: 'DESC', limit: PAGE + 1 })
      return {
        rows: numbers.slice(0, PAGE).map((number) => historyRow(ledger, number)),
        more: numbers.length > PAGE,
      }
    },
    STAFF,
  ),

  /** The totals of the rounds that match a filter, for each unit. */
  'history.totals': job(historyFilterSchema, ({ ledger }, filter) => historyTotals(ledger(), filter), STAFF),

  /** Everyone who has dealt, and everyone who has played. */
  'history.names': query(
    nothing,
    ({ ledger }) => ({
      dealer: namesOf(ledger, 'dealer'),
      player: namesOf(ledger, 'player'),
    }),
    STAFF,
  ),

  /** A settled round by its number, with its entries, versions, mispays and notes. */
  'round.detail': query(idSchema, ({ ledger, device }, number) => roundDetail(ledger, number, device), STAFF),

  /** Adds a note to a round. */
  'round.note': command(
    z.strictObject({ round: idSchema, text: reasonSchema }),
    (context, { round, text }) => note(context, round, text, null),
    STAFF,
  ),

  /** Raises or lowers a round's flag. */
  'round.flag': command(
    z.strictObject({ round: idSchema, flagged: z.boolean() }),
    (context, { round, flagged }) => note(context, round, '', flagged ? 1 : 0),
    STAFF,
  ),

  /** Adds steps to a settled round, and books the difference in its table's shift in progress. On a bet with an open mispay the new result is due, and the chips stay as they were paid unless `makeGood`. */
  'round.correct': command(
    correctionSchema,
    (context, input) => correct(atItsTable(context, input.round), input),
    { ...SUPERVISED, ...STAFF },
  ),

  /** Records that a bet was paid wrongly, or that this was made good. */
  'round.mispay': command(
    mispaySchema,
    (context, input) => recordMispay(atItsTable(context, input.round), input),
    { ...SUPERVISED, ...STAFF },
  ),

  /** Every mispay that is not made good, newest round first, with what is still owed. */
  'history.open-mispays': query(nothing, ({ ledger }) => listOpenMispays(ledger), STAFF),

  /** Who is down as the dealer of the table's rounds, in a run of up to 500 numbers. */
  'history.dealers': query(spanSchema, ({ ledger }, span) => dealersOf(ledger, span), STAFF),

  /** Changes who dealt the table's rounds in such a run, and gives how many changed. It moves no money. */
  'round.reassign': command(reassignmentSchema, reassign, { ...SUPERVISED, ...STAFF }),
}
