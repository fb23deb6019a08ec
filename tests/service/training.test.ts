import { expect, test } from 'vitest'
import { CURES } from '#core/games/drills.ts'
import { Ledger } from '#db/ledger.ts'
import { fillWithDemo } from '#service/demo/demo.ts'
import { auditFile } from '#service/ledger/audit.ts'
import { scratch } from '../support/folder.ts'
import { FLUSH_ROUND } from '../support/holdem.ts'
import { payFirst } from '../support/pay-first.ts'
import { rightAnswers } from '../support/right-answers.ts'
import { openTable } from '../support/table.ts'

test('the first answer is scored whatever follows, the books hold the right payout, and a supervisor can excuse it', async () => {
  const table = openTable()
  await table.run('table.dealer', 'Ren')
  await table.run('table.pay-first', true)
  await table.key(FLUSH_ROUND)
  expect(await table.refusal('table.confirm')).toBe('training.unanswered')
  expect(await table.refusal('table.pay-first', false)).toBe('training.mid-round')
  await table.key(FLUSH_ROUND.map(() => 'undo'))

  const answers = await payFirst(table, { 'main 1': ['15000'] })
  await table.key(['undo', FLUSH_ROUND.at(-1)])
  expect(await table.refusal('table.answer', { answers, ms: 1 })).toBe('training.nothing-asked')
  await table.run('table.confirm')
  expect(await table.run('round.detail', 1)).toMatchObject({
    current: { houseNet: -9500 },
    answer: { name: 'Ren', right: false },
  })
  expect(await table.run('class.progress', 'Ren')).toMatchObject({
    percent: 0,
    overpaid: '2500',
    weakest: 'main-amount',
  })

  await table.unlock()
  await table.run('answer.excuse', { id: 1, reason: 'A card was misread' })
  expect(await table.run('class.progress', 'Ren')).toMatchObject({ answered: 0, overpaid: '0' })
  expect(auditFile(table.path).ok).toBe(true)
})

test('a drill never touches the books', async () => {
  const table = openTable()
  const { recipe, question } = await table.run('drill.next', {
    name: 'Ren',
    drill: 'settle',
    level: 3,
    seed: 1,
  })
  expect(
    await table.run('drill.answer', { name: 'Ren', recipe, answers: rightAnswers(question), ms: 5 }),
  ).toMatchObject({ right: true })
  expect(['rounds', 'shifts', 'bets'].flatMap((name) => table.rows(`SELECT * FROM ${name}`))).toEqual([])
})

test('the drill for a weakness dwells on it, but one answer does not pass it', async () => {
  const table = openTable()
  const calls = []
  for (let seed = 0; seed < 40; seed++) {
    const next = { name: 'Ren', drill: null, level: 2, seed, cure: CURES['tie-taken'] }
    calls.push(rightAnswers((await table.run('drill.next', next)).question)['outcome 1'][0])
  }
  expect(calls.filter((call) => call === 'tie').length).toBeGreaterThan(15)
  expect(new Set(calls)).toEqual(new Set(['win', 'lose', 'tie']))
})

test('an answered round that is wholly undone keeps its score, and does not hold up the table', async () => {
  const table = openTable()
  await table.run('table.dealer', 'Ren')
  await table.run('table.pay-first', true)
  await payFirst(table, { 'main 1': ['100'] })
  await table.key(FLUSH_ROUND.map(() => 'undo'))
  await table.run('table.pay-first', false)
  expect((await table.run('history.page', { filter: {} })).rows).toMatchObject([
    { void: 'round', houseNet: 0, mistakes: 1 },
  ])
  expect(await table.run('activity.page')).toContainEqual(
    expect.objectContaining({ kind: 'ruling', by: 'Ren' }),
  )
  expect(auditFile(table.path).ok).toBe(true)
})

test('an answer stays with whoever gave it when its round is reassigned', async () => {
  const table = openTable()
  await table.run('table.dealer', 'Ren')
  await table.run('table.pay-first', true)
  await payFirst(table)
  await table.run('table.confirm')
  await table.unlock()
  await table.run('round.reassign', { first: 1, last: 1, dealer: 'Aoi' })
  expect(await table.run('round.detail', 1)).toMatchObject({
    current: { dealer: 'Aoi' },
    answer: { name: 'Ren' },
  })
  expect((await table.run('class.progress', 'Aoi')).answered).toBe(0)
})

test('a demo gives the class right and wrong answers, the same for a seed', async () => {
  const [table, twin] = ['demo', 'twin'].map((name) => {
    const ledger = Ledger.openToWrite(scratch(`${name}.sqlite`))
    fillWithDemo(ledger, { rounds: 3, seed: 4, now: Date.UTC(2026, 0, 15), progress() {} })
    ledger.close()
    return openTable(ledger.path)
  })
  const answers = table.rows('SELECT * FROM answers')
  expect(new Set(answers.map(({ mistakes }) => mistakes === '[]'))).toEqual(new Set([true, false]))
  expect(twin.rows('SELECT * FROM answers')).toEqual(answers)
  expect(auditFile(table.path).ok).toBe(true)
})

test('one pot split wrongly counts once, however many seats it touches', async () => {
  const table = openTable()
  async function miss(drill, answers) {
    const { recipe } = await table.run('drill.next', { name: 'Ren', drill, level: 3, seed: 1 })
    return table.run('drill.answer', { name: 'Ren', recipe, answers, ms: 5 })
  }
  expect((await miss('pot', { winners: ['1'], 'share 1': ['1'] })).mistakes).toHaveLength(2)
  for (const chip of ['100', '500']) await miss('cut', { chips: [chip] })
  expect(await table.run('class.progress', 'Ren')).toMatchObject({
    weakest: 'chips',
    mistakes: [
      { kind: 'chips', count: 2 },
      { kind: 'pot', count: 1 },
    ],
  })
})
