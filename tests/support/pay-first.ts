import { roundQuestion } from '#core/games/drills.ts'
import { FLUSH_ROUND } from './holdem.ts'
import { rightAnswers } from './right-answers.ts'

export async function payFirst(table, slips = {}) {
  await table.key(FLUSH_ROUND)
  const answers = { ...rightAnswers(roundQuestion((await table.view()).round, [])), ...slips }
  await table.run('table.answer', { answers, ms: 8000 })
  return answers
}
