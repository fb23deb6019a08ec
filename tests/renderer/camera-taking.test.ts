import { describe, expect, test } from 'vitest'
import { DEFAULT_SETTINGS } from '#core/table/settings.ts'
import { PLACES } from '../support/overhead.ts'
import { eyesOn } from './support/camera.ts'
import { holdemTable } from './support/holdem.ts'

const SEAT_BY_SEAT = { ...DEFAULT_SETTINGS, settling: { order: 'seat-by-seat', from: 1 } }
const BETS = '1 25⏎ 2 10⏎ ⏎'
const BOARD = 'Kh 8h 3h 9s 2d'

/** A console under a camera. `show` lays cards down, where `?` is an unsure one, and enters all that the camera would. */
function underCamera({ way = 'at-showdown', marked = false } = {}) {
  const table = holdemTable([], SEAT_BY_SEAT, way)
  const lookAt = eyesOn(table)
  let [sightings, now, after, said] = [[], 0, null, []]
  const look = async () => (said = await lookAt({ now, after, places: marked ? PLACES : [], sightings }))

  return {
    said: () => said,
    paying: table.paying,
    /** Ends the round and deals the next, with the camera's eyes shut. */
    async dealUnseen() {
      table.desk.previous = table.desk.felt
      await table.press(`⏎ ${BETS}`)
      after = 1
    },
    cards(holder) {
      const { felt } = table.round()
      return (felt.seats[holder]?.cards ?? felt[holder]).filter(Boolean).join(' ')
    },
    async press(keys) {
      for (const key of keys.replaceAll(' ', '')) await table.press(key).then(look)
    },
    async show(text, holder?, y = 0.5) {
      now += 2000
      const laid = text.split(' ').map((each, at) => ({
        ...{ card: each.slice(0, 2), sure: !each.endsWith('?'), still: true, since: now, holder },
        ...{ x: (sightings.length + at) / 20, y },
      }))
      sightings = [...sightings, ...laid]
      await look()
    },
    async sweep(ms) {
      sightings = []
      await look()
      now += ms
      await look()
    },
  }
}

describe('with no places marked', () => {
  test('the board comes as three, one and one, and a seat’s cards wait for its circles', async () => {
    const table = underCamera()
    await table.press(BETS)
    for (const cards of ['Kh 8h 3h', '9s', '2d', 'Ks Qd', 'Jh 4h']) await table.show(cards)
    expect(['board', 'dealer', 1].map(table.cards)).toEqual([BOARD, 'Ks Qd', ''])
    await table.press('b')
    expect(table.cards(1)).toBe('Jh 4h')
  })

  test('a flop waits for the decisions before it', async () => {
    const table = underCamera({ way: 'step-by-step' })
    await table.press(BETS)
    await table.show('Kh 8h 3h')
    await table.press('b')
    expect(table.cards('board')).toBe('')
    await table.press('b')
    expect(table.cards('board')).toBe('Kh 8h 3h')
  })

  test('too many cards are asked about, and too few waited for', async () => {
    const table = underCamera()
    await table.press(BETS)
    await table.show(BOARD)
    await table.show('Ks')
    expect(table.said()).toEqual([])
    await table.show('Qd Jh')
    expect(table.said()).toMatchObject([{ kind: 'too-many', holder: 'dealer', needed: 2 }])
  })

  test('an unsure card is offered, in its own place', async () => {
    const table = underCamera()
    await table.press(BETS)
    await table.show('Kh 8h? 3h')
    expect(table.said()).toMatchObject([
      { kind: 'offer', placings: [{ holder: 'board', index: 1, card: '8h' }] },
    ])
  })

  test('a doubtful card too many stops the rest from being entered unasked', async () => {
    const table = underCamera()
    await table.press(BETS)
    await table.show('Kh 8h 4s? 3h')
    expect(table.said()).toMatchObject([
      { kind: 'offer', placings: [{ card: 'Kh' }, { card: '8h' }, { card: '3h' }] },
    ])
  })

  test('a card that is undone does not come back', async () => {
    const table = underCamera()
    await table.press(BETS)
    await table.show('Kh 8h 3h')
    await table.press('⌫')
    expect([table.cards('board'), table.said()]).toEqual(['', []])
  })

  test('the cards of a seat that is mucked never pass to the next', async () => {
    const table = underCamera()
    await table.press(BETS)
    for (const cards of [BOARD, 'Ks Qd', '7c 6d']) await table.show(cards)
    await table.press('f c')
    expect(table.cards(2)).toBe('')
    await table.show('Jh 4h')
    expect(table.cards(2)).toBe('Jh 4h')
  })

  test('a miskeyed card is pointed out, and the true one is not taken for the next', async () => {
    const table = underCamera({ way: 'step-by-step' })
    await table.press(`${BETS} e`)
    await table.show('Kh 8h?')
    await table.press('kh 8h 3d')
    await table.show('3h')
    await table.press('x')
    expect(table.cards('board')).toBe('Kh 8h 3d')
    await table.press('9s x 2d')
    expect(table.said()[0]).toMatchObject({ kind: 'differs', keyed: '3d', placing: { index: 2, card: '3h' } })
  })

  test('a card that it missed is not blamed on the next street’s, or on a seat’s', async () => {
    const table = underCamera()
    await table.press(BETS)
    await table.show('Kh 8h')
    await table.press('kh 8h 3h')
    await table.show('9h')
    expect(table.said()).toMatchObject([{ kind: 'offer', placings: [{ index: 3, card: '9h' }] }])
    await table.press('9h 2d')
    await table.show('Ks', undefined, 0.9)
    await table.show('Jd 4c', undefined, 0.1)
    await table.press('ks qd')
    expect(table.said()).toEqual([])
  })

  test('an offer that is keyed otherwise does not come back', async () => {
    const table = underCamera()
    await table.press(BETS)
    await table.show('Kh 8h? 3h')
    await table.press('8d')
    expect(table.said()).toEqual([])
  })

  test('a flop that was undone on the way to a decision is offered again', async () => {
    const table = underCamera({ way: 'step-by-step' })
    await table.press(BETS)
    await table.show('Kh 8h 3h')
    await table.press('b f ⌫ ⌫ b')
    expect([table.cards('board'), table.said()]).toMatchObject(['', [{ kind: 'offer', holder: 'board' }]])
  })

  test('cards that an arm hid until the deal are only offered', async () => {
    const table = underCamera()
    await table.show('Kh 8h 3h')
    await table.sweep(5000)
    await table.press(BETS)
    await table.show('Kh 8h 3h', undefined, 0.52)
    expect([table.cards('board'), table.said()]).toMatchObject(['', [{ kind: 'offer' }]])
  })

  test('last round’s cards are not entered, though a hand hid them', async () => {
    const table = underCamera()
    await table.show('Kh 8h 3h')
    await table.press(BETS)
    await table.sweep(1000)
    await table.show('Kh 8h 3h', undefined, 0.6)
    await table.sweep(9000)
    await table.show('Kh 8h 3h', undefined, 0.6)
    expect(table.cards('board')).toBe('')
  })

  test('the same cards, swept and dealt afresh, are entered', async () => {
    const table = underCamera()
    await table.show('Kh 8h 3h')
    await table.sweep(9000)
    await table.press(BETS)
    await table.show('Kh 8h 3h', undefined, 0.4)
    expect(table.cards('board')).toBe('Kh 8h 3h')
  })

  test('if it missed the deal, last round’s cards are only offered', async () => {
    const table = underCamera()
    await table.press(BETS)
    await table.show('Kh 8h 3h')
    await table.press('9s2d ksqd f f')
    await table.dealUnseen()
    await table.press('⎋')
    expect(table.cards('board')).toBe('')
    expect(table.said()).toMatchObject([{ kind: 'offer', holder: 'board' }])
  })
})

describe('with places marked', () => {
  test('cards go to their own places in any order, and the board as its decisions are keyed', async () => {
    const table = underCamera({ way: 'step-by-step', marked: true })
    await table.press(BETS)
    await table.show('7c 6d', 2)
    await table.show('Ks Qd', 'dealer')
    for (const cards of ['Kh 8h 3h', '9s', '2d']) await table.show(cards, 'board')
    expect([2, 'dealer', 'board'].map(table.cards)).toEqual(['7c 6d', 'Ks Qd', ''])
    await table.press('e x x')
    expect(table.cards('board')).toBe(BOARD)
  })

  test('a mucked seat stays mucked, and a card that shows twice is pointed out', async () => {
    const table = underCamera({ marked: true })
    await table.press(`${BETS} kh8h3h9s2d ksqd c m`)
    await table.show('Jh 4h', 1)
    await table.show('Jh 5c', 2)
    expect([table.cards(1), table.cards(2), table.said()]).toEqual(['', '', [{ kind: 'twice', card: 'Jh' }]])
  })

  test('another seat’s cards do not take a payout off the screen', async () => {
    const table = underCamera({ way: 'step-by-step', marked: true })
    await table.press(`${BETS} e kh8h3h x 9s x 2d ksqd`)
    await table.show('Jh 4h', 1)
    await table.show('Kd Kc', 2)
    expect([table.cards(2), table.paying()]).toEqual(['Kd Kc', 'all 1'])
    await table.press('␣')
    expect(table.paying()).toBe('all 2')
  })

  test('a muck further on does not skip a payout that the camera has ready', async () => {
    const table = underCamera({ way: 'step-by-step', marked: true })
    await table.press('1 25⏎ 2 10⏎ 3 10⏎ ⏎ e kh8h3h x 9s x 2d ksqd')
    await table.show('Jh 4h', 1)
    await table.show('Kd Kc', 2)
    await table.press('m')
    expect(table.paying()).toBe('all 2')
  })

  test('two hands that were keyed the wrong way round are pointed out', async () => {
    const table = underCamera({ marked: true })
    await table.press(`${BETS} kh8h3h9s2d ksqd c 7c6d c jh4h`)
    await table.show('Jh 4h', 1)
    await table.show('7c 6d', 2)
    expect(table.said()).toMatchObject(
      [1, 2].map((holder) => ({ kind: 'differs', placing: { holder }, isTaken: true })),
    )
  })

  test('a keyed card stands, and the camera says what it sees there', async () => {
    const table = underCamera({ marked: true })
    await table.press(`${BETS} kh8h3h9s2d ksqd`)
    await table.show('Ks Jc', 'dealer')
    expect(table.cards('dealer')).toBe('Ks Qd')
    expect(table.said()).toMatchObject([{ kind: 'differs', keyed: 'Qd', placing: { index: 1, card: 'Jc' } }])
  })
})
