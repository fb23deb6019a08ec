import { expect, test } from 'vitest'
import { translator } from '#locales/phrases/translator.ts'
import { wordActivity } from '#locales/records/activity.ts'
import { auditFile } from '#service/ledger/audit.ts'
import { cards, decide, FLUSH_AT_SHOWDOWN, irregularity } from '../support/holdem.ts'
import { openTable } from '../support/table.ts'

test('a round keyed at the showdown keeps its ruling through a restart, a correction and an audit', async () => {
  const first = openTable()
  await first.key(FLUSH_AT_SHOWDOWN.slice(0, 4))
  const report = irregularity('supervisor-void', { seats: [2], during: 'river' })
  const step = [decide(2, 'flop', 'bet'), decide(2, 'turn', 'bet'), report]
  expect(await first.refusal('table.enter', step)).toBe('needs-approval.entry')
  await first.unlock()
  await first.run('table.enter-approved', step)
  await first.service.close()

  const table = openTable(first.path)
  await table.play(FLUSH_AT_SHOWDOWN.slice(4, -5))
  const lines = (await table.run('activity.page')).map((line) => wordActivity(translator('en'), line))
  expect(lines).toContainEqual(expect.stringMatching(/voids a seat, Seat 2, The turn was out/))
  expect(table.rows("SELECT sum(stake) AS refund FROM bets WHERE result = 'void'")).toEqual([
    { refund: 4000 },
  ])

  await table.unlock()
  await table.run('round.correct', { round: 1, version: 1, steps: [cards(1, '4c', 1)], reason: 'misread' })
  await table.run('round.correct', {
    round: 1,
    version: 2,
    steps: [[irregularity('bad-cards')]],
    reason: 'marked',
  })
  const { versions, lateStakes } = await table.run('round.detail', 1)
  expect([versions.map(({ houseNet }) => houseNet), lateStakes]).toEqual([[-12_500, 12_500, 0], []])
  expect(await auditFile(table.path)).toMatchObject({ ok: true, rounds: 1 })
})
