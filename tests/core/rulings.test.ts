import { expect, test } from 'vitest'
import { holdemBonus as game } from '#core/games/holdem-bonus/game.ts'
import { promptOf } from '#core/games/holdem-bonus/play/prompt.ts'
import { DEFAULT_RULES } from '#core/games/holdem-bonus/play/rules.ts'
import { rulingOn } from '#core/games/holdem-bonus/play/ruling.ts'
import { settleSeat } from '#core/games/holdem-bonus/play/settle.ts'
import { checkSteps } from '#core/round/check-steps.ts'
import { fold } from '#core/round/entries.ts'
import { ante, bonus, cards, deal, decide, irregularity } from '../support/holdem.ts'

const BETS = [ante(1, 10), bonus(1, 5), ante(2, 10), ante(3, 10), ante(4, 10), deal]
// Seat 1 has folded, and the flop is out.
const FLOP = [
  ...BETS,
  decide(1, 'flop', 'fold'),
  ...[2, 3, 4].map((seat) => decide(seat, 'flop', 'bet')),
  ...cards('board', 'Kh 8h 3c'),
]
// Only seat 2 has made its River decision.
const RIVER = [
  ...FLOP,
  ...[2, 3, 4].map((seat) => decide(seat, 'turn', 'check')),
  ...cards('board', '9s', 3),
  decide(2, 'river', 'bet'),
]

function rule(facts, kind, details?) {
  const report = irregularity(kind, details)
  checkSteps(game, DEFAULT_RULES, [], [facts, [report]])
  return {
    ...rulingOn(fold(game, DEFAULT_RULES, [facts]), report),
    felt: fold(game, DEFAULT_RULES, [facts, [report]]),
  }
}

test('one player on two Antes voids those seats, and returns a folded Ante and the Bonus', () => {
  const { voids, felt } = rule(FLOP, 'shared-ante', { seats: [1, 2] })
  expect(voids).toEqual([1, 2])
  expect(settleSeat(felt, felt.seats[1]).bets).toMatchObject([
    { stake: 1000, result: 'void' },
    { stake: 500, result: 'void' },
  ])
  expect(promptOf(felt)).toEqual({ kind: 'decision', seat: 3, street: 'turn' })
})

test.each([
  ['a stake changed after betting closed is put back', 'stake-changed'],
  ['a card drawn by mistake and not seen is the next card dealt', 'drawn-unseen'],
])('%s', (_, kind) => {
  expect(rule(FLOP, kind)).toMatchObject({ verdict: 'play-on', facts: [] })
})

test('a bet of the wrong size is refunded or topped up', () => {
  expect(rule(FLOP, 'wrong-bet-size', { seats: [2], street: 'flop', amount: 2500 })).toMatchObject({
    verdict: 'play-on',
    excess: 500,
  })
  expect(rule(FLOP, 'wrong-bet-size', { seats: [2], street: 'turn', amount: 500 }).excess).toBe(-500)
})

test.each([
  ['a marked or foreign card, an empty shoe or a wrong number of cards', 'bad-cards'],
  ['two or more cards face up', 'cards-exposed'],
  ['a missed burn that someone has acted on', 'burn-missed-acted'],
  ['anything else that stops play', 'other'],
])('%s voids the round', (_, kind) => {
  expect(rule(FLOP, kind)).toMatchObject({
    verdict: 'void-round',
    voids: [1, 2, 3, 4],
    felt: { voided: true },
  })
})

test.each([
  ['one card face up', 'one-card-exposed'],
  ['a card drawn by mistake and seen', 'drawn-seen'],
])('%s is discarded, and cannot come back', (_, kind) => {
  const { verdict, felt } = rule(BETS, kind, { card: 'As' })
  expect(verdict).toBe('play-on')
  expect(() => game.check(felt, cards(1, 'As')[0])).toThrow('duplicate-card')
})

test('a board card dealt early voids the seats that had yet to decide', () => {
  expect(
    rule([...BETS, decide(1, 'flop', 'fold'), decide(3, 'flop', 'bet')], 'early-board', { street: 'flop' })
      .voids,
  ).toEqual([2, 4])
  expect(rule([...FLOP, decide(4, 'turn', 'check')], 'early-board', { street: 'turn' }).voids).toEqual([2, 3])
})

test("a dealer's card exposed voids the seats that have neither folded nor made their River decision", () => {
  expect(rule(FLOP, 'dealer-card-exposed').voids).toEqual([2, 3, 4])
  expect(rule(RIVER, 'dealer-card-exposed').voids).toEqual([3, 4])
})

test('a player revealing their cards does the same, but plays on', () => {
  expect(rule(RIVER, 'player-revealed', { seats: [3] }).voids).toEqual([4])
})

test('after a missed burn, the first card turned becomes the burn and one more is dealt', () => {
  const { felt } = rule(FLOP, 'burn-missed', { card: 'Kh' })
  expect(felt).toMatchObject({ board: ['8h', '3c', null, null, null], discards: ['Kh'] })
  expect(promptOf(felt)).toEqual({ kind: 'card', holder: 'board', index: 2 })
})

test('a missed burn voids the round where the entries show that someone has acted', () => {
  expect(rule([...FLOP, decide(2, 'turn', 'bet')], 'burn-missed', { card: 'Kh' }).verdict).toBe('void-round')
})

test('a player who walks away folds before the Flop bet, and checks down after it', () => {
  expect(rule(BETS, 'walked-away', { seats: [2] }).felt.seats[2].decisions).toEqual({ flop: 'fold' })
  expect(rule(FLOP, 'walked-away', { seats: [2] }).felt.seats[2].decisions).toEqual({
    flop: 'bet',
    turn: 'check',
    river: 'check',
  })
})

test('a supervisor voids a seat', () => {
  expect(rule(FLOP, 'supervisor-void', { seats: [3] }).voids).toEqual([3])
})

test('a void seat gets its Bonus back, even with a hand that would have won it', () => {
  const { felt } = rule([...FLOP, ...cards(1, 'Qs Qd')], 'supervisor-void', { seats: [1] })
  expect(settleSeat(felt, felt.seats[1])).toMatchObject({
    line: null,
    net: 0,
    bets: [{ result: 'void' }, { bet: 'bonus', result: 'void' }],
  })
})

test('a seat that is already void is not voided again', () => {
  const voided = [...FLOP, irregularity('supervisor-void', { seats: [3] })]
  expect(rule(voided, 'bad-cards').voids).toEqual([1, 2, 4])
})

test("checks made for a player who walked away are nobody's action after a missed burn", () => {
  const walked = [...FLOP.slice(0, -3), irregularity('walked-away', { seats: [2] }), ...FLOP.slice(-3)]
  expect(rule(walked, 'burn-missed', { card: 'Kh' }).verdict).toBe('play-on')
})

test('a second card that comes out face up voids the round', () => {
  const first = irregularity('one-card-exposed', { card: 'As' })
  expect(rule([...BETS, first], 'one-card-exposed', { card: 'Kd' })).toMatchObject({
    verdict: 'void-round',
    felt: { voided: true },
  })
  expect(rule([...BETS, first], 'drawn-seen', { card: 'Kd' }).verdict).toBe('play-on')
})
