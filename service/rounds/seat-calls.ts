import { isCalledOut, mistakesIn, stopsQuestion } from '#core/games/drills.ts'
import { stepsOf } from '#core/round/entries.ts'
import { addAnswer } from '#db/answers.ts'
import { knownName } from '#db/people.ts'
import type { Round } from '#db/rounds.ts'
import { readSettings } from '#db/settings.ts'
import { readSeatCalls, setCalls, setSeatCalls } from '#db/sittings.ts'
import { openTest } from '#db/table-tests.ts'
import type { Context } from '../calls/handler.ts'

/** Makes one answer of the seats that were called, however the round ends. */
export function recordSeatCalls({ ledger, now }: Context, open: Round): void {
  const called = readSeatCalls(ledger)
  if (!called) return
  setSeatCalls(ledger, null)
  setCalls(ledger, null)
  const { name, test, stops, answers, ms } = called
  const round = { ...open, steps: stepsOf(open) }
  const question = stopsQuestion(round, readSettings(ledger, round.settingsId).chips, stops)
  if (!question) return
  const mistakes = mistakesIn(question, answers)
  // Half a round can be wrong, but not right: a test deals it again.
  const counts = test === openTest(ledger)?.id && (mistakes.length > 0 || isCalledOut(round, stops))
  addAnswer(ledger, {
    ...{ at: now, name: knownName(ledger, name), round: round.number, test: counts ? test : null },
    ...{ topic: null, question, answers, mistakes, ms },
  })
}
