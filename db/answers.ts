import type { Period } from '#core/base/period.ts'
import type { Answers } from '#core/drills/answers.ts'
import { type Mistake, type MistakeKind, type Question, type Topic, upToDate } from '#core/games/drills.ts'
import type { GameId } from '#core/games/games.ts'
import type { Total } from '#core/money/money.ts'
import type { PastAnswer } from '#core/school/choose.ts'
import { addRecord } from './chain.ts'
import type { Ledger } from './ledger.ts'
import { personId } from './people.ts'

export interface NewAnswer {
  readonly at: number
  readonly name: string
  readonly round: number | null
  readonly test: number | null
  readonly topic: Topic | null
  readonly question: Question
  readonly answers: Answers
  readonly mistakes: readonly Mistake[]
  readonly ms: number
}

export interface Answer extends NewAnswer {
  readonly id: number
  readonly right: boolean
  readonly excused: boolean
  readonly excusedBy: string | null
  readonly excusedAt: number | null
}

export function addAnswer(
  ledger: Ledger,
  { at, name, round, test, topic, question, answers, mistakes, ms }: NewAnswer,
): number {
  const paid = (sign: number): number =>
    mistakes.reduce((all, { difference = 0 }) => all + Math.max(0, sign * difference), 0)
  const texts = [topic, question, answers, mistakes].map((value) => JSON.stringify(value))
  return addRecord(ledger, 'answers', [
    at,
    personId(ledger, name),
    round,
    test,
    ...texts,
    Object.keys(answers).length,
    ms,
    paid(1),
    paid(-1),
    ledger.table,
  ])
}

export function addExcuse(ledger: Ledger, answer: number, at: number, by: string, reason: string): void {
  addRecord(ledger, 'excuses', [at, by, reason], answer)
}

// A test gives no feedback until its end, so its answers show nowhere before that.
const COUNTS =
  '(test_id ISNULL OR round_id NOTNULL OR test_id IN (SELECT id FROM test_ends)) AND answers.id NOT IN (SELECT id FROM excuses)'
const OF_NAME = `person_id IN (SELECT id FROM current_people WHERE name = ?) AND ${COUNTS}`

const WHICH = {
  id: 'answers.id = ?',
  round: 'round_id = ?',
  test: 'test_id = ? ORDER BY answers.id',
  misses: `${OF_NAME} AND mistakes <> '[]' ORDER BY answers.id DESC LIMIT 50`,
}

export function findAnswers(ledger: Ledger, by: keyof typeof WHICH, value: number | string): Answer[] {
  return ledger
    .column<string>(
      `SELECT json_object('id', answers.id, 'at', answers.at, 'name', name, 'round', round_id, 'test', test_id, 'ms', ms,
         'topic', json(topic), 'question', json(question), 'answers', json(answers), 'mistakes', json(mistakes), 'excusedBy', signed_by,
         'excusedAt', excuses.at)
       FROM answers JOIN current_people AS people ON people.id = person_id LEFT JOIN excuses ON excuses.id = answers.id WHERE ${WHICH[by]}`,
      value,
    )
    .map((text) => JSON.parse(text) as Omit<Answer, 'right' | 'excused'>)
    .map((answer) => ({
      ...answer,
      question: upToDate(answer.question),
      right: answer.mistakes.length === 0,
      excused: answer.excusedBy !== null,
    }))
}

/** A test's answers in outline, which is enough to say how far it has got. */
export function turnsOf(ledger: Ledger, test: number): Pick<Answer, 'at' | 'excusedAt'>[] {
  return ledger.all(
    'SELECT answers.at, excuses.at AS excusedAt FROM answers LEFT JOIN excuses USING (id) WHERE test_id = ? ORDER BY id',
    test,
  )
}

export interface Attempt extends PastAnswer {
  readonly id: number
  readonly at: number
  readonly calls: number
  readonly ms: number
}

function attemptsWhere(ledger: Ledger, which: string, ...values: unknown[]): Attempt[] {
  return ledger
    .tuples<[number, number, number, number, string, string]>(
      `SELECT id, at, calls, ms, topic, mistakes FROM answers WHERE ${OF_NAME} ${which}`,
      ...values,
    )
    .map(([id, at, calls, ms, topic, mistakes]) => ({
      ...{ id, at, calls, ms },
      topic: JSON.parse(topic) as Topic | null,
      mistakes: (JSON.parse(mistakes) as Mistake[]).map(({ kind }) => kind),
    }))
}

/** Oldest first. */
export function latestAttempts(ledger: Ledger, name: string, limit: number): Attempt[] {
  return attemptsWhere(ledger, 'ORDER BY id DESC LIMIT ?', name, limit).reverse()
}

export function attemptsIn(ledger: Ledger, name: string, { from, until }: Period): Attempt[] {
  return attemptsWhere(ledger, 'AND at >= ? AND at < ?', name, from, until)
}

/** The answers with each kind of mistake: one pot split wrongly is one miss, however many seats it touches. */
export function mistakeCounts(ledger: Ledger, name: string): { kind: MistakeKind; count: number }[] {
  return ledger.all(
    `SELECT value ->> 'kind' AS kind, count(DISTINCT answers.id) AS count FROM answers, json_each(mistakes)
     WHERE ${OF_NAME} GROUP BY kind ORDER BY count DESC, kind`,
    name,
  )
}

export interface TraineeTotals {
  readonly answered: number
  readonly right: number
  readonly msPerCall: number | null
}

export function traineeTotals(ledger: Ledger, name: string): TraineeTotals | undefined {
  return ledger.get(
    `SELECT count(*) AS answered, total(mistakes = '[]') AS "right", sum(ms) / sum(calls) AS msPerCall
     FROM answers WHERE ${OF_NAME}`,
    name,
  )
}

export interface PaidWrongly {
  readonly overpaid: Total
  readonly underpaid: Total
}

/** Apart for each game and each version of the settings: those of the answer's round or test, or else of its table and time. */
export function paidWrongly(
  ledger: Ledger,
  name: string,
): (PaidWrongly & { game: GameId; settingsId: number | null })[] {
  return ledger.all(
    `SELECT question ->> 'game' AS game, coalesce(
         (SELECT settings_id FROM rounds WHERE id = round_id),
         (SELECT settings_id FROM tests WHERE id = test_id),
         (SELECT max(id) FROM settings WHERE table_id = answers.table_id AND at <= answers.at)
       ) AS settingsId, CAST(sum(overpaid) AS TEXT) AS overpaid, CAST(sum(underpaid) AS TEXT) AS underpaid
     FROM answers WHERE ${OF_NAME} AND overpaid + underpaid > 0 GROUP BY game, settingsId`,
    name,
  )
}

export function traineeNames(ledger: Ledger): string[] {
  return ledger.column(
    `SELECT DISTINCT name FROM current_people AS people
     WHERE EXISTS (SELECT 1 FROM answers WHERE person_id = people.id)
       OR id IN (SELECT person_id FROM tests UNION SELECT person_id FROM practices) ORDER BY name`,
  )
}
