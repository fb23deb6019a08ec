import { describe, expect, test } from 'vitest'
import { DEFAULT_SETTINGS } from '#core/table/settings.ts'
import { promptText } from '#renderer/games/holdem-bonus/console/prompt-text.ts'
import { bonus } from '../support/holdem.ts'
import { refusalOf } from './support/desk.ts'
import { holdemTable } from './support/holdem.ts'

// Against the dealer's kings: seat 1 has a flush, 2 nothing, 3 a low pair for its Bonus, and 4 two pair.
const BETS = '1 25⏎ 2 10␣5⏎ 3 10␣5⏎ 4 20⏎'
const STREETS = '⏎ e kh8h3h x 9s x 2d ksqd'
const HANDS = ['jh4h', '7c6d', '5s5c', '8s9d']

const settling = (order, from = 1) => ({ ...DEFAULT_SETTINGS, settling: { order, from } })
const SEAT_BY_SEAT = settling('seat-by-seat')

async function tableAfter(keys, settings?, way?) {
  const table = holdemTable([], settings, way)
  await table.press(keys)
  return table
}
const paying = (settings?) => tableAfter(BETS + STREETS + HANDS.join(''), settings)

async function stopsAfter(table, keys) {
  const stops = [table.paying()]
  for (const key of keys) {
    await table.press(key)
    stops.push(table.paying())
  }
  return stops
}

function told(table) {
  const { title, order } = promptText(table.state(), table.round())
  return order ? `${title}: ${order.text}` : title
}

describe('with Bonuses first, the dealer', () => {
  test('stops only where there is something to work out, and at either end of the table', async () => {
    expect(await stopsAfter(await paying(), '←␣␣␣←→')).toEqual([
      'bonus 3',
      'bonus 3',
      'main 1',
      'main 4',
      'main 4',
      'main 1',
      'main 4',
    ])
  })

  test('picks a seat for its main bets, and again for its Bonus, and Space returns to what is unpaid', async () => {
    expect(await stopsAfter(await paying(), '␣22␣␣␣')).toEqual([
      'bonus 3',
      'main 1',
      'main 2',
      'bonus 2',
      'main 1',
      'main 4',
      'main 4',
    ])
  })

  test('who looked back goes on where they were, and pays nobody twice', async () => {
    expect((await stopsAfter(await paying(), '␣␣←←␣')).at(-1)).toBe('main 4')
  })

  test('keeps the place when a forgotten Bonus is added', async () => {
    const table = await paying()
    await table.press('␣')
    await table.desk.enter([bonus(1, 5)])
    expect(table.paying()).toBe('main 1')
  })

  test('starts the next round from the beginning', async () => {
    const table = await paying()
    await table.press('␣␣ ⏎' + BETS + STREETS + HANDS.join(''))
    expect(await stopsAfter(table, '␣')).toEqual(['bonus 3', 'main 1'])
  })

  test('is not told to take an Ante that went at the fold', async () => {
    expect(told(await tableAfter('1 25⏎ ⏎ f'))).toBe('Seat 1: 25 taken')
  })
})

describe('seat by seat, the dealer', () => {
  test('is shown each payout as its cards are keyed, and has no walk after them', async () => {
    const table = await tableAfter(BETS + STREETS, SEAT_BY_SEAT)
    expect(await stopsAfter(table, [...HANDS, '␣'])).toEqual([
      null,
      'all 1',
      'all 2',
      'all 3',
      'all 4',
      'all 4',
    ])
  })

  test('loses nothing by a surplus Space between two seats', async () => {
    const table = await tableAfter(BETS + STREETS + HANDS.join('␣␣'), SEAT_BY_SEAT)
    expect(table.at().kind).toBe('pay')
  })

  test('walks to the winners of a face-up table, from seat 7 where the table does', async () => {
    const early = HANDS.map((hand, index) => `${index + 1}h ${hand}`).join('')
    const table = await tableAfter(BETS + '⏎' + early + STREETS.slice(1), settling('seat-by-seat', 7))
    expect(await stopsAfter(table, '␣␣␣')).toEqual(['all 4', 'all 3', 'all 1', 'all 1'])
  })

  test('who undoes back to a seat that was paid is not told to pay it again', async () => {
    const table = await tableAfter(BETS + STREETS + 'jh4h 7c ⌫⌫ 4h', SEAT_BY_SEAT)
    expect(told(table)).toBe('Seat 1: settled: pay 75')
  })

  test('who undoes a card at once is told of no change', async () => {
    const table = await tableAfter(BETS + STREETS + 'jh4c ⌫ 4h', SEAT_BY_SEAT)
    expect(told(table)).toBe('Seat 1: pay 75')
  })
})

describe('a card that is fixed while paying', () => {
  // The dealer's king becomes a four: queen high now loses to seat 3's fives.
  test('walks back to each seat that is owed something else, and then on', async () => {
    const table = await paying()
    await table.press('␣ 9 4c')
    expect(told(table)).toBe('Seat 3 has changed: give 50')
    await table.press('␣')
    expect(told(table)).toBe('Seat 4: pay 40')
    expect(await stopsAfter(table, '␣')).toEqual(['main 4', 'main 4'])
  })

  test('lets neither the next seat nor the next round begin until each is seen', async () => {
    const table = await tableAfter(BETS + STREETS + HANDS.slice(0, 3).join(''), SEAT_BY_SEAT)
    // The flop's king becomes a five: seat 1 loses its flush, seat 2 has a straight and seat 3 three of a kind.
    await table.press('.8 5d')
    expect(told(table)).toBe('Seat 1 has changed: take back 150')
    await expect(table.press('8')).rejects.toThrow('Seat 2’s payout has changed too')
    await table.press('␣␣')
    expect(told(table)).toBe('Seat 3 has changed: give 50')
    await table.press('8s9d 8 kh')
    await expect(table.press('⏎')).rejects.toThrow('has changed too')
    await table.press('␣␣␣⏎')
    expect(table.at().kind).toBe('bets')
  })

  test('finds no main bet taken while the Bonuses are being settled', async () => {
    const table = await paying()
    await table.press('9 4c')
    expect(await stopsAfter(table, '␣␣')).toEqual(['bonus 3', 'main 1', 'main 3'])
    expect(told(table)).toBe('Seat 3: pay 20')
  })

  test('finds nothing taken from a seat that loses only between two fixes', async () => {
    const table = await paying()
    // With two kings in hand the dealer beats seat 4, and with the second put right no longer does.
    await table.press('␣ 9→ kd 9→ jd')
    expect(await stopsAfter(table, '␣')).toEqual(['main 1', 'main 4'])
    expect(told(table)).toBe('Seat 4: pay 40')
  })

  test('leaves the payout in hand to be made, if it changes none', async () => {
    const table = await paying()
    await table.press('␣ 9→ jd')
    expect(told(table)).toBe('Seat 1: pay 75')
  })

  test('is forgotten when the fix is undone', async () => {
    const table = await paying(SEAT_BY_SEAT)
    await table.press('9 4c ⌫ ⏎')
    expect(table.at().kind).toBe('bets')
  })

  test('gives back what was taken from a seat that is then voided', async () => {
    const table = await paying(SEAT_BY_SEAT)
    await table.desk.enterApproved([{ type: 'void-seat', seat: 2, reason: 'left' }])
    await table.press('⎋')
    expect(told(table)).toBe('Seat 2 has changed: give 35')
  })
})

describe('keying at the showdown, the dealer', () => {
  const atShowdown = (keys, settings = SEAT_BY_SEAT) => tableAfter(`${BETS}⏎${keys}`, settings, 'at-showdown')
  const BOARD = 'kh8h3h9s2d ksqd'

  test('keys each seat’s circles and cards, and is shown its payout at once', async () => {
    const table = await atShowdown(BOARD)
    const shown = []
    for (const seat of ['b jh4h', 'c m', 'f 5s5c', 'f']) {
      await table.press(seat)
      shown.push(told(table))
    }
    expect(shown).toEqual(['Seat 1: pay 125', 'Seat 2: take 30', 'Seat 3 Bonus: pay 15', 'Seat 4: 20 taken'])
    expect(table.at().kind).toBe('pay')
  })

  test('settles each Bonus as its seat is keyed, and walks again for the main bets', async () => {
    const table = await atShowdown(BOARD, DEFAULT_SETTINGS)
    expect(await stopsAfter(table, [...HANDS.map((hand) => `c${hand}`), '␣', '␣', '␣'])).toEqual([
      null,
      'bonus 1',
      'bonus 2',
      'bonus 3',
      'bonus 4',
      'main 1',
      'main 4',
      'main 4',
    ])
  })

  test.each([
    ['f', {}],
    ['..', { onPad: true }],
  ])('says with %s that all folded, and is asked only for tucked cards', async (keys, more) => {
    const table = await atShowdown('')
    await table.press(keys, more)
    expect(table.at()).toEqual({ kind: 'card', holder: 2, index: 0 })
    await table.press('m 5s5c')
    expect(table.round().results.map(({ net }) => net / 100)).toEqual([-25, -15, 5, -20])
  })

  test('goes from all folded to the tucked cards, though that settles one seat', async () => {
    const table = await tableAfter('2 10␣5⏎ 5 10⏎ ⏎ f', SEAT_BY_SEAT, 'at-showdown')
    expect([table.paying(), table.seat()]).toEqual([null, 2])
  })

  test('cannot fold everyone once a board card is keyed', async () => {
    await expect((await atShowdown('kh')).press('f')).rejects.toThrow('means nothing')
  })

  test.each(['7', 'a', 'm'])('is refused %s before the seat’s circles', async (key) => {
    await expect((await atShowdown(BOARD)).press(key)).rejects.toThrow('First say which bets lie at seat 1')
  })

  test('is asked before circles that were keyed are changed', async () => {
    const table = await atShowdown(`${BOARD} b jh4h`)
    const { remedy } = await refusalOf(table.press('↓↓↓ t'))
    await remedy.run()
    expect(told(table)).toBe('Seat 1 has changed: take back 25')
  })

  test('may change ways in the middle of a round, either way', async () => {
    const table = await tableAfter(`${BETS} ⏎ e kh8h3h b`, SEAT_BY_SEAT)
    await table.desk.enter([{ type: 'keying', way: 'at-showdown' }])
    await table.press('9s2d ksqd')
    await expect(table.press('c')).rejects.toThrow('Seat 1’s Turn stands as Bet')
    await table.press('b jh4h')
    await table.desk.enter([{ type: 'keying', way: 'step-by-step' }])
    expect(table.at()).toEqual({ kind: 'decision', seat: 2, street: 'turn' })
    await table.press('x x' + HANDS.slice(1).join(''))
    expect(table.round().results.map(({ net }) => net / 100)).toEqual([125, -35, -15, 40])
  })
})
