import { z } from 'zod'
import { historyFilterSchema } from '#core/books/history-filter.ts'
import { reasonSchema } from '#core/round/void.ts'
import { historyTotals } from '#db/history-totals.ts'
import { findRounds, historyRow } from '#db/history.ts'
import { namesOf } from '#db/people.ts'
import { addNote } from '#db/round-detail.ts'
import {
  command,
  type Context,
  idSchema,
  job,
  log,
  nothing,
  query,
  signerOf,
  SUPERVISED,
} from '../calls/handler.ts'
import { roundDetail, settledRound } from '../rounds/detail.ts'
import { dealersOf, reassign, reassignmentSchema, spanSchema } from './change-dealer.ts'
import { correct, correctionSchema } from './corrections.ts'
import { listOpenMispays, mispaySchema, recordMispay } from './mispays.ts'

const PAGE = 25

function note(context: Context, round: number, text: string, flag: 0 | 1 | null): void {
  settledRound(context.ledger, round)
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
  ),

  /** The totals of the rounds that match a filter, for each unit. */
  'history.totals': job(historyFilterSchema, ({ ledger }, filter) => historyTotals(ledger(), filter)),

  /** Everyone who has dealt, and everyone who has played. */
  'history.names': query(nothing, ({ ledger }) => ({
    dealer: namesOf(ledger, 'dealer'),
    player: namesOf(ledger, 'player'),
  })),

  /** A settled round by its number, with its entries, versions, mispays and notes. */
  'round.detail': query(idSchema, ({ ledger }, number) => roundDetail(ledger, number)),

  /** Adds a note to a round. */
  'round.note': command(z.strictObject({ round: idSchema, text: reasonSchema }), (context, { round, text }) =>
    note(context, round, text, null),
  ),

  /** Raises or lowers a round's flag. */
  'round.flag': command(
    z.strictObject({ round: idSchema, flagged: z.boolean() }),
    (context, { round, flagged }) => note(context, round, '', flagged ? 1 : 0),
  ),

  /** Adds steps to a settled round, and books the difference in the shift in progress. On a bet with an open mispay the new result is due, and the chips stay as they were paid unless `makeGood`. */
  'round.correct': command(correctionSchema, correct, SUPERVISED),

  /** Records that a bet was paid wrongly, or that this was made good. */
  'round.mispay': command(mispaySchema, recordMispay, SUPERVISED),

  /** Every mispay that is not made good, newest round first, with what is still owed. */
  'history.open-mispays': query(nothing, ({ ledger }) => listOpenMispays(ledger)),

  /** Who is down as the dealer of a run of up to 500 rounds. */
  'history.dealers': query(spanSchema, ({ ledger }, span) => dealersOf(ledger, span)),

  /** Changes who dealt a run of rounds, and gives how many changed. It moves no money. */
  'round.reassign': command(reassignmentSchema, reassign, SUPERVISED),
}
