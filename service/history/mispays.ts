import { z } from 'zod'
import { known } from '#core/base/invariant.ts'
import { refuse } from '#core/base/refusal.ts'
import {
  type BetAccount,
  type BetAt,
  type Cut,
  isSameBet,
  openMispays,
  owedOn,
  type Payment,
  restate,
  tookTooMuch,
  trayChange,
} from '#core/books/mispays.ts'
import { gameOf } from '#core/games/games.ts'
import type { Currency } from '#core/money/format.ts'
import { MAX_STAKE, type Money, moneySchema, sum } from '#core/money/money.ts'
import { seatSchema } from '#core/round/seat.ts'
import type { Ledger } from '#db/ledger.ts'
import { addMispay, latestMispays, type Mispay, mispaysOfRound } from '#db/mispays.ts'
import { betsOf } from '#db/round-detail.ts'
import { readSettings } from '#db/settings.ts'
import { type Context, idSchema, log, supervisorOf } from '../calls/handler.ts'
import { betAccounts, isInOtherUnit, type SettledRound, settledRound } from '../rounds/detail.ts'
import { shiftInProgress } from '../rounds/open-round.ts'

export const mispaySchema = z.strictObject({
  round: idSchema,
  seat: seatSchema,
  bet: z.string().max(20),
  /** The player's gain on that bet as the chips were really cut. */
  paid: moneySchema.refine((paid) => Math.abs(paid) <= MAX_STAKE * 10_000),
  madeGood: z.boolean(),
  /** On a corrected bet, the version whose chips were cut wrongly. The latest, unless a mispay is open or the bet is gone. */
  cut: idSchema.optional(),
})

export function recordMispay(context: Context, input: z.infer<typeof mispaySchema>): void {
  const { ledger } = context
  const { round, seat, bet, paid, madeGood } = input
  const settled = settledRound(ledger, round)
  const noBet = (): never => refuse('books.no-bet', {}, { seat })
  if (!gameOf(settled.game).banked) noBet()
  if (isInOtherUnit(ledger, settled)) refuse('books.other-unit')
  const account = betAccounts(ledger, settled).find((each) => isSameBet(each, input)) ?? noBet()
  const { cuts, current, owed } = account
  const meant = input.cut ?? usualCut(ledger, settled, account).version
  const cut = cuts.find(({ version }) => version === meant) ?? noBet()
  if (owed !== 0 && cut !== current) refuse('books.mispay-open')

  const { due } = cut
  const last = mispaysOfRound(ledger, round).findLast((each) => isSameBet(each, input))
  if (paid !== due && paid !== last?.paid && tookTooMuch(paid, mostStaked(ledger, settled, input)))
    refuse('books.took-too-much', {}, { seat })
  const earlier = cut.records.at(-1)
  if (earlier ? earlier.paid === paid && earlier.madeGood === madeGood : !last && due === paid)
    refuse('books.no-change')
  book(context, round, cut, { seat, bet, due, paid, madeGood }, null)
}

/** A bet that a correction took away has no result left to be wrong about, so a record of it amends the earlier one. */
function usualCut(ledger: Ledger, { number, current }: SettledRound, account: BetAccount): Cut {
  const stands = betsOf(ledger, number, current.version).some((each) => isSameBet(each, account))
  if (stands || account.owed !== 0) return account.current
  return account.cuts.findLast(({ records }) => records.length > 0) ?? account.current
}

/** In any version, since a correction may have lowered the stakes. */
function mostStaked(ledger: Ledger, { number, versions }: SettledRound, { seat }: BetAt): number {
  const stakes = versions.map(({ version }) =>
    betsOf(ledger, number, version).flatMap((each) => (each.seat === seat ? each.stake : [])),
  )
  return Math.max(...stakes.map(sum))
}

/** Brings the open mispays into line with the correction that follows the round's `current` version. */
export function restateMispays(context: Context, uncorrected: SettledRound, makeGood: boolean): void {
  const { ledger } = context
  const { number, current } = uncorrected
  const accounts = betAccounts(ledger, uncorrected)
  const open = openMispays(mispaysOfRound(ledger, number))
  const next = current.version + 1
  for (const record of restate(
    open,
    betsOf(ledger, number, current.version),
    betsOf(ledger, number, next),
    makeGood,
  ))
    book(context, number, known(accounts.find((each) => isSameBet(each, record))).current, record, next)
}

function book(
  context: Context,
  round: number,
  cut: Cut,
  payment: BetAt & Payment,
  restatedBy: number | null,
): void {
  const { seat, bet, due, paid, madeGood } = payment
  const signed = { shiftId: shiftInProgress(context), at: context.now, by: supervisorOf(context) }
  const record = { ...payment, ...signed, round, cut: cut.version, restatedBy }
  addMispay(context.ledger, record, trayChange(cut, record))
  log(context, madeGood ? 'mispay-made-good' : 'mispay', { round, seat, bet, due, paid })
}

export interface OpenMispay extends Mispay {
  /** Above zero the seat is to be paid this, and below zero it is to be recovered. */
  readonly owed: Money
  readonly player: string | null
  readonly dealer: string | null
  readonly currency: Currency
  /** It cannot be made good under the table's present unit. */
  readonly inOtherUnit: boolean
}

export function listOpenMispays(ledger: Ledger): OpenMispay[] {
  return latestMispays(ledger)
    .filter((mispay) => owedOn(mispay) !== 0)
    .sort((one, other) => other.round - one.round)
    .map((mispay) => {
      const round = settledRound(ledger, mispay.round)
      return {
        ...mispay,
        owed: owedOn(mispay),
        player: round.players[mispay.seat] ?? null,
        dealer: round.current.dealer,
        currency: readSettings(ledger, round.settingsId).currency,
        inOtherUnit: isInOtherUnit(ledger, round),
      }
    })
}
