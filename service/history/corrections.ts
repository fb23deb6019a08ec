import { z } from 'zod'
import { known } from '#core/base/invariant.ts'
import { refuse } from '#core/base/refusal.ts'
import { dueForMispay } from '#core/books/tray.ts'
import { feltOf } from '#core/games/felt-of.ts'
import { gameOf } from '#core/games/games.ts'
import { showSigned } from '#core/money/format.ts'
import { MAX_STAKE, minus, moneySchema, sum } from '#core/money/money.ts'
import { checkSteps } from '#core/round/check-steps.ts'
import { stepsOf } from '#core/round/entries.ts'
import { nameSchema } from '#core/round/name.ts'
import { type Seat, seatSchema } from '#core/round/seat.ts'
import { reasonSchema } from '#core/round/void.ts'
import { findRounds } from '#db/history.ts'
import { addMispay, isSameBet, mispaysOf } from '#db/mispays.ts'
import { knownName } from '#db/people.ts'
import { revise } from '#db/revisions.ts'
import { addCorrection, betsOf } from '#db/round-detail.ts'
import { addEntries, type Round } from '#db/rounds.ts'
import { addChangeOfDealer, addSettlement } from '#db/settlements.ts'
import { deferCorrection } from '#db/stack-corrections.ts'
import { type Context, idSchema, log, supervisorOf } from '../calls/handler.ts'
import { isInOtherUnit, type SettledRound, settledRound } from '../rounds/detail.ts'
import { dropEmptyRound, openRound, shiftInProgress } from '../rounds/open-round.ts'
import { readStep, stepSchema } from '../rounds/steps.ts'

/** Whichever shift dealt the round, what puts it right is booked in the shift in progress. */
function bookedNow(context: Context): { shiftId: number; at: number } {
  return { shiftId: shiftInProgress(context), at: context.now }
}

export const correctionSchema = z.strictObject({
  round: idSchema,
  /** The version that the supervisor was looking at. */
  version: idSchema,
  steps: z.array(stepSchema).min(1).max(500),
  reason: reasonSchema,
})

export function correct(context: Context, input: z.infer<typeof correctionSchema>): void {
  const { ledger } = context
  const settled = settledRound(ledger, input.round)
  if (settled.current.version !== input.version) refuse('books.changed')
  const game = gameOf(settled.game)
  if (isInOtherUnit(ledger, settled)) refuse('books.other-unit')
  const steps = input.steps.map((sent) => readStep(settled.game, sent))
  checkSteps(game, settled.rules, stepsOf(settled), steps)
  const round = addEntries(
    ledger,
    settled,
    steps.map((step) => ({ at: context.now, step })),
  )
  if (JSON.stringify(feltOf(round)) === JSON.stringify(feltOf(settled))) refuse('books.no-change')
  const booking = game.book(feltOf(round))
  const { players, current } = settled
  const id = addSettlement(ledger, round, booking, { ...bookedNow(context), dealer: current.dealer, players })
  addCorrection(ledger, id, current.id, 'correction', supervisorOf(context), input.reason)
  if (game.carryOver) reachStacks(context, round, id)
  const amount = showSigned(minus(booking.houseNet, current.houseNet))
  log(context, 'correction', { round: round.number, amount, reason: input.reason })
}

/** The next opening works out what a correction owes to the stacks. A round that is being dealt goes on without it. */
function reachStacks(context: Context, { game }: Round, correction: number): void {
  const { ledger } = context
  dropEmptyRound(context)
  const open = openRound(ledger)
  if (open?.game === game) deferCorrection(ledger, correction, open.uid)
  else if (!open) revise(ledger, 'table')
}

const MOST_REASSIGNED = 500

export const reassignmentSchema = z
  .strictObject({ first: idSchema, last: idSchema, dealer: nameSchema })
  .refine(({ first, last }) => last >= first && last - first < MOST_REASSIGNED)

/** Returns how many rounds changed hands. */
export function reassign(
  context: Context,
  { first, last, dealer: typed }: z.infer<typeof reassignmentSchema>,
): number {
  const { ledger } = context
  const dealer = knownName(ledger, typed)
  const rounds = findRounds(ledger, {}, { after: first - 1, order: 'ASC', limit: MOST_REASSIGNED })
    .filter((number) => number <= last)
    .map((number) => settledRound(ledger, number))
    .filter(({ current }) => current.dealer !== dealer)
  if (rounds.length === 0) refuse('books.no-change')
  for (const { number, current } of rounds) {
    const id = addChangeOfDealer(ledger, number, current.version, { ...bookedNow(context), dealer })
    const reason = `${current.dealer ?? '–'} → ${dealer}`
    addCorrection(ledger, id, current.id, 'reassignment', supervisorOf(context), reason)
  }
  log(context, 'reassignment', { first, last, name: dealer })
  return rounds.length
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
  const { ledger } = context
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
  const signed = { ...bookedNow(context), by: supervisorOf(context) }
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
