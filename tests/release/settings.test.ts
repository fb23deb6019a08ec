import { expect, test } from 'vitest'
import { FIRST_SETTINGS, withLaterKeys } from '#core/table/later-settings.ts'
import { jsonLines } from '../support/cli.ts'
import { copyOfReleased, releasedText } from '../support/release.ts'
import { openTable } from '../support/table.ts'

const RELEASED = jsonLines(releasedText('calls.jsonl')).find(
  ({ request }) => request.name === 'settings.read',
).reply.value

async function withLaterSetting() {
  const table = openTable(copyOfReleased())
  await table.unlock('Supervisor', '4821')
  const seen = await table.run('settings.read')
  expect(seen.signLateStakesAndVoids).toBe(false)
  await table.run('settings.save', { seen, settings: { ...seen, signLateStakesAndVoids: true } })
  return table
}

test('a program that knows only the released settings leaves the later ones as they are', async () => {
  const table = await withLaterSetting()
  await table.run('settings.save', { seen: RELEASED, settings: { ...RELEASED, tableName: 'B' } })
  expect(await table.run('settings.read')).toMatchObject({ tableName: 'B', signLateStakesAndVoids: true })
  expect(await table.refusal('settings.save', { seen: RELEASED, settings: RELEASED })).toBe('books.changed')
})

test('a program that knows a later setting must have seen it as it is', async () => {
  const table = await withLaterSetting()
  const seen = { ...RELEASED, signLateStakesAndVoids: false }
  expect(await table.refusal('settings.save', { seen, settings: RELEASED })).toBe('books.changed')
})

test('a game that is left out keeps its rules', async () => {
  const table = await withLaterSetting()
  await table.run('settings.agree', { game: 'indian-poker', rules: { ante: 3 } })
  await table.run('settings.agree', { game: 'holdem-bonus', rules: { bonusOnFold: 'lost' } })
  const seen = await table.run('settings.read')
  await table.run('settings.save', { seen, settings: { ...seen, tableName: 'B', rules: {} } })
  expect(await table.run('settings.read')).toEqual({ ...seen, tableName: 'B' })

  const later = { ...seen, tableName: 'B', rules: { 'indian-poker': seen.rules['indian-poker'] } }
  await table.run('settings.save', {
    seen: later,
    settings: { ...later, rules: { 'indian-poker': { ante: 5 } } },
  })
  expect((await table.run('settings.read')).rules).toMatchObject({
    'holdem-bonus': { bonusOnFold: 'lost' },
    'indian-poker': { ante: 5 },
  })
})

test('bad settings are refused by the name of the key', async () => {
  const table = await withLaterSetting()
  const { refusal } = await table.send('settings.save', {
    seen: RELEASED,
    settings: { ...RELEASED, currency: 'X' },
  })
  expect(refusal).toMatchObject({
    code: 'bad-request',
    values: { detail: expect.stringContaining('settings.currency') },
  })
  expect(await table.refusal('settings.save', { seen: RELEASED })).toBe('bad-request')
})

test('later keys are kept at any depth, and a released rule that is left out is not', () => {
  const stored = {
    settling: { order: 'seat-by-seat', from: 7, pace: 'slow' },
    rules: { 'holdem-bonus': { anteQualifier: 'straight', sideBet: { odds: 5 } }, baccarat: { decks: 8 } },
  }
  expect(
    withLaterKeys({ settling: { order: 'bonuses-first', from: 1 }, rules: {} }, stored, FIRST_SETTINGS),
  ).toEqual({
    settling: { order: 'bonuses-first', from: 1, pace: 'slow' },
    rules: { 'holdem-bonus': { sideBet: { odds: 5 } }, baccarat: { decks: 8 } },
  })
})
