import type { z } from 'zod'
import { refuse } from '#core/base/refusal.ts'
import { isSameBet, tookTooMuch } from '#core/books/mispays.ts'
import { feltOf } from '#core/games/felt-of.ts'
import { gameOf } from '#core/games/games.ts'
import { type Currency, showSigned } from '#core/money/format.ts'
import { sum } from '#core/money/money.ts'
import type { Booking } from '#core/round/booking.ts'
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

/** Books them with the round. One that has turned out right, or whose bet is gone, is no mispay. */
export function bookStartedMispays(
  context: Context,
  round: number,
  { seats }: Booking,
  { approved, currency }: { approved: boolean; currency: Currency },
): void {
  const { startedMispays } = readTableNotes(context.ledger)
  if (startedMispays.length === 0) return
  const bets = seats.flatMap(({ seat, bets: own }) => own.map((each) => ({ ...each, seat })))
  const wrong = startedMispays.flatMap((mispay) => {
    const due = bets.find((each) => isSameBet(each, mispay))?.net
    return due === undefined || due === mispay.paid ? [] : { mispay, due }
  })
  for (const { mispay, due } of wrong) {
    const { seat, bet, paid } = mispay
    const amounts = { paid: showSigned(paid, currency), due: showSigned(due, currency) }
    if (!approved) refuse('needs-approval.mispay', { seat, bet, ...amounts, count: wrong.length })
    recordMispay(context, { ...mispay, round })
  }
  keepStartedMispays(context.ledger, [])
}
