import type { z } from 'zod'
import { type Refusal, refuse } from '#core/base/refusal.ts'
import { isSameBet, type StartedMispay, tookTooMuch } from '#core/books/mispays.ts'
import { feltOf } from '#core/games/felt-of.ts'
import { gameOf } from '#core/games/games.ts'
import { type Currency, showSigned } from '#core/money/format.ts'
import { type Money, sum } from '#core/money/money.ts'
import type { Booking } from '#core/round/booking.ts'
import type { Ledger } from '#db/ledger.ts'
import { keepStartedMispays, readTableNotes } from '#db/table-notes.ts'
import type { Context } from '../calls/handler.ts'
import { mispaySchema, recordMispay } from '../history/mispays.ts'
import { openRound } from '../rounds/open-round.ts'

export const startedMispaySchema = mispaySchema
  .omit({ round: true, cut: true })
  .extend({ paid: mispaySchema.shape.paid.nullable() })

/** Notes what was really paid on a bet of the round in progress, in place of any earlier word on it. */
export function startMispay({ ledger }: Context, said: z.infer<typeof startedMispaySchema>): void {
  const { seat, bet, paid } = said
  const others = readTableNotes(ledger).startedMispays.filter((each) => !isSameBet(each, said))
  if (paid === null) return keepStartedMispays(ledger, others)
  const round = openRound(ledger)
  const all = round && gameOf(round.game).banked ? gameOf(round.game).oversight.stakes(feltOf(round)) : []
  const stakes = all.filter((each) => each.seat === seat && each.amount > 0)
  if (!stakes.some((each) => each.bet === bet)) refuse('books.no-bet', {}, { seat })
  if (tookTooMuch(paid, sum(stakes.map(({ amount }) => amount)))) refuse('books.took-too-much', {}, { seat })
  keepStartedMispays(ledger, [...others, { ...said, paid }])
}

/** One that has turned out right, or whose bet is gone, is no mispay. */
function stillWrong(ledger: Ledger, { seats }: Booking): { mispay: StartedMispay; due: Money }[] {
  const bets = seats.flatMap(({ seat, bets: own }) => own.map((each) => ({ ...each, seat })))
  return readTableNotes(ledger).startedMispays.flatMap((mispay) => {
    const due = bets.find((each) => isSameBet(each, mispay))?.net
    return due === undefined || due === mispay.paid ? [] : { mispay, due }
  })
}

export function mispaysToSign(ledger: Ledger, booking: Booking, currency: Currency): Refusal[] {
  return stillWrong(ledger, booking).map(({ mispay: { seat, bet, paid }, due }, _, { length: count }) => ({
    code: 'needs-approval.mispay',
    values: { seat, bet, paid: showSigned(paid, currency), due: showSigned(due, currency), count },
  }))
}

/** Books them with the round. */
export function bookStartedMispays(context: Context, round: number, booking: Booking): void {
  if (readTableNotes(context.ledger).startedMispays.length === 0) return
  for (const { mispay } of stillWrong(context.ledger, booking)) recordMispay(context, { ...mispay, round })
  keepStartedMispays(context.ledger, [])
}
