import { refuse } from '#core/base/refusal.ts'
import { answersTo, type Calls } from '#core/drills/answers.ts'
import {
  asksOf,
  dueQuestion,
  isAskedOf,
  mistakesIn,
  nextAsk,
  type Question,
  roundQuestion,
  type StopsQuestion,
  stopsQuestion,
} from '#core/games/drills.ts'
import { standingFacts, stepsOf, undoable } from '#core/round/entries.ts'
import type { Seat } from '#core/round/seat.ts'
import { isRuling } from '#core/round/void.ts'
import { addAnswer, findAnswers } from '#db/answers.ts'
import type { Ledger } from '#db/ledger.ts'
import { knownName } from '#db/people.ts'
import type { Round } from '#db/rounds.ts'
import { readSettings } from '#db/settings.ts'
import { readSeatCalls, setCalls, setSeatCalls } from '#db/sittings.ts'
import { openTest } from '#db/table-tests.ts'
import { readTable } from '#db/table.ts'
import { type Context, log } from '../calls/handler.ts'
import { openRound } from '../rounds/open-round.ts'
import { testAtTable } from './tests.ts'

export function isPayFirst(ledger: Ledger): boolean {
  return readTable(ledger).payFirst || openTest(ledger)?.plan.kind === 'table'
}

/** Only a round's first answer is ever scored. */
function isUnanswered(ledger: Ledger, round: Round): boolean {
  return isPayFirst(ledger) && findAnswers(ledger, 'round', round.number).length === 0
}

/** The seat that is up to be called, if any. A finished round that has none may be confirmed. */
export function owedQuestion(ledger: Ledger, round: Round): StopsQuestion | null {
  if (!isUnanswered(ledger, round)) return null
  // A change in the order of settling applies at once.
  const settings = { ...readSettings(ledger, round.settingsId), settling: readSettings(ledger).settling }
  return dueQuestion({ ...round, steps: stepsOf(round) }, settings, readSeatCalls(ledger)?.stops ?? [])
}

/** The round as one question, unless a seat has been called and its verdict seen. */
function wholeQuestion(ledger: Ledger, round: Round): Question | null {
  if (!isUnanswered(ledger, round) || readSeatCalls(ledger)?.stops.length) return null
  const question = roundQuestion(
    { ...round, steps: [standingFacts(stepsOf(round))] },
    readSettings(ledger, round.settingsId).chips,
  )
  return question && asksOf(question, {}).length > 0 ? question : null
}

/** In a test, logs an entry that takes back the deal, or changes a hand that is called or up to be. A ruling logs itself. */
export function logChangedHand(context: Context, round: Round, [entry]: Round['entries']): void {
  const test = openTest(context.ledger)
  if (test?.plan.kind !== 'table' || !entry) return
  const { step } = entry
  const undeals = step === 'undo' && undoable(stepsOf(round))?.some(({ type }) => type === 'deal')
  const changes = (step === 'undo' || !step.some(isRuling)) && changesCall(context.ledger, round, entry)
  if ((undeals || changes) && testAtTable(context))
    log(context, 'test-hand-changed', { name: test.name, round: round.number })
}

function changesCall(ledger: Ledger, round: Round, entry: Round['entries'][number]): boolean {
  if (wholeQuestion(ledger, round)) return true
  const before = { ...round, steps: stepsOf(round) }
  const after = { ...round, steps: [...before.steps, entry.step] }
  const stops = [...(readSeatCalls(ledger)?.stops ?? []), ...(owedQuestion(ledger, round)?.stops ?? [])]
  return stops.some((stop) => {
    const question = stopsQuestion(before, [], [stop])
    return question && isAskedOf(question, before) && !isAskedOf(question, after)
  })
}

/** Keeps the calls so far on the seat that is up. With its last call they are final, whatever becomes of the hand. */
export function callSeat(context: Context, { seat, answers, ms }: Calls & { seat: Seat }): void {
  const { ledger } = context
  const round = openRound(ledger) ?? refuse('bad-action.unfinished')
  const question = owedQuestion(ledger, round)
  if (question?.stops[0]?.seat !== seat) refuse('training.nothing-asked')
  const dealer = readTable(ledger).dealer ?? refuse('training.no-trainee')
  const kept = readSeatCalls(ledger)
  const called = kept?.stops.length ? kept : { name: dealer, test: null, stops: [], answers: {}, ms: 0 }
  if (nextAsk(question, answers)) {
    const unfinished = { answers, ms, round: round.number, entries: round.entries.length }
    return setSeatCalls(ledger, { ...called, unfinished })
  }
  const test = testAtTable(context)
  setSeatCalls(ledger, {
    name: called.name,
    test: test?.name === dealer && knownName(ledger, called.name) === dealer ? test.id : null,
    stops: [...called.stops, ...question.stops],
    answers: { ...called.answers, ...answersTo(asksOf(question, answers), answers) },
    ms: called.ms + ms,
    unfinished: null,
  })
}

/** Holds an unfinished answer, so that a restart or a look at another screen does not lose it. */
export function keepCalls({ ledger }: Context, calls: Calls): void {
  const round = openRound(ledger) ?? refuse('bad-action.unfinished')
  if (!wholeQuestion(ledger, round)) refuse('training.nothing-asked')
  setCalls(ledger, { ...calls, round: round.number, entries: round.entries.length })
}

export function answerRound(context: Context, { answers, ms }: Calls): void {
  const { ledger, now } = context
  const round = openRound(ledger) ?? refuse('bad-action.unfinished')
  const question = wholeQuestion(ledger, round) ?? refuse('training.nothing-asked')
  const name = readTable(ledger).dealer ?? refuse('training.no-trainee')
  const test = testAtTable(context)
  const mistakes = mistakesIn(question, answers)
  setCalls(ledger, null)
  addAnswer(ledger, {
    at: now,
    name,
    round: round.number,
    test: test?.name === name ? test.id : null,
    topic: null,
    question,
    answers,
    mistakes,
    ms,
  })
}
