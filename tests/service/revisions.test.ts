import { expect, test } from 'vitest'
import { ante } from '../support/holdem.ts'
import { openTable } from '../support/table.ts'

async function answerADrill(table) {
  const { recipe } = await table.run('drill.next', { name: 'Chika', drill: 'cut', level: 1, seed: 5 })
  await table.run('drill.answer', { name: 'Chika', recipe, answers: { chips: ['500'] }, ms: 3000 })
}

test.each([
  ['a drill answer', undefined, answerADrill],
  ['a change of language', undefined, (table) => table.run('table.prefer', { language: 'ja' })],
  ['a new class list', undefined, (table) => table.run('table.roster', ['Chika'])],
  ['an entry', 'stale', (table) => table.key([ante(2, 5)])],
  ['a change of game', 'stale', (table) => table.run('table.game', 'indian-poker')],
])("after %s in another window, the dealer's next key is refused as: %s", async (_, refusal, elsewhere) => {
  const table = openTable()
  const { revision } = await table.view()
  await elsewhere(table)
  expect(await table.refusal('table.enter', [ante(1, 5)], { revision })).toBe(refusal)
})

test('a retry is known after any number of other commands, and after a restart', async () => {
  const before = openTable()
  const sent = { id: 'lost-reply', revision: 0 }
  await before.run('table.enter', [ante(1, 5)], sent)
  for (let count = 0; count < 100; count++) await before.run('table.prefer', { fourColours: count % 2 === 0 })
  await before.service.close()

  const table = openTable(before.path)
  table.clock.now += 12 * 3_600_000
  await table.run('table.prefer', { language: 'ja' })
  await table.run('table.enter', [ante(1, 5)], sent)
  expect((await table.view()).round.steps).toEqual([[ante(1, 5)]])

  await table.run('table.enter', [ante(2, 5)], { id: sent.id })
  expect((await table.view()).round.steps, 'an old id on a new command').toHaveLength(2)
})

test('replies go once they are a day old', async () => {
  const table = openTable()
  const commands = async (count) => {
    while (count-- > 0) await table.run('table.prefer', { fourColours: count % 2 === 0 })
  }
  await commands(100)
  table.clock.now += 25 * 3_600_000
  await commands(70)
  expect(table.rows('SELECT count(*) AS kept FROM replies')).toEqual([{ kept: 70 }])
})

test('what is kept for a retry says nothing of a PIN', async () => {
  const kept = async (pin) => {
    const table = openTable()
    await table.unlock()
    await table.run('supervisor.set', { name: 'Sato', pin })
    return table.rows('SELECT fingerprint, reply FROM replies ORDER BY revision DESC LIMIT 1')
  }
  expect(await kept('4821')).toEqual(await kept('1234'))
})
