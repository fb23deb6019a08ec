import { type Refusal, refuse, Refused } from '#core/base/refusal.ts'
import { feltOf } from '#core/games/felt-of.ts'
import { gameOf } from '#core/games/games.ts'
import { showAmount } from '#core/money/format.ts'
import { type Booking, payoutOf } from '#core/round/booking.ts'
import { checkSteps } from '#core/round/check-steps.ts'
import { stepsOf } from '#core/round/entries.ts'
import type { Ledger } from '#db/ledger.ts'
import { revise } from '#db/revisions.ts'
import { addEntries, type Round } from '#db/rounds.ts'
import { readSettings } from '#db/settings.ts'
import { changeTable, nameSeat, readTable } from '#db/table.ts'
import { keepStartedMispays } from '#db/table-notes.ts'
import { type Context, log } from '../calls/handler.ts'
import { signLateStakes } from '../rounds/late-stakes.ts'
import { bookRound, openRound, startRound } from '../rounds/open-round.ts'
import { aboutFact } from '../rounds/rulings.ts'
import { logChangedHand, owedQuestion } from '../training/pay-first.ts'
import { bookStartedMispays, mispaysToSign } from './started-mispays.ts'

const UNSIGNED_VOID: Refusal = { code: 'needs-approval.void', values: {} }

/** Checks and stores entries of the round in progress. A window sends one at a time, and `demo` a whole round. */
export function enter(context: Context, entries: Round['entries'], approved: boolean): void {
  const { ledger } = context
  const round = openRound(ledger) ?? startRound(context)
  const game = gameOf(round.game)
  const settings = readSettings(ledger, round.settingsId)

  checkSteps(game, round.rules, stepsOf(round), stepsOf({ entries }), (fact, felt, undone) => {
    const naming = game.naming?.(fact)
    if (naming) nameSeat(ledger, naming.seat, undone ? naming.before : naming.after)
    if (undone && fact.type === 'deal') keepStartedMispays(ledger, [])
    const signsVoid = settings.signLateStakesAndVoids && game.oversight.voids(fact, felt)
    const objection = game.objection(fact, settings, felt) ?? (signsVoid ? UNSIGNED_VOID : null)
    // Anyone may take back a bet that was allowed, but not a supervisor's void.
    if (!objection || (undone && objection.code === 'out-of-limit')) return
    if (!approved) throw new Refused(objection)
    log(context, undone ? 'approved-undo' : 'approved-entry', aboutFact(round, fact))
  })
  if (approved || settings.signLateStakesAndVoids) signLateStakes(context, round, entries, approved)
  logChangedHand(context, round, entries)
  addEntries(ledger, round, entries)
  revise(ledger, 'table')
}

function largePayouts(ledger: Ledger, round: Round, { seats }: Booking): Refusal[] {
  const { approvalAbove, currency } = readSettings(ledger, round.settingsId)
  const limit = (gameOf(round.game).banked ? approvalAbove : null) ?? Infinity
  return seats
    .filter((each) => payoutOf(each) > limit)
    .map((seat) => ({
      code: 'needs-approval.payout',
      values: { round: round.number, seat: seat.seat, amount: showAmount(payoutOf(seat), currency) },
    }))
}

/** All that one signature on a finished round covers. */
export function reasonsToSign(
  ledger: Ledger,
  round: Round,
  booking = gameOf(round.game).book(feltOf(round)),
): Refusal[] {
  const { currency } = readSettings(ledger, round.settingsId)
  return [...largePayouts(ledger, round, booking), ...mispaysToSign(ledger, booking, currency)]
}

/** Makes the round final. Returns its number. */
export function confirm(context: Context, approved: boolean): number {
  const { ledger } = context
  const round = openRound(ledger) ?? refuse('bad-action.unfinished')
  const booking = gameOf(round.game).book(feltOf(round))
  if (owedQuestion(ledger, round)) refuse('training.unanswered')
  const [unsigned] = approved ? [] : reasonsToSign(ledger, round, booking)
  if (unsigned) throw new Refused(unsigned)
  for (const { values } of largePayouts(ledger, round, booking)) log(context, 'approved-payout', values)

  bookRound(context, round, booking, readTable(ledger).dealer)
  changeTable(ledger, { roundId: null })
  bookStartedMispays(context, round.number, booking)
  return round.number
}
