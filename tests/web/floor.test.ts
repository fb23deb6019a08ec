import { describe, expect, test } from 'vitest'
import { ante, deal, FLUSH_ROUND } from '../support/holdem.ts'
import { act, card, join } from '../support/indian.ts'
import { openSchool, PIT, TABLE } from '../support/school.ts'

describe('the floor', () => {
  const glanceAt = async (pit) => (await pit.run('floor.view')).tables[1]

  test('shows a table’s step, result and call, and when its device has gone', async () => {
    const { pair, clock } = await openSchool()
    const [table, pit] = [await pair(TABLE), await pair(PIT)]
    await table.run('table.enter', FLUSH_ROUND)
    clock.now += 120_000
    await table.run('table.confirm')
    await table.run('table.enter', FLUSH_ROUND.slice(0, 9))
    await table.run('floor.call', true)
    const { summons, ...seen } = await glanceAt(pit)
    expect(seen).toMatchObject({
      glance: { seats: [1, 2], board: ['Kh', '8h', '3h'], phase: 'turn', seat: 2 },
      shift: { rounds: 1, roundsAnHour: 30, mispays: 0, houseNet: '-9500' },
      awaySince: null,
    })
    await pit.run('floor.answer', { id: summons.id, sign: true }, { table: 2 })
    clock.now += 5000
    expect(await glanceAt(pit)).toMatchObject({ summons: null, awaySince: clock.now - 5000 })
  })

  test('a request is signed or refused there, once, and lapses if the table moves on', async () => {
    const { pair, host } = await openSchool()
    const [table, pit] = [await pair(TABLE), await pair(PIT)]
    const answer = (id, sign) => pit.refusal('floor.answer', { id, sign }, { table: 2 })
    const steps = async () => (await table.run('table.view')).round.steps.flat()
    expect(await table.refusal('floor.ask', [ante(1, 25)])).toBe('books.no-change')
    let id = await table.run('floor.ask', [ante(1, 9000)])
    expect((await glanceAt(pit)).summons.asks.why.code).toBe('out-of-limit')
    expect(await answer(id, true)).toBe('access.needed')
    await pit.sign()
    await answer(id, false)
    expect([await answer(id, true), await steps()]).toEqual(['school.answered', []])

    id = await table.run('floor.ask', [ante(1, 9000)])
    await table.run('table.enter', [ante(2, 10)])
    expect(await answer(id, true)).toBe('school.answered')

    id = await table.run('floor.ask', [ante(1, 9000)])
    expect([await answer(id, true), await answer(id, true)]).toEqual([undefined, 'school.answered'])
    expect(await steps()).toEqual([ante(2, 10), ante(1, 9000)])
    expect((await host.run('activity.page'))[0]).toMatchObject({
      kind: 'approved-entry',
      by: 'Sato',
      table: 2,
    })
    expect(await table.refusal('table.enter-approved', [ante(3, 9000)])).toBe('access.needed')
  })

  test('Indian Poker’s cards and a tested trainee’s answers stay hidden', async () => {
    const { pair } = await openSchool()
    const [table, pit] = [await pair(TABLE), await pair(PIT)]
    const seen = async () =>
      JSON.stringify(
        await Promise.all(
          ['floor.view', 'floor.watch', 'table.view'].map((name) => pit.run(name, null, { table: 2 })),
        ),
      )
    await table.run('table.game', 'indian-poker')
    for (const fact of [join(1), join(2), deal, act(1, 'check'), act(2, 'check'), card(1, 'As')])
      await table.run('table.enter', [fact])
    expect(await seen()).not.toContain('"As"')
    await table.run('table.enter', [card(2, '2d')])
    expect(await seen()).toContain('"As"')
    await table.run('table.confirm')

    await table.sign()
    await table.run('test.start', {
      name: 'Ren',
      plan: { kind: 'table', length: 2, minutes: 9, passMark: 1, level: 1, seed: 1 },
    })
    await table.run('table.enter', FLUSH_ROUND)
    await table.run('table.keep-calls', { answers: { 'main 1': ['31337'] }, ms: 1 })
    expect(JSON.stringify(await table.run('table.view'))).toContain('31337')
    expect(await seen()).not.toContain('31337')
  })
})
