import { refuse } from '#core/base/refusal.ts'
import type { Calls } from '#core/drills/answers.ts'
import { asksOf, mistakesIn, type Question, roundQuestion } from '#core/games/drills.ts'
import { standingFacts, stepsOf, undoable } from '#core/round/entries.ts'
import { isRuling } from '#core/round/void.ts'
import { addAnswer, findAnswers } from '#db/answers.ts'
import type { Ledger } from '#db/ledger.ts'
import type { Round } from '#db/rounds.ts'
import { readSettings } from '#db/settings.ts'
import { setCalls } from '#db/sittings.ts'
import { openTest } from '#db/table-tests.ts'
import { readTable } from '#db/table.ts'
import { type Context, log } from '../calls/handler.ts'
import { openRound } from '../rounds/open-round.ts'
import { testAtTable } from './tests.ts'

export function isPayFirst(ledger: Ledger): boolean {
  return readTable(ledger).payFirst || openTest(ledger)?.plan.kind === 'table'
}

/** The question that this round still has to be answered with, if any. Only the first answer is ever scored. */
export function owedQuestion(ledger: Ledger, round: Round): Question | null {
  if (!isPayFirst(ledger) || findAnswers(ledger, 'round', round.number).length > 0) return null
  const question = roundQuestion(
    { ...round, steps: [standingFacts(stepsOf(round))] },
    readSettings(ledger, round.settingsId).chips,
  )
  return question && asksOf(question, {}).length > 0 ? question : null
}

/** In a test, logs an entry that takes back the deal, or changes a hand that is up to be called. A ruling logs itself. */
export function logChangedHand(context: Context, round: Round, [entry]: Round['entries']): void {
  const test = openTest(context.ledger)
  if (test?.plan.kind !== 'table' || !entry) return
  const { step } = entry
  const undeals = step === 'undo' && undoable(stepsOf(round))?.some(({ type }) => type === 'deal')
  const changes = (step === 'undo' || !step.some(isRuling)) && owedQuestion(context.ledger, round)
  if ((undeals || changes) && testAtTable(context))
    log(context, 'test-hand-changed', { name: test.name, round: round.number })
}

/** Holds an unfinished answer, so that a restart or a look at another screen does not lose it. */
export function keepCalls({ ledger }: Context, calls: Calls): void {
  const round = openRound(ledger) ?? refuse('bad-action.unfinished')
  if (!owedQuestion(ledger, round)) refuse('training.nothing-asked')
  setCalls(ledger, { ...calls, round: round.number, entries: round.entries.length })
}

export function answerRound(context: Context, { answers, ms }: Calls): void {
  const { ledger, now } = context
  const round = openRound(ledger) ?? refuse('bad-action.unfinished')
  const question = owedQuestion(ledger, round) ?? refuse('training.nothing-asked')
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
