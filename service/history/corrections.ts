import { z } from 'zod'
import { gameOf } from '#core/games.ts'
import { known } from '#core/invariant.ts'
import { showSigned } from '#core/money/format.ts'
import { MAX_STAKE, minus, moneySchema, sum } from '#core/money/money.ts'
import { refuse } from '#core/refusal.ts'
import { checkSteps, stepsOf } from '#core/round/entries.ts'
import type { Booking } from '#core/round/game.ts'
import { reasonSchema } from '#core/round/void.ts'
import { type Seat, seatSchema } from '#core/table/seat.ts'
import { nameSchema } from '#core/table/name.ts'
import { findRounds } from '#db/history.ts'
import { addMispay, isSameBet, mispaysOf } from '#db/mispays.ts'
import { addCorrection, betsOf, type RevisionKind } from '#db/round-detail.ts'
import { addEntries } from '#db/rounds.ts'
import { addSettlement } from '#db/settlements.ts'
import { type Context, idSchema, log, supervisorOf } from '../handler.ts'
import { dropEmptyRound, shiftInProgress } from '../table/open-round.ts'
import { readStep, stepSchema } from '../table/steps.ts'
import { isInOtherUnit, type SettledRound, settledRound } from './detail.ts'
import { dueForMispay } from '#core/books/tray.ts'
import { sheetOf } from '#core/round/sheet-of.ts'
import { amendOpening } from '../table/carry-over.ts'

export const correctionSchema = z.strictObject({
  round: idSchema,
  /** The version that the supervisor was looking at. */
  version: idSchema,
  steps: z.array(stepSchema).min(1).max(500),
  reason: reasonSchema,
})

export function correct(context: Context, input: z.infer<typeof correctionSchema>): void {
  const settled = settledRound(context.ledger, input.round)
  if (settled.current.version !== input.version) refuse('books.changed')
  const game = gameOf(settled.game)
  if (isInOtherUnit(context.ledger, settled)) refuse('books.other-unit')
  const steps = input.steps.map((sent) => readStep(game, sent))
  checkSteps(game, settled.rules, stepsOf(settled), steps)
  const round = addEntries(
    context.ledger,
    settled,
    steps.map((step) => ({ at: context.now, step })),
  )
  if (JSON.stringify(sheetOf(round)) === JSON.stringify(sheetOf(settled))) refuse('books.no-change')
  const { houseNet } = resettle(context, { ...settled, ...round }, 'correction', input.reason)
  if (game.carryOver) dropEmptyRound(context)
  amendOpening(context.ledger, settled, round)
  const amount = showSigned(minus(houseNet, settled.current.houseNet))
  log(context, 'correction', { round: round.number, amount, reason: input.reason })
}

const MOST_REASSIGNED = 500

export const reassignmentSchema = z
  .strictObject({ first: idSchema, last: idSchema, dealer: nameSchema })
  .refine(({ first, last }) => last >= first && last - first < MOST_REASSIGNED)

/** Returns how many rounds changed hands. */
export function reassign(
  context: Context,
  { first, last, dealer }: z.infer<typeof reassignmentSchema>,
): number {
  const { ledger } = context
  const rounds = findRounds(ledger, {}, { after: first - 1, order: 'ASC', limit: MOST_REASSIGNED })
    .filter((number) => number <= last)
    .map((number) => settledRound(ledger, number))
    .filter(({ current }) => current.dealer !== dealer)
  if (rounds.length === 0) refuse('books.no-change')
  for (const round of rounds)
    resettle(context, round, 'reassignment', `${round.current.dealer ?? '–'} → ${dealer}`, dealer)
  log(context, 'reassignment', { first, last, name: dealer })
  return rounds.length
}

/** Booked in the shift in progress, whichever shift dealt the round. */
function resettle(
  context: Context,
  round: SettledRound,
  kind: RevisionKind,
  reason: string,
  dealer = round.current.dealer,
): Booking {
  const { ledger, now } = context
  const booking = gameOf(round.game).book(sheetOf(round))
  const id = addSettlement(ledger, round, booking, {
    shiftId: shiftInProgress(context),
    at: now,
    dealer,
    players: round.players,
  })
  addCorrection(ledger, id, round.current.id, kind, supervisorOf(context), reason)
  return booking
}

export const mispaySchema = z.strictObject({
  round: idSchema,
  seat: seatSchema,
  bet: z.string().max(20),
  /** The player's gain on that bet as the chips were really cut. */
  paid: moneySchema.refine((paid) => Math.abs(paid) <= MAX_STAKE * 10_000),
  madeGood: z.boolean(),
})

export function recordMispay(context: Context, input: z.infer<typeof mispaySchema>): void {
  const { ledger, now } = context
  const { round, seat, bet, paid, madeGood } = input
  const settled = settledRound(ledger, round)
  if (!gameOf(settled.game).banked) refuse('books.no-bet', {}, { seat })
  if (isInOtherUnit(ledger, settled)) refuse('books.other-unit')
  const bets = betsOf(ledger, round, settled.current.version).filter((each) => each.seat === seat)
  const earlier = mispaysOf(ledger, 'round', round).findLast((each) => isSameBet(each, input))
  const due =
    dueForMispay(earlier, bets.find((each) => each.bet === bet)?.net) ?? refuse('books.no-bet', {}, { seat })
  // A correction may since have lowered the stakes.
  if (paid !== due && paid !== earlier?.paid && 0 - paid > sum(bets.map(({ stake }) => stake)))
    refuse('books.took-too-much', {}, { seat })
  if (earlier ? earlier.due === due && earlier.paid === paid && earlier.madeGood === madeGood : due === paid)
    refuse('books.no-change')
  const signed = { shiftId: shiftInProgress(context), at: now, by: supervisorOf(context) }
  addMispay(ledger, { ...input, due, ...signed }, shiftThatCut(context, settled, input))
  log(context, madeGood ? 'mispay-made-good' : 'mispay', {
    round,
    seat,
    bet,
    due,
    paid,
  })
}

/** A bet's chips were last cut when its result last changed. */
function shiftThatCut(
  { ledger }: Context,
  { number, versions }: SettledRound,
  { seat, bet }: { seat: Seat; bet: string },
): number {
  const nets = versions.map(
    ({ version }) =>
      betsOf(ledger, number, version).find((each) => each.seat === seat && each.bet === bet)?.net,
  )
  return known(versions.findLast((_, index) => index === 0 || nets[index] !== nets[index - 1])).shiftId
}
