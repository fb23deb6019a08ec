import { describe, expect, test } from 'vitest'
import { HAND_NAMES } from '#core/cards/hand.ts'
import { isAskedOf } from '#core/games/drills.ts'
import { motionOf } from '#core/games/holdem-bonus/play/paying.ts'
import { settle } from '#core/games/holdem-bonus/play/settle.ts'
import { translator } from '#locales/phrases/translator.ts'
import { reviewOf } from '#locales/records/review.ts'
import { callAloud } from '#renderer/games/holdem-bonus/console/aloud.ts'
import { auditFile } from '#service/ledger/audit.ts'
import { EVENING, eveningKeys, feltOfWritten } from '../support/evening.ts'
import { irregularity } from '../support/holdem.ts'
import { openTable } from '../support/table.ts'
import { refusalOf } from './support/desk.ts'
import { liveConsole } from './support/live-table.ts'

async function payingFirst({ way = 'at-showdown', order = 'seat-by-seat', from = 1, yen = false } = {}) {
  const table = openTable()
  await table.unlock()
  if (yen) await table.run('settings.preset', 'yen')
  const seen = (await table.view()).settings
  await table.run('settings.save', { seen, settings: { ...seen, settling: { order, from } } })
  await table.run('table.dealer', 'Ren')
  await table.run('table.way', way)
  await table.run('table.pay-first', true)
  return table
}

const answerTo = async (table, round = 1) => (await table.run('round.detail', round)).answer
const kindsIn = ({ mistakes }) => mistakes.map(({ seat, kind }) => `${seat} ${kind}`)

describe('the evening', () => {
  /** The right calls on one part of a seat, as keys and as they should be stored. */
  function callsOn(result, part, pad) {
    const { seat, hand } = result
    const isAsked = part === 'main' ? hand : result.cards.length > 0 && motionOf(result, part)
    if (!isAsked) return { keys: '', answers: {} }
    const { action, amount } = motionOf(result, part)
    const yen = amount / 100
    const typed = yen % 1000 === 0 ? yen / 1000 + (pad ? '/' : 'k') : pad ? `${yen}⏎` : `${yen / 100}h`
    const named = part === 'main' ? (HAND_NAMES.indexOf(hand) + 1) % 10 : ''
    return {
      keys: `${named}${{ pay: `1${typed}`, take: 2, push: 3 }[action]}`,
      answers: {
        ...(part === 'main' && { [`hand ${seat}`]: [hand] }),
        [`${part === 'main' ? 'motion' : 'bonus-motion'} ${seat}`]: [action],
        ...(action === 'pay' && { [`${part} ${seat}`]: [String(amount)] }),
      },
    }
  }

  const TITLE = 'is called with at most 30 more keys a round: $way, $order, number pad $pad'
  test.each([{ way: 'at-showdown', order: 'seat-by-seat', pad: false }])(TITLE, callEvening)
  test.each([
    { way: 'at-showdown', order: 'bonuses-first', pad: true },
    { way: 'step-by-step', order: 'seat-by-seat', pad: true },
    { way: 'step-by-step', order: 'bonuses-first', pad: false },
  ])(TITLE, { tags: ['long'] }, callEvening)

  async function callEvening(how) {
    const { way, order, pad } = how
    const table = await payingFirst({ way, order, yen: true })
    const { press } = await liveConsole(table)
    let more = 0
    for (const [index, round] of EVENING.entries()) {
      const { seats, houseNet } = settle(feltOfWritten(round))
      const [bonuses, mains] = ['bonus', 'main'].map((part) => seats.map((seat) => callsOn(seat, part, pad)))
      const keysOf = (calls) => calls.map(({ keys }) => keys)
      const asKeyed = order === 'seat-by-seat' ? [bonuses, mains] : way === 'at-showdown' ? [bonuses] : []
      const { before, atSeats, walk } = partsOf(eveningKeys(index, how), round, how)
      const keys = [
        ...before,
        ...atSeats.flatMap((own, nth) => [own, ...asKeyed.map((calls) => calls[nth].keys)]),
        ...[bonuses, mains].slice(asKeyed.length).flatMap(keysOf),
        '⏎',
      ].join('')
      await press(keys, { onPad: pad })
      more += keys.length - [...before, ...atSeats, ...walk].join('').length

      const { answer, current } = await table.run('round.detail', index + 1)
      const called = Object.assign({}, ...[...bonuses, ...mains].map(({ answers }) => answers))
      expect([current.houseNet, answer.answers, answer.mistakes]).toEqual([houseNet, called, []])
    }
    const mean = more / EVENING.length
    console.log(
      `Pay first, ${way}, ${order}${pad ? ', number pad' : ''}: ${mean.toFixed(1)} more keys a round`,
    )
    expect(mean).toBeLessThanOrEqual(30)
    expect(await table.run('class.progress', 'Ren')).toMatchObject({ answered: 30, percent: 100 })
    expect(auditFile(table.path).ok).toBe(true)
  }

  /** A round's keys without pay first: up to the dealer's cards, for each seat, and from there on. */
  function partsOf(keys, { seats }, { way }) {
    const end = keys.findLastIndex((each) => !'␣+⏎'.includes(each)) + 1
    const isKeyed = (seat) => way === 'at-showdown' || seat.cards || seat.mucked
    const start = end - seats.filter(isKeyed).length
    const own = keys.slice(start, end)
    return {
      before: keys.slice(0, start),
      atSeats: seats.map((seat) => (isKeyed(seat) ? own.shift() : '')),
      walk: keys.slice(end),
    }
  }
})

/** Seat 1 wins 125 with a flush and loses its Bonus. Seat 2 loses with a pair of 7s, whose Bonus pays 15. */
const DEALT = '1 25␣5⏎ 2 10␣5⏎ ⏎ kh8h3h9s2d ksqd'
const [SEAT_1, SEAT_2] = ['b jh4h', 'c 7c7d']
const [RIGHT_1, RIGHT_2] = ['2 6 1 125⏎', '1 15⏎ 2 2']
const ANTE_FORGOTTEN = '2 6 1 100⏎'

async function dealt(keys, how?) {
  const table = await payingFirst(how)
  const screen = await liveConsole(table)
  await screen.press(DEALT + keys)
  return { table, ...screen }
}

describe('seat by seat', () => {
  test('a seat is hidden until it is called, and the next seat’s first key moves on from a right call', async () => {
    const { press, showing, round } = await dealt(SEAT_1)
    const shown = []
    for (const keys of ['2', '6', '1', '125⏎', 'c', '7c7d']) {
      shown.push([showing(), round().results.length])
      await press(keys)
    }
    expect(shown).toEqual([
      ['call bonus-motion 1', 0],
      ['call hand 1', 0],
      ['call motion 1', 0],
      ['call main 1', 0],
      ['right 1', 1],
      ['card', 1],
    ])
  })

  test('the next seat cannot be keyed before the call', async () => {
    const { press, showing } = await dealt(SEAT_1)
    expect((await refusalOf(press('c'))).message).toBe('Call seat 1 first.')
    await press('␣⏎→')
    expect(showing()).toBe('call bonus-motion 1')
  })

  test('no habitual key passes over a wrong call, even after a reload', async () => {
    const { table, notice } = await dealt(SEAT_1 + ANTE_FORGOTTEN)
    expect(notice()).toContain('Seat 1 was not called right')
    const { press, showing } = await liveConsole(table)
    for (const key of 'c1␣+⏎→m') {
      expect((await refusalOf(press(key))).remedy).toMatchObject({ byEnter: true })
      expect(showing()).toBe('wrong 1')
    }
    await press('o')
    expect(showing()).toBe('pay all 1')
    await press(SEAT_2)
    expect((await liveConsole(table)).showing()).toBe('call bonus-motion 2')
  })

  test('calls outlive a restart, finished or not', async () => {
    const { table } = await dealt(SEAT_1 + RIGHT_1 + SEAT_2 + '1 15⏎')
    await table.service.close()
    const later = openTable(table.path)
    const { press, showing } = await liveConsole(later)
    expect(showing()).toBe('call hand 2')
    await press('⌫ 20⏎ 2 2 o ⏎')
    expect(await answerTo(later)).toMatchObject({
      answers: { 'main 1': ['12500'], 'bonus 2': ['2000'] },
      mistakes: [{ seat: 2, kind: 'bonus-amount', difference: 500 }],
    })
  })

  test('an undo after the verdict neither asks again nor mends the mark', async () => {
    const { table, press, showing } = await dealt(SEAT_1 + ANTE_FORGOTTEN + '⌫')
    expect(showing()).toBe('card')
    await press('4h')
    expect(showing()).toBe('wrong 1')
    await press('o' + SEAT_2)
    const whole = { answers: {}, ms: 1 }
    expect(await table.refusal('table.answer', whole)).toBe('training.nothing-asked')
    expect(await table.refusal('table.call-seat', { ...whole, seat: 1 })).toBe('training.nothing-asked')
    expect(await table.refusal('table.confirm')).toBe('training.unanswered')
    await press(RIGHT_2 + '⏎')
    expect(kindsIn(await answerTo(table))).toEqual(['1 ante-not-paid'])
    expect(await table.run('class.progress', 'Ren')).toMatchObject({
      answered: 1,
      underpaid: '2500',
      weakest: 'ante-not-paid',
    })
  })

  test('a card fixed afterwards leaves the mark on the hand as it was, and the difference is walked', async () => {
    const { table, press, showing, notice } = await dealt(SEAT_1 + RIGHT_1 + SEAT_2 + '1 15⏎')
    await press('.1h')
    await press('5c')
    expect([showing(), notice()]).toEqual([
      'pay all 1',
      expect.stringContaining('The hand has changed since'),
    ])
    await press(RIGHT_2 + '⏎')
    const detail = await table.run('round.detail', 1)
    expect([detail.answer.right, isAskedOf(detail.answer.question, detail)]).toEqual([true, false])
    const [{ hole, rows }] = reviewOf(translator('en'), detail.answer)
    expect([hole, rows.map(({ said }) => said)]).toEqual([
      ['Jh', '4h'],
      ['Take', 'Flush', 'Pay 125'],
    ])
  })

  test('a muck is not asked, unless it is taken back', async () => {
    const { press, showing } = await dealt(SEAT_1 + RIGHT_1 + 'c m')
    expect(showing()).toBe('pay all 2')
    await press('⌫ 7c7d')
    expect(showing()).toBe('call bonus-motion 2')
  })

  test('a fold is asked only for its live Bonus', async () => {
    const { table, press } = await dealt(SEAT_1 + RIGHT_1 + 'f 7c7d 2')
    await press('o⏎')
    expect(kindsIn(await answerTo(table))).toEqual(['2 bonus-missed-on-loss'])
  })

  test.each([
    ['a void', [{ type: 'void-round', reason: 'A marked card' }]],
    ['a ruling', [irregularity('bad-cards')]],
    ['a void of the other seat', [{ type: 'void-seat', seat: 2, reason: 'Two players' }]],
  ])('%s keeps the marks so far, and asks no more', async (_, facts) => {
    const { table } = await dealt(SEAT_1 + ANTE_FORGOTTEN + 'o c')
    await table.unlock()
    await table.run('table.enter-approved', facts)
    await table.run('table.confirm')
    expect(kindsIn(await answerTo(table))).toEqual(['1 ante-not-paid'])
    expect([(await table.view()).setup.seatCalls, auditFile(table.path).ok]).toEqual([null, true])
  })

  test('a round that is wholly undone keeps its marks, as a void round', async () => {
    const { table, desk } = await dealt(SEAT_1 + ANTE_FORGOTTEN)
    await table.key(desk.steps.map(() => 'undo'))
    await table.run('table.pay-first', false)
    expect((await table.run('history.page', { filter: {} })).rows).toMatchObject([
      { void: 'round', mistakes: 1 },
    ])
    expect(auditFile(table.path).ok).toBe(true)
  })
})

test('with Bonuses first from seat 7, every Bonus is called before any hand, and gives no hand away', async () => {
  const { table, press, showing, round } = await dealt(SEAT_2 + '2', { order: 'bonuses-first', from: 7 })
  expect(showing()).toBe('wrong 2')
  expect(round().results).toMatchObject([{ hand: null, showdown: null, bets: [{ bet: 'bonus' }] }])
  await press('o' + SEAT_1 + '2')
  expect(showing()).toBe('right 1')
  await press('␣')
  expect(showing()).toBe('call hand 2')
  await press('3 2 o 6 1 125⏎ ⏎')
  expect(kindsIn(await answerTo(table))).toEqual(['2 bonus-missed', '2 hand-name'])
})

test('with Bonuses first, picking a seat whose hand is still to call gives nothing away', async () => {
  const { press, showing, round } = await dealt(SEAT_1 + '2' + SEAT_2 + '1 15⏎ ␣', { order: 'bonuses-first' })
  await press('.1')
  expect(showing()).toBe('pay bonus 1')
  const calls = ['bonus', 'all'].map((part) => callAloud(translator('en'), round(), { seat: 1, part }))
  expect(calls[1]).toBe(calls[0])
})

describe('in a test', () => {
  const MARKS = { dealing: 2, bets: 2, announcing: 2, order: 2, chips: 2 }

  async function sitting(keys) {
    const table = await payingFirst()
    const plan = { kind: 'table', length: 1, minutes: 60, passMark: 90, level: 1, seed: 1 }
    await table.run('test.start', { name: 'Ren', plan })
    const screen = await liveConsole(table)
    await screen.press(DEALT + keys)
    return { table, ...screen }
  }

  async function resultOf(table) {
    await table.unlock()
    return table.run('test.result', await table.run('test.mark-procedure', MARKS))
  }

  test('payouts wait for the last seat, and verdicts for the result', async () => {
    const { table, press, showing, round, notice } = await sitting(SEAT_1 + ANTE_FORGOTTEN)
    expect([showing(), round().results, notice()]).toEqual(['circles', [], undefined])
    await press(SEAT_2 + RIGHT_2)
    expect([showing(), round().results.length, round().verdict]).toEqual(['pay all 1', 2, null])
    const { answers, incidents } = await resultOf(table)
    expect([answers.map(kindsIn), incidents]).toEqual([[['1 ante-not-paid']], []])
    await table.run('table.confirm')
    expect(table.rows('SELECT id FROM answers')).toHaveLength(1)
  })

  test('a round voided half way is dealt again, and a called hand that is changed is listed', async () => {
    const { table } = await sitting(SEAT_1 + RIGHT_1 + '⌫ 4h')
    await table.play([{ type: 'void-round', reason: 'A marked card' }])
    expect((await table.view()).test.answered).toBe(0)
    await (await liveConsole(table)).press(DEALT + SEAT_1 + RIGHT_1 + SEAT_2 + RIGHT_2 + '␣⏎')
    expect(await resultOf(table)).toMatchObject({
      score: { right: 1, passed: true },
      incidents: [{ kind: 'test-hand-changed' }, { kind: 'ruling' }],
    })
  })
})
