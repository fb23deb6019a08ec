import { known } from '#core/base/invariant.ts'
import { refuse } from '#core/base/refusal.ts'
import { feltOf } from '#core/games/felt-of.ts'
import { type FactOf, gameOf } from '#core/games/games.ts'
import type { Booking } from '#core/round/booking.ts'
import { standingFacts, stepsOf } from '#core/round/entries.ts'
import { UNEXPLAINED_VOID } from '#core/round/void.ts'
import { type Answer, findAnswers } from '#db/answers.ts'
import type { Ledger } from '#db/ledger.ts'
import { addEntries, addRound, dropRound, readRound, type Round } from '#db/rounds.ts'
import { addSettings, currentSettingsId, readSettings } from '#db/settings.ts'
import { addSettlement } from '#db/settlements.ts'
import { addShift } from '#db/shifts.ts'
import { changeTable, keepSeating, readTable } from '#db/table.ts'
import { keepStartedMispays } from '#db/table-notes.ts'
import { everyTable, isRetired } from '#db/tables.ts'
import { type Context, log } from '../calls/handler.ts'
import { openingOf } from './carry-over.ts'
import { keepLateStakes, lateStakesIn } from './late-stakes.ts'
import { logRulings } from './rulings.ts'
import { recordSeatCalls } from './seat-calls.ts'

export function openRound(ledger: Ledger): Round | undefined {
  const { roundId } = readTable(ledger)
  return roundId === null ? undefined : known(readRound(ledger, roundId), 'open round')
}

/** Those with chips down. */
export function tablesDealing(ledger: Ledger): number[] {
  return everyTable(ledger).flatMap((each) => {
    const round = openRound(each)
    return round && gameOf(round.game).hasBegun(feltOf(round)) ? each.table : []
  })
}

export function checkNotRetired({ ledger }: Context): void {
  if (isRetired(ledger)) refuse('school.retired')
}

/** A round begins with its first entry, and keeps the settings of that moment. */
export function startRound(context: Context): Round {
  const { ledger, now, source } = context
  checkNotRetired(context)
  const { game } = readTable(ledger)
  const settingsId = storedSettingsId(context)
  const rules = readSettings(ledger, settingsId).rules[game]
  const round = addRound(ledger, { uid: context.newUid(), game, rules, settingsId, source, startedAt: now })
  changeTable(ledger, { roundId: round.number })
  shiftInProgress(context)
  const opening = openingOf(ledger, game)
  if (opening.length === 0) return round
  keepSeating(ledger, game, [])
  return addEntries(ledger, round, [{ at: now, step: opening }])
}

/** Lets go of a round with no chips down, so that a change of settings applies at once. */
export function dropEmptyRound(context: Context): void {
  const { ledger } = context
  const round = openRound(ledger)
  if (!round || gameOf(round.game).hasBegun(feltOf(round))) return
  changeTable(ledger, { roundId: null })
  keepStartedMispays(ledger, [])
  recordSeatCalls(context, round)
  const [answer] = findAnswers(ledger, 'round', round.number)
  if (answer) return voidAnswered(context, round, answer)
  // With nothing to keep, there is no reason to open a shift.
  if (lateStakesIn(round).length > 0)
    keepLateStakes(context, round, { shiftId: shiftInProgress(context), cleared: true })
  dropRound(ledger, round.number)
  if (gameOf(round.game).carryOver) keepSeating(ledger, round.game, standingFacts(stepsOf(round)))
  else log(context, 'round-dropped', { count: round.entries.length })
}

/** Undoing a whole round does not take away the answer that was scored on it, so that hand stays, as void. */
function voidAnswered(context: Context, undone: Round, { question, name }: Answer): void {
  const round = addEntries(context.ledger, undone, [
    { at: context.now, step: [...standingFacts<FactOf>(question.steps), UNEXPLAINED_VOID] },
  ])
  bookRound(context, round, gameOf(round.game).book(feltOf(round)), name)
}

/** Puts the table's round in the books of the shift in progress, and its rulings in the log. */
export function bookRound(context: Context, round: Round, booking: Booking, dealer: string | null): void {
  const { ledger, now: at } = context
  const { players } = readTable(ledger)
  recordSeatCalls(context, round)
  addSettlement(ledger, round, booking, { shiftId: shiftInProgress(context), at, dealer, players })
  logRulings(context, round, booking, dealer)
  keepLateStakes(context, round, { shiftId: shiftInProgress(context), cleared: false })
}

export function storedSettingsId({ ledger, now }: Pick<Context, 'ledger' | 'now'>): number {
  return currentSettingsId(ledger) ?? addSettings(ledger, now, readSettings(ledger))
}

/** A shift opens by itself when there is something to book. */
export function shiftInProgress(context: Context): number {
  const { ledger, now, source } = context
  const open = readTable(ledger).shiftId
  if (open !== null) return open
  const shiftId = addShift(ledger, now, source)
  changeTable(ledger, { shiftId })
  log(context, 'shift-opened', { shift: shiftId })
  return shiftId
}
