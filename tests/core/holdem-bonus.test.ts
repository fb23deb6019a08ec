import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Random } from '#core/base/random.ts'
import { attempt } from '#core/base/refusal.ts'
import { holdemBonus as game } from '#core/games/holdem-bonus/game.ts'
import { motionsInOrder } from '#core/games/holdem-bonus/play/paying.ts'
import { promptOf } from '#core/games/holdem-bonus/play/prompt.ts'
import { settle, settleSeat } from '#core/games/holdem-bonus/play/settle.ts'
import { makeRound, parseRound } from '#core/games/round-file.ts'
import { checkSteps } from '#core/round/check-steps.ts'
import { fold } from '#core/round/entries.ts'
import { makeStep, parseStep } from '#core/round/step-text.ts'
import { ante, bonus, cards, deal, decide, FLUSH_ROUND, muck } from '../support/holdem.ts'
import { randomRound } from '../support/random-round.ts'

function feltAfter(facts, rules = {}) {
  checkSteps(game, game.parseRules(rules), [], [facts])
  return fold(game, game.parseRules(rules), [facts])
}
const refusalOf = (facts) => attempt(() => feltAfter(facts)).refusal
const rounds = fc.integer().map((seed) => randomRound(new Random(seed)))

describe('the prompt asks only for cards that decide something', () => {
  const folded = [ante(1, 10), bonus(1, 5), deal, decide(1, 'flop', 'fold')]

  test('none when all fold', () => {
    expect(promptOf(feltAfter([ante(1, 10), deal, decide(1, 'flop', 'fold')]))).toEqual({ kind: 'pay' })
  })

  test("a folded seat's, only while its Bonus is live", () => {
    expect(promptOf(feltAfter(folded))).toEqual({ kind: 'card', holder: 1, index: 0 })
    expect(promptOf(feltAfter(folded, { bonusOnFold: 'lost' }))).toEqual({ kind: 'pay' })
    expect(promptOf(feltAfter([...folded, muck(1)]))).toEqual({ kind: 'pay' })
  })

  test("the dealer's, only for folded aces with the 1000 line on", () => {
    const aces = [...folded, ...cards(1, 'As Ah')]
    expect(promptOf(feltAfter(aces))).toEqual({ kind: 'card', holder: 'dealer', index: 0 })
    expect(promptOf(feltAfter(aces, { bonusPays: { acesVersusAces: null } }))).toEqual({ kind: 'pay' })
    expect(promptOf(feltAfter([...folded, ...cards(1, 'Ks Kh')]))).toEqual({ kind: 'pay' })
  })
})

test('seats show from seat 7 where the table says so', () => {
  expect(promptOf(feltAfter(FLUSH_ROUND.slice(0, -4)), 7)).toEqual({ kind: 'card', holder: 2, index: 0 })
})

test("a seat's result does not wait for the other seats", () => {
  const felt = feltAfter(FLUSH_ROUND.slice(0, -2))
  expect(settleSeat(felt, felt.seats[1]).net).toBe(12_500)
  expect(settleSeat(felt, felt.seats[2])).toBeNull()
})

test('a bet changed to a fold keeps what followed, in case it is changed back', () => {
  const folded = [...FLUSH_ROUND, decide(1, 'flop', 'fold')]
  expect(settle(feltAfter(folded)).seats[0].net).toBe(-2500)
  expect(settle(feltAfter([...folded, decide(1, 'flop', 'bet')])).seats[0].net).toBe(12_500)
})

test('a muck does not outlive the fold that it went with', () => {
  const felt = feltAfter([ante(1, 5), deal, decide(1, 'flop', 'fold'), muck(1), decide(1, 'flop', 'bet')])
  expect(felt.seats[1].mucked).toBe(false)
})

test('a forgotten seat can join late, and is asked for its own decisions only', () => {
  const late = [...FLUSH_ROUND, ante(5, 10)]
  expect(promptOf(feltAfter(late))).toEqual({ kind: 'decision', seat: 5, street: 'flop' })
  expect(promptOf(feltAfter([...late, decide(5, 'flop', 'fold')]))).toEqual({ kind: 'pay' })
})

test.each([
  [
    'a card twice',
    [...FLUSH_ROUND, ...cards(2, 'Jh')],
    { code: 'duplicate-card', values: { card: 'J♥', holder: 1 } },
  ],
  ['a Bonus with no Ante', [bonus(1, 5)], { code: 'bad-action.bonus-alone' }],
  [
    'a flop before the decisions',
    [ante(1, 5), deal, ...cards('board', 'As')],
    { code: 'bad-action.too-early' },
  ],
  [
    'a Turn bet before the flop',
    [ante(1, 5), deal, decide(1, 'flop', 'bet'), decide(1, 'turn', 'bet')],
    { code: 'bad-action.too-early' },
  ],
  ['a check before the flop', [ante(1, 5), deal, decide(1, 'flop', 'check')], { code: 'bad-action.illegal' }],
  ['a muck with decisions to make', [ante(1, 5), deal, muck(1)], { code: 'bad-action.too-early' }],
  ['a third hole card', [ante(1, 5), deal, ...cards(1, 'As', 2)], { code: 'bad-action.too-early' }],
])('%s is refused', (_, facts, refusal) => {
  expect(refusalOf(facts)).toMatchObject(refusal)
})

test.each([
  ['bonuses-first', 1, '1 bonus, 2 bonus, 1 main, 2 main'],
  ['bonuses-first', 7, '2 bonus, 1 bonus, 2 main, 1 main'],
  ['seat-by-seat', 1, '1 bonus, 1 main, 2 bonus, 2 main'],
])('settling %s from seat %i', (order, from, expected) => {
  const { seats } = settle(feltAfter([...FLUSH_ROUND, bonus(1, 5), bonus(2, 5)]))
  expect(
    motionsInOrder(seats, { order, from })
      .map(({ seat, part }) => `${seat} ${part}`)
      .join(', '),
  ).toBe(expected)
})

test('chips are conserved: what the dealer takes, less what the dealer pays, is what the house gains', async () => {
  await fc.assert(
    fc.property(rounds, ({ felt }) => {
      const { seats, houseNet } = settle(felt)
      const motions = motionsInOrder(seats, { order: 'seat-by-seat', from: 1 })
      const sign = { take: 1, pay: -1, push: 0, refund: 0 }
      expect(motions.reduce((tray, { action, amount }) => tray + sign[action] * amount, 0)).toBe(houseNet)
      expect(seats.reduce((all, seat) => all + seat.net, houseNet)).toBe(0)
      for (const bet of seats.flatMap((seat) => seat.bets)) expect(bet.net).toBeGreaterThanOrEqual(-bet.stake)
    }),
  )
})

test('an entry followed by undo changes nothing, at any point of a round', async () => {
  await fc.assert(
    fc.property(rounds, fc.nat(), ({ rules, steps }, cut) => {
      const before = steps.slice(0, cut % steps.length)
      const withSlip = [...before, steps[before.length], 'undo']
      expect(fold(game, rules, withSlip)).toEqual(fold(game, rules, before))
      expect(fold(game, rules, [...withSlip, ...steps.slice(before.length)])).toEqual(
        fold(game, rules, steps),
      )
    }),
  )
})

test('a round reads back from its round file, and its steps from their stored text', async () => {
  await fc.assert(
    fc.property(rounds, ({ rules, steps, felt }) => {
      const read = parseRound(JSON.parse(JSON.stringify(makeRound({ game: game.id, rules, felt }))))
      expect(game.makeResult(read.felt)).toEqual(game.makeResult(felt))
      expect(steps.map((step) => parseStep(game, makeStep(game, step)))).toEqual(steps)
    }),
  )
})

test('a round file with any value in any field settles or is refused, and never crashes', async () => {
  const fields = ['id', 'game', 'rules', 'board', 'dealer', 'discards', 'void', 'seats']
  const seatFields = ['seat', 'ante', 'bonus', 'cards', 'flop', 'turn', 'river', 'mucked', 'void']
  const value = fc.oneof(fc.jsonValue(), fc.constantFrom(undefined, null, true, 'bet', 'fold', 'As Ah', 3))
  const codes = /^(bad-(card|amount|seat|action|rules|round)|duplicate-card|missing-cards)/
  await fc.assert(
    fc.property(rounds, fc.nat(), value, ({ rules, felt }, pick, junk) => {
      const round = makeRound({ game: game.id, rules, felt })
      if (pick % 2) round[fields[(pick >> 1) % fields.length]] = junk
      else round.seats[0][seatFields[(pick >> 1) % seatFields.length]] = junk
      const read = attempt(() => game.makeResult(parseRound(round).felt))
      return read.ok ? Number.isFinite(read.value.houseNet) : codes.test(read.refusal.code)
    }),
    { numRuns: 1500 },
  )
})
