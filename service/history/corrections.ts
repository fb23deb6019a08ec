import { z } from 'zod'
import { refuse } from '#core/base/refusal.ts'
import { feltOf } from '#core/games/felt-of.ts'
import { gameOf } from '#core/games/games.ts'
import { showSigned } from '#core/money/format.ts'
import { minus } from '#core/money/money.ts'
import { checkSteps } from '#core/round/check-steps.ts'
import { stepsOf } from '#core/round/entries.ts'
import { reasonSchema } from '#core/round/void.ts'
import { mispaysOfRound } from '#db/mispays.ts'
import { revise } from '#db/revisions.ts'
import { addCorrection } from '#db/round-detail.ts'
import { addEntries, type Round } from '#db/rounds.ts'
import { addSettlement } from '#db/settlements.ts'
import { deferCorrection } from '#db/stack-corrections.ts'
import { type Context, idSchema, log, supervisorOf } from '../calls/handler.ts'
import { isInOtherUnit, settledRound } from '../rounds/detail.ts'
import { dropEmptyRound, openRound, shiftInProgress } from '../rounds/open-round.ts'
import { readStep, stepSchema } from '../rounds/steps.ts'
import { restateMispays } from './mispays.ts'

export const correctionSchema = z.strictObject({
  round: idSchema,
  /** The version that the supervisor was looking at. */
  version: idSchema,
  steps: z.array(stepSchema).min(1).max(500),
  reason: reasonSchema,
  /** A seat whose result changes has its open mispays made good in the same motion. */
  makeGood: z.boolean().optional(),
  /** How many records of mispays the supervisor was looking at. */
  mispays: z.int().min(0).optional(),
})

export function correct(context: Context, input: z.infer<typeof correctionSchema>): void {
  const { ledger } = context
  const settled = settledRound(ledger, input.round)
  if (settled.current.version !== input.version) refuse('books.changed')
  if (input.mispays !== undefined && input.mispays !== mispaysOfRound(ledger, input.round).length)
    refuse('books.changed')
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
  // Whichever shift dealt the round, what puts it right is booked in the shift in progress.
  const signing = { shiftId: shiftInProgress(context), at: context.now, dealer: current.dealer, players }
  const id = addSettlement(ledger, round, booking, signing)
  addCorrection(ledger, id, current.id, 'correction', supervisorOf(context), input.reason)
  if (game.carryOver) reachStacks(context, round, id)
  const amount = showSigned(minus(booking.houseNet, current.houseNet))
  log(context, 'correction', { round: round.number, amount, reason: input.reason })
  restateMispays(context, settled, input.makeGood ?? false)
}

/** The next opening works out what a correction owes to the stacks. A round that is being dealt goes on without it. */
function reachStacks(context: Context, { game }: Round, correction: number): void {
  const { ledger } = context
  dropEmptyRound(context)
  const open = openRound(ledger)
  if (open?.game === game) deferCorrection(ledger, correction, open.uid)
  else if (!open) revise(ledger, 'table')
}
