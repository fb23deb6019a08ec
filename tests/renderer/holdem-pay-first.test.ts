import { describe, expect, test } from 'vitest'
import { nextTick } from 'vue'
import { callUp, reviewUp } from '#renderer/games/holdem-bonus/keying/state/pay-first.ts'
import { bonus, FLUSH_ROUND } from '../support/holdem.ts'
import { holdemTable } from './support/holdem.ts'

const ROUND = [...FLUSH_ROUND, bonus(2, 5)]

async function stopsAfter(table, keys) {
  const stops = [table.paying()]
  for (const key of keys) {
    await table.press(key)
    stops.push(table.paying())
  }
  return stops
}

describe('paying first, the trainee', () => {
  async function tableWith(trainee) {
    const table = holdemTable(ROUND)
    Object.assign(table.trainee, trainee)
    await nextTick()
    return table
  }
  const call = { name: 'main', seat: 2, input: 'amount' }

  test('has the seat of the call in hand, and cannot walk on to the payouts', async () => {
    const table = await tableWith({ call, concealed: true })
    await table.press('←1␣')
    expect([table.seat(), table.paying()]).toEqual([2, null])
  })

  test('puts the call aside to look at a card, and comes back to it', async () => {
    const table = await tableWith({ call, concealed: true })
    await table.press('h')
    expect(table.at()).toEqual({ kind: 'card', holder: 2, index: 0 })
    expect(callUp(table.state(), table.round())).toBeUndefined()
    await table.press('⎋')
    expect(callUp(table.state(), table.round())).toEqual(call)
  })

  test('is taken to each mistake, and then pays from the beginning', async () => {
    const mistakes = [2, 1].map((seat) => ({ kind: 'arithmetic', seat, part: 'main' }))
    const table = await tableWith({ answer: { id: 1, mistakes } })
    expect(await stopsAfter(table, '␣␣')).toEqual(['main 1', 'main 1', 'main 1'])
    expect(reviewUp(table.state(), table.round())).toBeNull()
  })

  test('neither ends the round nor passes over a mistake with Enter', async () => {
    const table = await tableWith({
      answer: { id: 1, mistakes: [{ kind: 'main-amount', seat: 1, part: 'main' }] },
    })
    await table.press('⏎')
    expect(table.at().kind).toBe('pay')
    expect(reviewUp(table.state(), table.round())).toMatchObject({ position: 0 })
    await table.press('␣⏎')
    expect(table.at().kind).toBe('bets')
  })

  test('sees a right answer marked once, and the next answer afresh', async () => {
    const table = await tableWith({ answer: { id: 1, mistakes: [] } })
    expect(await stopsAfter(table, '␣␣')).toEqual(['main 1', 'main 1', 'main 1'])
    table.trainee.answer = { id: 2, mistakes: [] }
    expect(reviewUp(table.state(), table.round())).toMatchObject({ position: 0 })
  })
})
