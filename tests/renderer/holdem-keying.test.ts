import { describe, expect, test } from 'vitest'
import { nextTick } from 'vue'
import { feltOf } from '#core/games/felt-of.ts'
import { units } from '#core/money/money.ts'
import { DEFAULT_SETTINGS, STAKES_PRESETS } from '#core/table/settings.ts'
import { ante, bonus, cards, deal, decide, FLUSH_ROUND, muck } from '../support/holdem.ts'
import { refusalOf } from './support/desk.ts'
import { holdemTable } from './support/holdem.ts'

const DEALT = FLUSH_ROUND.slice(0, 3)
const AT_FLOP = FLUSH_ROUND.slice(0, 5)
const AT_SHOWDOWN = FLUSH_ROUND.slice(0, -4)
const LIMITED = {
  ...DEFAULT_SETTINGS,
  limits: { ...DEFAULT_SETTINGS.limits, ante: { min: units(5), max: units(20) } },
}

test('the dealer keys a whole round, and confirms it', async () => {
  const table = holdemTable()
  await table.press('1 25⏎ 2 10⏎ ⏎ e kh8h3h bc 9s bc 2d ksqd jh4h 7c6d')
  expect(table.entered()).toEqual(FLUSH_ROUND)
  await expect(table.press('⏎', { doubled: true })).rejects.toThrow('means nothing')
  await table.press('⏎')
  expect(table.at()).toEqual({ kind: 'bets' })
})

describe('taking bets, the dealer', () => {
  test('goes on from an Ante to its Bonus', async () => {
    const table = holdemTable()
    await table.press('3 25␣ 5⏎')
    expect(table.entered()).toEqual([ante(3, 25), bonus(3, 5)])
  })

  test('ends an amount with B to make it the Bonus', async () => {
    const table = holdemTable([ante(3, 25)])
    await table.press('3 5b')
    expect(table.entered()).toEqual([bonus(3, 5)])
  })

  test.each([
    ['3 3k', [ante(3, 3000)]],
    ['3 2.5/', [ante(3, 2500)]],
    ['3 15h', [ante(3, 1500)]],
    ['3 3k ␣5h', [ante(3, 3000), bonus(3, 500)]],
    ['3 3/ +.5/', [ante(3, 3000), bonus(3, 500)]],
  ])('ends an amount in thousands or hundreds: %s', async (keys, facts) => {
    const table = holdemTable([], { ...DEFAULT_SETTINGS, ...STAKES_PRESETS.yen })
    await table.press(keys)
    expect([table.entered(), table.at()]).toEqual([facts, { kind: 'bets' }])
  })

  test('gives the next seat, or a picked one, the bets of the seat before', async () => {
    const table = holdemTable([ante(6, 10), bonus(6, 1)])
    await table.press('1 25␣5⏎ s 4s 3 20⏎')
    await expect(table.press('s')).rejects.toThrow('means nothing')
    await table.press('4 10⏎ ␣0⏎ 6s')
    const bets = Object.values(table.desk.felt.seats).map((seat) => [seat.seat, seat.ante, seat.bonus])
    expect(bets).toEqual([
      [1, 2500, 500],
      [2, 2500, 500],
      [3, 2000, 0],
      [4, 1000, 0],
      [6, 1000, 0],
    ])
    await expect(table.press('1s')).rejects.toThrow('No seat before seat 1')
  })

  test.each([
    ['12x', 'stray'],
    ['12i', 'stray'],
    ['q', 'stray'],
    ['1.2.', 'stray'],
    ['1234567890', 'stray'],
    ['1.000', 'thousands'],
  ])('books nothing of %s, whatever follows it', async (keys, why) => {
    for (const ending of ['⏎', '␣', 'b', 'k', '→']) {
      const table = holdemTable([ante(1, 25)])
      await expect(table.press(`1 ${keys}`)).rejects.toThrow(`bad-amount.${why}`)
      await expect(table.press('5')).rejects.toThrow('bad-amount')
      await expect(table.press(ending)).rejects.toThrow('bad-amount')
      expect(table.entered()).toEqual([])
      await table.press('10⏎')
      expect(table.entered()).toEqual([ante(1, 10)])
    }
  })

  test('keeps a typed amount by moving to the next seat, and drops it with Escape', async () => {
    const table = holdemTable()
    await table.press('7 259⌫ → 10⎋')
    expect(table.entered()).toEqual([ante(7, 25)])
    expect(table.at()).toEqual({ kind: 'bets' })
  })

  test('sits a seat out with an Ante of nothing', async () => {
    const table = holdemTable([ante(1, 25)])
    await table.press('1 0⏎')
    expect(table.entered()).toEqual([{ type: 'sit-out', seat: 1 }])
  })

  test('stays on a bet over the limit, which a supervisor may allow', async () => {
    const table = holdemTable([], LIMITED)
    const { remedy } = await refusalOf(table.press('1 25⏎'))
    expect(table.state()).toMatchObject({ typed: '', picked: { seat: 1, bet: 'ante' } })
    expect(table.entered()).toEqual([])
    await remedy.run()
    expect(table.entered()).toEqual([ante(1, 25)])
    expect(table.at()).toEqual({ kind: 'bets' })
  })

  test('repeats the bets that still fit the limits, and is told of the rest', async () => {
    const table = holdemTable([], LIMITED)
    table.desk.previous = holdemTable([ante(1, 25), bonus(1, 5), ante(2, 10)]).desk.felt
    await table.press('r')
    expect(table.entered()).toEqual([ante(2, 10)])
    expect(table.caution()).toContain('25')
  })

  test('loses a half-keyed bet when another window deals', async () => {
    const table = holdemTable([ante(1, 25)])
    await table.press('2 1')
    await table.desk.enter([deal])
    await nextTick()
    expect(table.state()).toMatchObject({ typed: '', picked: null })
  })
})

describe('taking decisions, the dealer', () => {
  test('answers for a seat out of turn, and comes back', async () => {
    const table = holdemTable(DEALT)
    await table.press('2b')
    expect(table.entered()).toEqual([decide(2, 'flop', 'bet')])
    expect(table.at()).toEqual({ kind: 'decision', seat: 1, street: 'flop' })
  })

  test('changes no decision by typing a card too early, until one more key says so', async () => {
    const table = holdemTable([...AT_FLOP, ...cards('board', 'Kh 8h 3h'), decide(1, 'turn', 'bet')])
    const { message, remedy } = await refusalOf(table.press('1c'))
    expect(message).toBe('Seat 1’s Turn stands as Bet. Change it to Check?')
    expect([table.entered(), table.seat()]).toEqual([[], 2])
    await expect(table.press('1b')).rejects.toThrow('Nothing has changed')
    await remedy.run()
    expect(table.entered()).toEqual([decide(1, 'turn', 'check')])
    expect(table.desk.queue.notice.value.tone).toBe('warning')
    expect(table.caution()).toBe('Changed “Seat 1 Turn: Bet” to “Seat 1 Turn: Check”.')
  })

  test('is told that 2H has opened a seat’s hole cards', async () => {
    const table = holdemTable(DEALT)
    await table.press('2h')
    expect(table.at()).toEqual({ kind: 'card', holder: 2, index: 0 })
    expect(table.caution()).toContain('seat 2’s hole cards')
  })

  test.each(['b', 'f', 'e', '0'])('answers for nobody with %s after picking a void seat', async (key) => {
    const table = holdemTable([...DEALT, { type: 'void-seat', seat: 2, reason: 'left' }])
    await expect(table.press(`2${key}`)).rejects.toThrow('Seat 2 is void')
    expect(table.entered()).toEqual([])
  })

  test('is told to tuck the cards of a fold only if it has a Bonus', async () => {
    const table = holdemTable([ante(1, 10), ante(2, 10), bonus(2, 5), deal])
    await table.press('f')
    expect(table.caution()).toBeUndefined()
    await table.press('0')
    expect(table.caution()).toMatch(/tuck/i)
  })

  test('is asked before adding a player after the deal', async () => {
    const table = holdemTable(DEALT)
    const { remedy } = await refusalOf(table.press('5'))
    expect(table.seat()).toBe(1)
    await remedy.run()
    expect(table.at()).toEqual({ kind: 'amount', seat: 5, bet: 'ante' })
  })

  test('cannot take a live seat away with X', async () => {
    const table = holdemTable(DEALT)
    await table.press('↑')
    expect(table.at()).toEqual({ kind: 'amount', seat: 1, bet: 'bonus' })
    await expect(table.press('x')).rejects.toThrow('bad-amount.stray')
    expect(table.entered()).toEqual([])
  })
})

describe('keying cards, the dealer', () => {
  test('replaces a wrong rank by keying another, and gives suits by number on the pad', async () => {
    const table = holdemTable(AT_FLOP)
    await table.press('10h')
    await table.press('*1', { onPad: true })
    expect(table.entered()).toEqual(cards('board', 'Th Qs'))
  })

  test('undoes half a card, then a pick, then the last entry', async () => {
    const table = holdemTable(AT_SHOWDOWN)
    await table.press('␣2 k ⌫')
    expect(table.state()).toMatchObject({ rank: null, picked: { holder: 2 } })
    await table.press('⌫')
    expect([table.seat(), table.entered()]).toEqual([1, []])
    await table.press('⌫')
    expect(table.at()).toEqual({ kind: 'card', holder: 'dealer', index: 1 })
  })

  test('keys both cards of a seat out of order, and is shown its result', async () => {
    const table = holdemTable(AT_SHOWDOWN)
    await table.press('␣2 7c6d')
    expect(table.entered()).toEqual(cards(2, '7c 6d'))
    expect([table.state().shown, table.seat()]).toEqual([2, 1])
  })

  test('moves a card that was keyed in the wrong place', async () => {
    const table = holdemTable(AT_SHOWDOWN)
    const { remedy } = await refusalOf(table.press('qd'))
    expect(table.state().rank).toBeNull()
    await remedy.run()
    expect(table.desk.felt.dealer).toEqual(['Ks', null])
    expect(table.desk.felt.seats[1].cards).toEqual(['Qd', null])
  })

  test('mucks one seat with a bounced M, and two with two', async () => {
    const table = holdemTable(AT_SHOWDOWN)
    await table.press('m')
    await table.press('m', { doubled: true })
    expect(table.entered()).toEqual([muck(1)])
    await table.press('m')
    expect(table.entered()).toEqual([muck(1), muck(2)])
  })

  test('is asked before a hand that was shown is mucked, or a muck taken back', async () => {
    const table = holdemTable(FLUSH_ROUND)
    await (await refusalOf(table.press('m'))).remedy.run()
    await expect(table.press('1m')).rejects.toThrow('Take that back?')
    expect(table.entered()).toEqual([muck(1)])
  })

  test('keys no card for the prompt’s seat while a finished one is picked', async () => {
    const table = holdemTable(FLUSH_ROUND.slice(0, -2))
    await expect(table.press('␣1 a')).rejects.toThrow('already keyed for seat 1')
    expect(table.entered()).toEqual([])
  })

  test('mucks with two points', async () => {
    const table = holdemTable(AT_SHOWDOWN)
    await table.press('..')
    expect(table.entered()).toEqual([muck(1)])
  })

  test('goes round a picked hand with Enter, and never confirms by it', async () => {
    const table = holdemTable(FLUSH_ROUND)
    await table.press('9 ⏎⏎⏎')
    expect(table.at()).toEqual({ kind: 'card', holder: 'dealer', index: 1 })
  })
})

describe('on a yen table', () => {
  const YEN = { ...DEFAULT_SETTINGS, ...STAKES_PRESETS.yen }

  test.each(['1 1000.55⏎', '1 1000.5␣', '1 1000␣ 100.5⏎', '1 100.5b'])('%s is refused', async (keys) => {
    const table = holdemTable([], YEN)
    expect((await refusalOf(table.press(keys))).refusal).toMatchObject({
      code: 'bad-amount.yen',
      at: { seat: 1 },
    })
    expect(table.entered().filter(({ amount }) => amount % 100)).toEqual([])
  })

  test('whole yen may be keyed with a point', async () => {
    const table = holdemTable([], YEN)
    await table.press('1 1000.00⏎')
    expect(table.entered()).toEqual([ante(1, 1000)])
  })

  test('a fraction that a call put in the last round is not repeated', async () => {
    const table = holdemTable([], YEN)
    const steps = [[{ ...ante(1, 0), amount: 100_055 }, bonus(1, 100), ante(2, 1000)]]
    table.desk.previous = feltOf({ game: 'holdem-bonus', rules: YEN.rules['holdem-bonus'], steps })
    await table.press('r')
    expect(table.entered()).toEqual([ante(2, 1000)])
    expect(table.caution()).toContain('Seat 1: 1,000.55 has a fraction of a yen')
  })
})

test('on the pad, a plus after thousands goes to the Bonus, and any other repeats the last bets', async () => {
  const table = holdemTable([], { ...DEFAULT_SETTINGS, ...STAKES_PRESETS.yen })
  table.desk.previous = feltOf({
    game: 'holdem-bonus',
    rules: table.desk.felt.rules,
    steps: [[ante(5, 1000)]],
  })
  await table.press('2 3/ + 500⏎ +', { onPad: true })
  expect(table.entered()).toEqual([ante(2, 3000), bonus(2, 500), ante(5, 1000)])
})
