import { expect, test, vi } from 'vitest'
import { roundQuestion } from '#core/games/drills.ts'
import { timeTaken } from '#core/school/table-test.ts'
import { auditFile } from '#service/ledger/audit.ts'
import { FLUSH_ROUND } from '../support/holdem.ts'
import { payFirst } from '../support/pay-first.ts'
import { rightAnswers } from '../support/right-answers.ts'
import { openTable } from '../support/table.ts'

const PLAN = { kind: 'questions', length: 3, minutes: 5, passMark: 60, level: 2, seed: 7 }

async function sit(table, name, count) {
  await table.unlock()
  await table.run('test.start', { name, plan: PLAN })
  const questions = []
  while (questions.length < count) {
    const { index, question } = await table.run('test.question')
    questions.push(question)
    await table.run('test.answer', { index, answers: rightAnswers(question), ms: 1000 })
  }
  return questions
}

test('a seed gives each trainee the same test, with no feedback until the end, and an abandoned one is recorded', async () => {
  const table = openTable()
  const first = await sit(table, 'Ren', 2)
  expect(await table.refusal('answer.read', 1)).toBe('training.nothing-asked')
  expect((await table.run('class.progress', 'Ren')).answered).toBe(0)
  expect((await sit(table, 'Aoi', 3)).slice(0, 2)).toEqual(first)
  expect(await table.run('test.result', 1)).toMatchObject({ ending: 'abandoned', score: { passed: false } })
  expect(await table.run('test.result', 2)).toMatchObject({
    ending: 'finished',
    score: { percent: 100, passed: true },
  })
})

test('an answer after the time limit is not taken', async () => {
  const table = openTable()
  await sit(table, 'Ren', 1)
  const { index, question } = await table.run('test.question')
  table.clock.now += PLAN.minutes * 60_000
  await table.run('test.answer', { index, answers: rightAnswers(question), ms: 1 })
  expect(await table.run('test.result', 1)).toMatchObject({
    ending: 'timed-out',
    score: { right: 1, outOf: 3, passed: false },
  })
  expect(timeTaken(await table.run('test.result', 1))).toBe(PLAN.minutes * 60_000)
})

test('a passing test whose time runs out is passed, however long nobody looks, and after a restart', async () => {
  const table = openTable()
  await sit(table, 'Ren', 2)
  const { deadline } = (await table.view()).test
  await table.service.close()

  const later = openTable(table.path)
  later.clock.now = deadline + 86_400_000
  expect((await later.view()).test).toBeNull()
  await sit(later, 'Aoi', 0)
  expect(await later.run('test.result', 1)).toMatchObject({
    ending: 'timed-out',
    endedAt: deadline,
    unreached: 1,
    score: { right: 2, passed: true },
  })
  expect(auditFile(table.path).ok).toBe(true)
})

test('the screens are told that time has run out without asking', async () => {
  const table = openTable()
  await sit(table, 'Ren', 2)
  const { revision } = await table.view()
  const told = vi.fn()
  table.service.listen(told)
  table.clock.now += PLAN.minutes * 60_000
  await vi.waitUntil(() => told.mock.calls.length, { timeout: 20_000 })
  expect(told.mock.calls).toMatchObject([[{ type: 'table', table: { test: null, revision: revision + 1 } }]])
})

test('stopping abandons a test only while it has time', async () => {
  const table = openTable()
  await sit(table, 'Ren', 2)
  expect(await table.run('test.result', await table.run('test.stop'))).toMatchObject({ ending: 'abandoned' })
  expect(await table.refusal('test.stop')).toBe('training.no-test')
  await sit(table, 'Ren', 2)
  table.clock.now += 3_600_000
  expect(await table.run('test.result', await table.run('test.stop'))).toMatchObject({
    id: 2,
    ending: 'timed-out',
  })
})

test('a score is the same figure on the result, in the class and on the chart', async () => {
  const table = openTable()
  await sit(table, 'Ren', 2)
  const { index } = await table.run('test.question')
  await table.run('test.answer', { index, answers: { 'bonus 1': ['1'] }, ms: 1 })
  expect(await table.run('class.progress', 'Ren')).toMatchObject({
    percent: 66,
    overTime: [{ percent: 66 }],
    lastTest: { score: { percent: 66 } },
  })
})

test('whatever could dodge a hand is listed on the result, and nothing from before or after', async () => {
  const table = openTable()
  await table.run('table.dealer', 'Aoi')
  await table.unlock()
  await table.run('test.start', { name: 'Ren', plan: { ...PLAN, kind: 'table', length: 1, minutes: 60 } })
  await table.play([...FLUSH_ROUND, { type: 'void-round', reason: 'Too hard' }])
  await table.key([...FLUSH_ROUND.slice(0, -1), ...FLUSH_ROUND.slice(1).map(() => 'undo')])
  await table.run('table.dealer', 'Aoi')
  await table.run('table.dealer', 'Ren')
  await table.unlock()
  await table.run('test.allow', 'screens')
  await table.key([...FLUSH_ROUND, 'undo', FLUSH_ROUND.at(-1)])
  const answers = rightAnswers(roundQuestion((await table.view()).round, []))
  await table.run('table.answer', { answers, ms: 1 })
  await table.unlock()
  await table.run('test.mark-procedure', { dealing: 2, bets: 2, announcing: 2, order: 2, chips: 2 })
  await table.run('table.dealer', 'Aoi')
  expect((await table.run('test.result', 1)).incidents).toMatchObject([
    { kind: 'ruling', details: { round: 1 } },
    { kind: 'test-hand-changed', details: { round: 2 } },
    { kind: 'dealer', details: { name: 'Aoi' } },
    { kind: 'dealer', details: { name: 'Ren' } },
    { kind: 'test-allowed', by: 'Sato', details: { leave: 'screens' } },
    { kind: 'test-hand-changed', details: { round: 2 } },
  ])
})

test('a test at the table needs its rounds and the marks for procedure', async () => {
  const table = openTable()
  const marks = { dealing: 2, bets: 1, announcing: 0, order: 1, chips: 1 }
  await table.unlock()
  await table.run('test.start', { name: 'Ren', plan: { ...PLAN, kind: 'table', length: 1 } })
  expect(await table.refusal('test.mark-procedure', marks)).toBe('training.rounds-left')
  await payFirst(table)
  await table.run('test.mark-procedure', marks)
  expect((await table.run('test.result', 1)).score).toEqual({
    right: 1,
    outOf: 1,
    percent: 100,
    procedurePercent: 50,
    passed: false,
  })
})

test('a round excused during a test is dealt again, and one excused after it is struck out', async () => {
  const table = openTable()
  async function deal(slips) {
    await payFirst(table, slips)
    await table.run('table.confirm')
  }
  await table.unlock()
  await table.run('test.start', { name: 'Ren', plan: { ...PLAN, kind: 'table', length: 2 } })
  await deal({ 'main 1': ['100'] })
  await table.run('answer.excuse', { id: 1, reason: 'A card was misread' })
  await deal({ 'main 1': ['100'] })
  await deal({})
  await table.run('test.mark-procedure', { dealing: 2, bets: 2, announcing: 2, order: 2, chips: 2 })
  expect((await table.run('test.result', 1)).score).toMatchObject({ right: 1, outOf: 2, passed: false })

  table.clock.now += 1000
  await table.run('answer.excuse', { id: 2, reason: 'A stake was keyed wrongly' })
  expect((await table.run('test.result', 1)).score).toMatchObject({ right: 1, outOf: 1, passed: true })
})

test('a round excused once the time is up is struck out, even before the marking', async () => {
  const table = openTable()
  await table.unlock()
  await table.run('test.start', { name: 'Ren', plan: { ...PLAN, kind: 'table', length: 2 } })
  for (const slips of [{ 'main 1': ['100'] }, {}]) {
    await payFirst(table, slips)
    await table.run('table.confirm')
  }
  table.clock.now += PLAN.minutes * 60_000
  await table.unlock()
  await table.run('answer.excuse', { id: 1, reason: 'A card was misread' })
  await table.run('test.mark-procedure', { dealing: 2, bets: 2, announcing: 2, order: 2, chips: 2 })
  expect(await table.run('test.result', 1)).toMatchObject({
    ending: 'finished',
    score: { outOf: 1, passed: true },
  })
})
