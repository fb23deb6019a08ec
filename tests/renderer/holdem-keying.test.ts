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
    await expect(table.press('x')).rejects.toThrow('means nothing')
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
