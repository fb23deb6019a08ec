import { describe, expect, test } from 'vitest'
import { translator } from '#locales/phrases/translator.ts'
import { wordActivity } from '#locales/records/activity.ts'
import { auditFile } from '#service/ledger/audit.ts'
import { ante, bonus, deal, decide, FLUSH_ROUND, irregularity } from '../support/holdem.ts'
import { join } from '../support/indian.ts'
import { openTable } from '../support/table.ts'

const VOID = { type: 'void-round', reason: 'misdeal' }
const UNDO_ALL = Array(FLUSH_ROUND.length).fill('undo')
const marked = async (table, mark) =>
  (await table.run('history.page', { filter: { mark } })).rows.map(({ number }) => number)

test('a late stake marks and flags its round, and lowering the flag does not hide it', async () => {
  const table = openTable()
  await table.run('table.dealer', 'Mika')
  await table.play(FLUSH_ROUND)
  await table.play([...FLUSH_ROUND, bonus(1, 5)])
  expect(await marked(table, 'flagged')).toEqual([2])
  await table.run('round.flag', { round: 2, flagged: false })

  const late = [{ round: 2, seat: 1, bet: 'bonus', before: 0, after: 500, by: null }]
  expect(await marked(table, 'late-stake')).toEqual([2])
  expect(await table.run('history.totals', { mark: 'late-stake' })).toMatchObject([{ rounds: 1 }])
  expect((await table.run('round.detail', 2)).lateStakes).toMatchObject(late)
  expect((await table.run('shift.report', 1)).lateStakes).toMatchObject(late)
  const line = (await table.run('activity.page')).find(({ kind }) => kind === 'late-stake')
  expect([line.by, wordActivity(translator('en'), line)]).toEqual([
    'Mika',
    'Changed once cards were known. Seat 1, Bonus: 0 → 5',
  ])
})

test('a restart does not make the table forget what was seen', async () => {
  const first = openTable()
  await first.key([...FLUSH_ROUND, ...UNDO_ALL])
  await first.service.close()
  const table = openTable(first.path)
  await table.play([ante(1, 500), ...FLUSH_ROUND.slice(1)])
  expect(await marked(table, 'late-stake')).toEqual([1])
})

test('a round that is undone after the showdown and cleared stays in the shift report', async () => {
  const table = openTable()
  await table.key([...FLUSH_ROUND, ...UNDO_ALL])
  await table.run('table.game', 'indian-poker')
  expect((await table.run('shift.report', 1)).lateStakes).toMatchObject([
    { round: null, seat: 1, bet: 'ante', before: 2500, after: 0 },
    { round: null, seat: 2, bet: 'ante', before: 1000, after: 0 },
  ])
  expect(auditFile(table.path).ok).toBe(true)
})

test('clearing a round that has no late stake opens no shift', async () => {
  const table = openTable()
  await table.run('table.game', 'indian-poker')
  await table.key([join(1)])
  await table.run('shift.close', { shift: 1, count: null })
  await table.run('table.game', 'holdem-bonus')
  expect((await table.view()).shift).toBeNull()
})

test('the dealer of a late stake or a void is not offered as someone who signs', async () => {
  const table = openTable()
  await table.run('table.dealer', 'Mika')
  await table.play([...FLUSH_ROUND, bonus(1, 5)])
  await table.play([...FLUSH_ROUND, VOID])
  expect((await table.run('people.names')).signers).toEqual([])
})

test("a supervisor's correction is no late stake", async () => {
  const table = openTable()
  await table.play(FLUSH_ROUND)
  await table.unlock()
  await table.run('round.correct', { round: 1, version: 1, steps: [[ante(1, 50)]], reason: 'keyed low' })
  expect(await marked(table, 'late-stake')).toEqual([])
})

describe('where late stakes and voids are signed', () => {
  async function strictTable() {
    const table = openTable()
    const seen = await table.run('settings.read')
    await table.unlock()
    await table.run('settings.save', { seen, settings: { ...seen, signLateStakesAndVoids: true } })
    return table
  }

  test('each late change needs a supervisor, who is named, and going on or back needs none', async () => {
    const table = await strictTable()
    await table.key(FLUSH_ROUND.slice(0, 8))
    expect((await table.send('table.enter', [ante(1, 500)])).refusal).toMatchObject({
      code: 'needs-approval.late-stake',
      values: { seat: 1, bet: 'ante', before: '25', after: '500' },
    })
    await table.run('table.enter-approved', [ante(1, 500)])
    await table.run('table.enter-approved', [bonus(2, 5)])
    await table.key(['undo', ...FLUSH_ROUND.slice(8)])
    expect(await table.refusal('table.enter', [ante(1, 400)])).toBe('needs-approval.late-stake')
    expect(await table.refusal('table.enter', [decide(2, 'turn', 'bet')])).toBe('needs-approval.late-stake')
    await table.run('table.confirm')
    expect((await table.run('round.detail', 1)).lateStakes).toMatchObject([
      { seat: 1, bet: 'ante', after: 50_000, by: 'Sato' },
      { seat: 1, bet: 'flop', after: 100_000, by: 'Sato' },
    ])
  })

  test('undo goes back as far as the bets, and no further', async () => {
    const table = await strictTable()
    await table.key([...FLUSH_ROUND, ...UNDO_ALL.slice(2)])
    expect(await table.refusal('table.enter', 'undo')).toBe('needs-approval.late-stake')
  })

  test.each([
    ['the round', VOID],
    ['the round by a ruling', irregularity('bad-cards')],
    ['a seat by a ruling', irregularity('shared-ante', { seats: [1] })],
  ])('voiding %s needs a supervisor, and so does undoing that', async (_, fact) => {
    const table = await strictTable()
    await table.key([ante(1, 5), ante(2, 5), deal, irregularity('drawn-unseen')])
    expect(await table.refusal('table.enter', [fact])).toBe('needs-approval.void')
    await table.run('table.enter-approved', [fact])
    expect(await table.refusal('table.enter', 'undo')).toBe('needs-approval.void')
  })

  test('so does a misdeal in Indian Poker', async () => {
    const table = await strictTable()
    await table.run('table.game', 'indian-poker')
    await table.key([join(1), join(2), deal])
    for (const fact of [VOID, { type: 'irregularity', kind: 'misdeal', seat: null }])
      expect(await table.refusal('table.enter', [fact])).toBe('needs-approval.void')
  })
})
