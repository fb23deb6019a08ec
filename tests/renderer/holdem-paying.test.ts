import { describe, expect, test } from 'vitest'
import { nextTick } from 'vue'
import { DEFAULT_SETTINGS } from '#core/table/settings.ts'
import { callUp, reviewUp } from '#renderer/games/holdem-bonus/keying/pay-first.ts'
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

describe('paying, the dealer', () => {
  test('settles the Bonuses first, and stops at either end of the table', async () => {
    expect(await stopsAfter(holdemTable(ROUND), '←␣␣␣←')).toEqual([
      'bonus 2',
      'bonus 2',
      'main 1',
      'main 2',
      'main 2',
      'main 1',
    ])
  })

  test('settles seat by seat from seat 7, where the table does', async () => {
    const table = holdemTable(ROUND, { ...DEFAULT_SETTINGS, settling: { order: 'seat-by-seat', from: 7 } })
    expect(await stopsAfter(table, '␣␣')).toEqual(['bonus 2', 'main 2', 'main 1'])
  })

  test('picks a seat for its main bets, and again for its Bonus', async () => {
    expect(await stopsAfter(holdemTable(ROUND), '122')).toEqual(['bonus 2', 'main 1', 'main 2', 'bonus 2'])
  })

  test('keeps the place when a forgotten Bonus is added', async () => {
    const table = holdemTable(ROUND)
    await table.press('␣')
    await table.desk.enter([bonus(1, 5)])
    expect(table.paying()).toBe('main 1')
  })

  test('starts the next round from the first seat', async () => {
    const table = holdemTable(FLUSH_ROUND)
    await table.press('␣ ⏎ 1 25⏎ 2 10⏎ ⏎ e kh8h3h bc 9s bc 2d ksqd jh4h 7c6d')
    expect(table.paying()).toBe('main 1')
  })
})

describe('paying first, the trainee', () => {
  async function tableWith(trainee) {
    const table = holdemTable(ROUND)
    Object.assign(table.trainee, trainee)
    await nextTick()
    return table
  }
  const call = { name: 'main', seat: 2, input: 'amount' }

  test('has the seat of the call in hand, and cannot walk on to the payouts', async () => {
    const table = await tableWith({ call })
    expect(await stopsAfter(table, '←1␣')).toEqual(['main 2', 'main 2', 'main 2', 'main 2'])
  })

  test('puts the call aside to look at a card, and comes back to it', async () => {
    const table = await tableWith({ call })
    await table.press('h')
    expect(table.at()).toEqual({ kind: 'card', holder: 2, index: 0 })
    expect(callUp(table.state(), table.round())).toBeUndefined()
    await table.press('⎋')
    expect(callUp(table.state(), table.round())).toEqual(call)
  })

  test('is taken to each mistake, and then pays from the beginning', async () => {
    const mistakes = [2, 1].map((seat) => ({ kind: 'arithmetic', seat, part: 'main' }))
    const table = await tableWith({ answer: { id: 1, mistakes } })
    expect(await stopsAfter(table, '␣␣')).toEqual(['main 2', 'main 1', 'bonus 2'])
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
    expect(await stopsAfter(table, '␣␣')).toEqual(['bonus 2', 'bonus 2', 'main 1'])
    table.trainee.answer = { id: 2, mistakes: [] }
    expect(reviewUp(table.state(), table.round())).toMatchObject({ position: 0 })
  })
})
